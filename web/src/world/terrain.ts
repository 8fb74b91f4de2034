// The floors and walls of a level or a maze, as the host derived them. docs/levels.md has the encoding.

import { castThrough } from "./ray";
import type { Vec } from "./scenery";

const FORMAT = 3;
const KIND_MAZE = 1;
const KIND_LEVEL = 2;
const TILE_SIDE = 16;
/** How far below a level a body comes to rest, in metres. */
const PIT = 10;

/** A solid stretch of one cell, in metres. */
export interface Span {
  readonly bottom: number;
  readonly top: number;
  /** Whether its top is too steep to climb. */
  readonly steep?: boolean;
  /** How far below its bottom feet must be to pass under it. Under a solid, that is the usual body's height. */
  readonly headroom?: number;
}

export interface Bounds {
  readonly min: Vec;
  readonly max: Vec;
}

/** The cell in column c and row r has its centre at (c + 0.5, 0, r + 0.5), and is 1 in `walls[r * width + c]`. */
export interface Maze {
  readonly width: number;
  readonly height: number;
  readonly walls: Uint8Array;
  /** As drawn, in metres. No jump clears a wall. */
  readonly wallHeight: number;
}

/** Seen from above a grid of cells, each with a column of what is solid in it. */
export class Terrain {
  readonly bounds: Bounds;
  readonly maze?: Maze;
  /** The side of a cell, in metres. */
  readonly cell: number;
  /** The body as the cells meet it. A level's walls fill every cell that they touch, which makes up the rest. */
  readonly radius: number;
  /** How tall the body is here, in metres: 1.7, or less in a level that is a miniature. */
  readonly bodyHeight: number;
  /** The floor where there is no other. */
  readonly bottom: number;

  readonly #columns: (readonly Span[])[] = [[]];
  /** For each tile, the index of the column in all its cells; or, counting on from those, of its details. */
  readonly #tiles: Uint32Array;
  readonly #details: Uint32Array[];
  readonly #west: number;
  readonly #north: number;
  readonly #width: number;
  readonly #depth: number;

  /** Throws if the bytes are not a whole level or maze. */
  static parse(bytes: Uint8Array): Terrain {
    return new Terrain(new Reader(bytes));
  }

  private constructor(reader: Reader) {
    const [format, kind] = [reader.uvarint(), reader.uvarint()];
    if (format !== FORMAT || (kind !== KIND_MAZE && kind !== KIND_LEVEL)) throw new Error("Not a known terrain.");
    this.bodyHeight = reader.uvarint() / 10;
    const [min, max, _spawn] = [reader.point(), reader.point(), reader.point()];
    this.bounds = { min, max };
    [this.cell, this.radius, this.bottom] = kind === KIND_LEVEL ? [0.1, 0.2, min.y - PIT] : [1, 0.3, 0];
    this.#west = this.cellOf(min.x);
    this.#north = this.cellOf(min.z);
    this.#width = this.cellOf(max.x) + 1 - this.#west;
    this.#depth = this.cellOf(max.z) + 1 - this.#north;
    for (let left = reader.uvarint(); left > 0; left--) this.#columns.push(readColumn(reader, this.bodyHeight));
    this.#details = Array.from({ length: reader.uvarint() }, () => readRuns(reader, TILE_SIDE ** 2));
    this.#tiles = readRuns(reader, Math.ceil(this.#width / TILE_SIDE) * Math.ceil(this.#depth / TILE_SIDE));
    if (kind === KIND_MAZE) {
      const walls = new Uint8Array(max.x * max.z).map((_, i) => this.column(i % max.x, Math.floor(i / max.x)).length);
      this.maze = { width: max.x, height: max.z, walls, wallHeight: max.y };
    }
  }

  cellOf(metres: number): number {
    return Math.floor(metres / this.cell);
  }

  /** What is solid in a cell, lowest first. */
  column(column: number, row: number): readonly Span[] {
    const u = column - this.#west;
    const v = row - this.#north;
    if (u < 0 || v < 0 || u >= this.#width || v >= this.#depth) return [];
    const across = Math.ceil(this.#width / TILE_SIDE);
    const tile = this.#tiles[Math.floor(v / TILE_SIDE) * across + Math.floor(u / TILE_SIDE)] ?? 0;
    const columns = this.#columns.length;
    const id = tile < columns ? tile : this.#details[tile - columns]?.[(v % TILE_SIDE) * TILE_SIDE + (u % TILE_SIDE)];
    return this.#columns[id ?? 0] ?? [];
  }

  /** Visits the spans within a radius of a point, with the way from the nearest point of their cell to it. */
  near(point: Vec, radius: number, visit: (span: Span, dx: number, dz: number) => void): void {
    for (let row = this.cellOf(point.z - radius); row <= this.cellOf(point.z + radius); row++) {
      for (let column = this.cellOf(point.x - radius); column <= this.cellOf(point.x + radius); column++) {
        const dx = this.#beside(point.x, column);
        const dz = this.#beside(point.z, row);
        if (dx * dx + dz * dz >= radius * radius - 1e-6) continue;
        for (const span of this.column(column, row)) visit(span, dx, dz);
      }
    }
  }

  /** The fraction of a straight line that comes before the first thing drawn in its way. */
  cast(from: Vec, to: Vec): number {
    return castThrough(this, from, to, this.maze?.wallHeight);
  }

  #beside(metres: number, cell: number): number {
    return metres - Math.min(Math.max(metres, cell * this.cell), (cell + 1) * this.cell);
  }
}

function readColumn(reader: Reader, headroom: number): Span[] {
  let top = 0;
  return Array.from({ length: reader.uvarint() }, () => {
    const bottom = top + reader.varint();
    const packed = reader.uvarint();
    top = bottom + (packed >> 2);
    return { bottom: bottom / 100, top: top / 100, steep: (packed & 3) === 0, headroom };
  });
}

function readRuns(reader: Reader, count: number): Uint32Array {
  const numbers = new Uint32Array(count);
  for (let filled = 0, number = 0; filled < count; ) {
    const head = reader.varint();
    const length = head & 1 ? reader.uvarint() : 1;
    number += head >> 1;
    numbers.fill(number, filled, filled + length);
    filled += length;
  }
  return numbers;
}

/** Reads numbers in order, and throws a RangeError past the end. */
class Reader {
  readonly #view: DataView;
  #offset = 0;

  constructor(bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  uvarint(): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.#view.getUint8(this.#offset++);
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }

  varint(): number {
    const zigzag = this.uvarint();
    return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
  }

  point(): Vec {
    return { x: this.#float(), y: this.#float(), z: this.#float() };
  }

  #float(): number {
    this.#offset += 8;
    return this.#view.getFloat64(this.#offset - 8, true);
  }
}
