import { PerspectiveCamera, Vector3 } from "three";
import { clamp, easing, lerp, raised } from "../world/measure";
import type { Pose, Vec } from "../world/scenery";
import { VISIBILITY } from "./sky";

/** Above the feet, in metres. */
export const EYE_HEIGHT = 1.5;
const WAIST_HEIGHT = 0.8;
/** A ceiling is looked for this many metres above the waist. */
const LOFTY = 4;
const RADIANS_PER_PIXEL = 0.006;
/** Metres kept clear around the camera, which is more than the corners of its near plane reach. */
const CLEARANCE = 0.16;
/** What the camera can see past on both sides, this many metres from its line, is a post and not a wall. */
const SLENDER = 0.7;
/** Nearer than this many metres, the player's own figure would fill the picture. */
const CROWDED = 1.4;

/**
 * How a visit begins: wide over open ground, close among walls, from above a maze, and over a rider's trail.
 * `focus` is the height above the feet that is in the middle of the picture.
 */
export const FRAMINGS = {
  open: { pitch: 0.3, range: 11, focus: 1.9 },
  level: { pitch: 0.24, range: 6, focus: 1.45 },
  maze: { pitch: 1.15, range: 12, focus: 1.6 },
  rail: { pitch: 0.47, range: 10.5, focus: 3 },
};

export type Framing = typeof FRAMINGS.open;

export interface Obstacles {
  /** The fraction of a straight line that is clear. */
  cast(from: Vec, to: Vec): number;
}

/** A camera that circles the player, or looks through their eyes, and stays out of walls. */
export class Orbit {
  readonly camera = new PerspectiveCamera(50, 1, 0.1, 2.5 * VISIBILITY);
  /** The way it looks, as a yaw. */
  heading = 0;
  firstPerson = false;
  /** The player's size, which is below 1 in a miniature level. */
  stature = 1;

  readonly #focus = new Vector3();
  #framing = FRAMINGS.open;
  /** Radians below the horizon. Each kind of view keeps its own. */
  #pitch = { first: 0, third: this.#framing.pitch };
  /** Radians taken off the third person's pitch, to pass under a ceiling. */
  #duck = 0;
  #range = this.#framing.range;
  #wantedRange = this.#range;

  get seesPlayer(): boolean {
    return !this.firstPerson && this.#range > this.stature * CROWDED;
  }

  turn(dx: number, dy: number): void {
    this.heading -= dx * RADIANS_PER_PIXEL;
    const view = this.firstPerson ? "first" : "third";
    this.#pitch[view] = clamp(this.#pitch[view] + dy * RADIANS_PER_PIXEL, this.firstPerson ? -1.45 : -0.5, 1.45);
  }

  zoom(factor: number): void {
    if (!this.firstPerson) this.#wantedRange = clamp(this.#wantedRange * factor, 2, 32);
  }

  /** Cuts to a view from behind the player or, if something stands there, from their side. */
  cutTo(pose: Pose, obstructed: boolean, framing: Framing): void {
    this.heading = pose.yaw + (obstructed && !this.firstPerson ? 0.75 : 0);
    this.#focus.copy(raised(pose, framing.focus));
    if (framing === this.#framing) return;
    this.#framing = framing;
    this.#pitch.third = framing.pitch;
    this.#range = this.#wantedRange = framing.range;
  }

  /** An upright screen gets a wider lens, so that it still shows what is beside the player. So do speed and their own eyes. */
  fit(aspect: number, wide = this.firstPerson): void {
    this.camera.aspect = aspect;
    this.camera.fov = (aspect < 1 ? 68 : 50) + (wide ? 16 : 0);
    this.camera.updateProjectionMatrix();
  }

  follow(pose: Pose, obstacles: Obstacles, seconds: number): void {
    const { camera, firstPerson } = this;
    this.#lookAt(pose, obstacles, seconds);
    const pitch = firstPerson ? this.#pitch.first : this.#pitch.third - this.#duck;
    camera.rotation.set(-pitch, this.heading + Math.PI, 0, "YXZ");
    // It comes in at once, since a wall must never be seen from behind, and goes back out gently.
    const eased = lerp(this.#range, this.#wantedRange, easing(this.#range < this.#wantedRange ? 4 : 12, seconds));
    this.#range = firstPerson ? 0 : this.#room(obstacles, eased);
    camera.position.copy(this.#behind(0, 0, this.#range));
    camera.updateMatrixWorld();
  }

  /** The height is eased, which smooths stairs, but never into a floor or a ceiling. */
  #lookAt(pose: Pose, obstacles: Obstacles, seconds: number): void {
    const wanted = pose.y + this.stature * (this.firstPerson ? EYE_HEIGHT : this.#framing.focus);
    const eased = lerp(this.#focus.y, wanted, easing(this.firstPerson ? 16 : 6, seconds));
    const waist = raised(pose, this.stature * WAIST_HEIGHT);
    const free = obstacles.cast(waist, raised(waist, LOFTY));
    const highest = waist.y + Math.max(LOFTY * free - 1.5 * CLEARANCE, 0);
    this.#focus.set(pose.x, clamp(eased, waist.y, highest), pose.z);

    // Only the usual pitch gives way, so a player who wants to look down still can.
    const steepest = free < 1 ? Math.atan2(highest - this.#focus.y, this.#wantedRange) : Number.POSITIVE_INFINITY;
    const excess = Math.min(this.#pitch.third, this.#framing.pitch) - steepest;
    this.#duck = lerp(this.#duck, Math.max(excess, 0), easing(5, seconds));
  }

  /** How far back the camera can go, up to `range`. */
  #room(obstacles: Obstacles, range: number): number {
    const far = range + CLEARANCE;
    const corner = (x: number, y: number) => far * obstacles.cast(this.#behind(x, y, 0), this.#behind(x, y, far));
    const edges = [-0.8 * CLEARANCE, 0.8 * CLEARANCE];
    const free = Math.min(...edges.flatMap((x) => edges.map((y) => corner(x, y))));
    if (free === far) return range;
    // Leaping in at every tree would be worse than losing sight of the player, whose silhouette shows.
    const aside = (SLENDER * far) / Math.max(free, SLENDER);
    const slender = [-aside, aside].every((x) => obstacles.cast(this.#focus, this.#behind(x, 0, far)) === 1);
    return slender && range - free > 2 * SLENDER ? range : Math.max(free - CLEARANCE, 0);
  }

  /** The point that is so far to the right of the focus, above it and behind it, as the camera sees things. */
  #behind(right: number, up: number, back: number): Vec {
    return new Vector3(right, up, back).applyQuaternion(this.camera.quaternion).add(this.#focus);
  }
}
