import type { Cell } from "./game";
import type { Columns } from "./ray";
import type { Bounds, Span } from "./terrain";

export interface CellKind {
  readonly color: number;
  /** At 0 it is a flat tile. */
  readonly height: number;
  readonly solid: boolean;
  readonly glow: boolean;
}

/** The kinds that every board has, by number. */
export const UNSEEN = 0;
export const WALL = 2;

/** The side of a block, in cells. Changes are counted by block, so that only those that changed are drawn anew. */
export const BLOCK = 256;

/** A scene's cells, as far as the player has been told of them. */
export class Board implements Columns {
  readonly cell = 1;
  readonly bounds: Bounds;
  /** The number of each cell's kind, in rows from north to south. */
  readonly cells: Uint8Array;

  readonly #revisions: Uint32Array;
  readonly #columns: readonly (readonly Span[])[];

  constructor(
    /** At the north-west. */
    readonly corner: Cell,
    readonly width: number,
    readonly depth: number,
    readonly kinds: readonly CellKind[],
    /** The kind that every cell is at first. */
    readonly fill: number,
    /** Whether it is the ground, with wall all around it, and not paint on some other ground. */
    readonly isGround: boolean,
  ) {
    this.bounds = { min: { ...corner, y: 0 }, max: { x: corner.x + width, y: 0, z: corner.z + depth } };
    this.cells = new Uint8Array(width * depth).fill(fill);
    this.#revisions = new Uint32Array(Math.ceil(width / BLOCK) * Math.ceil(depth / BLOCK));
    this.#columns = kinds.map(({ height, solid }) => (solid && height > 0 ? [{ bottom: 0, top: height }] : []));
  }

  /** Where a cell is in `cells`, or -1 beyond the edge. */
  indexOf({ x, z }: Cell): number {
    const [u, v] = [x - this.corner.x, z - this.corner.z];
    return u < 0 || v < 0 || u >= this.width || v >= this.depth ? -1 : v * this.width + u;
  }

  solid(cell: Cell): boolean {
    return this.kinds[this.cells[this.indexOf(cell)] ?? WALL]?.solid ?? false;
  }

  column(x: number, z: number): readonly Span[] {
    return this.#columns[this.cells[this.indexOf({ x, z })] ?? UNSEEN] ?? [];
  }

  /** Replaces a rectangle, given in rows. */
  patch(corner: Cell, width: number, kinds: Uint8Array): void {
    kinds.forEach((kind, offset) => {
      const index = this.indexOf({ x: corner.x + (offset % width), z: corner.z + Math.floor(offset / width) });
      if (index < 0 || this.cells[index] === kind) return;
      this.cells[index] = kind;
      const block = this.#blockOf(index % this.width, Math.floor(index / this.width));
      this.#revisions[block] = (this.#revisions[block] ?? 0) + 1;
    });
  }

  /** A number that changes whenever any cell does in the block that is so far from the corner. */
  revisionAt(column: number, row: number): number {
    return this.#revisions[this.#blockOf(column, row)] ?? 0;
  }

  #blockOf(column: number, row: number): number {
    return Math.floor(row / BLOCK) * Math.ceil(this.width / BLOCK) + Math.floor(column / BLOCK);
  }
}
