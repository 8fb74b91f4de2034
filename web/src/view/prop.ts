import { type Box3, Group, type Matrix4, type Mesh, type Object3D, type Raycaster, Sphere, Vector3 } from "three";
import { separation } from "../world/measure";
import { Motion } from "../world/motion";
import type { Part, Thing, Vec } from "../world/scenery";
import type { Space } from "../world/space";
import { Animator } from "./animator";
import { boundsOf, meshesOf, releaseCopy } from "./models";
import { PLACEHOLDER } from "./parts";
import { PORTAL } from "./portal";
import { Gait } from "./posture";
import { discard, type Placed, sculptParts } from "./shapes";
import { castAtSlabs, slabsAmong } from "./slabs";

/** However small a thing is, a click this many metres from its middle finds it. */
const SMALLEST_TARGET = 0.4;
const SMALLEST_PILE = 0.5;

/** One thing on the stage: where it is now, and its shape. */
export class Prop implements Placed {
  readonly root = new Group();
  /** Holds the look. For a pile, it also lifts that onto the ground. */
  readonly body = new Group();
  readonly motion: Motion;
  readonly gait: Gait;
  readonly slabs: readonly Matrix4[];
  /** No point of the look is further than this from the origin. */
  reach = 0;

  #sculpture: Group | undefined;
  /** The sculpture without its persons, for while it walks. */
  #luggage: Group | undefined;
  #model: { object: Object3D; bounds: Box3; animator: Animator } | undefined;
  #bounds: Box3 | undefined;
  #animating = false;

  /** `animatedAt` is when the thing's animation began, in milliseconds. */
  constructor(
    public thing: Thing,
    public animatedAt: number,
  ) {
    this.motion = new Motion(thing);
    this.gait = new Gait(thing.at);
    this.slabs = slabsAmong(this.parts);
    this.root.add(this.body);
    this.#place();
    this.#measure();
  }

  get parts(): readonly Part[] {
    const { look, kind } = this.thing;
    if (look.parts.length > 0 || look.model || look.node) return look.parts;
    return kind === "portal" ? PORTAL : kind === "pile" ? PLACEHOLDER : [];
  }

  /** The parts that can swing their limbs. Figures are always plain and solid. */
  get persons(): Part[] {
    return this.parts.filter(({ shape, glow, transparency }) => shape === "person" && !glow && transparency === 0);
  }

  get matrix(): Matrix4 {
    this.body.updateWorldMatrix(true, false);
    return this.body.matrixWorld;
  }

  get model(): Object3D | undefined {
    return this.#model?.object;
  }

  /** Of the look, around the thing's own origin. */
  get bounds(): Box3 {
    this.#bounds ??= this.#lookBounds().applyMatrix4(this.body.matrix);
    return this.#bounds;
  }

