import { Box3, DoubleSide, Group, InstancedMesh, Mesh, type Object3D, SkinnedMesh, Texture } from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import type { Look } from "../world/scenery";
import { download, type Progress } from "./download";
import { reportFault } from "./faults";
import { PLACEHOLDER } from "./parts";
import { sculptParts } from "./shapes";

/** Fetches each model once. Addresses hold a hash of the content, so nothing here goes stale. */
export class Models {
  readonly #loaded = new Map<string, Promise<Object3D | undefined>>();

  /** The model itself, which must not be changed, with its clips in `animations`. Undefined if it is broken. */
  original(address: string, progress?: Progress): Promise<Object3D | undefined> {
    const known = this.#loaded.get(address);
    if (known) return known;
    const loading = load(address, progress);
    this.#loaded.set(address, loading);
    // The link may have been at fault, so whoever asks next tries again.
    void loading.then((model) => model ?? this.#loaded.delete(address));
    return loading;
  }

  /** A copy of the look's model, or a placeholder. It shares its geometry with the original. */
  async copy({ model, scale }: Look): Promise<Object3D> {
    const original = await this.original(model);
    return original ? copyOf(original, scale) : placeholder();
  }
}

/** A copy that can move and play clips by itself, inside a group that is free to be placed. */
export function copyOf(original: Object3D, scale = 1): Group {
  const holder = new Group().add(clone(original));
  holder.scale.setScalar(scale);
  holder.animations = original.animations;
  return holder;
}

/** Takes a copy out of the scene, and frees the little that it does not share. */
export function releaseCopy(copy: Object3D): void {
  copy.removeFromParent();
  for (const mesh of meshesOf(copy)) {
    if (mesh instanceof SkinnedMesh) mesh.skeleton.dispose();
    if (mesh instanceof InstancedMesh) mesh.dispose();
  }
}

const PARCEL = sculptParts(PLACEHOLDER);

export function placeholder(): Object3D {
  return PARCEL.clone();
}

/** The box around an object that has no parent. */
export function boundsOf(object: Object3D, precise = false): Box3 {
  // A skin follows its bones, which must be in place before it is measured.
  object.updateMatrixWorld(true);
  return new Box3().setFromObject(object, precise);
}

export function meshesOf(object: Object3D): Mesh[] {
  const meshes: Mesh[] = [];
  object.traverse((node) => node instanceof Mesh && meshes.push(node));
  return meshes;
}

/** Frees what the graphics card holds of a model. It is sent again if the model is drawn again. */
export function unload(model: Object3D): void {
  for (const { geometry, material } of meshesOf(model)) {
    geometry.dispose();
    for (const value of [material].flat().flatMap(Object.values)) if (value instanceof Texture) value.dispose();
  }
}

async function load(address: string, progress: Progress | undefined): Promise<Object3D | undefined> {
  try {
    const bytes = await download(address, progress);
    const isVrml = new TextDecoder().decode(bytes.slice(0, 16)).startsWith("#VRML");
    const { parse } = await (isVrml ? import("./formats/vrml") : import("./formats/gltf"));
    const model = await parse(bytes, address.slice(0, address.lastIndexOf("/") + 1));
    for (const mesh of meshesOf(model)) {
      mesh.castShadow = mesh.receiveShadow = true;
      // A surface with no normals is still shaded flat, but it needs them to keep out of its own shadow.
      if (!mesh.geometry.hasAttribute("normal")) mesh.geometry.computeVertexNormals();
      // With only the far side of a wall casting its shadow, daylight leaks in at the corners of rooms.
      for (const material of [mesh.material].flat()) material.shadowSide = DoubleSide;
    }
    return model;
  } catch (error) {
    reportFault("model", address, error);
    return undefined;
  }
}
