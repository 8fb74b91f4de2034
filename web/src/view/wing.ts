import { Euler, type PerspectiveCamera, Quaternion, Vector3 } from "three";
import { clamp, easing, lerp, raised } from "../world/measure";
import type { Pose } from "../world/scenery";
import { BODY_HEIGHT } from "../world/space";
import type { Obstacles } from "./orbit";

/** Turns a camera, which looks along its -Z, to look where a body does. */
const ABOUT_FACE = new Quaternion(0, 1, 0, 0);
/** Radians that the camera looks down on the flyer's line, which keeps the flyer out of the way of what is ahead. */
const LOOK_DOWN = new Quaternion().setFromEuler(new Euler(-0.1, 0, 0));
/** Metres above the flyer for each metre behind. */
const LIFT = 0.38;
/** Metres kept between the camera and a wall. */
const CLEARANCE = 0.3;

/** Holds a camera behind a flyer, or in their place. Up is the flyer's own, so it loops and rolls with them. */
export class Wing {
  readonly #turn = new Quaternion();
  #range = 7;
  #wantedRange = this.#range;

  constructor(private readonly camera: PerspectiveCamera) {}

  zoom(factor: number): void {
    this.#wantedRange = clamp(this.#wantedRange * factor, 3, 24);
  }

  cutTo(pose: Pose): void {
    this.#turn.copy(turnOf(pose));
  }

  follow(pose: Pose, firstPerson: boolean, obstacles: Obstacles, seconds: number): void {
    const { camera } = this;
    const middle = raised(pose, BODY_HEIGHT / 2);
    // From behind, a little lag lets the player see their own body begin each turn.
    this.#turn.slerp(turnOf(pose), firstPerson ? 1 : easing(9, seconds));
    this.#range = lerp(this.#range, this.#wantedRange, easing(12, seconds));
    camera.quaternion.copy(this.#turn).multiply(ABOUT_FACE);
    camera.position.copy(middle);
    if (!firstPerson) {
      const back = new Vector3(0, LIFT, -1).setLength(this.#range).applyQuaternion(this.#turn);
      const free = obstacles.cast(middle, back.clone().add(middle));
      camera.position.addScaledVector(back, Math.max(free - CLEARANCE / this.#range, 0));
      camera.quaternion.multiply(LOOK_DOWN);
    }
    camera.updateMatrixWorld();
  }
}

export function turnOf({ yaw, pitch = 0, roll = 0 }: Pose): Quaternion {
  return new Quaternion().setFromEuler(new Euler(pitch, yaw, roll, "YXZ"));
}
