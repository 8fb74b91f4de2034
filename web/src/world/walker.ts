import { Body, STEP } from "./body";
import { bearing, clamp, distance, easing, lerp, lerpAngle } from "./measure";
import type { Angles, Vec } from "./scenery";
import { BODY_RADIUS, STEP_HEIGHT } from "./space";

const JUMP_SPEED = 6;
const GRAVITY = 18;
/** The share of the walking speed at which a body slides down a slope that is too steep. */
const SLIDE = 0.6;

/** What the player is asking for: a direction over the ground, no longer than 1, and perhaps a jump. */
export interface Steering {
  readonly x: number;
  readonly z: number;
  readonly jump: boolean;
}

export const STANDING: Steering = { x: 0, z: 0, jump: false };

/** A body on foot. On a board it goes only where the host leads it, and reports nothing. */
export class Walker extends Body<Steering> {
  #yaw = 0;
  #rise = 0;
  #jumpWanted = false;
  /** How far the picture trails the feet in height, which turns stairs into a slope. */
  #sag = 0;
  #sagBefore = 0;

  /** Turns on the spot, as a step that has yet to be allowed begins. */
  face(yaw: number): void {
    this.#yaw = yaw;
  }

  protected get angles(): Angles {
    return { yaw: this.#yaw };
  }

  protected settle({ yaw }: Angles): void {
    this.#sag = this.#sagBefore = this.#rise = 0;
    this.#yaw = yaw;
  }

  protected hear({ jump }: Steering): void {
    this.#jumpWanted ||= jump;
  }

  protected step(steering: Steering): boolean {
    const before = this.feet;
    this.#sagBefore = this.#sag;
    if (steering.x !== 0 || steering.z !== 0 || this.#jumpWanted) this.route = [];
    const led = this.route.length > 0 || this.space.board !== undefined;
    if (led) {
      this.follow(distance, (ahead, next) => this.#tread(ahead, next));
    } else {
      this.#walk(steering);
      if (this.#jumpWanted) this.#jump();
      this.moveTo(this.#fall());
    }
    this.#sag = Math.abs(this.#sag) < 1e-3 ? 0 : this.#sag * (1 - easing(14, STEP));
    return !led && (distance(before, this.feet) > 1e-4 || before.y !== this.feet.y);
  }

  protected show(share: number, seconds: number): void {
    this.pose.y += lerp(this.#sagBefore, this.#sag, share);
    this.pose.yaw = lerpAngle(this.pose.yaw, this.#yaw, easing(14, seconds));
  }

  #walk(steering: Steering): void {
    const { space } = this;
    let { x, z } = steering;
    if (x !== 0 || z !== 0) this.#yaw = Math.atan2(x, z);
    if (this.#grounded && !space.firm(this.feet)) {
      const downhill = space.downhill(this.feet);
      x = x * (1 - SLIDE) + downhill.x * SLIDE;
      z = z * (1 - SLIDE) + downhill.z * SLIDE;
    }
    if (x === 0 && z === 0) return;
    const stride = this.speed * STEP;
    const pieces = Math.ceil(stride / (BODY_RADIUS / 3));
    for (let piece = 0; piece < pieces; piece++) {
      const to = space.slide(this.feet, (x * stride) / pieces, (z * stride) / pieces);
      // The feet keep to the floor down a stair as well as up it.
      const floor = space.floor(to);
      const stepping = this.#grounded && floor >= to.y - STEP_HEIGHT;
      if (stepping) this.#sag += to.y - floor;
      this.moveTo({ ...to, y: stepping ? floor : Math.max(floor, to.y) });
    }
  }

  get #grounded(): boolean {
    return this.#rise === 0 && this.feet.y <= this.space.floor(this.feet);
  }

  #jump(): void {
    const { feet } = this;
    this.#jumpWanted = false;
    if (feet.y > this.space.floor(feet) || this.speed === 0 || !this.space.firm(feet)) return;
    this.#rise = JUMP_SPEED;
    // The host looks for what was jumped from along the straight line, which a long stride can miss.
    if (distance(this.reported, feet) > 2 * BODY_RADIUS) this.tell();
  }

  #fall(): Vec {
    const { feet } = this;
    const floor = this.space.floor(feet);
    const free = feet.y + this.#rise * STEP - (GRAVITY * STEP ** 2) / 2;
    // Rising beside a ledge brings it within a step, but it is only stood on if there is room above it.
    const ceiling = this.space.ceiling(feet);
    const y = Math.min(Math.max(floor, free), Math.max(ceiling, feet.y));
    this.#rise = y === free ? this.#rise - GRAVITY * STEP : 0;
    return { x: feet.x, y, z: feet.z };
  }

  #tread(ahead: Vec, next: Vec): Vec {
    const { feet } = this;
    if (distance(feet, next) > 1e-3) this.#yaw = bearing(feet, next);
    // The route's own heights are close to the floor, and hold where it passes the very edge of one.
    const floor = this.space.floor(ahead);
    const y = ahead.y - floor <= STEP_HEIGHT ? floor : ahead.y;
    this.#sag += clamp(feet.y - y, -STEP_HEIGHT, STEP_HEIGHT);
    return { ...ahead, y };
  }
}
