import { type Camera, Vector3 } from "three";
import { cssColor } from "../world/measure";
import type { Vec } from "../world/scenery";

export interface Tag {
  readonly kind: "player" | "portal" | "thing" | "bubble";
  readonly text: string;
  readonly at: Vec;
  /** Of a badge or a rider. */
  readonly color?: number | undefined;
  /** When it is out of the picture it waits at the edge, on the side to turn toward. */
  readonly pinned?: boolean;
}

/** Labels that float over the scene. They are page elements, so they stay sharp and are only ever text. */
export class Tags {
  readonly #layer = document.createElement("div");
  readonly #elements: { element: HTMLElement; kind?: string; text?: string; color?: number | undefined }[] = [];
  readonly #point = new Vector3();

  constructor(parent: HTMLElement) {
    this.#layer.className = "tags";
    this.#layer.ariaHidden = "true";
    parent.append(this.#layer);
  }

  /** Later tags are drawn over earlier ones. */
  show(tags: readonly Tag[], camera: Camera, width: number, height: number): void {
    let used = 0;
    for (const { kind: plain, text, at, color, pinned } of tags) {
      const point = this.#point.copy(at).project(camera);
      const outside = Math.max(Math.abs(point.x), Math.abs(point.y)) > (pinned ? 1 : 1.1) || Math.abs(point.z) > 1;
      if (outside && !pinned) continue;
      const { x, y } = outside ? toEdge(point.copy(at).applyMatrix4(camera.matrixWorldInverse), width / height) : point;
      const kind = `tag ${plain}${outside ? " pinned" : ""}${color === undefined ? "" : " coloured"}`;
      const slot = this.#slot(used++);
      if (outside) slot.element.style.setProperty("--toward", `${Math.atan2(x * width, y * height).toFixed(2)}rad`);
      if (slot.kind !== kind) slot.element.className = kind;
      if (slot.color !== color && color !== undefined) slot.element.style.setProperty("--colour", cssColor(color));
      slot.color = color;
      if (slot.text !== text) slot.element.textContent = text;
      slot.kind = kind;
      slot.text = text;
      const left = Math.round(((1 + x) * width) / 2);
      const top = Math.round(((1 - y) * height) / 2);
      slot.element.style.transform = `translate(${left}px, ${top}px) translate(-50%, -100%)`;
    }
    for (const { element } of this.#elements.splice(used)) element.remove();
  }

  dispose(): void {
    this.#layer.remove();
  }

  #slot(index: number) {
    this.#elements[index] ??= { element: this.#layer.appendChild(document.createElement("span")) };
    return this.#elements[index];
  }
}

/** Takes a point in the camera's own axes to a ring that is clear of the panels at the picture's edges. */
function toEdge(point: Vector3, aspect: number): Vector3 {
  return point.set(point.x / aspect, point.y || -1e-6, 0).setLength(0.72);
}
