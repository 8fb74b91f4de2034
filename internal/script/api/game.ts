// The options that a script writes for a game.

import type { Handler, PlayerEvent, Point, SceneEvent } from "./types";

/** North is -z and east is +x. */
export type Heading = "north" | "east" | "south" | "west";

/** Behind and free to turn; behind and turning with the player; their eyes; over them; over the whole scene. */
export type Camera = "orbit" | "chase" | "eyes" | "above" | "overview";

/** How a scene is played. */
export interface Rules {
  /** Walking; flight about the flyer's own axes; steps from cell to cell; or rides that turn at cell centres. */
  movement?: "walk" | "fly" | "grid" | "rail";
  /** Those that players can switch among, starting with the first. The default suits the movement. */
  cameras?: readonly Camera[];
  /** How many players can share one keyboard and screen: 1 or 2. */
  seats?: number;
  /** How high players can fly: 40 m. */
  ceiling?: number;
  /** Seconds from a player's step or action to their next. One that comes sooner waits. */
  cooldown?: number;
  /** How close players come, in metres, to raise "player.touch": 1. */
  touch?: number;
  /** On a grid, hides each cell and all in it until any player has been within the radius, in cells: 1. */
  explore?: boolean | { radius?: number };
  /** Whether what handlers write in cells is saved. It is, except with rail movement. */
  saveCells?: boolean;
}

/** The options of `world.input` and `scene.input`. */
export interface InputOptions {
  /** What players are told that it does. */
  label?: string;
  /** Default keys, as in "KeyE", "Space" or "ShiftLeft". Players can change them. */
  keys?: readonly string[];
  /** The same for a second player at the keyboard. */
  secondKeys?: readonly string[];
  /** It lasts until its key is let go, which `player.holding` tells. Giving `release` implies it. */
  held?: boolean;
  /** Only those who came by the owner's link have it. */
  owner?: boolean;
  /** A press counts as an action, for the scene's `cooldown`. */
  action?: boolean;
  /** Seconds after a press in which another is refused. */
  cooldown?: number;
  /** Runs when its key goes down. */
  press?: Handler<PlayerEvent>;
  /** Runs when its key is let go. */
  release?: Handler<PlayerEvent>;
}

/** What a `scene.tick` handler is given. */
export interface TickEvent extends SceneEvent {
  /** Seconds since this handler last ran. */
  dt: number;
}

/** The options of `scene.cell`. */
export interface CellOptions {
  /** A CSS colour name, or "#rrggbb". */
  color?: string;
  /** Whether it blocks steps and rides. It needs grid or rail movement. */
  solid?: boolean;
  /** In metres: 2 if it is solid, and otherwise a flat tile. */
  height?: number;
  /** Gives off its own light. */
  glow?: boolean;
}

/** The options of `player.ride` and `thing.ride`. */
export interface RideOptions {
  /** A point in the cell to start from: by default, where the rider is. */
  at?: Point;
  /** The way that it sets out. */
  heading?: Heading;
  /** Metres a second: by default, the scene's. At 0 it waits. */
  speed?: number;
  /** Of the trail and the vehicle: by default, the rider's own. */
  color?: string;
  /** The height of the wall that it leaves: 3 m. At 0 it leaves none. */
  trail?: number;
  /** A world.kind whose look is drawn in place of the rider's. Parts with no colour take the ride's. */
  vehicle?: string;
}

/** What singles a player out. */
export interface Badge {
  /** Shown over their head. */
  text?: string;
  /** Of the glow around them. */
  color?: string;
}

/** How a part of a HUD is shown. */
export interface GaugeOptions {
  /** A word or two that say what it is. */
  label?: string;
  /** A CSS colour name, or "#rrggbb". */
  color?: string;
}

/** A line of a scoreboard. */
export interface ScoreRow {
  /** Whose score it is. */
  name: string;
  /** The number beside the name. */
  score: number;
  /** A CSS colour name, or "#rrggbb". */
  color?: string;
  /** A word or two beside the name. */
  note?: string;
}

/** The options of `hud.banner`. */
export interface BannerOptions {
  /** Smaller words below. */
  detail?: string;
  /** How long it stays: 3. */
  seconds?: number;
  /** A CSS colour name, or "#rrggbb". */
  color?: string;
}
