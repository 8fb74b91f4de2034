import { Group, type Raycaster } from "three";
import type { Thing } from "../world/scenery";
import type { Models } from "./models";
import { Prop } from "./prop";
import { discard, sculpt } from "./shapes";

/** The side of a patch, in metres: large for few draw calls, small enough to cull and to rebuild. */
const PATCH = 32;
/** Beyond this many gliding things, the others jump to their new place. */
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

  readonly #byId = new Map<string, Prop>();
  readonly #patches = new Map<string, Patch>();
  readonly #patchOf = new Map<Prop, Patch>();
  readonly #stale = new Set<Patch>();
  readonly #loose = new Set<Prop>();
  #things: ReadonlyMap<string, Thing> | undefined;
  #modelsChanged = false;

  constructor(private readonly models: Models) {}

  get(id: string): Prop | undefined {
    return this.#byId.get(id);
  }

  /** Brings the meshes up to date, and says whether any of them changed. */
  update(things: ReadonlyMap<string, Thing>, now: number): boolean {
    if (things !== this.#things) this.#reconcile(things, now);
    for (const prop of this.#loose) if (prop.advance(now)) this.#merge(prop);
    const changed = this.#stale.size > 0 || this.#loose.size > 0 || this.#modelsChanged;
    for (const patch of this.#stale) {
      discard(patch.sculpture);
      patch.sculpture = sculpt(patch.props);
      this.root.add(patch.sculpture);
    }
    this.#stale.clear();
    this.#modelsChanged = false;
    return changed;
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
    this.#things = things;
    for (const [id, prop] of this.#byId) {
      const thing = things.get(id);
      if (thing === prop.thing) continue;
      if (!thing || !looksAlike(thing, prop.thing)) this.#remove(prop);
      else if (prop.moveTo(thing, now)) this.#loosen(prop);
    }
    for (const [id, thing] of things) if (!this.#byId.has(id)) this.#add(thing);
  }

  #add(thing: Thing): void {
    const prop = new Prop(thing);
    this.#byId.set(thing.id, prop);
    if (thing.kind !== "decoration") this.choosable.add(prop);
    this.#merge(prop);
    if (!thing.look.model) return;
    void this.models.copy(thing.look).then((model) => {
      if (this.#byId.get(thing.id) !== prop) return;
      prop.setModel(model);
      this.root.add(prop.root);
      this.#modelsChanged = true;
    });
  }

  #remove(prop: Prop): void {
    this.#unmerge(prop);
    this.#byId.delete(prop.thing.id);
    this.choosable.delete(prop);
    this.#loose.delete(prop);
    this.#modelsChanged = true;
    prop.dispose();
  }

  #loosen(prop: Prop): void {
    this.#unmerge(prop);
    if (this.#loose.has(prop) || this.#loose.size < MOST_LOOSE) {
      this.#loose.add(prop);
      prop.sculpture.visible = true;
      this.root.add(prop.root);
    } else {
      prop.advance(Number.POSITIVE_INFINITY);
      this.#merge(prop);
    }
  }

  #merge(prop: Prop): void {
    if (this.#loose.delete(prop)) {
      prop.sculpture.visible = false;
      if (!prop.hasModel) prop.root.removeFromParent();
    }
    const { x, z } = prop.thing.at;
    const key = `${Math.round(x / PATCH)},${Math.round(z / PATCH)}`;
    const patch = this.#patches.get(key) ?? { props: new Set(), sculpture: new Group() };
    patch.props.add(prop);
    this.#patches.set(key, patch);
    this.#patchOf.set(prop, patch);
    this.#stale.add(patch);
  }

  #unmerge(prop: Prop): void {
    const patch = this.#patchOf.get(prop);
    if (!patch) return;
    patch.props.delete(prop);
    this.#patchOf.delete(prop);
    this.#stale.add(patch);
  }
}

function looksAlike(a: Thing, b: Thing): boolean {
  return a.kind === b.kind && JSON.stringify(a.look) === JSON.stringify(b.look);
}
