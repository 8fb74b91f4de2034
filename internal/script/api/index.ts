// What `import ... from "diorama"` gives a script.

export type { Cells } from "./cells";
export type * from "./events";
export type * from "./game";
export type { Hud } from "./hud";
export type { Bag, Player } from "./player";
export type { Ride } from "./ride";
export type { Scene } from "./scene";
export type { Thing } from "./thing";
export type * from "./types";
export { type Item, type World, world } from "./world";
