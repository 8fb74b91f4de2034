// Monsters keep near their lairs, close in on whoever comes by, and hit those who stay next to them.

import { type Player, type Scene, type Thing, type ThingEvent, world } from "diorama";
import { centre, dungeon, LAIRS, scatter, steps } from "./dungeon";
import { die, isDead, setPower } from "./hero";
import { goblin, skeleton, slime } from "./looks";

/** How many strikes a monster takes, and how hard it hits. */
const POWER = 3;
const THROUGH_A_SHIELD = 1;
/** In milliseconds: next to a monster before its first hit and between hits, and between its steps. */
const [GRACE, STRIDE] = [2000, 1500];
/** It goes for players who are within so many steps of its lair. */
const TERRITORY = 3;
const HOARD = 3;

export function attack({ scene, player, self }: ThingEvent): void {
  self.state.power -= 1;
  if (self.state.power > 0) {
    player.tell(`You strike the ${self.name}. It has ${self.state.power} power left.`);
    return;
  }
  scene.tell(`${player.name} slays a ${self.name}.`);
  scatter(scene, "gold", HOARD, self.at);
  self.remove();
}

for (const [kind, look] of Object.entries({ slime, goblin, skeleton })) {
  const description = `It has ${POWER} power, and hits whoever stays next to it for ${GRACE / 1000} seconds.`;
  world.kind(kind, { ...look, description, state: { power: POWER }, actions: { attack } });
}

export function populate(scene: Scene): void {
  for (const [kind, lairs] of Object.entries(LAIRS)) {
    for (const lair of lairs.map(centre)) {
      if (scene.cells.blocked(lair)) continue;
      const monster = scene.spawn(kind, { at: lair });
      monster.state.lair = lair;
      scene.state.monsters.push(monster.id);
    }
  }
}

function hit(scene: Scene, monster: Thing, player: Player): void {
  const { shielded, power } = player.state;
  const harm = shielded ? THROUGH_A_SHIELD : POWER;
  player.tell(`The ${monster.name} hits ${shielded ? "your shield" : "you"} for ${harm}.`);
  if (harm >= power) die(scene, player, monster.name);
  else setPower(player, power - harm);
}

/** Gives each neighbour their grace, hits those whose grace is over, and says whether there are any. */
function fight(scene: Scene, monster: Thing, living: Player[]): boolean {
  const { at, scratch } = monster;
  const neighbours = living.filter((player) => steps(player.at, at) < 1.5 && !isDead(player));
  const due: Record<string, number> = {};
  for (const player of neighbours) {
    const when: number | undefined = scratch.due?.[player.id];
    due[player.id] = when && Date.now() < when ? when : Date.now() + GRACE;
    if (!when) player.tell(`The ${monster.name} turns on you.`);
    else if (Date.now() >= when) hit(scene, monster, player);
  }
  scratch.due = due;
  return neighbours.length > 0;
}

function prowl({ cells }: Scene, monster: Thing, living: Player[]): void {
  const { lair } = monster.state;
  const prey = living.find(({ at }) => steps(at, lair) < TERRITORY + 0.5 && cells.way(monster.at, at, 2 * TERRITORY));
  const [heading] = cells.way(monster.at, prey?.at ?? lair, 4 * TERRITORY) ?? [];
  if (heading) monster.step(heading);
}

dungeon.tick(
  ({ scene }) => {
    // What the dead dropped now would be swept away with the old delve.
    if (scene.state.cleared) return;
    const living = scene.players.filter((player) => !isDead(player));
    const { things } = scene;
    for (const id of scene.state.monsters) {
      const monster = things[id];
      // One that is still in the dark sleeps.
      if (!monster || !scene.cells.seen(monster.at)) continue;
      const { scratch } = monster;
      scratch.rested ??= Date.now() + STRIDE;
      const fighting = fight(scene, monster, living);
      if (!fighting && Date.now() < scratch.rested) continue;
      if (!fighting) prowl(scene, monster, living);
      scratch.rested = Date.now() + STRIDE;
    }
  },
  { every: 0.25 },
);
