import type { CameraMode, Movement } from "../world/game";
import { easing, lerpAngle, separation } from "../world/measure";
import type { Pose } from "../world/scenery";
import { FRAMINGS, type Framing, type Obstacles, Orbit } from "./orbit";
import { Overview } from "./overview";
import type { Shot } from "./shot";
import { Wing } from "./wing";

/** The yaw that faces the top of a map. */
const NORTH = Math.PI;
/** How quickly a chasing camera comes round behind the player. */
const CHASE_RATE: Readonly<Record<Movement, number>> = { walk: 1.5, fly: 0, grid: 3, rail: 7 };
/** Metres of ground in the view from above. */
const ABOVE_SPAN: Readonly<Record<Movement, number>> = { walk: 20, fly: 36, grid: 9, rail: 36 };

/** One player's camera, in any of its modes. */
export class Viewpoint {
  readonly #orbit = new Orbit();
  readonly camera = this.#orbit.camera;
  readonly #wing = new Wing(this.camera);
  readonly #overview = new Overview(this.camera);
  #mode: CameraMode = "orbit";
  #movement: Movement = "walk";

  /** The way that it looks, as a yaw. */
  get heading(): number {
    return this.aloft ? NORTH : this.#orbit.heading;
  }

  get winged(): boolean {
    return this.#movement === "fly" && (this.#mode === "chase" || this.#mode === "eyes");
  }

  get firstPerson(): boolean {
    return this.#mode === "eyes";
  }

  /** Metres beyond the player that must be clear of fog. */
  get reach(): number {
    return this.aloft ? this.#overview.reach : 0;
  }

  /** Whether it looks down from high above. */
  get aloft(): boolean {
    return this.#mode === "above" || this.#mode === "overview";
  }

  sees(player: Pose): boolean {
    if (this.winged) return !this.firstPerson && separation(this.camera.position, player) > 1.6;
    return this.aloft || this.#orbit.seesPlayer;
  }

  turn(dx: number, dy: number): void {
    if (!this.aloft) this.#orbit.turn(dx, dy);
  }

  swing(radians: number): void {
    if (!this.aloft) this.#orbit.heading += radians;
  }

  zoom(factor: number): void {
    (this.aloft ? this.#overview : this.winged ? this.#wing : this.#orbit).zoom(factor);
  }

  /** Begins a visit. On a grid it looks north, so that the arrow keys agree with a map. */
  cutTo({ me: { pose }, camera, movement }: Shot, obstructed: boolean, framing: Framing): void {
    this.#use(camera, movement, pose);
    this.#orbit.cutTo(pose, obstructed && camera === "orbit", movement === "rail" ? FRAMINGS.rail : framing);
    if (movement === "grid" && camera === "orbit") this.#orbit.heading = NORTH;
    this.#wing.cutTo(pose);
    this.#overview.cut();
  }

  follow(
    { me: { pose }, camera: mode, movement, space }: Shot,
    obstacles: Obstacles,
    aspect: number,
    seconds: number,
  ): void {
    const orbit = this.#orbit;
    this.#use(mode, movement, pose);
    orbit.stature = space.stature;
    // Depth is too coarse far off, with a near plane that suits a camera among walls.
    this.camera.near = this.aloft ? 2 : 0.1;
    orbit.fit(aspect, this.firstPerson || (!this.aloft && (movement === "fly" || movement === "rail")));

    if (mode === "above") {
      this.#overview.follow(pose, ABOVE_SPAN[movement], seconds);
    } else if (mode === "overview") {
      this.#overview.survey(pose, space.bounds, seconds);
    } else if (this.winged) {
      orbit.heading = pose.yaw;
      this.#wing.follow(pose, this.firstPerson, obstacles, seconds);
    } else {
      // A walker who comes toward the camera would otherwise have it swing round, and turn them about.
      const leaving = movement === "rail" || Math.cos(pose.yaw - orbit.heading) > -0.5;
      if (mode === "chase" && leaving)
        orbit.heading = lerpAngle(orbit.heading, pose.yaw, easing(CHASE_RATE[movement], seconds));
      if (mode === "eyes" && movement === "rail") orbit.heading = pose.yaw;
      orbit.follow(pose, obstacles, seconds);
    }
  }

  #use(mode: CameraMode, movement: Movement, pose: Pose): void {
    if (mode === this.#mode && movement === this.#movement) return;
    [this.#mode, this.#movement] = [mode, movement];
    this.#orbit.firstPerson = this.firstPerson;
    if (mode === "chase") this.#orbit.heading = pose.yaw;
    else if (mode === "orbit" && movement === "grid") this.#orbit.heading = NORTH;
    this.#wing.cutTo(pose);
    this.#overview.cut();
  }
}
