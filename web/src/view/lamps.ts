import { Group, PointLight } from "three";
import { clamp, nearest } from "../world/measure";
import type { Vec } from "../world/scenery";
import type { Prop } from "./prop";

/** Of a light whose brightness is 1. */
const CANDELAS = 7;
/** Gentler than nature's square, which would glare beside a lamp and leave the room dark. */
const DECAY = 0.9;
/** Seconds for a light to come on or go out as the player passes. */
const FADE = 0.4;
const RANGE = 60;

interface Lamp {
  readonly light: PointLight;
  prop?: Prop | undefined;
  /** From 0, out, to 1. */
  level: number;
}

/** Every light costs every pixel, so a few lamps take turns at being the lights nearest to the player. */
export class Lamps {
  readonly root = new Group();
  most = 0;
  readonly #lamps: Lamp[] = [];

  update(lit: ReadonlySet<Prop>, player: Vec, seconds: number): void {
    this.#stock(lit.size);
    const wanted = new Set(
      nearest(lit, ({ root }) => root.position, player, { most: this.#lamps.length, within: RANGE }),
    );
    for (const lamp of this.#lamps) {
      const kept = lamp.prop !== undefined && wanted.delete(lamp.prop);
      lamp.level = clamp(lamp.level + (kept ? seconds : -seconds) / FADE, 0, 1);
      if (!kept && lamp.level === 0) lamp.prop = undefined;
    }
    const waiting = [...wanted];
    for (const lamp of this.#lamps) {
      lamp.prop ??= waiting.shift();
      shine(lamp);
    }
  }

  /** Each change in the number of lights recompiles every shader, so it grows by doubling and seldom falls. */
  #stock(needed: number): void {
    const doubled = needed && 2 ** Math.ceil(Math.log2(needed));
    const count = Math.min(this.most, Math.max(doubled, this.#lamps.length));
    for (const { light } of this.#lamps.splice(count)) light.removeFromParent();
    while (this.#lamps.length < count) {
      const light = new PointLight(0, 0, 0, DECAY);
      this.#lamps.push({ light, level: 0 });
      this.root.add(light);
    }
  }
}

function shine({ light, prop, level }: Lamp): void {
  const source = prop?.thing.look.light;
  light.intensity = CANDELAS * level * (source?.brightness ?? 0);
  if (!source) return;
  light.position.copy(source.at).applyMatrix4(prop.matrix);
  light.color.setHex(source.color);
  light.distance = source.range;
}
