// The scene, and where things are in it. A cell is [column, row] of board.txt, counted from 0.

import { type Point, type Scene, world } from "diorama";

export type Cell = readonly [column: number, row: number];

export const centre = ([column, row]: Cell): Point => [column + 0.5, 0, row + 0.5];

/** The steps between two cells, if nothing were in the way. */
export const steps = (a: Point, b: Point) => Math.abs(a[0] - b[0]) + Math.abs(a[2] - b[2]);

export const ENTRANCE = centre([2, 2]);

// biome-ignore format: a line for each kind reads as a table
export const LOOT: Record<string, Cell[]> = {
  gold: [[3, 1], [7, 1], [7, 3], [11, 3], [13, 1], [19, 1], [10, 7], [15, 7], [1, 7], [9, 9], [1, 13], [9, 13], [13, 13], [19, 13]],
  potion: [[1, 3], [11, 1], [17, 7], [6, 11]],
  shield: [[5, 3], [15, 11]],
};

// biome-ignore format: as above
export const LAIRS: Record<string, Cell[]> = {
  slime: [[7, 5], [3, 12]],
  goblin: [[11, 7], [17, 2]],
  skeleton: [[18, 12], [9, 12]],
};

// biome-ignore format: as above
export const TORCHES: Cell[] = [[1, 1], [9, 1], [16, 1], [10, 6], [1, 11], [15, 11]];

export const dungeon = world.scene("dungeon", {
  name: "The dungeon",
  description: "Find the gold. Step into a monster to strike it, and into a player to rob them.",
  maze: "board.txt",
  movement: "grid",
  cooldown: 1,
  explore: { radius: 2 },
  spawn: ENTRANCE,
  cameras: ["above", "orbit", "overview"],
  instances: { capacity: 40 }, // a quarter of the floor
  sky: "night",
  ground: "#15121c",
  // Ticks read these, which is cheaper than asking each thing what it is.
  state: { heaps: 0, monsters: [], cleared: false },
});
dungeon.cell("open", { color: "#a89a82" });
dungeon.cell("wall", { color: "#9a8fa6", height: 1.2 });

/** Leaves items on the floor, as one heap. */
export function scatter(scene: Scene, item: string, count: number, at: Point): void {
  if (count === 0) return;
  scene.spawn(item, { at }).state.count = count;
  if (item === "gold") scene.state.heaps += 1;
}
