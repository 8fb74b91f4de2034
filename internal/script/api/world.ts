import type { Cancellable, CustomEvent, Deeds, Events } from "./events";
import type { InputOptions } from "./game";
import { declare, encode, fetch, host, loading } from "./host";
import { Scene } from "./scene";
import { replaceState, stateOf } from "./state";
import type {
  About,
  BagOptions,
  Condition,
  Data,
  Handler,
  ItemOptions,
  PlayerEvent,
  SceneOptions,
  SoundOptions,
  State,
  ThingOptions,
} from "./types";

/** A kind of item, as `world.items` tells of it. */
export interface Item {
  /** What it was defined as. */
  readonly id: string;
  /** What players see it called. */
  readonly name: string;
  /** What `examine` says of it. */
  readonly description: string;
  /** Those that it was given. */
  readonly categories: readonly string[];
}

/** What the script puts in world.state at load, which is what that state starts with. */
export const startingState: State = {};

/** What is defined for the whole world, and what its scenes share. */
export class World {
  /** The scenes, by id. */
  readonly scenes: Record<string, Scene> = Object.create(null);
  /** The kinds of item, by id. */
  readonly items: Record<string, Item> = Object.create(null);

  /** Shared by all scenes. What is put here at the top of the script is what it starts with. */
  get state(): State {
    return loading() ? startingState : stateOf("world", "");
  }

  set state(values: State) {
    replaceState(this.state, values);
  }

  /** Names the world, and says where it starts and what it requires. */
  about(about: About): void {
    declare("about", "", "", about);
  }

  /** Defines a place with its own ground, things and state. */
  scene(id: string, options: SceneOptions = {}): Scene {
    declare("scene", "", id, options);
    const scene = new Scene(id, options);
    this.scenes[id] = scene;
    return scene;
  }

  /** Defines a kind of item to carry. */
  item(id: string, options: ItemOptions = {}): void {
    declare("item", "", id, options);
    const { name = id, description = "", categories = [] } = options;
    this.items[id] = { id, name, description, categories };
  }

  /** Gives every character one more bag or, with the id "main", changes the one that they all have. */
  bag(id: string, options: BagOptions = {}): void {
    declare("bag", "", id, options);
  }

  /** Defines a sound, for things to make and for scene.play. */
  sound(id: string, options: SoundOptions): void {
    declare("sound", "", id, options);
  }

  /** Defines a kind of thing for scene.spawn. */
  kind<Key extends string = never>(id: string, options: ThingOptions<Key> = {}): void {
    declare("kind", "", id, options);
  }

  /** Defines a control that players have in every scene. */
  input(id: string, options: InputOptions): void {
    declare("input", "", id, options);
  }

  /** Lets two items make a third. Each is "item" or "item:hotspot". It works in a handler too. */
  recipe(first: string, second: string, makes: string): void {
    if (loading()) declare("recipe", "", makes, { first, second });
    else host("recipe.add", first, second, makes);
  }

  /** In a handler, removes the recipe for an item and those of all that is made from it. */
  removeRecipe(makes: string): void {
    host("recipe.remove", makes);
  }

  /** Listens for a deed before it is done, when it can still be cancelled. */
  before<Name extends keyof Deeds | (string & {})>(
    event: Name,
    listener: Handler<(Name extends keyof Deeds ? Deeds[Name] : CustomEvent) & Cancellable>,
  ): void {
    declare("before", "", event, listener);
  }

  /** Listens for what has happened, in any scene. */
  on<Name extends keyof Events | (string & {})>(
    event: Name,
    listener: Handler<Name extends keyof Events ? Events[Name] : CustomEvent>,
  ): void {
    declare("on", "", event, listener);
  }

  /** Defines a condition that is watched for each player. */
  when(id: string, condition: Condition<PlayerEvent>): void {
    declare("when", "", id, condition);
  }

  /** Says when a player has finished the world. `diorama solve` searches for a way there. */
  goal(reached: (event: PlayerEvent) => unknown): void {
    declare("goal", "", "", reached);
  }

  /** At load, returns what the host gave with --set NAME=VALUE, or else the fallback. */
  setting(name: string, fallback: number): number;
  setting(name: string, fallback: string): string;
  setting(name: string, fallback: number | string): number | string {
    const given = host("setting", name) as string | null;
    if (given === null || typeof fallback === "string") return given ?? fallback;
    if (given.trim() === "" || !Number.isFinite(Number(given)))
      throw new Error(`the setting ${name} must be a number, not "${given}"`);
    return Number(given);
  }

  /** In a handler, calls a function of the Go program that hosts this world. */
  call(name: string, ...args: Data[]): Data {
    return fetch("call", name, encode(args));
  }
}

/** The world that this script defines. */
export const world = new World();
