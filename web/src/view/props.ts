import { Group, type Object3D, type Raycaster } from "three";
import type { Look, Thing, Vec } from "../world/scenery";
import type { Space } from "../world/space";
import { meshesOf } from "./models";
import { Prop } from "./prop";
import { discard, sculpt } from "./shapes";

/** The side of a patch, in metres: large for few draw calls, small enough to cull and to rebuild. */
const PATCH = 32;
/** Beyond this many moving things, the others jump to their new place. Those on a walk never do. */
const MOST_LOOSE = 64;

/** The things at rest in one square of the ground, drawn as one sculpture. */
interface Patch {
  readonly props: Set<Prop>;
  sculpture: Group;
}

/** All the things in a scene. Those at rest are merged by patch; those on the move are drawn loose. */
export class Props {
  readonly root = new Group();
  /** Those that a player can choose. */
  readonly choosable = new Set<Prop>();
  readonly lit = new Set<Prop>();
  readonly signed = new Set<Prop>();
  readonly sounding = new Set<Prop>();
  /** Whether things cast shadows while they move, which has the shadows drawn anew on each frame. */
  movingShadows = true;

  readonly #byId = new Map<string, Prop>();
  readonly #patches = new Map<string, Patch>();
  readonly #patchOf = new Map<Prop, Patch>();
  readonly #stale = new Set<Patch>();
  readonly #loose = new Set<Prop>();
  readonly #broad = new Set<Prop>();
  readonly #modelled = new Set<Prop>();
  /** Those that have been told to cast no shadow, and the meshes that did. */
  readonly #shadowless = new Map<Prop, Object3D[]>();
  #things: ReadonlyMap<string, Thing> | undefined;
  #shadowsChanged = false;

  /** `modelOf` gives a look's model or node, for the prop to keep. */
  constructor(private readonly modelOf: (look: Look) => Promise<Object3D>) {}

  get(id: string): Prop | undefined {
    return this.#byId.get(id);
  }

