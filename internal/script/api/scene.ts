import { Cells } from "./cells";
import type { CellOptions, InputOptions, TickEvent } from "./game";
import { declare, encode, fetch, host } from "./host";
import { Hud } from "./hud";
import { type Player, playerOf } from "./player";
import { Ride } from "./ride";
import { replaceState, stateOf } from "./state";
import { requireScene, Thing, viewer } from "./thing";
import type {
  Anchor,
  Appearance,
  Audience,
  Condition,
  Data,
  Handler,
  Point,
  PortalOptions,
  SceneEvent,
  SceneOptions,
  State,
  ThingOptions,
  Timing,
  ZoneOptions,
} from "./types";

const declared = new Map<string, Thing>();
const spawned = new Map<string, Thing>();

/** Returns the same object for a thing throughout a handler, so that === compares things. */
export function thingOf(scene: string, id: string, among = spawned): Thing {
  const key = `${scene}:${id}`;
  let thing = declared.get(key) ?? spawned.get(key);
  if (!thing) {
    thing = new Thing(scene, id);
    among.set(key, thing);
  }
  return thing;
}

/** Returns the player or the thing that the host names as "player:ID" or "thing:ID". */
export function bodyOf(scene: string, name: string): Player | Thing {
  const id = name.slice(name.indexOf(":") + 1);
  return name.startsWith("player:") ? playerOf(id) : thingOf(scene, id);
}

export function forgetThings(): void {
  spawned.clear();
}

/** A handler can use all of its own scene, but of any other only the definition and emit. */
export class Scene {
  /** What it was defined as. */
  readonly id: string;
  /** What players see it called. */
  readonly name: string;
  /** What `look` says of it. */
  readonly description: string;

  constructor(id: string, options: SceneOptions) {
    this.id = id;
    this.name = options.name ?? id;
    this.description = options.description ?? "";
  }

  #declare(kind: string, id: string, options: unknown): Thing {
    declare(kind, this.id, id, options);
    return thingOf(this.id, id, declared);
  }

  /** Defines something that players can act on. */
  thing<Key extends string = never>(id: string, options: ThingOptions<Key> = {}): Thing {
    return this.#declare("thing", id, options);
  }

  /** Defines scenery. It needs an id only if the script is to change it. */
  decoration(appearance: Appearance & Anchor): void;
  decoration(id: string, appearance: Appearance & Anchor): Thing;
  decoration(id: string | Appearance, appearance?: Appearance): Thing {
    return typeof id === "string" ? this.#declare("decoration", id, appearance) : this.#declare("decoration", "", id);
  }

  /** Defines a way to another scene. */
  portal(id: string, options: PortalOptions): Thing {
    return this.#declare("portal", id, options);
  }

  /** Defines an area whose edge players are seen to cross. */
  zone(id: string, options: ZoneOptions): void {
    declare("zone", this.id, id, options);
  }

  /** Defines a condition of the scene. For one that holds of each player, see world.when. */
  when(id: string, condition: Condition<SceneEvent>): void {
    declare("when", this.id, id, condition);
  }

  /** Defines a control that players have in this scene. For one that they have everywhere, see world.input. */
  input(id: string, options: InputOptions): void {
    declare("input", this.id, id, options);
  }

  /** Defines a kind of cell, for scene.cells. */
  cell(id: string, options: CellOptions = {}): void {
    declare("cell", this.id, id, options);
  }

  /** Defines a handler that runs 20 times a second, or every so many seconds, while anyone is in the scene. */
  tick(run: Handler<TickEvent>, options: { every?: number } = {}): void {
    declare("tick", this.id, "", { ...options, run });
  }

  /** What it remembers. It is saved, and players do not see it. */
  get state(): State {
    requireScene(this.id);
    return stateOf("scene", this.id);
  }

  set state(values: State) {
    replaceState(this.state, values);
  }

  /** Like state, but never saved, so it is cheap to change on every tick. It lasts while anyone is here. */
  get scratch(): State {
    requireScene(this.id);
    return stateOf("scene.scratch", this.id);
  }

  set scratch(values: State) {
    replaceState(this.scratch, values);
  }

  /** The scene's square metres. It has them if its movement is "grid" or "rail", or it defines a kind of cell. */
  get cells(): Cells {
    requireScene(this.id);
    return new Cells();
  }

  /** What everyone here is shown over the scene. */
  get hud(): Hud {
    requireScene(this.id);
    return new Hud("");
  }

  /** The rides, crashed or not, as they began. */
  get rides(): Ride[] {
    requireScene(this.id);
    return fetch<number[]>("rides").map((id) => new Ride(id));
  }

  /** Which instance of the scene this is. They count from 1, as earlier ones fill up. */
  get instance(): number {
    requireScene(this.id);
    return host("instance") as number;
  }

  /** Those who are here, as they came. */
  get players(): Player[] {
    requireScene(this.id);
    return fetch<string[]>("players").map(playerOf);
  }

  /** Returns the player with that id, if they are here. */
  player(id: string): Player | undefined {
    requireScene(this.id);
    return host("player.here", id) ? playerOf(id) : undefined;
  }

  /** The things that are here, by id. */
  get things(): Record<string, Thing> {
    requireScene(this.id);
    const find = (id: string | symbol) =>
      typeof id === "string" && host("thing.here", id) ? thingOf(this.id, id) : undefined;
    return new Proxy(
      {},
      {
        get: (_, id) => find(id),
        has: (_, id) => find(id) !== undefined,
        ownKeys: () => fetch<string[]>("things"),
        getOwnPropertyDescriptor(_, id) {
          const value = find(id);
          return value && { value, enumerable: true, configurable: true };
        },
      },
    );
  }

  /** Makes a thing of a kind that world.kind has defined. With for, it exists for that player alone. */
  spawn(kind: string, options: Appearance & Audience = {}): Thing {
    requireScene(this.id);
    if (typeof options !== "object" || options === null || Array.isArray(options)) {
      throw new Error('spawn takes a kind and options, as in spawn("moth", { at: [2, 0, -5] })');
    }
    const { for: player, ...appearance } = options;
    const only = "for" in options ? viewer({ for: player }) : "";
    return thingOf(this.id, host("spawn", kind, only, encode(appearance)) as string);
  }

  /** Tells everyone here. */
  tell(text: string): void {
    requireScene(this.id);
    host("tell", "", String(text));
  }

  /** Plays a world.sound once, from a point or from all around. */
  play(sound: string, options: { at?: Point } & Audience = {}): void {
    requireScene(this.id);
    const { at, ...audience } = options;
    host("play", sound, viewer(audience), encode(at));
  }

  /** Raises an event in this scene, right after the handler or later. It survives a restart. */
  emit(event: string, data?: Data, timing: Timing = {}): void {
    host("emit", this.id, event, encode(data), encode(timing));
  }

  /** Drops the waiting event that has this key. */
  cancel(key: string): void {
    requireScene(this.id);
    host("timer.cancel", key);
  }

  /** Returns the points of a walkable route, both ends included, or null. In another scene, things count as they are defined. */
  path(from: Point, to: Point): Point[] | null {
    return fetch("path", this.id, encode(from), encode(to));
  }
}
