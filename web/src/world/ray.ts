// Straight lines through a grid of cells, each with a column of what is solid in it.

import type { Vec } from "./scenery";
import type { Span } from "./terrain";

export interface Columns {
  /** The side of a cell, in metres. */
  readonly cell: number;
  column(column: number, row: number): readonly Span[];
}

/** The fraction of a line that comes before the first span in its way. Nothing counts above `ceiling`. */
export function castThrough(grid: Columns, from: Vec, to: Vec, ceiling = Number.POSITIVE_INFINITY): number {
  const rise = to.y - from.y;
  const x = crossings(from.x, to.x, grid.cell);
  const z = crossings(from.z, to.z, grid.cell);
  for (let enter = 0; enter < 1; ) {
    const leave = Math.min(1, x.next, z.next);
    const start = from.y + rise * enter;
    const end = from.y + rise * leave;
    let first = Number.POSITIVE_INFINITY;
    for (const span of grid.column(x.cell, z.cell)) {
      const top = Math.min(span.top, ceiling);
      if (top < Math.min(start, end) || span.bottom > Math.max(start, end)) continue;
      const met = Math.min(Math.max(start, span.bottom), top);
      first = Math.min(first, met === start ? enter : (met - from.y) / rise);
    }
    if (first <= 1) return first;
    const axis = x.next < z.next ? x : z;
    axis.cell += axis.step;
    axis.next += axis.every;
    enter = leave;
  }
  return 1;
}

/** One coordinate of a line on its way through the cells. It leaves `cell` at the fraction `next`. */
function crossings(from: number, to: number, side: number) {
  const cell = Math.floor(from / side);
  const every = side / Math.abs(to - from);
  const share = from / side - cell;
  return { cell, step: to < from ? -1 : 1, every, next: every * (to < from ? share : 1 - share) };
}
