// Collision, by the rule in docs/protocol.md. The host checks reports against the same terrain and solids.

import type { Board } from "./board";
import { clamp, distance, lerp } from "./measure";
import { castThrough } from "./ray";
import type { Solid, Vec } from "./scenery";
import { castAt, type Offset, offsetFrom } from "./solid";
import type { Bounds, Span, Terrain } from "./terrain";

export const BODY_RADIUS = 0.3;
export const BODY_HEIGHT = 1.7;
export const STEP_HEIGHT = 0.4;

/** The side of a square of the index, in metres. */
const CELL = 4;
/** Rounding that a contact forgives, in metres. */
const SLACK = 1e-6;
/** How far around the body a level's cells are averaged into one smooth wall, in metres. */
const FEEL = 0.5;

/** The ground of one scene and the solids on it. */
export class Space {
  readonly #cells = new Map<number, Set<Solid>>();
  readonly #solids = new Set<Solid>();
  #terrain: Terrain | undefined;
  #loading = false;

  /** The ground is the terrain, once it has one; or the board; or else this rectangle, centred on the origin. */
  constructor(
    readonly width: number,
    readonly depth: number,
    readonly board?: Board,
  ) {}

  /** Whether the terrain is still to come, so that no one can tell where a body may be. */
  get loading(): boolean {
    return this.#loading;
  }

