import { clamp, distance, easing, lerp, lerpAngle } from "./measure";
import { ORIGIN, type Pose, type Vec } from "./scenery";
import { BODY_RADIUS, Space, STEP_HEIGHT } from "./space";

/** Seconds. Fixed, so that a slow machine walks and reports the same path as a fast one. */
const STEP = 0.02;
const STEPS_PER_REPORT = 5;
/** Time beyond this in one frame is lost, which keeps a burst of reports within the host's bank. */
const LONGEST_FRAME = 0.5;
const JUMP_SPEED = 6;
const GRAVITY = 18;
/** The share of the walking speed at which a body slides down a slope that is too steep. */
const SLIDE = 0.6;
/** When the host moves the player by less than this many metres, the picture eases over. */
const EASED_WITHIN = 2.5;

/** What the player is asking for: a direction over the ground, no longer than 1, and perhaps a jump. */
export interface Steering {
  readonly x: number;
  readonly z: number;
  readonly jump: boolean;
}

/** The player's own body, which moves at once and tells the host afterwards. */
export class Walker {
  /** Where to draw the body: between two steps, and eased across corrections. */
  readonly pose: Pose = { ...ORIGIN, yaw: 0 };
  /** Metres a second. */
  speed = 0;
  space = new Space(0, 0);

  #feet = ORIGIN;
  #feetBefore = ORIGIN;
  #yaw = 0;
  #rise = 0;
  #jumpWanted = false;
  #route: Vec[] = [];
  /** Undefined until the host has placed the player in this space. */
  #epoch: number | undefined;
  #unspent = 0;
  #unreportedSteps = 0;
  /** Where the host last knew the feet to be. */
  #reported = ORIGIN;
  #easedOffset = ORIGIN;
  /** How far the picture trails the feet in height, which turns stairs into a slope. */
  #sag = 0;
  #sagBefore = 0;

  constructor(private readonly report: (epoch: number, pose: Pose) => void) {}

  get placed(): boolean {
    return this.#epoch !== undefined;
  }

  /** The end of the walk that the host is leading, if there is one. */
  get destination(): Vec | undefined {
    return this.#route.at(-1);
  }

  enter(space: Space): void {
    this.space = space;
    this.#epoch = undefined;
  }

  place(epoch: number, at: Vec, yaw: number, route: readonly Vec[]): void {
    const { pose } = this;
    if (this.placed && distance(pose, at) < EASED_WITHIN) {
      this.#easedOffset = { x: pose.x - at.x, y: pose.y - at.y, z: pose.z - at.z };
    } else {
      this.#easedOffset = ORIGIN;
      Object.assign(pose, { x: at.x, y: at.y, z: at.z, yaw });
    }
    this.#epoch = epoch;
    this.#feet = this.#feetBefore = this.#reported = at;
    this.#sag = this.#sagBefore = 0;
    this.#yaw = yaw;
    this.#rise = 0;
    this.#route = [...route];
    this.#unreportedSteps = 0;
  }

