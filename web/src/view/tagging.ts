// Decides what gets a tag. Each is a page element, so their number must not grow with the scene.

import { nearest, type Quota, raised } from "../world/measure";
import type { Person, Vec } from "../world/scenery";
import { BODY_HEIGHT } from "../world/space";
import type { Acts } from "./acts";
import type { Prop } from "./prop";
import type { Shot } from "./shot";
import { seesPerson, seesProp } from "./sight";
import type { Tag } from "./tags";
import type { Mount } from "./vehicles";

const QUOTAS = {
  player: { most: 24, within: 40 },
  /** In open air there is no telling where anyone or anything is without these. */
  flight: { most: 8, within: Number.POSITIVE_INFINITY },
  rider: { most: 12, within: Number.POSITIVE_INFINITY },
  bubble: { most: 8, within: 40 },
  portal: { most: 8, within: 45 },
  thing: { most: 8, within: 16 },
};

/** Milliseconds for which the answer holds when something has been looked for behind walls. */
const GLANCE = 200;

export interface View {
  readonly eye: Vec;
  readonly seesMe: boolean;
  /** From high above, the player needs a tag to find their own rider. */
  readonly aloft: boolean;
  readonly props: Iterable<Prop>;
  /** These have a tag wherever they are. */
  readonly marked: readonly Prop[];
}

export class Tagging {
  readonly #glances = new WeakMap<object, { seen: boolean; until: number }>();

  constructor(private readonly acts: Acts) {}

  /** Far ones come first, so that near ones are drawn over them. */
  tagsFor(
    { me, others, space, movement, mounts, ride }: Shot,
    { eye, seesMe, aloft, props, marked }: View,
    now: number,
  ): Tag[] {
    const things = [...props];
    const flying = movement === "fly";
    const portals = things.filter(({ thing }) => thing.kind === "portal");
    const nearProps = [
      ...nearest(portals, ({ root }) => root.position, me.pose, QUOTAS.portal).reverse(),
      ...nearest(things, ({ root }) => root.position, me.pose, flying ? QUOTAS.flight : QUOTAS.thing).reverse(),
    ].filter((prop) => flying || this.#glance(prop, now, () => seesProp(eye, prop, space)));

    const inSight = (people: readonly Person[], quota: Quota) =>
      nearest(people, ({ pose }) => pose, me.pose, quota)
        .filter(({ pose }) => this.#glance(pose, now, () => seesPerson(eye, pose, space)))
        .reverse();
    const overHead = ({ pose }: Person, kind: Tag["kind"], text = ""): Tag => ({
      kind,
      text,
      at: raised(pose, space.stature * (BODY_HEIGHT + 0.2)),
    });
    const nameTag = (person: Person): Tag => {
      const { name, badge } = person.profile;
      return { ...overHead(person, "player", badge?.text ? `${name} · ${badge.text}` : name), color: badge?.color };
    };
    const names = flying
      ? nearest(others, ({ pose }) => pose, me.pose, QUOTAS.flight)
          .reverse()
          .map((one) => ({ ...nameTag(one), pinned: true }))
      : inSight(others, QUOTAS.player).map(nameTag);
    const riders = mounts.filter((mount) => mount.look && !mount.ride.crashed && (mount.ride !== ride || aloft));
    const { bubbles } = this.acts;
    const speakers = (seesMe ? [me, ...others] : others).filter(({ profile }) => bubbles.has(profile.name));
    return [
      ...[...new Set([...nearProps, ...marked])].map(flying ? beaconTag : propTag),
      ...names,
      ...nearest(riders, (mount) => mount.ride.pose, me.pose, QUOTAS.rider)
        .reverse()
        .map(riderTag),
      ...inSight(speakers, QUOTAS.bubble).map((one) => overHead(one, "bubble", bubbles.get(one.profile.name)?.text)),
    ];
  }

  #glance(at: object, now: number, look: () => boolean): boolean {
    let glance = this.#glances.get(at);
    if (!glance || glance.until <= now) {
      // Of uneven length, so that they do not all fall due in the same frame.
      glance = { seen: look(), until: now + GLANCE * (0.5 + Math.random()) };
      this.#glances.set(at, glance);
    }
    return glance.seen;
  }
}

function riderTag({ ride: { rider, pose } }: Mount): Tag {
  return {
    kind: "player",
    text: rider.name,
    color: rider.color,
    at: raised(pose, Math.max(rider.trail, BODY_HEIGHT) + 0.2),
  };
}

function beaconTag(prop: Prop): Tag {
  return { ...propTag(prop), pinned: true, color: prop.parts[0]?.color };
}

function propTag({ thing, root, bounds }: Prop): Tag {
  const at = raised(root.position, bounds.max.y + 0.2);
  if (thing.kind === "portal") return { kind: "portal", text: thing.leadsTo || thing.name, at };
  return { kind: "thing", text: thing.name, at };
}