  /** How large to draw avatars and how high to hold the camera: 1, or less in a level that is a miniature. */
  get stature(): number {
    return (this.#terrain?.bodyHeight ?? BODY_HEIGHT) / BODY_HEIGHT;
  }

  /** Undefined is flat ground. */
  setTerrain(terrain: Terrain | "loading" | undefined): void {
    this.#loading = terrain === "loading";
    this.#terrain = terrain === "loading" ? undefined : terrain;
    this.#cells.clear();
    for (const solid of this.#solids) this.add(solid);
  }

  add(solid: Solid): void {
    this.#solids.add(solid);
    for (const key of this.#keysOf(solid)) {
      this.#cells.set(key, (this.#cells.get(key) ?? new Set()).add(solid));
    }
  }

  remove(solid: Solid): void {
    this.#solids.delete(solid);
    for (const key of this.#keysOf(solid)) this.#cells.get(key)?.delete(solid);
  }

  /** The height that a body with its feet here stands on, or falls to. */
  floor(feet: Vec): number {
    return this.#loading ? feet.y : highest(this.#touching(feet), feet.y, this.#terrain?.bottom ?? 0);
  }

  /** Whether the floor here lets a body walk uphill and jump. What is steep but low, such as a kerb, does. */
  firm(feet: Vec): boolean {
    if (!this.#terrain || this.#terrain.maze) return true;
    const footholds = this.#touching(feet).filter((span) => !span.steep);
    return highest(footholds, feet.y, Number.NEGATIVE_INFINITY) >= this.floor(feet) - STEP_HEIGHT - SLACK;
  }

  /** How high the feet can rise from here before the head meets something. */
  ceiling(feet: Vec): number {
    const limits = this.#touching(feet).map(under);
    return Math.min(...limits.filter((limit) => limit >= feet.y - SLACK));
  }

  /** Whether a body cannot be here. */
  blocked(feet: Vec): boolean {
    if (distance(feet, this.#onGround(feet.x, feet.y, feet.z)) > 0) return true;
    return this.#touching(feet).some((span) => obstructs(span, feet.y));
  }

  /** The fraction of a straight line that comes before the first wall, floor or solid. */
  cast(from: Vec, to: Vec): number {
    let free = this.board ? castThrough(this.board, from, to) : (this.#terrain?.cast(from, to) ?? 1);
    const grounded = !this.#loading && (!this.#terrain || this.#terrain.maze);
    if (grounded && from.y >= 0 && to.y < 0) free = Math.min(free, from.y / (from.y - to.y));
    for (const solid of this.#solids) {
      const near = distance(from, { x: solid.x, y: 0, z: solid.z }) <= distance(from, to) + solid.halfX + solid.halfZ;
      if (near) free = Math.min(free, castAt(solid, from, to));
    }
    return free;
  }

  /** Whether the host will take two positions to be joined by a straight walk. This is stricter than its check. */
  straight(from: Vec, to: Vec): boolean {
    const [stride, margin] = [0.05, 0.05];
    const samples = Math.ceil(Math.hypot(distance(from, to), to.y - from.y) / stride);
    let free = true;
    for (let sample = 1; free && sample <= samples; sample++) {
      const share = sample / samples;
      const at = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), z: lerp(from.z, to.z, share) };
      const stops = (span: Span) => span.top > at.y + STEP_HEIGHT + margin && under(span) < at.y - margin;
      this.#terrain?.near(at, margin, (span) => {
        free &&= !stops(span);
      });
      free &&= !this.#solidsAt(at, BODY_RADIUS / 2).some(
        (solid) => stops(solid) && offsetFrom(solid, at).length < offsetFrom(solid, from).length,
      );
    }
    return free;
  }

  /** Where a body ends up that tries to move by (dx, dz), which must be shorter than its radius. */
  slide(from: Vec, dx: number, dz: number): Vec {
    const wanted = this.#onGround(from.x + dx, from.y, from.z + dz);
    if (this.#admits(from, wanted)) return wanted;
    const pushed = this.#settle(from, wanted);
    const glided = this.#glide(from, dx, dz);
    // Pushing finds the way through a doorway, where no one wall is nearest; gliding is smoother.
    const progress = (to: Vec) => ((to.x - from.x) * dx + (to.z - from.z) * dz) / (dx * dx + dz * dz);
    const best = glided && progress(pushed) < Math.max(progress(glided), 0) + 0.25 ? glided : pushed;
    return progress(best) > 0.02 ? best : (this.#sidestep(from, dx, dz) ?? best);
  }

  /** The way down from a slope that is too steep, of length 1, or 0 where there is none. */
  downhill(feet: Vec): Offset {
    return this.#awayFrom(feet, (span) => span.top > feet.y - STEP_HEIGHT && under(span) < feet.y);
  }

  /** Whether a body can take a short step, at the height that it is at. */
  #admits(from: Vec, to: Vec): boolean {
    if (this.#pushOut(from, to)) return false;
    const floor = this.floor(to);
    return floor <= from.y + SLACK || (this.firm(to) && floor <= this.ceiling(to) + SLACK);
  }

  #settle(from: Vec, wanted: Vec): Vec {
    let to = wanted;
    // Leaving one solid can enter another. If a few rounds do not settle it, this is a corner.
    for (let round = 0; round < 4; round++) to = this.#pushOut(from, to) ?? to;
    return this.#admits(from, to) && distance(from, to) <= distance(from, wanted) * 1.001 ? to : from;
  }

  /** Moves along a level's wall as if it were smooth, though at a slant its cells are a row of teeth. */
  #glide(from: Vec, dx: number, dz: number): Vec | undefined {
    if (!this.#terrain || this.#terrain.maze) return undefined;
    // On a stair under a low ceiling, what stops the body is in its way only once it has stepped up.
    const raised = Math.max(from.y, this.floor({ x: from.x + dx, y: from.y, z: from.z + dz }));
    const out = this.#awayFrom(from, (span) => obstructs(span, raised) || isSlope(span, from.y));
    const along = dz * out.x - dx * out.z;
    if (out.length === 0 || dx * out.x + dz * out.z >= 0) return undefined;
    const toward = (length: number, angle: number) => {
      const [ahead, aside] = [Math.sign(along) * length * Math.cos(angle), length * Math.sin(angle)];
      return this.#onGround(from.x - out.z * ahead + out.x * aside, from.y, from.z + out.x * ahead + out.z * aside);
    };
    // Veering outward gets past a tooth. In a corner it would only shake the body.
    const angles = this.#admits(from, toward(0.25, 0.45)) ? [0, 0.25, 0.5, 0.8, 1.1] : [0];
    return angles.map((angle) => toward(Math.abs(along), angle)).find((to) => this.#admits(from, to));
  }

  /** Gets around a small corner of a level that is met head on, if there is a way on beside it. */
  #sidestep(from: Vec, dx: number, dz: number): Vec | undefined {
    if (!this.#terrain || this.#terrain.maze) return undefined;
    const stride = Math.hypot(dx, dz);
    const moved = (point: Vec, ahead: number, aside: number) =>
      this.#onGround(
        point.x + (dx * ahead - dz * aside) / stride,
        point.y,
        point.z + (dz * ahead + dx * aside) / stride,
      );
    for (const aside of [0.06, -0.06, 0.12, -0.12, 0.18, -0.18]) {
      const beside = moved(from, 0, aside);
      const onward = moved(beside, BODY_RADIUS / 2, 0);
      if (distance(beside, onward) < BODY_RADIUS / 3 || !this.#admits(from, beside) || !this.#admits(beside, onward))
        continue;
      const to = moved(from, 0, clamp(aside, -stride, stride));
      if (this.#admits(from, to)) return to;
    }
    return undefined;
  }

  /** The direction away from some of the terrain around a point, in which the nearest counts most. */
  #awayFrom(point: Vec, counts: (span: Span) => boolean): Offset {
    let [x, z] = [0, 0];
    this.#terrain?.near(point, FEEL, (span, dx, dz) => {
      const weight = counts(span) ? (FEEL - Math.hypot(dx, dz)) ** 2 : 0;
      x += dx * weight;
      z += dz * weight;
    });
    const length = Math.hypot(x, z);
    return length < SLACK ? { x: 0, z: 0, length: 0 } : { x: x / length, z: z / length, length: 1 };
  }

  /** Moves `to` out of the first thing that it intrudes on, if there is one. */
  #pushOut(from: Vec, to: Vec): Vec | undefined {
    const contacts = this.#solidsAt(to, BODY_RADIUS - SLACK)
      .filter((solid) => obstructs(solid, to.y))
      .map((solid): [Offset, number] => [offsetFrom(solid, to), Math.min(BODY_RADIUS, offsetFrom(solid, from).length)]);
    const wall = this.#wallAt(to);
    if (wall) contacts.push([wall, this.#wallAt(from)?.length ?? this.#terrain?.radius ?? 0]);
    // What is already too close only keeps the body from coming closer still.
    for (const [offset, clearance] of contacts) {
      if (offset.length >= clearance - SLACK) continue;
      if (offset.length === 0) return from;
      const push = clearance / offset.length - 1;
      return this.#onGround(to.x + offset.x * push, to.y, to.z + offset.z * push);
    }
    return undefined;
  }

  /** From the nearest cell that obstructs a body to its feet. */
  #wallAt(feet: Vec): Offset | undefined {
    let wall: Offset | undefined;
    this.#terrain?.near(feet, this.#terrain.radius, (span, x, z) => {
      const length = Math.hypot(x, z);
      if (obstructs(span, feet.y) && (!wall || length < wall.length)) wall = { x, z, length };
    });
    return wall;
  }