  advance(seconds: number, steering: Steering): void {
    if (this.#epoch === undefined || this.space.loading) return;
    // A frame can be shorter than a step, and a tap of the key must not fall between two.
    this.#jumpWanted ||= steering.jump;
    for (this.#unspent += Math.min(seconds, LONGEST_FRAME); this.#unspent >= STEP; this.#unspent -= STEP) {
      this.#step(this.#epoch, steering);
    }
    this.#show(seconds);
  }

  #step(epoch: number, steering: Steering): void {
    const before = this.#feet;
    this.#feetBefore = before;
    this.#sagBefore = this.#sag;
    if (steering.x !== 0 || steering.z !== 0 || this.#jumpWanted) this.#route = [];
    if (this.#route.length > 0) {
      this.#followRoute();
    } else {
      this.#walk(epoch, steering);
      if (this.#jumpWanted) this.#jump(epoch);
      this.#moveTo(epoch, this.#fall());
      const moved = distance(before, this.#feet) > 1e-4 || before.y !== this.#feet.y;
      if (moved || this.#unreportedSteps > 0) this.#unreportedSteps++;
      if (this.#unreportedSteps === STEPS_PER_REPORT) this.#tell(epoch);
    }
    this.#sag = Math.abs(this.#sag) < 1e-3 ? 0 : this.#sag * (1 - easing(14, STEP));
  }

  #tell(epoch: number): void {
    this.#unreportedSteps = 0;
    this.#reported = this.#feet;
    this.report(epoch, { ...this.#feet, yaw: this.#yaw });
  }

  /** The host joins reports with straight lines, so a corner that one would cut gets a report of its own. */
  #moveTo(epoch: number, to: Vec): void {
    const feet = this.#feet;
    if (distance(feet, to) === 0 && feet.y === to.y) return;
    if (this.#reported !== feet && !this.space.straight(this.#reported, to)) this.#tell(epoch);
    this.#feet = to;
  }

  #walk(epoch: number, steering: Steering): void {
    const { space } = this;
    let { x, z } = steering;
    if (x !== 0 || z !== 0) this.#yaw = Math.atan2(x, z);
    if (this.#grounded && !space.firm(this.#feet)) {
      const downhill = space.downhill(this.#feet);
      x = x * (1 - SLIDE) + downhill.x * SLIDE;
      z = z * (1 - SLIDE) + downhill.z * SLIDE;
    }
    if (x === 0 && z === 0) return;
    const stride = this.speed * STEP;
    const pieces = Math.ceil(stride / (BODY_RADIUS / 3));
    for (let piece = 0; piece < pieces; piece++) {
      const to = space.slide(this.#feet, (x * stride) / pieces, (z * stride) / pieces);
      // The feet keep to the floor down a stair as well as up it.
      const floor = space.floor(to);
      const stepping = this.#grounded && floor >= to.y - STEP_HEIGHT;
      if (stepping) this.#sag += to.y - floor;
      this.#moveTo(epoch, { ...to, y: stepping ? floor : Math.max(floor, to.y) });
    }
  }

  get #grounded(): boolean {
    return this.#rise === 0 && this.#feet.y <= this.space.floor(this.#feet);
  }

  #jump(epoch: number): void {
    const feet = this.#feet;
    this.#jumpWanted = false;
    if (feet.y > this.space.floor(feet) || this.speed === 0 || !this.space.firm(feet)) return;
    this.#rise = JUMP_SPEED;
    // The host looks for what was jumped from along the straight line, which a long stride can miss.
    if (distance(this.#reported, feet) > 2 * BODY_RADIUS) this.#tell(epoch);
  }

  #fall(): Vec {
    const feet = this.#feet;
    const floor = this.space.floor(feet);
    const free = feet.y + this.#rise * STEP - (GRAVITY * STEP ** 2) / 2;
    // Rising beside a ledge brings it within a step, but it is only stood on if there is room above it.
    const ceiling = this.space.ceiling(feet);
    const y = Math.min(Math.max(floor, free), Math.max(ceiling, feet.y));
    this.#rise = y === free ? this.#rise - GRAVITY * STEP : 0;
    return { x: feet.x, y, z: feet.z };
  }

  #followRoute(): void {
    let stride = this.speed * STEP;
    for (let next = this.#route[0]; next && stride > 0; next = this.#route[0]) {
      const feet = this.#feet;
      const gap = distance(feet, next);
      if (gap > 1e-3) this.#yaw = Math.atan2(next.x - feet.x, next.z - feet.z);
      const share = gap > stride ? stride / gap : 1;
      const ahead = { x: lerp(feet.x, next.x, share), y: lerp(feet.y, next.y, share), z: lerp(feet.z, next.z, share) };
      // The route's own heights are close to the floor, and hold where it passes the very edge of one.
      const floor = this.space.floor(ahead);
      const y = ahead.y - floor <= STEP_HEIGHT ? floor : ahead.y;
      this.#sag += clamp(feet.y - y, -STEP_HEIGHT, STEP_HEIGHT);
      this.#feet = this.#reported = { ...ahead, y };
      if (share === 1) this.#route.shift();
      stride -= gap;
    }
  }

  #show(seconds: number): void {
    const kept = 1 - easing(8, seconds);
    const { x, y, z } = this.#easedOffset;
    this.#easedOffset = { x: x * kept, y: y * kept, z: z * kept };
    for (const axis of ["x", "y", "z"] as const) {
      this.pose[axis] = lerp(this.#feetBefore[axis], this.#feet[axis], this.#unspent / STEP) + this.#easedOffset[axis];
    }
    this.pose.y += lerp(this.#sagBefore, this.#sag, this.#unspent / STEP);
    this.pose.yaw = lerpAngle(this.pose.yaw, this.#yaw, easing(14, seconds));
  }
}
