// Run `diorama dev` in this folder and open the link that it prints. Each save then shows at once.
// Positions are [east, up, south], in metres.

import { world } from "diorama";

world.about({ description: "A garden, and a shed that someone has locked." });

world.item("key", { name: "brass key", shape: "ring", color: "gold" });

// Players start in the first scene.
const garden = world.scene("garden", { description: "A lawn, a barrel and a shed.", size: [24, 24], spawn: [0, 0, 6] });

garden.thing("barrel", {
  at: [4, 0, 0],
  shape: "cylinder",
  color: "sienna",
  state: { searches: 0 }, // State is saved, which the script's own variables are not.
  actions: {
    search({ self, player }) {
      if (player.bag.count("key") > 0) return player.tell("Only rainwater.");
      self.state.searches += 1;
      player.tell(`You fish out key number ${self.state.searches}.`);
      player.bag.add("key");
    },
  },
});

garden.decoration({ at: [0, 0, -8], shape: "box", size: [5, 3, 4], color: "tan" });
garden.portal("door", { at: [0, 0, -5], to: "shed" });

world.before("portal", ({ player, to, cancel }) => {
  if (to === "shed" && player.bag.count("key") === 0) cancel("The door is locked.");
});

const shed = world.scene("shed", { description: "It smells of sawdust.", size: [10, 10], ground: "tan", sky: "dusk" });

shed.portal("door", { at: [0, 0, 4], to: "garden" });

shed.thing("gardener", {
  at: [0, 0, -2],
  shape: "person",
  greeting: "So you found the key.",
  dialogue: {
    start: [{ ask: "What now?", answer: "Open world.ts, and give me something to do." }],
  },
});
