import { signal } from "@preact/signals";
import { Vector3 } from "three";
import { clamp } from "../world/measure";
import type { Piece } from "./piece";

export type Side = 0 | 1;
export const SIDES = [0, 1] as const;

type Joints = readonly [string, string];

/** In the bench's units. */
export const HALF_WIDTH = 3;
export const HALF_HEIGHT = 1.45;
const HOME = 1.3;
const ALIGNED_GAP = 0.8;
const TOUCHING = 0.3;

/** Two pieces being fitted together. It knows nothing of which hotspots work: only the host does. */
export class Assembly {
  /** The hotspot chosen on each piece, or "". */
  readonly chosen = signal<Joints>(["", ""]);
  /** The piece that drags and keys act on. */
  readonly held = signal<Side>(0);
  readonly phase = signal<"fitting" | "trying" | "failed" | "made">("fitting");

  constructor(
    readonly pieces: readonly [Piece, Piece],
    private readonly combine: (joints: Joints) => Promise<boolean>,
  ) {
    for (const side of SIDES) {
      pieces[side].goal.position.copy(outward(side).multiplyScalar(HOME));
      pieces[side].turn(new Vector3(0.35, -0.3, -0.25));
    }
  }

  /** Whether every piece that has hotspots has one chosen. */
  get ready(): boolean {
    return SIDES.every((side) => this.pieces[side].joints.includes(this.chosen.value[side]));
  }

  get #free(): boolean {
    return this.phase.value === "fitting" || this.phase.value === "failed";
  }

  choose(side: Side, hotspot: string): void {
    if (!this.#free) return;
    const [first, second] = this.chosen.value;
    this.chosen.value = side === 0 ? [hotspot, second] : [first, hotspot];
    this.held.value = side;
    this.phase.value = "fitting";
    if (this.ready) this.#align(ALIGNED_GAP);
  }

  turn(axis: Vector3): void {
    if (this.#free) this.pieces[this.held.value].turn(axis);
  }

  /** Chosen hotspots join as soon as they meet. Others wait for `release`, so that passing by is not an attempt. */
  move(dx: number, dy: number): void {
    const { position } = this.pieces[this.held.value].goal;
    // In short steps, or a quick hand would carry one hotspot past the other.
    const steps = Math.ceil((2 * Math.hypot(dx, dy)) / TOUCHING);
    for (let step = 0; step < steps && this.#free; step++) {
      position.x = clamp(position.x + dx / steps, -HALF_WIDTH, HALF_WIDTH);
      position.y = clamp(position.y + dy / steps, -HALF_HEIGHT, HALF_HEIGHT);
      if (this.ready && this.#gap(this.chosen.value) < TOUCHING) void this.join();
    }
  }

  release(): void {
    const [first, second] = this.pieces;
    const pairs = first.joints.flatMap((one) => second.joints.map((other) => [one, other] as const));
    const [closest] = pairs.sort((a, b) => this.#gap(a) - this.#gap(b));
    if (!this.#free || !closest || this.#gap(closest) >= TOUCHING) return;
    this.chosen.value = closest;
    void this.join();
  }

  /** Brings the pieces together and asks the host. If it says no, they spring apart. */
  async join(): Promise<void> {
    if (!this.#free) return;
    this.phase.value = "trying";
    this.#align(0);
    const made = await this.combine(this.chosen.value);
    this.phase.value = made ? "made" : "failed";
    if (made) return;
    this.chosen.value = ["", ""];
    for (const side of SIDES) {
      this.pieces[side].goal.position.copy(outward(side).multiplyScalar(HOME));
      this.pieces[side].turn(new Vector3(0, 0, side === 0 ? 0.6 : -0.6));
    }
  }

  #align(gap: number): void {
    for (const side of SIDES) {
      const piece = this.pieces[side];
      const joint = this.chosen.value[side];
      // A piece with no hotspot chosen is held by its middle, and needs room for its bulk.
      const clearance = joint === "" && gap > 0 ? piece.radius / 2 : 0;
      piece.point(joint, outward(side).negate());
      piece.bring(joint, outward(side).multiplyScalar(gap / 2 + clearance));
    }
  }

  /** As the eye sees it: depth does not count, since the player cannot judge it. */
  #gap([first, second]: Joints): number {
    return this.pieces[0].goalOf(first).sub(this.pieces[1].goalOf(second)).setZ(0).length();
  }
}

function outward(side: Side): Vector3 {
  return new Vector3(side === 0 ? -1 : 1, 0, 0);
}
