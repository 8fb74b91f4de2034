import { world } from "diorama";

const yard = world.scene("yard", { spawn: [0, 0, 10] });
yard.decoration({ at: [0, 0, -10], shape: "box", size: [1, 3, 6] });

// The wall is between his two points.
yard.thing("guard", {
  at: [-5, 0, -10],
  shape: "person",
  patrol: [
    [5, 0, -10],
    [-5, 0, -10],
  ],
  speed: 2,
  dialogue: { start: [{ ask: "Goodbye.", answer: "Move along." }] },
});

yard.thing("dog", {
  at: [2, 0, 10],
  shape: "box",
  size: 0.5,
  actions: {
    call: ({ self, player }) => self.follow(player, { speed: 5 }),
    send: ({ self }) => self.walk([15, 0, 15], { speed: 5 }),
    stay: ({ self }) => self.stop(),
  },
});

world.on("thing.arrive", ({ scene, thing }) => scene.tell(`The ${thing.name} is at x = ${Math.round(thing.at[0])}.`));
