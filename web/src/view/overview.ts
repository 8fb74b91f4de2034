import { MathUtils, type PerspectiveCamera, Vector3 } from "three";
import { clamp, easing, lerp } from "../world/measure";
import type { Vec } from "../world/scenery";
import type { Bounds } from "../world/terrain";

/** Radians below the horizon: not straight down, so that walls and figures keep their shape. */
const PITCH = { map: 1.32, player: 1.2 };
/** The share of the picture that a scene fills, which leaves its edges clear of panels. */
const FILL = 0.8;
/** Metres from the camera to the middle of the picture. The furthest is well inside the dome of the sky. */
const RANGE = { nearest: 8, furthest: 220 };

/** Holds a camera high over a scene, with north at the top. */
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

  /** Keeps the player in the middle of so many metres of ground, the narrow way of the picture. */
  follow(player: Vec, span: number, seconds: number): void {
    const range = this.#zoomed(span / 2 / this.#spread / Math.min(this.camera.aspect, 1), RANGE.furthest);
    this.#aim(player, range, PITCH.player, seconds);
  }

  /** Shows all of a scene or, if that is too much or the player has zoomed in, their part of it. */
  survey(player: Vec, { min, max }: Bounds, seconds: number): void {
    const { aspect } = this.camera;
    const whole = Math.min(Math.max(max.z - min.z, (max.x - min.x) / aspect) / 2 / this.#spread, RANGE.furthest);
    const range = this.#zoomed(whole, whole);
    const half = range * this.#spread;
    const within = (at: number, low: number, high: number, margin: number) =>
      2 * margin >= high - low ? (low + high) / 2 : clamp(at, low + margin, high - margin);
    // The south is nearer to the camera, and so takes more of the picture.
    const z = within(player.z, min.z, max.z, half) + 0.1 * half;
    const centre = { x: within(player.x, min.x, max.x, half * aspect), y: min.y, z };
    this.#aim(centre, range + Math.max(player.y - min.y, 0), PITCH.map, seconds);
  }

  /** Half of the ground that fills the picture from north to south, for each metre of range. */
  get #spread(): number {
    return FILL * Math.tan(MathUtils.degToRad(this.camera.fov / 2));
  }

  #zoomed(usual: number, furthest: number): number {
    this.#share = clamp(this.#share, Math.min(RANGE.nearest / usual, 1), Math.max(furthest / usual, 1));
    return Math.max(this.#share * usual, RANGE.nearest);
  }

  #aim(centre: Vec, range: number, pitch: number, seconds: number): void {
    const { camera } = this;
    const closing = this.#range === 0 ? 1 : easing(6, seconds);
    this.#range = lerp(this.#range, range, closing);
    this.#centre.lerp(centre, closing);
    this.reach = (this.#range * this.#spread * Math.hypot(1, camera.aspect)) / FILL;
    camera.rotation.set(-pitch, 0, 0, "YXZ");
    camera.position.set(0, 0, this.#range).applyQuaternion(camera.quaternion).add(this.#centre);
    camera.updateMatrixWorld();
  }
}
