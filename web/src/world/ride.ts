import { beyond, type Cell, centreOf, type Heading, lead, veer, yawOf } from "./game";
import { easing, lerpAngle } from "./measure";
import type { Look, Pose } from "./scenery";

/** As many turns as the host queues. */
const MOST_UNANSWERED = 4;
/** Milliseconds after which a turn that the host has not answered is given up. */
const PATIENCE = 5000;
/** Seconds after passing a centre in which a key still turns there. The rest of the host's 0.3 s is for the link. */
const LATE = 0.06;
/** A correction of more than this many metres is shown as a cut. */
const EASED_WITHIN = 6;

/** Who rides. It is one of `slot`, a player's, and `thing`. */
export interface Rider {
  readonly slot?: number;
  readonly thing?: string;
  readonly name: string;
  readonly color: number;
  readonly vehicle: Look | undefined;
  /** The height of the trail. At 0 there is none. */
  readonly trail: number;
}

/** What the host last said of a ride. */
export interface Course {
  readonly heading: Heading;
  /** Metres from the centre of the last corner, at `time`. */
  readonly distance: number;
  /** Milliseconds, by `performance.now`. */
  readonly time: number;
  readonly speed: number;
  readonly state: "moving" | "held" | "crashed";
  /** The number of the last turn that this takes into account. */
  readonly steered: bigint;
}

export interface Turn {
  readonly at: Cell;
  readonly heading: Heading;
}

/** The end of a trail, which the host has yet to fix. */
export interface Tip {
  /** The last corner that the host has told of, and then those of turns that it has yet to answer. */
  readonly corners: readonly Cell[];
  readonly heading: Heading;
  /** Metres from the centre of the last of them to the rider. */
  readonly distance: number;
}

/**
 * A rider on the rails. It goes straight on from what the host last said, and takes the player's own turns at once.
 * The host makes each turn at the cell where it was shown, so its answer usually changes nothing on the screen.
 */
export class Ride {
  /** Only ever added to. */
  readonly corners: Cell[];
  /** Where to draw the rider and the end of the trail, as of the last `advance`. */
  readonly pose: Pose;
  tip: Tip;

  #course: Course;
  #unanswered: (Turn & { readonly seq: bigint; readonly time: number })[] = [];
  /** From where the rider is reckoned to be to where they are drawn, which closes after a correction. */
  #offset: Cell = { x: 0, z: 0 };

  /** `blocked` says where a rider is known to have to stop. */
  constructor(
    readonly rider: Rider,
    corners: readonly Cell[],
    course: Course,
    private readonly blocked: (cell: Cell) => boolean,
  ) {
    this.corners = [...corners];
    this.#course = course;
    this.tip = this.#reckon(course.time);
    this.pose = { ...centreOf(endOf(this.tip)), yaw: yawOf(course.heading) };
  }

  get crashed(): boolean {
    return this.#course.state === "crashed";
  }

  /** Radians to the left that the drawn rider has yet to turn. */
  get swerve(): number {
    return lerpAngle(this.pose.yaw, yawOf(this.tip.heading), 1) - this.pose.yaw;
  }

  update(corners: readonly Cell[], course: Course, now: number): void {
    this.#smoothly(now, () => {
      for (const corner of corners) this.corners.push(corner);
      this.#course = course;
      this.#unanswered =
        this.crashed || course.speed === 0 ? [] : this.#unanswered.filter(({ seq }) => seq > course.steered);
    });
  }

  /**
   * Turns a quarter to the right, or to the left with -1, at the centre that the rider has just passed or else the
   * next one. `send` asks the host, and gives the turn's number unless there is no link.
   */
  steer(quarters: 1 | -1, now: number, send: (turn: Turn) => bigint | undefined): void {
    if (this.crashed || this.#course.speed === 0 || this.#unanswered.length >= MOST_UNANSWERED) return;
    const { corners, heading, distance } = this.#reckon(now);
    const last = this.#unanswered.at(-1) ?? { at: lastOf(corners), heading };
    const next = Math.ceil(distance - Math.min(this.#course.speed * LATE, 0.5));
    const free = this.blocked(beyond(last.at, last.heading, next)) ? Math.ceil(distance - 0.5) : next;
    const length = corners.length > this.#unanswered.length ? Math.max(free, 1) : 1;
    const turn = { at: beyond(last.at, last.heading, length), heading: veer(last.heading, quarters) };
    const seq = send(turn);
    if (seq !== undefined) this.#smoothly(now, () => this.#unanswered.push({ ...turn, seq, time: now }));
  }

  advance(now: number, seconds: number): void {
    if (now - (this.#unanswered[0]?.time ?? now) > PATIENCE) this.#smoothly(now, () => (this.#unanswered = []));
    const kept = 1 - easing(14, seconds);
    this.#offset = { x: this.#offset.x * kept, z: this.#offset.z * kept };
    const tip = this.#reckon(now);
    const end = endOf(tip);
    const drawn = { x: end.x + this.#offset.x, z: end.z + this.#offset.z };
    this.tip = { ...tip, distance: Math.max(tip.distance + lead(end, drawn, tip.heading), 0) };
    const yaw = lerpAngle(this.pose.yaw, yawOf(tip.heading), easing(30, seconds));
    Object.assign(this.pose, centreOf(drawn), { yaw });
  }

  /** Makes a change without moving the rider on the screen. */
  #smoothly(now: number, change: () => void): void {
    const before = endOf(this.#reckon(now));
    change();
    const after = endOf(this.#reckon(now));
    const offset = { x: this.#offset.x + before.x - after.x, z: this.#offset.z + before.z - after.z };
    this.#offset = Math.hypot(offset.x, offset.z) < EASED_WITHIN ? offset : { x: 0, z: 0 };
  }

  #reckon(now: number): Tip {
    const { time, speed, state } = this.#course;
    const corners = [lastOf(this.corners)];
    let { heading, distance } = this.#course;
    // The host has found the way clear this far.
    let clear = Math.ceil(distance - 0.5);
    // A turn frees a rider who is held.
    const since = state === "moving" ? time : Math.max(time, this.#unanswered[0]?.time ?? now);
    distance += (speed * Math.max(now - since, 0)) / 1000;
    for (const turn of this.#unanswered) {
      // If the host has put an earlier turn elsewhere, this one comes as soon after it as it can.
      const length = Math.max(lead(lastOf(corners), turn.at, heading), 1);
      if (distance < length || this.#stopped(lastOf(corners), heading, clear, length) < length) break;
      corners.push(beyond(lastOf(corners), heading, length));
      [heading, distance, clear] = [turn.heading, distance - length, 0];
    }
    return { corners, heading, distance: this.#stopped(lastOf(corners), heading, clear, distance) };
  }

  /** How much of a distance can be ridden: all of it, or up to the edge of the first blocked cell after `clear`. */
  #stopped(from: Cell, heading: Heading, clear: number, distance: number): number {
    for (let cell = clear + 1; cell - 0.5 < distance; cell++) {
      if (this.blocked(beyond(from, heading, cell))) return cell - 0.5;
    }
    return distance;
  }
}

function lastOf(corners: readonly Cell[]): Cell {
  return corners.at(-1) ?? { x: 0, z: 0 };
}

/** In cells, so that whole numbers are centres. */
export function endOf({ corners, heading, distance }: Tip): Cell {
  return beyond(lastOf(corners), heading, distance);
}
