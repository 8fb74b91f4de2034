// Decides what gets a tag. Each is a page element, so their number must not grow with the scene.

import { distance } from "../world/measure";
import type { Person, Vec } from "../world/scenery";
import { BODY_HEIGHT } from "../world/space";
import type { Prop } from "./prop";
import type { Tag } from "./tags";

/** The nearest `most` get a tag, if they are `within` so many metres. */
const QUOTAS = {
  player: { most: 24, within: 40 },
  portal: { most: 8, within: 45 },
  thing: { most: 8, within: 16 },
};

/** Far ones come first, so that near ones are drawn over them. */
export function tagsFor(me: Vec, others: readonly Person[], props: Iterable<Prop>, attended: Prop | undefined): Tag[] {
  function nearest<T>(all: readonly T[], place: (one: T) => Vec, { most, within }: typeof QUOTAS.thing): T[] {
    return all
      .filter((one) => distance(place(one), me) <= within)
      .map((one) => ({ one, range: distance(place(one), me) }))
      .sort((a, b) => b.range - a.range)
      .slice(-most)
      .map(({ one }) => one);
  }

  const things = [...props];
  const portals = things.filter(({ thing }) => thing.kind === "portal");
  const tagged = new Set([
    ...nearest(portals, ({ root }) => root.position, QUOTAS.portal),
    ...nearest(things, ({ root }) => root.position, QUOTAS.thing),
  ]);
  if (attended) tagged.add(attended);
  return [...[...tagged].map(propTag), ...nearest(others, ({ pose }) => pose, QUOTAS.player).map(playerTag)];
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
