import { Raycaster, Scene, Vector2, Vector3 } from "three";
import { distance } from "../world/measure";
import { type Cue, ORIGIN, type Target, type Vec } from "../world/scenery";
import { Acts } from "./acts";
import { Avatars } from "./avatars";
import { Diorama } from "./diorama";
import { Ring, Shine } from "./marks";
import type { Models } from "./models";
import type { Prop } from "./prop";
import type { Quality } from "./quality";
import { Screen } from "./screen";
import type { Shot } from "./shot";
import { pickAlong, reachedFrom, reachedOnGrid } from "./sight";
import { Speakers } from "./speakers";
import { Tagging } from "./tagging";
import { Tags } from "./tags";
import { Viewpoint } from "./viewpoint";

const GOLD = 0xffd98a;

/** Draws the world and sounds it, and says what lies under the pointer and within reach. */
export class Stage {
  readonly viewpoint = new Viewpoint();
  readonly screen: Screen;
  readonly speakers: Speakers;
  /** The id of the thing that the last frame marked as being in reach. */
  inReach: string | undefined;

  readonly #scene = new Scene();
  readonly #acts = new Acts();
  readonly #tagging = new Tagging(this.#acts);
  readonly #avatars: Avatars;
  readonly #tags: Tags;
  readonly #shines = { attended: new Shine(), reached: new Shine() };
  readonly #rings = { player: new Ring(GOLD), reached: new Ring(GOLD), destination: new Ring(0xffffff) };
  #diorama: Diorama | undefined;
  #shot: Shot | undefined;

  /** Throws if there is no WebGL. */
  constructor(
    container: HTMLElement,
    readonly models: Models,
  ) {
    this.screen = new Screen(container);
    this.speakers = new Speakers();
    this.#tags = new Tags(container);
    this.#avatars = new Avatars(models, this.#acts);
    for (const { root } of [this.#avatars, ...Object.values(this.#shines), ...Object.values(this.#rings)]) {
      this.#scene.add(root);
    }
  }

  cue(cue: Cue, now: number): void {
    this.#acts.expire(now);
    if (cue.kind === "speech") this.#acts.say(cue.player, cue.text, now);
    else if (cue.kind === "gesture") this.#acts.gesture(cue.player, cue.gesture, now);
    else this.speakers.play(cue);
  }

  /** `now` is in milliseconds, and `seconds` have passed since the last frame. */
  draw(shot: Shot, quality: Quality, now: number, seconds: number): void {
    const { screen, viewpoint } = this;
    const diorama = this.#build(shot);
    const { props } = diorama;
    this.#shot = shot;
    this.#acts.expire(now);

    const cast = (from: Vec, to: Vec) => Math.min(shot.space.cast(from, to), props.cast(from, to));
    viewpoint.follow(shot, { cast }, screen.width / screen.height, seconds);
    const [eye, seesMe] = [viewpoint.camera.position, viewpoint.sees(shot.me.pose) && !shot.ride?.rider.vehicle];
    if (diorama.update(shot, viewpoint, quality, now, seconds)) screen.redrawShadows();
    this.#avatars.mostCostumes = quality.costumes;
    this.#avatars.update({ ...shot, seesMe, walkers: props.walkers }, now, seconds);
    const marked = this.#mark(shot, diorama, now);

    screen.draw(this.#scene, viewpoint.camera, quality);
    const tags = this.#tagging.tagsFor(
      shot,
      { eye, seesMe, aloft: viewpoint.aloft, props: props.choosable, marked },
      now,
    );
    this.#tags.show(tags, viewpoint.camera, screen.width, screen.height);
    this.#sound(shot, diorama);
  }

  /** Until the next frame, the picture is of a scene that has gone: it has no tags, sounds or things to pick. */
  leave(): void {
    this.#shot = undefined;
    this.#tags.show([], this.viewpoint.camera, 0, 0);
    this.speakers.update([], { ...ORIGIN, yaw: 0 });
  }

  /** What is at a point of the canvas, in CSS pixels. */
  pick(x: number, y: number): Target | undefined {
    if (!this.#diorama || !this.#shot) return undefined;
    const raycaster = new Raycaster();
    const point = new Vector2((2 * x) / this.screen.width - 1, 1 - (2 * y) / this.screen.height);
    raycaster.setFromCamera(point, this.viewpoint.camera);
    return pickAlong(raycaster, this.#diorama, this.#shot);
  }

  /** Leaves the container as it was found. */
  dispose(): void {
    for (const piece of [this.#diorama, this.speakers, this.#tags, this.screen]) piece?.dispose();
  }

  /** Builds the diorama for a new visit, or returns the one that stands. */
  #build(shot: Shot): Diorama {
    const { site, board, me, things } = shot;
    const old = this.#diorama;
    if (old?.site === site) return old;
    old?.dispose();
    const diorama = new Diorama(site, board, this.models);
    this.#scene.add(diorama.root);
    this.#scene.fog = diorama.sky.fog;
    this.screen.redrawShadows();
    // A reconnection brings the same scene again, and should not swing the camera.
    if (old?.site.setting.id !== site.setting.id) {
      const byPortal = [...things.values()].some(({ kind, at }) => kind === "portal" && distance(at, me.pose) < 5);
      this.viewpoint.cutTo(shot, byPortal, diorama.framing);
    }
    this.#diorama = diorama;
    return diorama;
  }

  /** Shows what is attended to and what is in reach, and returns those that are things. */
  #mark({ me, others, space, movement, attention, destination }: Shot, { props }: Diorama, now: number): Prop[] {
    const { viewpoint } = this;
    const facing = viewpoint.firstPerson ? { ...me.pose, yaw: viewpoint.heading } : me.pose;
    const reached =
      movement === "grid" ? reachedOnGrid(facing, props.choosable) : reachedFrom(facing, props.choosable, space);
    const attended = attention?.kind === "thing" ? props.get(attention.id) : undefined;
    const player = attention?.kind === "player" ? others.find((one) => one.profile.name === attention.name) : undefined;
    const pulse = Math.sin(now / 200);
    this.inReach = reached?.thing.id;

    this.#shines.attended.show(attended);
    this.#shines.reached.show(reached === attended ? undefined : reached);
    this.#rings.player.show(player?.pose, 0.7);
    this.#rings.destination.show(destination, 0.4 + 0.05 * pulse);
    const footprint = reached && footprintOf(reached);
    this.#rings.reached.show(footprint?.centre, (footprint?.radius ?? 0) + 0.03 * pulse);
    return [reached, attended].filter((prop) => prop !== undefined);
  }

  #sound({ me }: Shot, { props }: Diorama): void {
    const loops = [...props.sounding].flatMap(({ thing: { id, sound }, root }) =>
      sound ? [{ id, sound, at: root.position }] : [],
    );
    this.speakers.update(loops, { ...me.pose, yaw: this.viewpoint.heading });
  }
}

/** Wider than this many metres, a ring would say nothing of which thing it is around. */
const WIDEST_RING = 1.6;

function footprintOf({ bounds, root }: Prop): { centre: Vector3; radius: number } | undefined {
  const { x, z } = bounds.getSize(new Vector3());
  const radius = Math.hypot(x, z) / 2 + 0.2;
  return radius > WIDEST_RING
    ? undefined
    : { centre: root.localToWorld(bounds.getCenter(new Vector3()).setY(0)), radius };
}
