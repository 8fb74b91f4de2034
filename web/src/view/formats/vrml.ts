import { LoadingManager, type Object3D } from "three";
import { VRMLLoader } from "three/addons/loaders/VRMLLoader.js";
import { requireLocal } from "../download";
import { meshesOf } from "../models";

/**
 * Reads VRML97 as the host rewrites it: only shapes, and only in the forms that three.js knows.
 * Textures are looked for in `folder`, and never on another host.
 */
export async function parse(bytes: ArrayBuffer, folder: string): Promise<Object3D> {
  const manager = new LoadingManager().setURLModifier(requireLocal);
  const textures = new Promise<void>((resolve) => {
    manager.onLoad = resolve;
  });
  // The file counts as one more item, so that the manager finishes even when there are no textures.
  manager.itemStart("");
  const model = new VRMLLoader(manager).parse(new TextDecoder().decode(bytes), folder);
  manager.itemEnd("");
  await textures;

  for (const material of meshesOf(model).flatMap((mesh) => mesh.material)) {
    // A texture that did not come would be drawn black.
    if ("map" in material && !(material.map as { image?: unknown } | null)?.image) material.map = null;
  }
  return model;
}
