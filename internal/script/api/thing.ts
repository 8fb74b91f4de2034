import type { Heading, RideOptions } from "./game";
import { current, encode, fetch, host } from "./host";
import type { Player } from "./player";
import { type Ride, rideOf, startRide } from "./ride";
import { replaceState, stateOf } from "./state";
import type { Appearance, Audience, Gait, Point, State } from "./types";

interface Facts {
  name: string;
  at: Point;
  turn: number;
  hidden: boolean;
  kind?: string;
}

/** Throws unless the running handler is in that scene. */
export function requireScene(id: string): void {
  if (id !== current.scene) host("here", id);
}

/** Returns the id of the one player that a change is for, or "" for everyone. */
export function viewer(audience: Audience = {}): string {
  const { for: player, ...others } = audience;
  if (Object.keys(others).length > 0 || ("for" in audience && !player?.id)) {
    throw new Error("to change something for one player, write { for: player }");
  }
  return player?.id ?? "";
}

/** A thing, a decoration or a portal. What it tells of itself is how it is for everyone. */
export class Thing {
  /** What it was defined as, or the id that it got when it was spawned. */
  readonly id: string;
  readonly #scene: string;

  constructor(scene: string, id: string) {
    this.id = id;
    this.#scene = scene;
  }

  get #here(): string {
    requireScene(this.#scene);
    return this.id;
  }

  /** What players see it called. */
  get name(): string {
    return fetch<Facts>("thing", this.#here).name;
  }

  /** Where it stands. */
  get at(): Point {
    return fetch<Facts>("thing", this.#here).at;
  }

  /** Degrees about y. At 0 it faces south, and at 90 east. */
  get turn(): number {
    return fetch<Facts>("thing", this.#here).turn;
  }

  /** Whether it is hidden. */
  get hidden(): boolean {
    return fetch<Facts>("thing", this.#here).hidden;
  }

  /** What it was spawned from, if it was. */
  get kind(): string | undefined {
    return fetch<Facts>("thing", this.#here).kind;
  }

  /** What it remembers. It is saved, and players do not see it. */
  get state(): State {
    return stateOf("thing", this.#here);
  }

  set state(values: State) {
    replaceState(this.state, values);
  }

  /** Like state, but never saved, so it is cheap to change on every tick. It lasts while anyone is in the scene. */
  get scratch(): State {
    return stateOf("thing.scratch", this.#here);
  }

  set scratch(values: State) {
    replaceState(this.scratch, values);
  }

  /** Changes any of its looks. A change for everyone overrides earlier ones for single players. */
  change(appearance: Appearance, audience?: Audience): void {
    host("thing.change", this.#here, viewer(audience), encode(appearance));
  }

  /** Puts it somewhere else, at once. */
  move(to: Point, audience?: Audience): void {
    this.change({ at: to }, audience);
  }

  /** Takes it out of sight and out of the way, until it is shown. */
  hide(audience?: Audience): void {
    this.change({ hidden: true }, audience);
  }

  /** Brings it back from hiding. */
  show(audience?: Audience): void {
    this.change({ hidden: false }, audience);
  }

  /** Unlike hide, this is for good. */
  remove(audience?: Audience): void {
    host("thing.remove", this.#here, viewer(audience));
  }

  /** Plays a clip of its model, which holds its last frame unless it loops. With null, it stops. */
  animate(clip: string | null, options: { loop?: boolean } & Audience = {}): void {
    const { loop = false, ...audience } = options;
    host("thing.animate", this.#here, viewer(audience), clip ?? "", loop);
  }

  /** Walks to a point, around what is in the way. Things walk only while a player is in the scene. */
  walk(to: Point, gait?: Gait): void {
    this.#roam({ ...gait, points: [to] });
  }

  /** Walks to each point in turn, round and round. */
  patrol(points: readonly Point[], gait?: Gait): void {
    this.#roam({ ...gait, points, loop: true });
  }

  /** Keeps close to a player whenever they are in the scene. */
  follow(player: Player, gait?: Gait): void {
    this.#roam({ ...gait, follow: player.id });
  }

  /** Ends its walk, patrol or following. */
  stop(): void {
    this.#roam({});
  }

  #roam(intent: object): void {
    host("thing.roam", this.#here, encode(intent));
  }

  /** Moves it in a straight line, through anything, cheaply enough for every tick. It takes one tick unless told. */
  glide(to: Point, options: { seconds?: number; turn?: number } = {}): void {
    host("thing.glide", this.#here, encode({ ...options, to }));
  }

  /** On a grid, moves it to the next cell and returns true, unless that is blocked. */
  step(heading: Heading): boolean {
    return host("thing.step", this.#here, heading) as boolean;
  }

  /** Puts it on the rails, in place of any earlier ride. */
  ride(options: RideOptions = {}): Ride {
    return startRide("thing", this.#here, options);
  }

  /** Its ride, crashed or not, if it has one. */
  get riding(): Ride | undefined {
    return rideOf("thing", this.#here);
  }

  /** Refills its shop. */
  restock(): void {
    host("thing.restock", this.#here);
  }
}
