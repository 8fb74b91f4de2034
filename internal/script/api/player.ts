import type { Badge, Camera, Heading, RideOptions } from "./game";
import { encode, fetch, host } from "./host";
import { Hud } from "./hud";
import { type Ride, rideOf, startRide } from "./ride";
import type { Scene } from "./scene";
import { replaceState, stateOf } from "./state";
import type { Point, Question, State } from "./types";

/** If an addition or a removal cannot be made, the player is told why and the whole handler is undone. */
export class Bag {
  readonly #player: string;
  readonly #id: string;

  constructor(player: string, id: string) {
    this.#player = player;
    this.#id = id;
  }

  /** Puts in so many of an item: 1. */
  add(item: string, count = 1): void {
    host("bag.add", this.#player, this.#id, item, count);
  }

  /** Takes out so many of an item: 1. */
  remove(item: string, count = 1): void {
    host("bag.remove", this.#player, this.#id, item, count);
  }

  /** Returns how many of an item there are. */
  count(item: string): number {
    return host("bag.count", this.#player, this.#id, item) as number;
  }
}

interface Facts {
  name: string;
  at: Point;
  speed: number;
  owner: boolean;
  team?: string;
  color: string;
  heading: Heading;
  forward: Point;
  allSeeing: boolean;
}

/** Someone who is in the handler's scene. */
export class Player {
  /** The same for the life of the character. */
  readonly id: string;

  constructor(id: string) {
    this.id = id;
  }

  /** What others see them called. */
  get name(): string {
    return fetch<Facts>("player", this.id).name;
  }

  /** Where their feet are. */
  get at(): Point {
    return fetch<Facts>("player", this.id).at;
  }

  /** Whether they came by the owner's link. */
  get owner(): boolean {
    return fetch<Facts>("player", this.id).owner;
  }

  /** The name of their team, or null. It is saved, and holds in every scene. */
  get team(): string | null {
    return fetch<Facts>("player", this.id).team ?? null;
  }

  set team(team: string | null) {
    host("player.team", this.id, team ?? "");
  }

  /** Metres a second. Set it to null for the speed of whichever scene they are in. */
  get speed(): number {
    return fetch<Facts>("player", this.id).speed;
  }

  set speed(speed: number | null) {
    host("player.speed", this.id, encode(speed));
  }

  /** What is remembered of them, in every scene. It is saved, and they do not see it. */
  get state(): State {
    return stateOf("player", this.id);
  }

  set state(values: State) {
    replaceState(this.state, values);
  }

  /** Like state, but never saved, so it is cheap to change on every tick. It lasts while they are in the scene. */
  get scratch(): State {
    return stateOf("player.scratch", this.id);
  }

  set scratch(values: State) {
    replaceState(this.scratch, values);
  }

  /** The colour of their clothes, as "#rrggbb". */
  get color(): string {
    return fetch<Facts>("player", this.id).color;
  }

  /** The nearest to the way that they face. */
  get heading(): Heading {
    return fetch<Facts>("player", this.id).heading;
  }

  /** The way that they face, one metre long. A flyer's points up and down too. */
  get forward(): Point {
    return fetch<Facts>("player", this.id).forward;
  }

  /** Turns them, upright, toward a point. After a teleport, it is from where they will be. */
  face(point: Point): void {
    host("player.face", this.id, encode(point));
  }

  /** What they alone are shown over the scene. */
  get hud(): Hud {
    return new Hud(this.id);
  }

  /** Whether they see through the scene's `explore` and `sight.only`. It lasts as scratch does. */
  get allSeeing(): boolean {
    return fetch<Facts>("player", this.id).allSeeing;
  }

  set allSeeing(on: boolean) {
    host("player.allSeeing", this.id, Boolean(on));
  }

  /** Singles them out for everyone to see, or with null no longer. It lasts as scratch does. */
  badge(badge: Badge | null): void {
    host("player.badge", this.id, encode(badge));
  }

  /** Switches their camera, or with null gives them back their own choice. */
  camera(camera: Camera | null): void {
    host("player.camera", this.id, camera ?? "");
  }

  /** Whether they are holding down an input that is `held`. */
  holding(input: string): boolean {
    return host("player.holding", this.id, input) as boolean;
  }

  /** Returns the other players within so many metres, the nearest first. */
  near(metres: number): Player[] {
    return fetch<string[]>("player.near", this.id, metres).map(playerOf);
  }

  /** Puts them on the rails, in place of any earlier ride. */
  ride(options: RideOptions = {}): Ride {
    return startRide("player", this.id, options);
  }

  /** Their ride, crashed or not, if they have one. */
  get riding(): Ride | undefined {
    return rideOf("player", this.id);
  }

  /** All that they carry, in whichever bag. */
  get bag(): Bag {
    return new Bag(this.id, "");
  }

  /** Single bags, by id: "main" and those of world.bag. */
  get bags(): Record<string, Bag> {
    return new Proxy({}, { get: (_, id) => new Bag(this.id, String(id)) });
  }

  /** Ends their trade, if they have one. Until then, `bag.remove` is refused the items that they have offered. */
  cancelTrade(): void {
    host("player.cancelTrade", this.id);
  }

  /** Says something to them alone. */
  tell(text: string): void {
    host("tell", this.id, String(text));
  }

  /** Asks a question. The answer arrives as the named event, unless the player dismisses it. */
  ask(event: string, question: Question): void {
    host("player.ask", this.id, event, encode(question));
  }

  /** Sends them to a point here, or to a scene: to a point in it, or its spawn. */
  teleport(to: Point | Scene | string, at?: Point): void {
    if (typeof to === "string") host("player.teleport", this.id, to, encode(at));
    else if ("id" in to) this.teleport(to.id, at);
    else host("player.teleport", this.id, "", encode(to));
  }
}

const met = new Map<string, Player>();

/** Returns the same object for a player throughout a handler, so that === compares players. */
export function playerOf(id: string): Player {
  const player = met.get(id) ?? new Player(id);
  met.set(id, player);
  return player;
}

export function forgetPlayers(): void {
  met.clear();
}
