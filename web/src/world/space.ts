// Collision, by the rule in docs/protocol.md. The host checks reports against the same solids.

import { clamp } from "./measure";
import type { Solid, Vec } from "./scenery";

export const BODY_RADIUS = 0.3;
export const BODY_HEIGHT = 1.7;
const STEP_HEIGHT = 0.4;

/** The side of a square of the index, in metres. */
const CELL = 4;
/** Rounding that a contact forgives, in metres. */
const SLACK = 1e-6;

/** The ground of one scene and the solids on it. */
export class Space {
  readonly #cells = new Map<number, Set<Solid>>();

  constructor(
    readonly width: number,
    readonly depth: number,
  ) {}

  add(solid: Solid): void {
    for (const key of this.#keysOf(solid)) {
      this.#cells.set(key, (this.#cells.get(key) ?? new Set()).add(solid));
    }
  }

  remove(solid: Solid): void {
    for (const key of this.#keysOf(solid)) this.#cells.get(key)?.delete(solid);
  }

  /** The height that a body with its feet here stands on, or falls to. */
  floor(feet: Vec): number {
    let floor = 0;
    for (const solid of this.#touching(feet)) {
      if (solid.top <= feet.y + STEP_HEIGHT + SLACK) floor = Math.max(floor, solid.top);
    }
    return floor;
  }

  /** How high the feet can rise from here before the head meets something. */
  ceiling(feet: Vec): number {
    let ceiling = Number.POSITIVE_INFINITY;
    for (const solid of this.#touching(feet)) {
      const limit = solid.bottom - BODY_HEIGHT;
      if (limit >= feet.y - SLACK) ceiling = Math.min(ceiling, limit);
    }
    return ceiling;
  }

  /** Whether a body cannot be here. */
  blocked(feet: Vec): boolean {
    if (Math.abs(feet.x) > this.width / 2 || Math.abs(feet.z) > this.depth / 2) return true;
    return this.#touching(feet).some((solid) => obstructs(solid, feet.y));
  }

  /** Where a body ends up that tries to move by (dx, dz), which must be shorter than its radius. */
  slide(from: Vec, dx: number, dz: number): Vec {
    let to = this.#onGround(from.x + dx, from.y, from.z + dz);
    // Leaving one solid can enter another. If a few rounds do not settle it, this is a corner.
    for (let round = 0; round < 4; round++) {
      const freed = this.#pushOut(from, to);
      if (!freed) return to;
      to = freed;
    }
    return from;
  }

  /** Moves `to` out of the first solid that it intrudes on, if there is one. */
  #pushOut(from: Vec, to: Vec): Vec | undefined {
    for (const solid of this.#touching(to)) {
      if (!obstructs(solid, to.y)) continue;
      // A solid that appeared too close only keeps the body from coming closer still.
      const clearance = Math.min(BODY_RADIUS, offsetFrom(solid, from).length);
      const offset = offsetFrom(solid, to);
      if (offset.length >= clearance - SLACK) continue;
      if (offset.length === 0) return from;
      const push = clearance / offset.length - 1;
      return this.#onGround(to.x + offset.x * push, to.y, to.z + offset.z * push);
    }
    return undefined;
  }

  #onGround(x: number, y: number, z: number): Vec {
    return { x: clamp(x, -this.width / 2, this.width / 2), y, z: clamp(z, -this.depth / 2, this.depth / 2) };
  }

  #touching(feet: Vec): Solid[] {
    const near = this.#cells.get(cellKey(Math.floor(feet.x / CELL), Math.floor(feet.z / CELL))) ?? [];
    return [...near].filter((solid) => offsetFrom(solid, feet).length < BODY_RADIUS - SLACK);
  }

  /** The cells from which a body on the ground might touch the solid. */
  *#keysOf(solid: Solid): Iterable<number> {
    const reach = (solid.round ? solid.halfX : Math.hypot(solid.halfX, solid.halfZ)) + BODY_RADIUS;
    const low = this.#onGround(solid.x - reach, 0, solid.z - reach);
    const high = this.#onGround(solid.x + reach, 0, solid.z + reach);
    for (let column = Math.floor(low.x / CELL); column * CELL <= high.x; column++) {
      for (let row = Math.floor(low.z / CELL); row * CELL <= high.z; row++) yield cellKey(column, row);
    }
  }
}

function cellKey(column: number, row: number): number {
  return column * 0x10000 + row;
}

function obstructs(solid: Solid, feet: number): boolean {
  return solid.top > feet + STEP_HEIGHT + SLACK && solid.bottom < feet + BODY_HEIGHT - SLACK;
}

/** From the nearest point of the solid's footprint to `point`; zero inside it. */
function offsetFrom(solid: Solid, point: Vec): { x: number; z: number; length: number } {
  const dx = point.x - solid.x;
  const dz = point.z - solid.z;
  if (solid.round) {
    const span = Math.hypot(dx, dz);
    const length = Math.max(span - solid.halfX, 0);
    const share = length && length / span;
    return { x: dx * share, z: dz * share, length };
  }
  const sin = Math.sin(solid.yaw);
  const cos = Math.cos(solid.yaw);
  const localX = dx * cos - dz * sin;
  const localZ = dx * sin + dz * cos;
  const x = localX - clamp(localX, -solid.halfX, solid.halfX);
  const z = localZ - clamp(localZ, -solid.halfZ, solid.halfZ);
  return { x: x * cos + z * sin, z: z * cos - x * sin, length: Math.hypot(x, z) };
}
