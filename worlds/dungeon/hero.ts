// A player's power, death and return. All of it is in their saved state, so leaving is no escape.

import type { Player, Scene } from "diorama";
import { dungeon, ENTRANCE, LOOT, scatter } from "./dungeon";

export const POWER = 12;
/** Seconds that a player stays dead. */
const MOURNING = 5;

export const isDead = (player: Player): boolean => player.state.power === 0;

/** Brings a player's speed, badge and HUD into line with their state. */
export function showPlayer(player: Player): void {
  const { power, shielded, returns } = player.state;
  player.speed = power === 0 || shielded ? 0 : null;
  player.badge(
    power === 0 ? { text: "dead", color: "gray" } : shielded ? { text: "shield up", color: "#4a90e2" } : null,
  );
  player.hud.bar("power", power, POWER, { label: "Power", color: power > POWER / 4 ? "#58cf7a" : "#ff3b30" });
  if (power === 0) player.hud.timer("return", Math.max(0, returns - Date.now()) / 1000, { label: "Dead" });
  else player.hud.remove("return");
}

export function setPower(player: Player, power: number): void {
  player.state.power = Math.max(0, Math.min(POWER, power));
  showPlayer(player);
}

/** All that they carried stays where they fell, for whoever gets there first. */
export function die(scene: Scene, player: Player, killer: string): void {
  player.cancelTrade();
  for (const item of Object.keys(LOOT)) {
    const count = player.bag.count(item);
    if (count > 0) player.bag.remove(item, count);
    scatter(scene, item, count, player.at);
  }
  Object.assign(player.state, { shielded: false, returns: Date.now() + 1000 * MOURNING });
  setPower(player, 0);
  scene.tell(`${player.name} is killed by a ${killer}.`);
  player.hud.banner("You died", { detail: "What you carried lies where you fell.", color: "#ff3b30" });
}

dungeon.tick(
  ({ scene }) => {
    for (const player of scene.players) {
      if (!isDead(player) || Date.now() < player.state.returns) continue;
      player.teleport(ENTRANCE);
      setPower(player, POWER);
      player.tell("You wake at the entrance.");
    }
  },
  { every: 0.25 },
);
