import { LoadingManager, Mesh, MeshLambertMaterial, MeshStandardMaterial, type Object3D } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

/** Loads a model's default scene. Whatever the file names, only this page's host is asked. */
export async function loadGltf(address: string): Promise<Object3D> {
  const { scene } = await new GLTFLoader(new LoadingManager().setURLModifier(requireLocal)).loadAsync(address);
  scene.traverse((node) => {
    if (!(node instanceof Mesh)) return;
    node.castShadow = node.receiveShadow = true;
    if (node.material instanceof MeshStandardMaterial) node.material = matte(node.material);
  });
  return scene;
}

function requireLocal(address: string): string {
  const { protocol, origin } = new URL(address, location.href);
  if (protocol === "data:" || origin === location.origin) return address;
  throw new Error(`it refers to ${address}, which is outside this world`);
}

/** Matches the rest of the scene, costs far less to draw, and does not turn black for want of reflections. */
function matte(material: MeshStandardMaterial): MeshLambertMaterial {
  const { color, map, emissive, emissiveMap, vertexColors, flatShading } = material;
  const { opacity, transparent, alphaTest, depthWrite, side } = material;
  return new MeshLambertMaterial({
    ...{ color, map, emissive, emissiveMap, vertexColors, flatShading },
    ...{ opacity, transparent, alphaTest, depthWrite, side },
  });
}
