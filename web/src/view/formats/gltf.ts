import { LoadingManager, MeshLambertMaterial, MeshStandardMaterial, type Object3D } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { requireLocal } from "../download";
import { meshesOf } from "../models";

const GLB_MAGIC = 0x46546c67;
/** The bytes before a GLB's JSON. The last eight give its length and its kind. */
const GLB_HEADER = 20;

/** Reads a model's default scene. Files that it names are looked for in `folder`, and never on another host. */
export async function parse(bytes: ArrayBuffer, folder: string): Promise<Object3D> {
  const loader = new GLTFLoader(new LoadingManager().setURLModifier(requireLocal));
  await Promise.all(extensionsOf(bytes).map((extension) => equip(loader, extension)));
  const { scene, animations } = await loader.parseAsync(bytes, folder);
  if (!scene) throw new Error("it has no scene");

  scene.animations = animations;
  // Clips find a nameless node by its uuid, which a copy would not keep.
  scene.traverse((node) => {
    node.name ||= node.uuid;
  });
  const mattes = new Map<MeshStandardMaterial, MeshLambertMaterial>();
  for (const mesh of meshesOf(scene)) {
    const { material } = mesh;
    if (!(material instanceof MeshStandardMaterial)) continue;
    const replacement = mattes.get(material) ?? matte(material);
    mattes.set(material, replacement);
    mesh.material = replacement;
  }
  return scene;
}

function extensionsOf(bytes: ArrayBuffer): string[] {
  const view = new DataView(bytes);
  const binary = bytes.byteLength >= GLB_HEADER && view.getUint32(0, true) === GLB_MAGIC;
  if (binary && view.getUint32(8, true) > bytes.byteLength) throw new Error("the file is cut short");
  const json = binary ? bytes.slice(GLB_HEADER, GLB_HEADER + view.getUint32(12, true)) : bytes;
  try {
    return [...(JSON.parse(new TextDecoder().decode(json)).extensionsUsed ?? [])];
  } catch {
    throw new Error("it is neither glTF nor VRML97");
  }
}

/** Each decoder is large, and is fetched only for a model that needs it. */
async function equip(loader: GLTFLoader, extension: string): Promise<void> {
  switch (extension) {
    case "KHR_draco_mesh_compression":
      loader.setDRACOLoader((await import("./draco")).draco);
      break;
    case "KHR_texture_basisu":
      loader.setKTX2Loader((await import("./ktx2")).ktx2);
      break;
    case "EXT_meshopt_compression":
    case "KHR_meshopt_compression":
      loader.setMeshoptDecoder((await import("three/addons/libs/meshopt_decoder.module.js")).MeshoptDecoder);
      break;
  }
}

/** Matches the rest of the scene, costs far less to draw, and does not turn black for want of reflections. */
function matte(material: MeshStandardMaterial): MeshLambertMaterial {
  const { color, map, aoMap, emissive, emissiveMap, emissiveIntensity, normalMap, normalScale } = material;
  const { vertexColors, flatShading, opacity, transparent, alphaTest, depthWrite, side } = material;
  return new MeshLambertMaterial({
    ...{ color, map, aoMap, emissive, emissiveMap, emissiveIntensity, normalMap, normalScale },
    ...{ vertexColors, flatShading, opacity, transparent, alphaTest, depthWrite, side },
  });
}
