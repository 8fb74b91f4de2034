import { computed, signal } from "@preact/signals";
import { preferences } from "../preferences";

/** Whether this browser can show the 3D view. The view withdraws it if it then fails to start. */
export const canDraw = signal(hasWebGL());

export const inText = computed(() => preferences.text.value || !canDraw.value);

function hasWebGL(): boolean {
  const probe = document.createElement("canvas").getContext("webgl2");
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return probe !== null;
}
