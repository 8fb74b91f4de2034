// The options that a script writes. Metres and degrees; Y is up.

import type { Rules } from "./game";
import type { Player } from "./player";
import type { Scene } from "./scene";
import type { Thing } from "./thing";

/** x, y, z. North is -z and east is +x. */
export type Point = readonly [number, number, number];

/** Text, numbers, booleans, null, and lists and plain objects of those. It is saved for you. */
// biome-ignore lint/suspicious/noExplicitAny: authors keep what they like here, without declaring it
export type State = Record<string, any>;

/** Whatever JSON can hold. */
// biome-ignore lint/suspicious/noExplicitAny: as for State
export type Data = any;

/** So many of each item, by id. */
export type Items = Record<string, number>;

/** A coloured shape. */
export interface Primitive {
  /** Which one: "box". */
  shape?: "box" | "sphere" | "cylinder" | "cone" | "ring" | "person";
  /** Width, height and depth, or one number for all three. */
  size?: Point | number;
  /** A CSS colour name, or "#rrggbb". */
  color?: string;
  /** Gives off its own light. */
  glow?: boolean;
  /** From 0 to 1. At 0 it is unseen, but still solid. */
  opacity?: number;
  /** Words on its front. A thing that has these and no shape is a signpost. */
  text?: string;
  /** A .png, .jpg or .webp file to show on its front. */
  picture?: string;
}

/** One of the shapes that a figure is made of. */
export interface Part extends Primitive {
  /** The part's centre. Without it, the part stands on the thing's own position. */
  at?: Point;
  /** About x, y and z. The turn about z is made first and the one about y last. */
  turn?: Point;
  /** With false, players pass through this part. */
  solid?: boolean;
}

/** Give one of shape, parts and model. */
export interface Look extends Primitive {
  /** Shapes that together make one figure. */
  parts?: readonly Part[];
  /** A .glb, .gltf or .wrl file in the world's folder. */
  model?: string;
  /** Makes it so many times as large: 1. */
  scale?: number;
  /** Makes it a lamp. */
  light?: boolean | Light;
}

/** A lamp. */
export interface Light {
  /** By default, just above the thing. */
  at?: Point;
  /** A CSS colour name, or "#rrggbb": a warm white. */
  color?: string;
  /** 1 is a lamp. */
  brightness?: number;
  /** In metres: 10. */
  range?: number;
}

/** Makes a thing of a part of its scene's level. */
export interface Anchor {
  /** The name of a node, which in Blender is an object. */
  node?: string;
  /** The point that it turns about, such as a door's hinge. By default, the middle of its base. */
  pivot?: Point;
}

/** What can be seen of a thing, all of which `change` can change. */
export interface Appearance extends Look {
  /** What players see it called: by default, its id. */
  name?: string;
  /** What `examine` says of it. */
  description?: string;
  /** Where it stands. */
  at?: Point;
  /** About y. At 0 it faces south, and at 90 east. */
  turn?: number;
  /** Whether players bump into it. True, except for portals. */
  solid?: boolean;
  /** No one sees it or bumps into it until it is shown. */
  hidden?: boolean;
  /** Only the players of this team see it, and bump into it. "" is for everyone. */
  team?: string;
  /** The id of a world.sound that it makes over and over, or "" for none. */
  sound?: string;
  /** A clip of its model that it plays over and over. */
  animation?: string;
}

/** What every handler is given. */
export interface SceneEvent {
  /** The scene that the handler runs in. */
  scene: Scene;
}

/** What a handler is given when a player is the cause. */
export interface PlayerEvent extends SceneEvent {
  /** Who it is about. */
  player: Player;
}

/** What a thing's handlers are given. */
export interface ThingEvent<Key extends string = never> extends PlayerEvent {
  /** The thing that this handler belongs to. An editor offers the keys that its state starts with. */
  self: Thing & { state: Partial<Record<Key, Data>> };
}

// With unknown for its result, the type of a thing whose handler names that thing would depend on itself.
/** A function that runs in play, as a transaction: if it throws, nothing that it did happens. */
export type Handler<Event> = (event: Event) => void;

/** A line that a player can say in a dialogue. */
export interface Choice<Key extends string = never> {
  /** What the player says. */
  ask: string;
  /** What the thing says back. */
  answer?: string;
  /** The list of choices that follows. Without it, the dialogue ends. */
  next?: string;
  /** Each player can pick it once. */
  once?: boolean;
  /** The choice is offered only while this is true. It cannot change anything. */
  when?: Handler<ThingEvent<Key>>;
  /** Runs when it is picked. */
  run?: Handler<ThingEvent<Key>>;
}

/** One offer of a shop. */
export interface Ware {
  /** What it costs. Without it, it is free. */
  pay?: Items;
  /** What the buyer gets. */
  get: Items;
  /** How many times it can be bought, by all players together. */
  stock?: number;
}

/** The options of `scene.thing` and `world.kind`. */
export interface ThingOptions<Key extends string = never> extends Appearance, Anchor {
  /** What self.state starts with. */
  state?: State & Partial<Record<Key, Data>>;
  /** What players can do to it, by the word that they choose or type. */
  actions?: Record<string, Handler<ThingEvent<Key>>>;
  /** What happens when an item is used on it, by the item's id. "*" stands for any other item. */
  use?: Record<string, Handler<ThingEvent<Key> & { item: string }>>;
  /** Lists of choices, by name. It opens with "start". */
  dialogue?: { start: readonly Choice<Key>[] } & Record<string, readonly Choice<Key>[]>;
  /** What it says when the dialogue opens. */
  greeting?: string;
  /** What it sells. */
  shop?: readonly Ware[];
  /** Points that it walks to in turn, round and round. */
  patrol?: readonly Point[];
  /** Of its walking, in metres a second: 1.5. */
  speed?: number;
  /** Runs each time that a player comes into contact with it. */
  touch?: Handler<ThingEvent<Key>>;
}

