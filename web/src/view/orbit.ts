import { PerspectiveCamera, Vector3 } from "three";
import { clamp, easing, lerp } from "../world/measure";
import type { Pose } from "../world/scenery";
import { VISIBILITY } from "./sky";

/** The camera looks at a point this high above the feet, which leaves the player low in the picture. */
const FOCUS_HEIGHT = 1.9;
const RADIANS_PER_PIXEL = 0.006;

/** A camera that circles the player. */
export class Orbit {
  readonly camera = new PerspectiveCamera(50, 1, 0.5, 2.5 * VISIBILITY);
  /** The way it looks, as a yaw. */
  heading = 0;

  readonly #focus = new Vector3();
  #pitch = 0.3;
  #range = 11;
  #wantedRange = this.#range;

  turn(dx: number, dy: number): void {
    this.heading -= dx * RADIANS_PER_PIXEL;
    this.#pitch = clamp(this.#pitch + dy * RADIANS_PER_PIXEL, -0.04, 1.45);
  }

  zoom(factor: number): void {
    this.#wantedRange = clamp(this.#wantedRange * factor, 3, 32);
  }

  /** Cuts to a view from behind the player or, if something stands there, from their side. */
  cutTo(pose: Pose, obstructed: boolean): void {
    this.heading = pose.yaw + (obstructed ? 0.75 : 0);
    this.#focus.set(pose.x, pose.y + FOCUS_HEIGHT, pose.z);
  }

  /** An upright screen gets a wider lens, so that it still shows what is beside the player. */
  fit(aspect: number): void {
    this.camera.aspect = aspect;
    this.camera.fov = aspect < 1 ? 68 : 50;
    this.camera.updateProjectionMatrix();
  }

  follow(pose: Pose, seconds: number): void {
    this.#focus.set(pose.x, lerp(this.#focus.y, pose.y + FOCUS_HEIGHT, easing(6, seconds)), pose.z);
    this.#range = lerp(this.#range, this.#wantedRange, easing(12, seconds));
    this.camera.position
      .setFromSphericalCoords(this.#range, Math.PI / 2 - this.#pitch, this.heading + Math.PI)
      .add(this.#focus);
    this.camera.lookAt(this.#focus);
    this.camera.updateMatrixWorld();
  }
}
