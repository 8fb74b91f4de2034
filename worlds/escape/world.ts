import { type SceneOptions, world } from "diorama";
import * as props from "./props";

world.about({ name: "The Astronomer's Tower", description: "The door has shut behind you. The only way out is up." });

// Each player, or each group of friends, gets a tower of their own.
const room: SceneOptions = {
  size: [12, 10],
  spawn: [0, 0, 3],
  sky: "night",
  ground: "#2c3040",
  instances: { per: "group" },
};

const cellar = world.scene("cellar", {
  ...room,
  name: "Cellar",
  description: "The hatch has slammed over your head. Something glints in the drain.",
});

props.furnishCellar(cellar);

world.item("magnet", {
  description: "A horseshoe magnet. The poles pull hard.",
  ...props.magnet,
  hotspots: { bend: [0, 0.12, 0], poles: [0, -0.12, 0] },
});

cellar.thing("crate", {
  at: [-4, 0, -1],
  ...props.crate,
  actions: {
    search({ player }) {
      if (player.state.searched) return player.tell("Only straw is left.");
      player.state.searched = true;
      player.bag.add("magnet");
    },
  },
});

world.item("broom", { ...props.broom, hotspots: { handle: [0, 0.5, 0], bristles: [0, -0.5, 0] } });
world.item("grabber", { description: "A magnet with a long reach.", ...props.grabber });
world.item("key", { name: "iron key", ...props.key });
world.recipe("magnet:bend", "broom:handle", "grabber");

cellar.thing("cupboard", {
  at: [4.2, 0, -4],
  ...props.cupboard,
  actions: {
    open({ player }) {
      if (player.state.swept) return player.tell("A spider glares at you.");
      player.state.swept = true;
      player.bag.add("broom");
    },
  },
});

cellar.thing("drain", {
  description: "An iron key lies at the bottom, deeper than your arm is long.",
  at: [2, 0, 0],
  ...props.drain,
  use: {
    magnet: ({ player }) => player.tell("The key twitches. If only the magnet had a handle."),
    broom: ({ player }) => player.tell("It reaches the key, but nothing makes the key hold on."),
    grabber({ player }) {
      if (player.bag.count("key") > 0) return player.tell("Nothing else down there is worth having.");
      player.tell("Clink!");
      player.bag.add("key");
    },
  },
});

const stairs = cellar.portal("stairs", { at: [0, 0, -4.3], ...props.stairs, to: "library", hidden: true });

cellar.thing("door", {
  at: [0, 0, -4.6],
  ...props.door,
  actions: { open: ({ player }) => player.tell("It is locked.") },
  use: {
    key({ self, scene, player }) {
      scene.tell(`${player.name} turns the key, and the door swings open.`);
      self.remove();
      stairs.show();
    },
  },
});

const library = world.scene("library", {
  ...room,
  name: "Library",
  description: "Books to the rafters, and someone whom you can see the books through.",
});
library.portal("down", { at: [-4.5, 0, 3.5], ...props.hatch, to: "cellar" });
props.furnishLibrary(library);

world.item("lens", { description: "Ground by hand, a long time ago.", ...props.lens });

library.thing("diary", {
  at: [3.5, 0, -1],
  ...props.diary,
  actions: {
    read({ player }) {
      player.state.read = true;
      player.tell("The comet came in 1759, and again in 1835. I shall wait for it, however long it takes.");
    },
  },
});

library.thing("ghost", {
  at: [-2.5, 0, -1],
  ...props.ghost,
  greeting: "Is it here yet? I must not miss it.",
  dialogue: {
    start: [
      { ask: "How do I get out?", answer: "By the roof. I set the gate to the year of its return.", next: "start" },
      {
        ask: "Are you waiting for the comet?",
        answer: "You know of it! Take my lens and look for me. My hands go through the telescope.",
        when: ({ player }) => player.state.read,
        once: true,
        run: ({ player }) => player.bag.add("lens"),
        next: "start",
      },
      { ask: "Goodbye.", answer: "Do read my diary. No one ever does." },
    ],
  },
});

const ladder = library.portal("ladder", { at: [0, 0, -4.3], ...props.ladder, to: "roof", hidden: true });

const gate = library.thing("gate", {
  description: "Its lock has four brass dials.",
  at: [0, 0, -4.6],
  ...props.gate,
  actions: { unlock: ({ player }) => player.ask("year", { text: "Which year do you dial?", number: true }) },
});

world.on("year", ({ player, scene, answer }) => {
  if (answer !== 1911) return player.tell("The dials spin back. How long does it stay away?");
  scene.tell(`${player.name} dials the year, and the gate rattles up.`);
  gate.hide();
  ladder.show();
});

const roof = world.scene("roof", {
  ...room,
  name: "Roof",
  description: "Stars all round, and a long way down.",
});
roof.portal("down", { at: [-4.5, 0, 3.5], ...props.hatch, to: "library" });
props.furnishRoof(roof);

const comet = roof.decoration("comet", { ...props.comet, hidden: true });

const balloon = roof.thing("balloon", {
  at: [3, 0, -2],
  ...props.balloon,
  hidden: true,
  actions: {
    board({ player, scene }) {
      player.state.escaped = true;
      scene.tell(`${player.name} sails away under the comet's tail. Escaped!`);
    },
  },
});

roof.thing("telescope", {
  at: [-2, 0, -2],
  ...props.telescope,
  actions: { peer: ({ player }) => player.tell("All is a blur. It needs a lens.") },
  use: {
    lens({ scene }) {
      scene.tell('There it is! "At last," sighs a voice below. "Do borrow my balloon."');
      comet.show();
      balloon.show();
    },
  },
});

world.goal(({ player }) => player.state.escaped);