/** The options of `scene.portal`. */
export interface PortalOptions extends Appearance, Anchor {
  /** A scene's id. */
  to: string;
  /** Where players come out: by default beside the portal back, or else at the spawn. */
  arrive?: Point;
}

/** Give a radius or a size. */
export interface ZoneOptions {
  /** Its centre. */
  at?: Point;
  /** Makes it round. */
  radius?: number;
  /** Width and depth. */
  size?: readonly [number, number];
  /** Runs when a player comes in. */
  enter?: Handler<PlayerEvent>;
  /** Runs when a player goes out. */
  leave?: Handler<PlayerEvent>;
}

/** The options of `world.when` and `scene.when`. */
export interface Condition<Event> {
  /** It is asked after each change, and cannot change anything. */
  test: Handler<Event>;
  /** Runs each time that the test turns true. */
  run: Handler<Event>;
  /** Only the first time. */
  once?: boolean;
}

/** The options of `world.scene`. */
export interface SceneOptions extends Rules {
  /** What players see it called: by default, its id. */
  name?: string;
  /** What `look` says of it. */
  description?: string;
  /** Width and depth of the ground, which is centred on the origin: 40 by 40. */
  size?: readonly [number, number];
  /** In place of size: a model whose floors, stairs and walls are the scene. */
  level?: string;
  /** In place of size: a text file of 0 for floor and 1 for wall. */
  maze?: string;
  /** Nothing is seen beyond the distance. */
  fog?: { distance: number; color?: string };
  /** Where new players appear. */
  spawn?: Point;
  /** The ground's colour. */
  ground?: string;
  /** The time of day, and so the light: "day". */
  sky?: "day" | "dawn" | "dusk" | "night";
  /** Of walking, in metres a second: 4. */
  speed?: number;
  /** The most that a client may ask to see: players within 200 m, 1,000 shown, 200 at the full rate. */
  sight?: {
    horizon?: number;
    shown?: number;
    near?: number;
    /** Players see only those of their own `player.team`, or of their own chat group. */
    only?: "team" | "group";
  };
  /** What scene.state starts with. */
  state?: State;
  /** Repeats the scene. Each instance has its own players, things and state. */
  instances?: Instances;
}

/** Who shares an instance of a scene. */
export interface Instances {
  /** The most players in one. Whoever finds it full goes to the next. */
  capacity?: number;
  /** One for each `player.team`, for each chat group or lone player, or for each player. */
  per?: "team" | "group" | "player";
}

/** The options of `world.item`. */
export interface ItemOptions extends Look {
  /** What players see it called: by default, its id. */
  name?: string;
  /** What `examine` says of it. */
  description?: string;
  /** Words of your own, which decide the bags that it goes in. */
  categories?: readonly string[];
  /** How many share a slot of a bag. */
  stack?: number;
  /** Points at which it can be joined to another item, relative to its centre. */
  hotspots?: Record<string, Point>;
  /** What whoever carries it can do with it, by the word that they choose or type. */
  actions?: Record<string, Handler<PlayerEvent & { item: string }>>;
}

/** The options of `world.bag`. */
export interface BagOptions {
  /** What players see it called: by default, its id. */
  name?: string;
  /** How many stacks fit: 500 at most. */
  slots?: number;
  /** The categories of item that it takes. They go here before the main bag. */
  accepts?: readonly string[];
}

/** The options of `world.about`. */
export interface About {
  /** What players see the world called: by default, the name of its folder. */
  name?: string;
  /** A sentence or two for players who arrive. */
  description?: string;
  /** The scene that new players start in: by default the first. */
  start?: string;
  /** What player.state starts with. */
  playerState?: State;
  /** Models that players can wear, by name. */
  avatars?: Record<string, string>;
  /** Lets players upload an avatar of their own. */
  uploads?: boolean;
  /** What a host must have, or else it refuses the world and says why. */
  requires?: Requirements;
}

/** What a world needs of its host. */
export interface Requirements {
  /** The earliest version of Diorama that it works with, such as "0.1". */
  diorama?: string;
  /** The names of the Go functions that it reaches with `world.call`. */
  functions?: readonly string[];
}

/** The options of `world.sound`. */
export interface SoundOptions {
  /** An .ogg, .mp3 or .wav file in the world's folder. */
  file: string;
  /** From 0 to 1. */
  volume?: number;
  /** The distance at which it has faded away: 20 m. */
  range?: number;
}

/** How a thing walks. */
export interface Gait {
  /** Metres a second. */
  speed?: number;
}

/** When an event of `scene.emit` comes. */
export interface Timing {
  /** Seconds from now. */
  after?: number;
  /** Seconds between repeats, until scene.cancel. Its key is by default the event's name. */
  every?: number;
  /** Replaces a waiting event with the same key, and lets scene.cancel find this one. */
  key?: string;
}

/** What `player.ask` puts to a player. */
export interface Question {
  /** The question itself. */
  text: string;
  /** The answer is one of these. */
  choices?: readonly string[];
  /** The answer is a number. With neither this nor choices, it is text. */
  number?: boolean;
  /** Comes back with the answer. */
  data?: Data;
}

/** Limits a change to what one player sees. */
export interface Audience {
  /** That player. Without it, the change is for everyone. */
  for?: Player;
}
