import { Box3, Plane, Raycaster, Scene, Vector2, Vector3 } from "three";
import { clamp, distance } from "../world/measure";
import type { Person, Setting, Target, Thing, Vec } from "../world/scenery";
import { BODY_HEIGHT, type Space } from "../world/space";
import { Avatars } from "./avatars";
import { Ground } from "./ground";
import { Ring, Shine } from "./marks";
import type { Models } from "./models";
import { Orbit } from "./orbit";
import type { Prop } from "./prop";
import { Props } from "./props";
import { Screen } from "./screen";
import { Sky } from "./sky";
import { type Tag, Tags } from "./tags";

/** All that one frame shows. */
export interface Shot {
  readonly setting: Setting;
  readonly space: Space;
  readonly things: ReadonlyMap<string, Thing>;
  readonly me: Person;
  readonly others: readonly Person[];
  /** What the player is pointing at or has chosen. */
  readonly attention: Target | undefined;
  readonly destination: Vec | undefined;
}

/** How many of the nearest get a tag, and within how many metres. */
const TAGGED = {
  player: { most: 24, within: 40 },
  portal: { most: 8, within: 45 },
  thing: { most: 8, within: 14 },
};

/** Draws the world, and says what lies under the pointer. */
export class Stage {
  readonly orbit = new Orbit();
  readonly screen: Screen;

  readonly #scene = new Scene();
  readonly #avatars = new Avatars();
  readonly #shine = new Shine();
  readonly #playerRing = new Ring(0xffd98a);
  readonly #destinationRing = new Ring(0xffffff);
  readonly #tags: Tags;
  #set: { setting: Setting; sky: Sky; ground: Ground; props: Props } | undefined;
  #others: readonly Person[] = [];

  constructor(
    container: HTMLElement,
    private readonly models: Models,
  ) {
    this.screen = new Screen(container);
    this.#tags = new Tags(container);
    this.#scene.add(this.#avatars.root, this.#shine.root, this.#playerRing.mesh, this.#destinationRing.mesh);
  }

  /** `now` is in milliseconds, and `seconds` have passed since the last frame. */
  draw(shot: Shot, now: number, seconds: number): void {
    const { me, others, attention } = shot;
    const { screen, orbit } = this;
    const { sky, props } = this.#dress(shot);
    const skyMoved = sky.follow(me.pose);
    if (props.update(shot.things, now) || skyMoved) screen.redrawShadows();
    this.#others = others;
    this.#avatars.update([me, ...others], (feet) => shot.space.floor(feet), seconds);

    const prop = attention?.kind === "thing" ? props.get(attention.id) : undefined;
    const player = attention?.kind === "player" ? others.find((one) => one.profile.name === attention.name) : undefined;
    this.#shine.show(prop);
    this.#playerRing.show(player?.pose, 0.7);
    this.#destinationRing.show(shot.destination, 0.4 + 0.05 * Math.sin(now / 150));

    orbit.fit(screen.width / screen.height);
    orbit.follow(me.pose, seconds);
    screen.draw(this.#scene, orbit.camera);
    this.#tags.show(tagsFor(shot, props, prop), orbit.camera, screen.width, screen.height);
  }

  /** What is at a point of the canvas, in CSS pixels. */
  pick(x: number, y: number): Target | undefined {
    if (!this.#set) return undefined;
    const { setting, props } = this.#set;
    const raycaster = new Raycaster();
    const point = new Vector2((2 * x) / this.screen.width - 1, 1 - (2 * y) / this.screen.height);
    raycaster.setFromCamera(point, this.orbit.camera);
    const { ray } = raycaster;

    const hit = props.pick(raycaster);
    let target: Target | undefined = hit && { kind: "thing", id: hit.prop.thing.id };
    let range = hit?.range ?? Number.POSITIVE_INFINITY;
    const body = new Box3();
    const spot = new Vector3();
    for (const { pose, profile } of this.#others) {
      body.min.set(pose.x - 0.4, pose.y, pose.z - 0.4);
      body.max.set(pose.x + 0.4, pose.y + BODY_HEIGHT, pose.z + 0.4);
      if (!ray.intersectBox(body, spot) || spot.distanceTo(ray.origin) >= range) continue;
      range = spot.distanceTo(ray.origin);
      target = { kind: "player", name: profile.name };
    }
    if (target || !ray.intersectPlane(new Plane(new Vector3(0, 1, 0)), spot)) return target;

    const within = (value: number, length: number) => clamp(value, 0.1 - length / 2, length / 2 - 0.1);
    return { kind: "ground", point: { x: within(spot.x, setting.width), y: 0, z: within(spot.z, setting.depth) } };
  }

  /** Builds the set for a new visit, or returns the one that stands. */
  #dress({ setting, me }: Shot) {
    const old = this.#set;
    if (old?.setting === setting) return old;
    for (const piece of old ? [old.sky, old.ground, old.props] : []) piece.dispose();
    const set = { setting, sky: new Sky(setting.sky), ground: new Ground(setting), props: new Props(this.models) };
    this.#scene.add(set.sky.root, set.ground.root, set.props.root);
    this.#scene.fog = set.sky.fog;
    this.screen.redrawShadows();
    // A reconnection brings the same scene again, and should not swing the camera.
    if (old?.setting.id !== setting.id) this.orbit.cutTo(me.pose);
    this.#set = set;
    return set;
  }
}

function tagsFor({ me, others }: Shot, props: Props, attended: Prop | undefined): Tag[] {
  const nearest = <T>(all: Iterable<T>, place: (one: T) => Vec, { most, within }: typeof TAGGED.thing) => {
    const close = [];
    for (const one of all) {
      const range = distance(place(one), me.pose);
      if (range <= within) close.push({ one, range });
    }
    close.sort((a, b) => b.range - a.range);
    return close.slice(-most).map(({ one }) => one);
  };

  const around = nearest(props.choosable, (prop) => prop.root.position, { most: 200, within: TAGGED.portal.within });
  const portals = around.filter(({ thing }) => thing.kind === "portal").slice(-TAGGED.portal.most);
  const things = nearest(around, (prop) => prop.root.position, TAGGED.thing);
  const tagged = new Set([...portals, ...things, ...(attended ? [attended] : [])]);
  return [...[...tagged].map(propTag), ...nearest(others, ({ pose }) => pose, TAGGED.player).map(playerTag)];
}

function propTag({ thing, root, bounds }: Prop): Tag {
  const { x, y, z } = root.position;
  const at = { x, y: y + bounds.max.y + 0.2, z };
  if (thing.kind === "portal") return { kind: "portal", text: thing.leadsTo || thing.name, at };
  return { kind: "thing", text: thing.name, at };
}

function playerTag({ profile, pose }: Person): Tag {
  return { kind: "player", text: profile.name, at: { x: pose.x, y: pose.y + BODY_HEIGHT + 0.2, z: pose.z } };
}
