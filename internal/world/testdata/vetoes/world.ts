import { world } from "diorama";

for (const id of ["ore", "coal", "iron"]) world.item(id);
world.recipe("ore", "coal", "iron");

// A player says "ban EVENT" to have that event cancelled from then on.
world.on("chat", ({ text }) => {
  if (text.startsWith("ban ")) world.state.banned = text.slice(4);
});
for (const name of ["action", "use", "portal", "dialogue", "buy", "combine", "trade", "bell"] as const) {
  world.before(name, (e) => world.state.banned === name && e.cancel(`No ${name}.`));
}
for (const name of ["bag.add", "bag.remove"] as const) {
  world.before(name, (e) => world.state.banned === name && e.cancel(`No ${e.item} by ${e.source}.`));
}
world.before("chat", (e) => e.text.includes("turnip") && e.cancel());
world.on("bag.add", (e) => console.log(e.player.name, "got", e.count, e.item, "by", e.source));
world.on("trade", (e) => console.log(e.give, "for", e.get));
world.on("bell", ({ scene }) => scene.tell("Dong."));

const mine = world.scene("mine");
world.scene("hill");
mine.portal("shaft", { at: [0, 0, -4], to: "hill" });
mine.thing("seam", {
  at: [2, 0, 0],
  shop: [{ pay: { ore: 1 }, get: { coal: 1 } }],
  dialogue: { start: [{ ask: "Hello?", answer: "Hello? Hello?" }] },
  use: { ore: ({ player }) => player.tell("It fits.") },
  actions: {
    dig: ({ player }) => player.bag.add("ore", 5),
    ring: ({ scene }) => scene.emit("bell"),
    sneak({ player }) {
      try {
        player.bag.add("ore");
      } catch {
        player.tell("Never mind.");
      }
    },
  },
});
