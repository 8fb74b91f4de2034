// What `import ... from "diorama"` gives a script.

export type * from "./events";
export type { Bag, Player } from "./player";
export type { Scene } from "./scene";
export type { Thing } from "./thing";
export type * from "./types";
export { type Item, type World, world } from "./world";
