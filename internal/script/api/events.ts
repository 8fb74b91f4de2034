// What listeners are given.

import type { Heading } from "./game";
import type { Player } from "./player";
import type { Thing } from "./thing";
import type { Data, Items, PlayerEvent, SceneEvent } from "./types";

/** Items that enter or leave a bag. */
export interface BagEvent extends PlayerEvent {
  /** The item's id. */
  item: string;
  /** How many. */
  count: number;
  /** How it comes about. */
  source: "script" | "shop" | "trade" | "recipe" | "pick-up" | "drop";
  /** The thing whose handler or shop is at work, if any. */
  thing?: Thing;
}

/** Items that go one way, for items that go the other. */
export interface Exchange extends PlayerEvent {
  /** What the player parts with. */
  give: Items;
  /** What the player gets. */
  get: Items;
}

/** A ride that has run into something. */
export interface CrashEvent extends SceneEvent {
  /** Who or what was riding. */
  rider: Player | Thing;
  /** "rider" is a head-on crash, which both of them have. */
  into: "wall" | "trail" | "rider";
  /** Whose trail it was, or the other rider. */
  by?: Player | Thing;
}

/** The engine's events that a `before` listener can cancel. */
export interface Deeds {
  /** An action of a thing or of an item, "talk", "shop" and "take" too. */
  action: PlayerEvent & { action: string; thing?: Thing; item?: string };
  /** An item is used on a thing. */
  use: PlayerEvent & { item: string; thing: Thing };
  /** A player goes through a portal, to the scene with that id. */
  portal: PlayerEvent & { thing: Thing; to: string };
  /** The text is the choice's ask. */
  dialogue: PlayerEvent & { thing: Thing; text: string };
  /** Items enter a player's bag, in any way. */
  "bag.add": BagEvent;
  /** Items leave a player's bag, in any way. */
  "bag.remove": BagEvent;
  /** A purchase at the thing's shop. */
  buy: Exchange & { thing: Thing };
  /** The item is what is being made. */
  combine: Exchange & { item: string };
  /** The player is the one who asked. */
  trade: Exchange & { other: Player };
  /** Private and group chat are not heard. */
  chat: PlayerEvent & { text: string; channel: "nearby" | "scene" };
  /** A step on a grid. The player is in the new cell already. */
  "player.step": PlayerEvent & { heading: Heading };
}

/** All of the engine's events. */
export interface Events extends Deeds {
  /** Once in a scene's life, when its first player arrives. */
  "scene.start": SceneEvent;
  /** By a portal, or by connecting. */
  "scene.enter": PlayerEvent;
  /** By a portal, or by disconnecting. */
  "scene.leave": PlayerEvent;
  /** A player has come to the empty scene, or the host has started again. Scratch, HUD and rides are blank. */
  "scene.wake": SceneEvent;
  /** After "scene.enter", and also when a player is back after a restart. Their scratch and HUD are blank. */
  "scene.join": PlayerEvent;
  /** Two players have come within the scene's `touch` of each other. It is raised once for the pair. */
  "player.touch": PlayerEvent & { other: Player };
  /** A step on a grid was blocked: by another player, a thing or else a cell. */
  "player.bump": PlayerEvent & { heading: Heading; other?: Player; thing?: Thing };
  /** All who crash in one tick have stopped before the first of these is raised. */
  "ride.crash": CrashEvent;
  /** A player has come into the zone with that id. */
  "zone.enter": PlayerEvent & { zone: string };
  /** A thing has got to the point that it was walking to, or to one of its patrol. */
  "thing.arrive": SceneEvent & { thing: Thing };
  /** A player has gone out of the zone with that id. */
  "zone.leave": PlayerEvent & { zone: string };
}

/** An event of the script's own. The player and the answer are there when it answers a question. */
export interface CustomEvent extends PlayerEvent {
  /** What `scene.emit` or the question was given. */
  data: Data;
  /** The text, the number or the choice that the player replied with. */
  answer: Data;
}

/** What a `world.before` listener is given besides its event. */
export interface Cancellable {
  /** Undoes the deed and all that belongs to it, and tells the player why. */
  cancel(reason?: string): void;
}
