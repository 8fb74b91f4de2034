import { MathUtils, type PerspectiveCamera, Vector3 } from "three";
import { clamp, easing, lerp } from "../world/measure";
import type { Vec } from "../world/scenery";
import type { Bounds } from "../world/terrain";

/** Radians below the horizon: not quite straight down, so that walls and figures keep their shape. */
const PITCH = 1.32;
/** The share of the picture that the scene fills, which leaves its edges clear of panels. */
const FILL = 0.8;
/** Metres from the camera to the ground. The furthest is well inside the dome of the sky. */
const RANGE = { nearest: 8, furthest: 220 };

/** Holds a camera over a scene, with north at the top. It shows all of it or, if that is too much, the player's part. */
export class Overview {
  /** Metres from the middle of the picture to its corners, on the ground. */
  reach = 0;

  readonly #centre = new Vector3();
  /** The player's zoom, as a share of the usual range. */
  #share = 1;
  #range = 0;

  constructor(private readonly camera: PerspectiveCamera) {}

  zoom(factor: number): void {
    this.#share *= factor;
  }

  /** The next frame is not eased into. */
  cut(): void {
    this.#range = 0;
    this.#share = 1;
  }

  /** `span` is the most ground to show from north to south, in metres. */
  follow(player: Vec, { min, max }: Bounds, span: number, seconds: number): void {
    const { camera } = this;
    // Half of the ground that is seen from north to south, for each metre of range.
    const spread = FILL * Math.tan(MathUtils.degToRad(camera.fov / 2));
    const whole = Math.max(max.z - min.z, (max.x - min.x) / camera.aspect) / 2 / spread;
    const usual = Math.min(whole, span / 2 / spread, RANGE.furthest);
    const range =
      clamp(this.#share * usual, RANGE.nearest, Math.min(whole, RANGE.furthest)) + Math.max(player.y - min.y, 0);
    if (usual > 0) this.#share = clamp(this.#share, RANGE.nearest / usual, Math.max(whole / usual, 1));
    const within = (at: number, low: number, high: number, half: number) =>
      2 * half >= high - low ? (low + high) / 2 : clamp(at, low + half, high - half);
    const centre = new Vector3(
      within(player.x, min.x, max.x, range * spread * camera.aspect),
      min.y,
      within(player.z, min.z, max.z, range * spread),
    );

    const closing = this.#range === 0 ? 1 : easing(6, seconds);
    this.#range = lerp(this.#range, range, closing);
    this.#centre.lerp(centre, closing);
    this.reach = (this.#range * spread * Math.hypot(1, camera.aspect)) / FILL;
    camera.rotation.set(-PITCH, 0, 0, "YXZ");
    camera.position.set(0, 0, this.#range).applyQuaternion(camera.quaternion).add(this.#centre);
    camera.updateMatrixWorld();
  }
}
