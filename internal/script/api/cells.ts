import type { Heading } from "./game";
import { current, fetch, host } from "./host";
import type { Player } from "./player";
import { bodyOf } from "./scene";
import type { Thing } from "./thing";
import type { Point } from "./types";

/** A scene's square metres. Any point in a cell stands for it, and a test of one takes constant time. */
export class Cells {
  /** The centres of the cells at the north-west and the south-east corner. */
  get corners(): [Point, Point] {
    return fetch("cells.corners");
  }

  /** Returns "open", "wall", "trail" or the id of a scene.cell. All beyond the edge is "wall". */
  get(at: Point): string {
    return host("cells.get", at[0], at[2]) as string;
  }

  /** Makes a cell "open", "wall" or of a kind that scene.cell has defined. */
  set(at: Point, kind: string): void {
    this.fill(at, at, kind);
  }

  /** Does the same for the rectangle between two cells. */
  fill(from: Point, to: Point, kind: string): void {
    host("cells.fill", from[0], from[2], to[0], to[2], kind);
  }

  /** Puts every cell back as it is defined. Trails end with their rides. */
  reset(): void {
    host("cells.reset");
  }

  /** Whether a solid kind, a trail or, on a grid, a player or a solid thing is there. */
  blocked(at: Point): boolean {
    return host("cells.blocked", at[0], at[2]) as boolean;
  }

  /** On a grid, returns the player or the solid thing in a cell. */
  occupant(at: Point): Player | Thing | undefined {
    const name = host("cells.occupant", at[0], at[2]) as string;
    return name ? bodyOf(current.scene ?? "", name) : undefined;
  }

  /** Returns the centre of the next cell that way. */
  next(at: Point, heading: Heading): Point {
    return fetch("cells.next", at[0], at[2], heading);
  }

  /** Returns the steps of a shortest way to a cell, which may be occupied, or null if it takes more than the limit. */
  way(from: Point, to: Point, limit = 1000): Heading[] | null {
    return fetch("cells.way", from[0], from[2], to[0], to[2], limit);
  }

  /** Whether players can see a cell. Without the scene's `explore`, they see all. */
  seen(at: Point): boolean {
    return host("cells.seen", at[0], at[2]) as boolean;
  }

  /** Shows everyone a cell, the rectangle between two, or with neither all of them. */
  reveal(from?: Point, to = from): void {
    this.#show(true, from, to);
  }

  /** Hides them again, but for what players see from where they stand. */
  conceal(from?: Point, to = from): void {
    this.#show(false, from, to);
  }

  #show(seen: boolean, from?: Point, to?: Point): void {
    const [a, b] = from && to ? [from, to] : this.corners;
    host("cells.show", a[0], a[2], b[0], b[2], seen);
  }
}
