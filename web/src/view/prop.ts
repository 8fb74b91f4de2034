import { Box3, Group, type Matrix4, Mesh, type Object3D, type Raycaster, Sphere, Vector3 } from "three";
import { clamp, distance, lerpAngle } from "../world/measure";
import type { Part, Thing, Vec } from "../world/scenery";
import { PLACEHOLDER } from "./parts";
import { PORTAL } from "./portal";
import { discard, type Placed, sculptParts } from "./shapes";

/** A thing that moves further than this at once, in metres, was not carried there. */
const LONGEST_GLIDE = 12;
/** Milliseconds. A glide lasts as long as the wait before it, within these bounds, so steady moves join up. */
const GLIDE = { shortest: 100, lone: 400, longest: 1200 };
/** However small a thing is, a click this many metres from its middle finds it. */
const SMALLEST_TARGET = 0.4;
const SMALLEST_PILE = 0.5;

/** One thing on the stage: where it is now, and its shape. */
export class Prop implements Placed {
  readonly root = new Group();
  /** Holds the look. For a pile, it also lifts that onto the ground. */
  readonly #body = new Group();
  #sculpture: Group | undefined;
  #model: Object3D | undefined;
  #bounds: Box3 | undefined;
  /** No point of the look is further than this from the origin. */
  #reach = 0;
  #glide = { from: new Vector3(), yaw: 0, start: Number.NEGATIVE_INFINITY, duration: 1 };

  constructor(public thing: Thing) {
    this.root.add(this.#body);
    this.root.position.copy(thing.at);
    this.root.rotation.y = thing.yaw;
    this.#settle();
  }

  get parts(): readonly Part[] {
    const { look, kind } = this.thing;
    if (look.parts.length > 0 || look.model) return look.parts;
    return kind === "portal" ? PORTAL : kind === "pile" ? PLACEHOLDER : [];
  }

  get matrix(): Matrix4 {
    this.root.updateMatrixWorld();
    return this.#body.matrixWorld;
  }

  get hasModel(): boolean {
    return this.#model !== undefined;
  }

  /** The parts as meshes of their own, made on first use: most things are only ever drawn merged. */
  get sculpture(): Group {
    if (!this.#sculpture) {
      this.#sculpture = sculptParts(this.parts);
      this.#sculpture.visible = false;
      this.#body.add(this.#sculpture);
    }
    return this.#sculpture;
  }

  /** Of the look, around the thing's own origin. */
  get bounds(): Box3 {
    this.#bounds ??= this.#lookBounds().applyMatrix4(this.#body.matrix);
    return this.#bounds;
  }

  /** Everything that it is drawn with, where it is now. */
  get meshes(): Mesh[] {
    const meshes: Mesh[] = [];
    for (const shape of [this.sculpture, this.#model]) {
      shape?.traverse((node) => node instanceof Mesh && meshes.push(node));
    }
    this.root.updateMatrixWorld();
    return meshes;
  }

  setModel(model: Object3D): void {
    this.#model = model;
    this.#body.add(model);
    this.#settle();
  }

  /** Takes a version of the thing with the same look, and says whether it has begun to glide. */
  moveTo(thing: Thing, now: number): boolean {
    const { at, yaw } = this.thing;
    this.thing = thing;
    if (distance(at, thing.at) === 0 && at.y === thing.at.y && yaw === thing.yaw) return false;
    const wait = now - this.#glide.start;
    const steady = wait > GLIDE.longest ? GLIDE.lone : Math.max(wait, GLIDE.shortest);
    const duration = distance(at, thing.at) > LONGEST_GLIDE ? 1 : steady;
    this.#glide = { from: this.root.position.clone(), yaw: this.root.rotation.y, start: now, duration };
    return true;
  }

  /** Moves along the glide, and says whether the thing has been at rest for a while. */
  advance(now: number): boolean {
    const { from, yaw, start, duration } = this.#glide;
    const share = clamp((now - start) / duration, 0, 1);
    this.root.position.lerpVectors(from, new Vector3().copy(this.thing.at), share);
    this.root.rotation.y = lerpAngle(yaw, this.thing.yaw, share);
    return now - start > 2 * GLIDE.longest;
  }

  /** How far along the ray it is, or infinity. */
  hit(raycaster: Raycaster): number {
    // Most things are ruled out here, before they need a shape of their own.
    if (raycaster.ray.distanceToPoint(this.root.position) > this.#reach) return Number.POSITIVE_INFINITY;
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
    if (this.#sculpture) discard(this.#sculpture);
  }

  #settle(): void {
    this.#bounds = undefined;
    if (this.thing.kind === "pile") this.#liftOntoGround();
    const length = ({ x, y, z }: Vec) => Math.hypot(x, y, z);
    const reaches =
      this.#model || this.thing.kind === "pile"
        ? [length(this.bounds.min) + length(this.bounds.max)]
        : this.parts.map(({ at, size }) => length(at) + length(size) / 2);
    this.#reach = SMALLEST_TARGET + Math.max(0, ...reaches);
  }

  #liftOntoGround(): void {
    const bounds = this.#lookBounds();
    const scale = Math.max(1, SMALLEST_PILE / (bounds.getSize(new Vector3()).length() || 1));
    this.#body.scale.setScalar(scale);
    this.#body.position.y = 0.08 - bounds.min.y * scale;
    this.#body.updateMatrix();
  }

  #lookBounds(): Box3 {
    const bounds = new Box3();
    // Copies have no parent, so they are measured around their own origin.
    for (const shape of [this.sculpture, this.#model]) if (shape) bounds.expandByObject(shape.clone());
    return bounds.isEmpty() ? bounds.expandByPoint(new Vector3()) : bounds;
  }
}
