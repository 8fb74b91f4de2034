import { world } from "diorama";

world.item("pearl");
world.when("rich", {
  test: ({ player }) => player.bag.count("pearl") >= 2,
  run: ({ player }) => player.tell("You feel rich."),
});
world.when("first", {
  once: true,
  test: ({ player }) => player.bag.count("pearl") > 0,
  run: ({ player }) => player.tell("Your first pearl!"),
});
world.when("warned", { test: () => world.state.alarm, run: ({ player }) => player.tell("Your ears ring.") });

const reef = world.scene("reef");
reef.portal("rope", { at: [0, 0, -4], to: "boat" });
reef.thing("oyster", {
  at: [2, 0, 0],
  actions: {
    open: ({ player }) => player.bag.add("pearl"),
    poke: () => Object.assign(world.state, { alarm: true }),
  },
});
reef.when("company", {
  test({ scene }) {
    scene.tell("A test changes nothing.");
    return scene.players.length > 1;
  },
  run: ({ scene }) => scene.tell("It is getting crowded."),
});

world.scene("boat").when("alarm", { test: () => world.state.alarm, run: ({ scene }) => scene.tell("A bell rings.") });
