import { world } from "diorama";

world.bag("main", { slots: 3 });
world.bag("purse", { slots: 1, accepts: ["money"] });
world.item("coin", { categories: ["money"], stack: 10, description: "Heads on both sides." });
world.item("brick", { stack: 2 });
world.item("bun", {
  actions: {
    eat({ player }) {
      player.bag.remove("bun");
      player.tell("Gone in one bite.");
    },
  },
});

const yard = world.scene("yard");
yard.thing("heap", {
  at: [2, 0, 0],
  actions: {
    mint: ({ player }) => player.bag.add("coin", 12),
    bake: ({ player }) => player.bag.add("bun"),
    dig: ({ player }) => player.bag.add("brick", 3),
    count: ({ player }) => player.tell(`${player.bags.purse?.count("coin")} of ${player.bag.count("coin")}`),
    pay({ player }) {
      player.tell("Thank you.");
      player.bag.remove("coin", 100);
    },
    halve: ({ player }) => player.bag.add("coin", 0.5),
    misspell: ({ player }) => player.bag.add("brik"),
  },
});
