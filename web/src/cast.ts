// Who is drawn where, when some of those in a scene are riding.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { Mirror } from "./session/mirror";
import type { Shot } from "./view/shot";
import type { Thing } from "./world/scenery";

/** A riding player is drawn where their ride is, and not at all if they have a vehicle. */
export function castOf({ crowd, rides, things, me, body }: Mirror): Pick<Shot, "me" | "others" | "mounts" | "ride"> {
  const { all, mine } = rides;
  const players = new Map(all.filter(({ rider }) => rider.slot !== undefined).map((ride) => [ride.rider.name, ride]));
  const others = crowd.people.flatMap((person) => {
    const ride = players.get(person.profile.name);
    return ride?.rider.vehicle ? [] : [ride ? { profile: person.profile, pose: ride.pose } : person];
  });
  const mounts = all.map((ride) => ({
    ride,
    look: ride.rider.vehicle ?? things.value.get(ride.rider.thing ?? "")?.look,
  }));
  return { me: { profile: me.value, pose: body.pose }, others, mounts, ride: mine };
}

/** The things that are not riding. It is the same map for as long as they are the same. */
export function standing(mirror: Mirror): ReadonlySignal<ReadonlyMap<string, Thing>> {
  return computed(() => {
    const [things, riding] = [mirror.things.value, mirror.rides.things.value];
    return riding.size === 0 ? things : new Map([...things].filter(([id]) => !riding.has(id)));
  });
}