  /** Of where a player can be. */
  get bounds(): Bounds {
    const [x, z] = [this.width / 2, this.depth / 2];
    return (this.#terrain ?? this.board)?.bounds ?? { min: { x: -x, y: 0, z: -z }, max: { x, y: 0, z } };
  }

  #onGround(x: number, y: number, z: number): Vec {
    const { min, max } = this.bounds;
    return { x: clamp(x, min.x, max.x), y, z: clamp(z, min.z, max.z) };
  }

  #touching(feet: Vec): Span[] {
    const spans: Span[] = this.#solidsAt(feet, BODY_RADIUS - SLACK);
    this.#terrain?.near(feet, this.#terrain.radius, (span) => spans.push(span));
    return spans;
  }

  #solidsAt(point: Vec, radius: number): Solid[] {
    const near = this.#cells.get(cellKey(Math.floor(point.x / CELL), Math.floor(point.z / CELL))) ?? [];
    return [...near].filter((solid) => offsetFrom(solid, point).length < radius);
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

function obstructs(span: Span, feet: number): boolean {
  return span.top > feet + STEP_HEIGHT + SLACK && under(span) < feet - SLACK;
}

/** The highest that feet can be and still pass under something. */
function under(span: Span): number {
  return span.bottom - (span.headroom ?? BODY_HEIGHT);
}

function isSlope(span: Span, feet: number): boolean {
  return span.steep === true && span.top > feet && span.bottom < feet + STEP_HEIGHT;
}

/** The highest top that feet can step onto, or else `bottom`. */
function highest(spans: readonly Span[], feet: number, bottom: number): number {
  return Math.max(bottom, ...spans.map((span) => span.top).filter((top) => top <= feet + STEP_HEIGHT + SLACK));
}
