// Gold, potions and shields. Each is both an item in a bag and a kind of thing on the board, with the same actions.

import { type ItemOptions, type Look, type Player, type ThingEvent, type ThingOptions, world } from "diorama";
import { POWER, setPower, showPlayer } from "./hero";
import * as looks from "./looks";

const HEALING = 6;

export function take({ scene, player, self }: ThingEvent): void {
  player.bag.add(self.kind ?? "", self.state.count);
  if (self.kind === "gold") scene.state.heaps -= 1;
  self.remove();
}

export function drink(player: Player): void {
  if (player.state.power === POWER) {
    player.tell("You are not hurt, so you keep the potion.");
    return;
  }
  player.bag.remove("potion");
  player.tell("You drink the potion, and feel better.");
  setPower(player, player.state.power + HEALING);
}

function holdShield(player: Player, shielded: boolean): void {
  player.state.shielded = shielded;
  player.tell(shielded ? "You raise the shield. You cannot move until you lower it." : "You lower the shield.");
  showPlayer(player);
}

export const toggleShield = (player: Player) => holdShield(player, !player.state.shielded);

world.on("bag.remove", ({ player }) => {
  if (player.state.shielded && player.bag.count("shield") === 0) holdShield(player, false);
});

/** The first action is also offered on the board, where it takes the item first. */
function loot(id: string, look: Look, description: string, uses: Record<string, (player: Player) => void>): void {
  const inBag: NonNullable<ItemOptions["actions"]> = {};
  const onBoard: NonNullable<ThingOptions["actions"]> = { take };
  Object.entries(uses).forEach(([action, use], n) => {
    inBag[action] = ({ player }) => use(player);
    if (n > 0) return;
    onBoard[action] = (event) => {
      take(event);
      use(event.player);
    };
  });
  world.item(id, { ...look, description, actions: inBag });
  world.kind(id, { ...look, description, solid: false, state: { count: 1 }, actions: onBoard });
}

loot("gold", looks.gold, "It does nothing, and everyone wants it.", {
  admire: (player) => player.tell("It glitters. Nothing else happens."),
});
loot("potion", looks.potion, `It gives back ${HEALING} power.`, { drink });
loot("shield", looks.shield, "While it is raised it softens each hit, but you cannot move.", {
  raise: (player) => holdShield(player, true),
  lower: (player) => holdShield(player, false),
});