  /** Those whose persons are left for the caller to draw. */
  get walkers(): Prop[] {
    return [...this.#loose].filter(({ thing }) => thing.walk);
  }

  /** Brings the meshes up to date, and says whether their shadows changed. */
  update(things: ReadonlyMap<string, Thing>, space: Space, now: number, seconds: number): boolean {
    if (things !== this.#things) this.#reconcile(things, now);
    for (const prop of this.#loose) {
      prop.move(now, seconds, space);
      if (prop.motion.settled(now) || (this.#loose.size > MOST_LOOSE && !prop.thing.walk)) this.#merge(prop, space);
    }
    const moving = new Set(this.#loose);
    for (const prop of this.#modelled) if (prop.animate(now, seconds)) moving.add(prop);
    this.#withholdShadows(this.movingShadows ? new Set() : moving);

    const changed = this.#shadowsChanged || this.#stale.size > 0 || (this.movingShadows && moving.size > 0);
    for (const patch of this.#stale) {
      discard(patch.sculpture);
      patch.sculpture = sculpt(patch.props);
      this.root.add(patch.sculpture);
    }
    this.#stale.clear();
    this.#shadowsChanged = false;
    return changed;
  }

  /** The fraction of a line that comes before the first broad part of any thing, solid or not. */
  cast(from: Vec, to: Vec): number {
    let free = 1;
    for (const prop of this.#broad) free = Math.min(free, prop.cast(from, to));
    return free;
  }

  pick(raycaster: Raycaster): { prop: Prop; range: number } | undefined {
    let best: { prop: Prop; range: number } | undefined;
    for (const prop of this.choosable) {
      const range = prop.hit(raycaster);
      if (range < (best?.range ?? Number.POSITIVE_INFINITY)) best = { prop, range };
    }
    return best;
  }

  dispose(): void {
    for (const prop of this.#byId.values()) prop.dispose();
    for (const patch of this.#patches.values()) discard(patch.sculpture);
    this.#byId.clear();
    this.root.removeFromParent();
  }

  #reconcile(things: ReadonlyMap<string, Thing>, now: number): void {
    const before = this.#things ?? things;
    this.#things = things;
    for (const [id, prop] of this.#byId) {
      const thing = things.get(id);
      if (thing === prop.thing) continue;
      if (!thing || !looksAlike(thing, prop.thing)) this.#remove(prop);
      else if (prop.become(thing, now)) this.#loosen(prop);
    }
    for (const [id, thing] of things) {
      // An animation that was already there, on arrival or before a change of look, has finished.
      const begun = thing.animation?.run !== before.get(id)?.animation?.run;
      if (!this.#byId.has(id)) this.#add(new Prop(thing, begun ? now : Number.NEGATIVE_INFINITY));
    }
  }

  #add(prop: Prop): void {
    const { id, kind, look, sound, walk } = prop.thing;
    this.#byId.set(id, prop);
    if (kind !== "decoration") this.choosable.add(prop);
    if (prop.slabs.length > 0) this.#broad.add(prop);
    if (look.light) this.lit.add(prop);
    if (sound) this.sounding.add(prop);
    if (look.parts.some(({ text, picture }) => text || picture)) this.signed.add(prop);
    if (walk) this.#loosen(prop);
    else this.#patch(prop);
    this.#attach(prop);
    if (!look.model && !look.node) return;
    void this.modelOf(look).then((model) => {
      if (this.#byId.get(id) !== prop) return;
      prop.setModel(model);
      this.#restoreShadow(prop);
      this.#modelled.add(prop);
      this.#attach(prop);
    });
  }

  #remove(prop: Prop): void {
    this.#unpatch(prop);
    this.#restoreShadow(prop);
    this.#byId.delete(prop.thing.id);
    for (const set of [
      this.choosable,
      this.lit,
      this.signed,
      this.sounding,
      this.#loose,
      this.#broad,
      this.#modelled,
    ]) {
      set.delete(prop);
    }
    prop.dispose();
  }

  #loosen(prop: Prop): void {
    this.#unpatch(prop);
    this.#loose.add(prop);
    prop.drawParts(prop.thing.walk ? "figures" : "prop");
    this.#attach(prop);
  }

  #merge(prop: Prop, space: Space): void {
    this.#loose.delete(prop);
    prop.move(Number.POSITIVE_INFINITY, 0, space);
    prop.drawParts("patch");
    this.#attach(prop);
    this.#patch(prop);
  }

  /** Only a prop with meshes of its own to draw is in the scene, which is walked on every frame. */
  #attach(prop: Prop): void {
    if (prop.model || this.#loose.has(prop) || this.signed.has(prop)) this.root.add(prop.root);
    else prop.root.removeFromParent();
  }

  #patch(prop: Prop): void {
    const { x, z } = prop.thing.at;
    const key = `${Math.round(x / PATCH)},${Math.round(z / PATCH)}`;
    const patch = this.#patches.get(key) ?? { props: new Set(), sculpture: new Group() };
    patch.props.add(prop);
    this.#patches.set(key, patch);
    this.#patchOf.set(prop, patch);
    this.#stale.add(patch);
  }

  #unpatch(prop: Prop): void {
    const patch = this.#patchOf.get(prop);
    if (!patch) return;
    patch.props.delete(prop);
    this.#patchOf.delete(prop);
    this.#stale.add(patch);
  }

  #withholdShadows(from: ReadonlySet<Prop>): void {
    for (const prop of this.#shadowless.keys()) if (!from.has(prop)) this.#restoreShadow(prop);
    for (const prop of from) {
      if (this.#shadowless.has(prop)) continue;
      const casters = meshesOf(prop.root).filter(({ castShadow }) => castShadow);
      for (const mesh of casters) mesh.castShadow = false;
      this.#shadowless.set(prop, casters);
      this.#shadowsChanged = true;
    }
  }

  #restoreShadow(prop: Prop): void {
    for (const mesh of this.#shadowless.get(prop) ?? []) mesh.castShadow = true;
    this.#shadowless.delete(prop);
    this.#shadowsChanged = true;
  }
}

/** Whether one prop can stand for both. */
function looksAlike(a: Thing, b: Thing): boolean {
  const sameLook = a.look === b.look || JSON.stringify(a.look) === JSON.stringify(b.look);
  return a.kind === b.kind && !a.sound === !b.sound && sameLook;
}
