import { Box3, Plane, Raycaster, Scene, Vector2, Vector3 } from "three";
import { clamp, distance } from "../world/measure";
import type { Person, Setting, Target, Thing, Vec } from "../world/scenery";
import { BODY_HEIGHT, type Space } from "../world/space";
import { Avatars } from "./avatars";
import { Ground } from "./ground";
import { Ring, Shine } from "./marks";
import type { Models } from "./models";
import { Orbit } from "./orbit";
import { Props } from "./props";
import { Screen } from "./screen";
import { Sky } from "./sky";
import { tagsFor } from "./tagging";
import { Tags } from "./tags";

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
    this.#tags.show(tagsFor(me.pose, others, props.choosable, prop), orbit.camera, screen.width, screen.height);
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

  dispose(): void {
    this.screen.canvas.remove();
  }

  /** Builds the set for a new visit, or returns the one that stands. */
  #dress({ setting, me, things }: Shot) {
    const old = this.#set;
    if (old?.setting === setting) return old;
    for (const piece of old ? [old.sky, old.ground, old.props] : []) piece.dispose();
    const set = { setting, sky: new Sky(setting.sky), ground: new Ground(setting), props: new Props(this.models) };
    this.#scene.add(set.sky.root, set.ground.root, set.props.root);
    this.#scene.fog = set.sky.fog;
    this.screen.redrawShadows();
    // A reconnection brings the same scene again, and should not swing the camera.
    if (old?.setting.id !== setting.id) {
      const byPortal = [...things.values()].some(({ kind, at }) => kind === "portal" && distance(at, me.pose) < 5);
      this.orbit.cutTo(me.pose, byPortal);
    }
    this.#set = set;
    return set;
  }
}
