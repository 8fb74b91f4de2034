import { anglesOf, attitudeOf, between, rotated, turned, UNTURNED } from "./attitude";
import { Body, STEP } from "./body";
import { easing, lerp, separation } from "./measure";
import { type Angles, ORIGIN, type Vec } from "./scenery";
import { BODY_RADIUS } from "./space";

/** Radians a second. */
const TURN_RATE = 2.1;
/** How quickly speed and spin follow the controls: enough weight to glide, and little enough to stop on a spot. */
const RESPONSE = { speed: 6, spin: 12 };
/** Below this, in metres or radians a second, a drift has ended. */
const STILL = 0.02;

/** What the player is asking for, all about the flyer's own axes and from -1 to 1. */
export interface Thrust {
  readonly ahead: number;
  readonly right: number;
  readonly rise: number;
  readonly noseUp: number;
  readonly turnRight: number;
  readonly rollRight: number;
}

export const HOVERING: Thrust = { ahead: 0, right: 0, rise: 0, noseUp: 0, turnRight: 0, rollRight: 0 };

/** A body with six degrees of freedom. Its own up is up, whichever way that points in the world. */
export class Flyer extends Body<Thrust> {
  /** How high the feet can be. */
  ceiling = 0;

  #attitude = UNTURNED;
  #attitudeBefore = UNTURNED;
  /** In the world's axes, and about the flyer's own. */
  #velocity = ORIGIN;
  #spin = ORIGIN;
  #aimed = false;
  /** What a frame asked for that ended before the next step. */
  #unspentThrust: Thrust | undefined;

  /** Turns at once by so many radians, as a drag does. */
  aim(right: number, down: number): void {
    const turn = { x: down, y: -right, z: 0 };
    this.#attitude = turned(this.#attitude, turn);
    this.#attitudeBefore = turned(this.#attitudeBefore, turn);
    this.#aimed = true;
  }

  protected get angles(): Angles {
    return anglesOf(this.#attitude);
  }

  protected settle(angles: Angles): void {
    this.#attitude = this.#attitudeBefore = attitudeOf(angles);
    this.#velocity = this.#spin = ORIGIN;
    this.#aimed = false;
  }

  protected hear(thrust: Thrust): void {
    if (Object.values(thrust).some(Boolean)) this.#unspentThrust = thrust;
  }

  protected step(thrust: Thrust): boolean {
    const asked = this.#unspentThrust;
    const { ahead, right, rise, noseUp, turnRight, rollRight } = asked ?? thrust;
    const aimed = this.#aimed;
    this.#unspentThrust = undefined;
    this.#aimed = false;
    this.#attitudeBefore = this.#attitude;
    if (asked || aimed) this.route = [];
    if (this.route.length > 0) {
      this.follow(separation, (point) => point);
      return false;
    }

    this.#spin = toward(this.#spin, scaled({ x: -noseUp, y: -turnRight, z: rollRight }, TURN_RATE), RESPONSE.spin);
    this.#attitude = turned(this.#attitude, scaled(this.#spin, STEP));
    const push = scaled({ x: -right, y: rise, z: ahead }, this.speed / Math.max(1, Math.hypot(right, rise, ahead)));
    const velocity = toward(this.#velocity, rotated(push, this.#attitude), RESPONSE.speed);
    // The script may just have slowed the player, and the host allows no coasting above the new speed.
    this.#velocity = lengthOf(velocity) > this.speed ? scaled(velocity, this.speed / lengthOf(velocity)) : velocity;
    const before = this.feet;
    this.#fly(scaled(this.#velocity, STEP));
    return aimed || this.#spin !== ORIGIN || separation(before, this.feet) > 1e-4;
  }

  protected show(share: number): void {
    Object.assign(this.pose, anglesOf(between(this.#attitudeBefore, this.#attitude, share)));
  }

  /** Slides along whatever is in the way. */
  #fly(stride: Vec): void {
    const { space } = this;
    const pieces = Math.ceil(lengthOf(stride) / (BODY_RADIUS / 3));
    for (let piece = 0; piece < pieces; piece++) {
      const to = stride.x || stride.z ? space.slide(this.feet, stride.x / pieces, stride.z / pieces) : this.feet;
      const highest = Math.max(Math.min(space.ceiling(to), this.ceiling), to.y);
      this.moveTo({ ...to, y: Math.max(space.floor(to), Math.min(to.y + stride.y / pieces, highest)) });
    }
  }
}

function lengthOf(vec: Vec): number {
  return separation(vec, ORIGIN);
}

function scaled({ x, y, z }: Vec, factor: number): Vec {
  return { x: x * factor, y: y * factor, z: z * factor };
}

/** One step of easing. What is dying away ends at ORIGIN itself. */
function toward(from: Vec, to: Vec, rate: number): Vec {
  const share = easing(rate, STEP);
  const next = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), z: lerp(from.z, to.z, share) };
  return lengthOf(to) === 0 && lengthOf(next) < STILL ? ORIGIN : next;
}
