import { world } from "diorama";

world.item("oilCan", { name: "tin of oil", actions: { shake: ({ player }) => player.tell("Slosh.") } });

const mill = world.scene("mill", { name: "Old Mill" });
world.scene("loft", { name: "Hay Loft" });
mill.portal("steps", { at: [0, 0, -4], to: "loft" });
mill.thing("wheel", {
  name: "Great Wheel",
  description: "It creaks.",
  at: [8, 0, 0],
  use: { oilCan: ({ player }) => player.tell("The creaking stops.") },
  actions: {
    move: ({ player }) => player.tell("It turns."),
    "look under": ({ player }) => player.bag.add("oilCan"),
  },
});
mill.thing("sack", { at: [-2, 0, 0] });
