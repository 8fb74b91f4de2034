// A dungeon that its players uncover together, one step a second, while they compete for its gold.

import { type Player, type Scene, world } from "diorama";
import { centre, dungeon, LOOT, scatter, steps, TORCHES } from "./dungeon";
import { isDead, POWER, showPlayer } from "./hero";
import { drink, take, toggleShield } from "./items";
import * as looks from "./looks";
import { attack, populate } from "./monsters";

/** Seconds from the last gold being taken to the dungeon filling up again. */
const LULL = 6;

world.about({
  name: "Dungeon",
  description: "Uncover a maze together, and come out the richest.",
  playerState: { power: POWER, shielded: false, returns: 0 },
});

for (const cell of TORCHES) dungeon.decoration({ ...looks.torch, at: centre(cell), solid: false });

// Each delve stocks the dungeon, and lasts until the last gold has been taken off its floor.

const onTheFloor = (scene: Scene) => Object.values(scene.things).filter((thing) => thing.kind);

function stock(scene: Scene): void {
  for (const thing of onTheFloor(scene)) thing.remove();
  scene.state = { heaps: 0, monsters: [], cleared: false };
  for (const [item, cells] of Object.entries(LOOT)) for (const cell of cells) scatter(scene, item, 1, centre(cell));
  populate(scene);
}

function showScores(scene: Scene): void {
  const rows = scene.players.map((player) => ({
    name: player.name,
    score: player.bag.count("gold"),
    color: player.color,
    note: isDead(player) ? "dead" : "",
  }));
  rows.sort((a, b) => b.score - a.score);
  scene.hud.scores("gold", rows.slice(0, 10), { label: "Gold" });
  const left = scene.state.heaps;
  scene.hud.text("left", left, { label: "Heaps to find", color: "gold" });
  if (left > 0 || scene.state.cleared) return;
  scene.state.cleared = true;
  scene.hud.banner("The last gold is found", {
    detail: `${rows[0]?.name} is the richest.`,
    color: "gold",
    seconds: LULL - 1,
  });
  scene.emit("delve", null, { after: LULL });
}

world.on("scene.start", ({ scene }) => stock(scene));

world.on("delve", ({ scene }) => {
  scene.cells.conceal();
  stock(scene);
  scene.hud.banner("The dark returns", { detail: "There is new gold in it." });
});

world.on("scene.join", ({ scene, player }) => {
  showPlayer(player);
  showScores(scene);
});

dungeon.tick(({ scene }) => showScores(scene), { every: 0.5 });

// Bumping into a monster attacks it, and bumping into a player picks their pocket.

function steal(thief: Player, victim: Player): void {
  const pockets = Object.keys(LOOT).filter(
    (item) => victim.bag.count(item) > 0 && !(item === "shield" && victim.state.shielded),
  );
  const item = pockets[Math.floor(Math.random() * pockets.length)];
  if (!item) {
    thief.tell(`${victim.name} is in the way, and has nothing to steal.`);
    return;
  }
  victim.cancelTrade();
  victim.bag.remove(item);
  thief.bag.add(item);
  thief.tell(`You steal ${victim.name}'s ${item}.`);
  victim.tell(`${thief.name} steals your ${item}!`);
}

world.on("player.bump", ({ scene, player, other, thing }) => {
  if (isDead(player)) return;
  if (other) steal(player, other);
  else if (thing) attack({ scene, player, self: thing });
});

for (const deed of ["action", "player.step", "bag.add"] as const) {
  world.before(deed, (event) => {
    if (isDead(event.player)) event.cancel("You are dead. It will pass.");
  });
}

// Keys for what is otherwise in the menus.

dungeon.input("grab", {
  label: "Take what is in reach",
  keys: ["Space"],
  action: true,
  press({ scene, player }) {
    const { at } = player;
    const loot = onTheFloor(scene).filter((thing) => (thing.kind ?? "") in LOOT && steps(thing.at, at) < 1.5);
    const [self] = loot.sort((a, b) => steps(a.at, at) - steps(b.at, at));
    if (self && !isDead(player)) take({ scene, player, self });
    else player.tell("There is nothing in reach to take.");
  },
});

dungeon.input("quaff", {
  label: "Drink a potion",
  keys: ["KeyQ"],
  action: true,
  press: ({ player }) => (player.bag.count("potion") > 0 ? drink(player) : player.tell("You have no potion.")),
});

dungeon.input("guard", {
  label: "Raise or lower your shield",
  keys: ["KeyR"],
  action: true,
  press: ({ player }) => (player.bag.count("shield") > 0 ? toggleShield(player) : player.tell("You have no shield.")),
});

dungeon.input("light", {
  label: "Light the whole board, for you alone",
  keys: ["KeyK"],
  owner: true,
  press({ player }) {
    player.allSeeing = !player.allSeeing;
    player.tell(player.allSeeing ? "The board is lit." : "The board is dark again.");
  },
});
