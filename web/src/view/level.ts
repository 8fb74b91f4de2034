import { AnimationClip, Group, Matrix4, type Object3D, PropertyBinding } from "three";
import type { Look } from "../world/scenery";
import { reportFault } from "./faults";
import { copyOf, placeholder, releaseCopy, unload } from "./models";

/** A model that is the scene itself, less the nodes that are drawn as things. */
export class Level {
  readonly root: Group;
  readonly #taken: ReadonlySet<string>;

  constructor(
    private readonly original: Object3D,
    takenNodes: readonly string[],
  ) {
    this.#taken = new Set(takenNodes);
    original.updateMatrixWorld();
    this.root = copyOf(original);
    this.#prune(this.root);
    // Nothing in it moves, and it may have thousands of nodes.
    this.root.updateMatrixWorld();
    this.root.traverse((node) => {
      node.matrixAutoUpdate = false;
    });
  }

  /** A copy of the look's node, with its pivot at the origin and the clips that move it. */
  node({ node: name, pivot }: Look): Object3D {
    const [node] = find(this.original, (each) => nameOf(each) === name);
    if (!node) {
      reportFault("node", name, "the level has none of that name");
      return placeholder();
    }
    // Clips set a node's transform relative to its parent, so the holder stands in for that.
    const holder = copyOf(node);
    holder.matrixAutoUpdate = false;
    holder.matrix.makeTranslation(-pivot.x, -pivot.y, -pivot.z).multiply(node.parent?.matrixWorld ?? new Matrix4());
    for (const copy of holder.children) this.#prune(copy);
    const model = new Group().add(holder);
    model.animations = this.original.animations
      .map((clip) => partOf(clip, model))
      .filter(({ tracks }) => tracks.length);
    return model;
  }

  dispose(): void {
    releaseCopy(this.root);
    unload(this.original);
  }

  #prune(root: Object3D): void {
    for (const node of find(root, (each) => each !== root && this.#taken.has(nameOf(each)))) node.removeFromParent();
  }
}

/** As the file spells it. The glTF loader keeps that aside, and makes `name` unique and plain. */
function nameOf({ userData, name }: Object3D): string {
  return userData.name ?? name;
}

function find(root: Object3D, wanted: (node: Object3D) => boolean): Object3D[] {
  const found: Object3D[] = [];
  root.traverse((node) => wanted(node) && found.push(node));
  return found;
}

/** The tracks of a clip that move something within `root`. */
function partOf({ name, duration, tracks }: AnimationClip, root: Object3D): AnimationClip {
  const within = tracks.filter((track) => root.getObjectByName(PropertyBinding.parseTrackName(track.name).nodeName));
  return new AnimationClip(name, duration, within);
}
