import type { Object3D } from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import type { Look } from "../world/scenery";
import { PLACEHOLDER } from "./parts";
import { sculptParts } from "./shapes";

/** Fetches each model once. Addresses hold a hash of the content, so nothing here goes stale. */
export class Models {
  readonly #loaded = new Map<string, Promise<Object3D | undefined>>();

  /** A copy of the look's model, or a placeholder. It shares its geometry, and needs no disposing. */
  async copy({ model, scale }: Look): Promise<Object3D> {
    const loading = this.#loaded.get(model) ?? load(model);
    this.#loaded.set(model, loading);
    const original = await loading;
    if (!original) return placeholder.clone();
    const copy = clone(original);
    copy.scale.multiplyScalar(scale);
    return copy;
  }
}

const placeholder = sculptParts(PLACEHOLDER);

async function load(address: string): Promise<Object3D | undefined> {
  try {
    const { loadGltf } = await import("./gltf");
    return await loadGltf(address);
  } catch (error) {
    console.warn(`The model ${address} could not be loaded:`, error);
    return undefined;
  }
}