  /** Its whole shape, where it is now. */
  get meshes(): Mesh[] {
    const meshes = [this.#sculpt(), this.model].flatMap((shape) => (shape ? meshesOf(shape) : []));
    this.root.updateMatrixWorld();
    return meshes;
  }

  setModel(object: Object3D): void {
    this.#model = { object, bounds: boundsOf(object), animator: new Animator(object) };
    this.body.add(object);
    this.#measure();
  }

  /** Takes a version of the thing with the same look, and says whether it has begun to move. */
  become(thing: Thing, now: number): boolean {
    if (thing.animation?.run !== this.thing.animation?.run) this.animatedAt = now;
    this.thing = thing;
    return this.motion.aim(thing, now);
  }

  move(now: number, seconds: number, space: Space): void {
    this.motion.advance(now, seconds, (feet) => space.floor(feet));
    this.gait.advance(this.motion.pose, seconds);
    this.#place();
  }

  /** Plays the clip that is due, and says whether the model moved. */
  animate(now: number, seconds: number): boolean {
    if (!this.#model) return false;
    const { animator } = this.#model;
    const { animation } = this.thing;
    if (this.motion.walking && animator.walk) {
      animator.play(animator.walk);
    } else if (animation) {
      const elapsed = Math.max(now - this.animatedAt, 0) / 1000;
      animator.play(animator.named(animation.name), { loop: animation.loop, elapsed, key: animation.run });
    } else {
      animator.play(animator.idle);
    }
    const moved = animator.advance(seconds);
    // A door that has swung open is clicked and tagged where it now is.
    if (this.#animating && !moved) this.#remeasure(this.#model);
    this.#animating = moved;
    return moved;
  }

  /** Chooses what draws the parts: a patch, the prop itself, or the prop with figures for its persons. */
  drawParts(by: "patch" | "prop" | "figures"): void {
    if (by === "prop") this.#sculpt();
    if (by === "figures" && !this.#luggage) {
      const { persons } = this;
      this.#luggage = sculptParts(this.parts.filter((part) => !persons.includes(part)));
      this.body.add(this.#luggage);
    }
    if (this.#sculpture) this.#sculpture.visible = by === "prop";
    if (this.#luggage) this.#luggage.visible = by === "figures";
  }

  /** How far a point of the scene is from the box around the look. */
  gapTo(point: Vec): number {
    return this.bounds.distanceToPoint(this.root.worldToLocal(new Vector3().copy(point)));
  }

  /** The fraction of a line that comes before the first of its slabs. */
  cast(from: Vec, to: Vec): number {
    if (separation(from, this.root.position) > separation(from, to) + this.reach) return 1;
    const local = (point: Vec) => this.body.worldToLocal(new Vector3().copy(point));
    return castAtSlabs(this.slabs, local(from), local(to));
  }

  /** How far along the ray it is, or infinity. */
  hit(raycaster: Raycaster): number {
    // Most things are ruled out here, before they need a shape of their own.
    if (raycaster.ray.distanceToPoint(this.root.position) > this.reach) return Number.POSITIVE_INFINITY;
    const ball = this.bounds.getBoundingSphere(new Sphere());
    const { meshes } = this;
    ball.applyMatrix4(this.root.matrixWorld);
    const small = ball.radius < 1.5 * SMALLEST_TARGET;
    ball.radius = Math.max(ball.radius, SMALLEST_TARGET);
    if (!raycaster.ray.intersectsSphere(ball)) return Number.POSITIVE_INFINITY;
    if (small) return raycaster.ray.origin.distanceTo(ball.center) - ball.radius;
    return raycaster.intersectObjects(meshes, false)[0]?.distance ?? Number.POSITIVE_INFINITY;
  }

  dispose(): void {
    this.root.removeFromParent();
    for (const sculpture of [this.#sculpture, this.#luggage]) if (sculpture) discard(sculpture);
    if (this.model) releaseCopy(this.model);
  }

  /** The parts as meshes of their own, made on first use: most things are only ever drawn merged. */
  #sculpt(): Group {
    if (!this.#sculpture) {
      this.#sculpture = sculptParts(this.parts);
      this.#sculpture.visible = false;
      this.body.add(this.#sculpture);
    }
    return this.#sculpture;
  }

  #place(): void {
    this.root.position.copy(this.motion.pose);
    this.root.rotation.y = this.motion.pose.yaw;
  }

  #remeasure(model: { object: Object3D; bounds: Box3 }): void {
    model.bounds = boundsOf(model.object.removeFromParent());
    this.body.add(model.object);
    this.#measure();
  }

  #measure(): void {
    this.#bounds = undefined;
    if (this.thing.kind === "pile") this.#liftOntoGround();
    const length = ({ x, y, z }: Vec) => Math.hypot(x, y, z);
    const reaches =
      this.#model || this.thing.kind === "pile"
        ? [length(this.bounds.min) + length(this.bounds.max)]
        : this.parts.map(({ at, size }) => length(at) + length(size) / 2);
    this.reach = SMALLEST_TARGET + Math.max(0, ...reaches);
  }

  #liftOntoGround(): void {
    const bounds = this.#lookBounds();
    const scale = Math.max(1, SMALLEST_PILE / (bounds.getSize(new Vector3()).length() || 1));
    this.body.scale.setScalar(scale);
    this.body.position.y = 0.08 - bounds.min.y * scale;
    this.body.updateMatrix();
  }

  #lookBounds(): Box3 {
    const bounds = boundsOf(this.#sculpt().clone());
    if (this.#model) bounds.union(this.#model.bounds);
    return bounds.isEmpty() ? bounds.expandByPoint(new Vector3()) : bounds;
  }
}
