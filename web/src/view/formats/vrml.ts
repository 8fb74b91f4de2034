import { Group, LoadingManager, type Object3D } from "three";
import { VRMLLoader } from "three/addons/loaders/VRMLLoader.js";
import { requireLocal } from "../download";
import { meshesOf } from "../models";
import { plainVrml } from "./prototypes";

/** Reads a VRML97 file's shapes. Textures are looked for in `folder`, and never on another host. */
export async function parse(bytes: ArrayBuffer, folder: string): Promise<Object3D> {
  const source = new TextDecoder().decode(bytes);
  if (!source.startsWith("#VRML V2.0")) throw new Error("it is VRML 1.0, and only VRML97 (2.0) can be read");

  const manager = new LoadingManager().setURLModifier(requireLocal);
  const textures = new Promise<void>((resolve) => {
    manager.onLoad = resolve;
  });
  // The file counts as one more item, so that the manager finishes even when there are no textures.
  manager.itemStart("");
  const scene = new VRMLLoader(manager).parse(plainVrml(source), folder);
  manager.itemEnd("");
  await textures;

  // The loader turns a Background into a vast sphere that is drawn first. The scene has its own sky.
  const model = new Group();
  for (const child of [...scene.children]) if (child.renderOrder === 0) model.add(child);
  for (const material of meshesOf(model).flatMap((mesh) => mesh.material)) {
    // A texture that did not come would be drawn black.
    if ("map" in material && !(material.map as { image?: unknown } | null)?.image) material.map = null;
  }
  return model;
}
