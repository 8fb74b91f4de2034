// The parts of the kit that the fishing story does not use.

import { world } from "diorama";

world.about({ name: "Workshop", uploads: true });
world.bag("pouch", { name: "pouch", accepts: ["food"] });
world.item("bread", { categories: ["food"], actions: { sniff: ({ player }) => player.tell("It is fresh.") } });
world.item("nail", { categories: ["metal"] });
world.item("plank");
world.item("shelf");
world.recipe("nail", "plank", "shelf");
world.item("handle", { hotspots: { tip: [0, 0.2, 0], grip: [0, -0.2, 0] } });
world.item("head", { hotspots: { eye: [0, -0.1, 0], face: [0.2, 0, 0] } });
world.item("hammer");
world.recipe("handle:tip", "head:eye", "hammer");

const shop = world.scene("workshop", { size: [120, 120], spawn: [0, 0, 4], speed: 2 });

shop.thing("locker", {
  at: [2, 0, 0],
  actions: {
    search({ player }) {
      player.bag.add("bread");
      player.bag.add("nail", 2);
      player.bag.add("plank");
    },
    unlock: ({ player }) => player.ask("code", { text: "What is the code?", number: true }),
  },
});
world.on("code", ({ player, answer }) =>
  player.ask("colour", { text: `${answer}. Which wire?`, choices: ["red", "blue"] }),
);
world.on("colour", ({ player, answer }) => player.ask("word", { text: `The ${answer} one. Any last words?` }));
world.on("word", ({ player, answer }) => player.tell(`You say ${answer}.`));

shop.thing("cart", {
  at: [-2, 0, 0],
  actions: {
    push({ self, player }) {
      self.move([-4, 0, -3]);
      player.tell("It rolls away.");
    },
  },
});

shop.thing("toolbox", {
  at: [0, 0, -2],
  actions: {
    open({ player }) {
      player.bag.add("handle");
      player.bag.add("head");
    },
  },
});

shop.thing("clerk", {
  at: [4, 0, 5],
  shape: "person",
  greeting: "Mind the splinters.",
  dialogue: { start: [{ ask: "I will.", answer: "Good." }] },
  shop: [{ pay: { nail: 1 }, get: { bread: 1 } }],
});

for (let index = 0; index < world.setting("CLUTTER", 0); index++) {
  shop.thing(`crate${index}`, {
    shape: "box",
    size: 0.4,
    at: [(index % 100) - 50, 0, -6 - Math.floor(index / 100) / 2],
  });
}
