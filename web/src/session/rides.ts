import { signal } from "@preact/signals";
import type * as wire from "../wire/game_pb";
import type { Board } from "../world/board";
import { type Cell, veer } from "../world/game";
import { type Course, Ride, type Rider } from "../world/ride";
import { toLook } from "./translate";

// In the order of the enum in game.proto.
const STATES = ["moving", "held", "crashed"] as const;

/** How much slower than the page's the host's clock is taken to run, so that a lasting rise in latency is learned. */
const DRIFT = 0.002;

/** Everyone on the rails in one scene, and the cells that their trails fill. */
export class Rides {
  /** The ids of the things that are riding, which are drawn only as riders. */
  readonly things = signal<ReadonlySet<string>>(new Set());

  readonly #rides = new Map<number, Ride>();
  /** For each cell of the board, 1 more than the id of the last ride to fix its trail there. */
  #trails: Uint32Array | undefined;
  /** A reading of the host's clock, and the soonest that it is likely to have been heard of here. */
  #clock: { host: number; page: number } | undefined;

  constructor(
    private readonly board: Board | undefined,
    private readonly ownSlot: number,
  ) {}

  get all(): Ride[] {
    return [...this.#rides.values()];
  }

  get mine(): Ride | undefined {
    return this.all.find(({ rider }) => rider.slot === this.ownSlot);
  }

  /** Takes news that arrived at `now`, in milliseconds. */
  receive({ clock, put, removed }: wire.Rides, now: number): void {
    const time = this.#timeOf(clock, now);
    for (const id of removed) this.#rides.delete(id);
    for (const { id, rider, corners: numbers, heading, distance, speed, state, steered } of put) {
      const course: Course = {
        heading: veer(heading, 0),
        distance,
        time,
        speed,
        state: STATES[state] ?? "moving",
        steered,
      };
      const corners = pairs(numbers);
      const known = this.#rides.get(id);
      known?.update(corners, course, now);
      const ride = known ?? (rider && new Ride(toRider(rider), corners, course, (cell) => this.#blocked(cell)));
      if (!ride) continue;
      this.#rides.set(id, ride);
      if (ride.rider.trail > 0) this.#fix(id, ride.corners.slice(-corners.length - 1));
    }
    if (removed.length > 0 || put.some(({ rider }) => rider)) {
      this.things.value = new Set(this.all.flatMap(({ rider }) => rider.thing ?? []));
    }
  }

  advance(now: number, seconds: number): void {
    for (const ride of this.#rides.values()) ride.advance(now, seconds);
  }

  /** The newest stretch of a trail is left out: its rider may have turned already, in news that is on its way. */
  #blocked(cell: Cell): boolean {
    if (!this.board) return false;
    return this.board.solid(cell) || this.#rides.has((this.#trails?.[this.board.indexOf(cell)] ?? 0) - 1);
  }

  #fix(id: number, corners: readonly Cell[]): void {
    const { board } = this;
    if (!board) return;
    this.#trails ??= new Uint32Array(board.cells.length);
    for (const [index, from] of corners.entries()) {
      const to = corners[index + 1] ?? from;
      for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) {
        for (let z = Math.min(from.z, to.z); z <= Math.max(from.z, to.z); z++)
          this.#trails[board.indexOf({ x, z })] = id + 1;
      }
    }
  }

  /** When news of a moment on the host would have arrived with no jitter, and with no long frame in its way. */
  #timeOf(host: number, now: number): number {
    const last = this.#clock;
    const page = last ? Math.min(now, last.page + ((host - last.host) | 0) * (1 + DRIFT)) : now;
    this.#clock = { host, page };
    return page;
  }
}

function pairs(numbers: readonly number[]): Cell[] {
  return Array.from({ length: numbers.length >> 1 }, (_, i) => ({
    x: numbers[2 * i] ?? 0,
    z: numbers[2 * i + 1] ?? 0,
  }));
}

function toRider({ body, name, color, vehicle, trail }: wire.Ride_Rider): Rider {
  const who = body.case === "slot" ? { slot: body.value } : { thing: body.value ?? "" };
  return { ...who, name, color, trail, vehicle: vehicle && toLook(vehicle) };
}
