// Three scenes in a line: meet a stranger, open a coffer, make a rod and catch a fish.

import { world } from "diorama";
import * as models from "./models";
import { decorate } from "./scenery";

world.about({
  name: "Fishing",
  description: "There are fish in the pond, and nothing to catch them with. Yet.",
  start: "meadow",
  playerState: { gifts: 0, caught: 0 },
});

// Items. Their hotspots are in models.ts, and those that no recipe names are decoys.

world.item("coin", {
  description: "Worn smooth by other people's pockets.",
  categories: ["money"],
  ...models.coin,
});
world.item("apple", {
  description: "Red on one side, where the sun found it.",
  categories: ["food"],
  ...models.apple,
  actions: {
    eat({ player }) {
      player.bag.remove("apple");
      player.tell("Crisp, and worth about one coin.");
    },
  },
});
world.item("stick", {
  description: "Long, and springy toward the tip.",
  categories: ["tackle"],
  ...models.stick,
});
world.item("wire", {
  description: "Fine enough to tie in a knot.",
  categories: ["tackle"],
  ...models.wire,
});
world.item("hook", {
  description: "An eye at one end and a point at the other.",
  categories: ["tackle"],
  ...models.hook,
});
world.item("stick-with-wire", {
  name: "stick with wire",
  description: "The wire's free edge dangles, waiting for something.",
  categories: ["tackle"],
  ...models.strungStick,
});
world.item("rod", {
  name: "fishing rod",
  description: "Home-made, and the fish will never know.",
  categories: ["tackle"],
  ...models.fishingRod,
});
world.item("fish", { description: "A perch, looking surprised.", categories: ["food"], ...models.fish });

world.recipe("stick:tip", "wire:edge", "stick-with-wire");
world.recipe("stick-with-wire:edge", "hook:eye", "rod");

// The meadow.

const meadow = world.scene("meadow", {
  name: "Meadow",
  description: "Long grass, a path going north, and someone with nowhere to be.",
  size: [30, 30],
  spawn: [0, 0, 7],
  ground: "#86bb58",
});
meadow.portal("path", { at: [0, 0, -12], to: "ruin" });

const fireflies = meadow.decoration("fireflies", { at: [-3, 0, 0], ...models.fireflies, solid: false, hidden: true });

meadow.thing("stranger", {
  description: "His hat has seen more weather than he has.",
  at: [-3, 0, 0],
  turn: 30,
  ...models.stranger,
  greeting: "Fine day for standing about.",
  dialogue: {
    start: [
      {
        ask: "Hello there.",
        answer: "And hello to you.",
        next: "introduction",
        when: ({ player }) => !player.state.introduced,
      },
      {
        ask: "Hello again.",
        answer: "What is on your mind?",
        next: "topics",
        when: ({ player }) => player.state.introduced,
      },
      { ask: "Goodbye.", answer: "Mind the nettles." },
    ],
    introduction: [
      {
        ask: "Who are you?",
        answer: "A stranger. It is steady work. I sell apples on the side.",
        run({ player }) {
          player.state.introduced = true;
        },
        next: "topics",
      },
      { ask: "I must be going.", answer: "So must we all, in time." },
    ],
    topics: [
      {
        ask: "Can you spare a coin?",
        answer: "Here. Spend it locally.",
        run: ({ player }) => player.bag.add("coin"),
        next: "topics",
      },
      {
        ask: "Do you know any tricks?",
        answer: "Only the one. Watch the grass.",
        run: ({ scene }) => scene.emit("whistle"),
        next: "topics",
      },
      {
        ask: "Where can I fish?",
        answer: "North, past the ruin. Look in the coffer on your way, and tie things by their ends.",
        next: "topics",
      },
      { ask: "Goodbye.", answer: "Mind the nettles." },
    ],
  },
  shop: [{ pay: { coin: 2 }, get: { apple: 1 } }],
});

// He gives each player two coins at most. Coins from anywhere else are no business of his.
world.before("bag.add", (e) => {
  if (e.item !== "coin" || e.source !== "script" || e.thing?.id !== "stranger") return;
  if (e.player.state.gifts >= 2) e.cancel("The stranger pats his pockets. Two coins is all that he can spare.");
  e.player.state.gifts += 1;
});

world.on("whistle", ({ scene }) => {
  scene.tell("The stranger whistles, and fireflies rise out of the grass.");
  fireflies.show();
  scene.emit("settle", null, { after: 20, key: "fireflies" });
});

world.on("settle", ({ scene }) => {
  scene.tell("The fireflies settle.");
  fireflies.hide();
});

// The ruin.

const ruin = world.scene("ruin", {
  name: "Ruin",
  description: "What is left of a tower, with a coffer where the stairs used to be.",
  size: [30, 30],
  sky: "dawn",
  ground: "#7fa650",
});
ruin.portal("path", { at: [0, 0, 12], to: "meadow" });
ruin.portal("arch", { at: [0, 0, -12], to: "lake" });

ruin.thing("coffer", {
  description: "Oak and iron. The lock rusted away long ago.",
  at: [3, 0, 0],
  turn: -40,
  ...models.coffer,
  actions: {
    open({ player }) {
      if (player.state.opened) return player.tell("You have had your share of the coffer.");
      player.state.opened = true;
      player.tell("The lid creaks up.");
      player.bag.add("stick");
      player.bag.add("wire");
      player.bag.add("hook", 2);
    },
  },
});

// The lake.

const lake = world.scene("lake", {
  name: "Waterside",
  description: "Reeds stand around a still pond. Now and then a ring spreads on it.",
  size: [30, 30],
  sky: "dusk",
  ground: "#78b05e",
});
lake.portal("arch", { at: [0, 0, 12], to: "ruin" });

lake.thing("pond", {
  description: "Something is moving down there.",
  at: [0, 0, -2],
  ...models.pond,
  actions: {
    watch: ({ player }) => player.tell("A perch looks back at you, unafraid."),
  },
  use: {
    rod({ player, scene }) {
      player.state.caught += 1;
      scene.tell(`${player.name} casts, waits, and lands a fish.`);
      player.bag.add("fish");
    },
    "*": ({ player, item }) =>
      player.tell(`You dip the ${world.items[item]?.name} in the pond. The fish are not impressed.`),
  },
});

world.goal(({ player }) => player.bag.count("fish") > 0);

decorate({ meadow, ruin, lake });
