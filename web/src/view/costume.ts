import { Group, type Matrix4, type Object3D, Vector3 } from "three";
import { BODY_HEIGHT } from "../world/space";
import { Animator } from "./animator";
import { boundsOf, copyOf, meshesOf, releaseCopy } from "./models";
import type { Act, Gait } from "./posture";

/** A model that is long for its height, as a fox is, is made no longer than this many metres. */
const LONGEST = 1.9;

/** A model worn as an avatar: fitted to the body, and standing on its feet. */
export class Costume {
  readonly root = new Group();
  readonly #trunk = new Group();
  readonly #animator: Animator;

  constructor(original: Object3D) {
    const model = copyOf(original);
    const bounds = boundsOf(model);
    const size = bounds.getSize(new Vector3());
    const scale = 1 / (Math.max(size.y / BODY_HEIGHT, size.x / LONGEST, size.z / LONGEST) || 1);
    model.scale.setScalar(scale);
    bounds.getCenter(model.position).setY(bounds.min.y).multiplyScalar(-scale);
    // The sun's shadows are not redrawn for players, who each have a disc instead.
    for (const mesh of meshesOf(model)) mesh.castShadow = false;
    this.#animator = new Animator(model);
    this.root.matrixAutoUpdate = false;
    this.root.add(this.#trunk.add(model));
  }

  show(feet: Matrix4, { effort, posture }: Gait, act: Act | undefined, seconds: number): void {
    const animator = this.#animator;
    const gesture = act && animator.like(act.gesture);
    animator.play(gesture ?? (effort > 0.3 ? animator.walk : animator.idle));
    animator.advance(seconds);
    // With no clip for a gesture, the whole body acts it.
    const { lean, nod, leftSpread, rightSpread } = posture;
    const acting = gesture ? 0 : 1;
    this.#trunk.rotation.set(acting * 0.5 * (lean + nod), 0, acting * 0.1 * (rightSpread - leftSpread));
    this.root.matrix.copy(feet);
    this.root.matrixWorldNeedsUpdate = true;
  }

  dispose(): void {
    releaseCopy(this.root);
  }
}
