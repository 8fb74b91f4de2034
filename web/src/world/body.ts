import { distance, easing, lerp, separation } from "./measure";
import { type Angles, ORIGIN, type Pose, type Vec } from "./scenery";
import { Space } from "./space";

/** Seconds. Fixed, so that a slow machine moves and reports the same path as a fast one. */
export const STEP = 0.02;
const STEPS_PER_REPORT = 5;
/** Time beyond this in one frame is lost, which keeps a burst of reports within the host's bank. */
const LONGEST_FRAME = 0.5;
/** When the host moves the player by less than this many metres, the picture eases over. */
const EASED_WITHIN = 2.5;

export type Reporter = (epoch: number, pose: Pose) => void;

/** The player's own body, which moves at once and tells the host afterwards. `Wish` is what the player asks of it. */
export abstract class Body<Wish> {
  /** Where to draw the body: between two steps, and eased across corrections. */
  readonly pose: Pose = { ...ORIGIN, yaw: 0 };
  /** Metres a second. */
  speed = 0;
  space = new Space(0, 0);

  protected feet = ORIGIN;
  /** Where the host last knew the feet to be. */
  protected reported = ORIGIN;
  /** The way that the host is leading the body. */
  protected route: Vec[] = [];

  #feetBefore = ORIGIN;
  /** Undefined until the host has placed the player in this space. */
  #epoch: number | undefined;
  #unspent = 0;
  #unreportedSteps = 0;
  #easedOffset = ORIGIN;

  constructor(private readonly report: Reporter) {}

  get placed(): boolean {
    return this.#epoch !== undefined;
  }

  /** The end of the way that the host is leading, if there is one. */
  get destination(): Vec | undefined {
    return this.route.at(-1);
  }

  enter(space: Space): void {
    this.space = space;
    this.#epoch = undefined;
  }

  place(epoch: number, at: Vec, angles: Angles, route: readonly Vec[]): void {
    const { pose } = this;
    const near = this.placed && separation(pose, at) < EASED_WITHIN;
    this.#easedOffset = near ? { x: pose.x - at.x, y: pose.y - at.y, z: pose.z - at.z } : ORIGIN;
    if (!near) Object.assign(pose, { x: at.x, y: at.y, z: at.z, yaw: angles.yaw });
    this.#epoch = epoch;
    this.feet = this.#feetBefore = this.reported = at;
    this.route = [...route];
    this.#unreportedSteps = 0;
    this.settle(angles);
  }

  /** Puts the body where a ride has taken it, which is also where it stays when the ride ends. */
  carry({ x, y, z, yaw }: Pose): void {
    if (this.#epoch === undefined) return;
    Object.assign(this.pose, { x, y, z, yaw });
    this.place(this.#epoch, { x, y, z }, { yaw }, []);
  }

  advance(seconds: number, wish: Wish): void {
    if (!this.placed || this.space.loading) return;
    this.hear(wish);
    for (this.#unspent += Math.min(seconds, LONGEST_FRAME); this.#unspent >= STEP; this.#unspent -= STEP) {
      this.#feetBefore = this.feet;
      const changed = this.step(wish);
      if (changed || this.#unreportedSteps > 0) this.#unreportedSteps++;
      if (this.#unreportedSteps === STEPS_PER_REPORT) this.tell();
    }
    const share = this.#unspent / STEP;
    const kept = 1 - easing(8, seconds);
    const { x, y, z } = this.#easedOffset;
    this.#easedOffset = { x: x * kept, y: y * kept, z: z * kept };
    for (const axis of ["x", "y", "z"] as const) {
      this.pose[axis] = lerp(this.#feetBefore[axis], this.feet[axis], share) + this.#easedOffset[axis];
    }
    this.show(share, seconds);
  }

  /** How the body is turned, for a report. */
  protected abstract get angles(): Angles;
  /** Brings the body to rest, turned as the host says. */
  protected abstract settle(angles: Angles): void;
  /** Takes in what was asked only for this frame, which may be shorter than a step. */
  protected abstract hear(wish: Wish): void;
  /** Moves on by one step, and says whether the host needs to be told. */
  protected abstract step(wish: Wish): boolean;
  /** Finishes `pose`, for a frame that is a share of the way from the last step to the next. */
  protected abstract show(share: number, seconds: number): void;

  protected tell(): void {
    this.#unreportedSteps = 0;
    this.reported = this.feet;
    if (this.#epoch !== undefined) this.report(this.#epoch, { ...this.feet, ...this.angles });
  }

  /** The host joins reports with straight lines, so a corner that one would cut gets a report of its own. */
  protected moveTo(to: Vec): void {
    const { feet } = this;
    if (distance(feet, to) === 0 && feet.y === to.y) return;
    if (this.reported !== feet && !this.space.straight(this.reported, to)) this.tell();
    this.feet = to;
  }

  /** Goes one step along the route. `land` is given each stretch of it, and says where that leaves the feet. */
  protected follow(lengthOf: (a: Vec, b: Vec) => number, land: (ahead: Vec, next: Vec) => Vec): void {
    let stride = this.speed * STEP;
    for (let next = this.route[0]; next && stride > 0; next = this.route[0]) {
      const { feet } = this;
      const gap = lengthOf(feet, next);
      const share = gap > stride ? stride / gap : 1;
      const ahead = { x: lerp(feet.x, next.x, share), y: lerp(feet.y, next.y, share), z: lerp(feet.z, next.z, share) };
      this.feet = this.reported = land(ahead, next);
      if (share === 1) this.route.shift();
      stride -= gap;
    }
  }
}
