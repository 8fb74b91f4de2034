import { world } from "diorama";

const sky = world.scene("sky", { movement: "fly", size: [80, 80], spawn: [0, 10, 0], speed: 10 });
sky.decoration({ at: [0, 0, -10], shape: "box", size: [80, 15, 1] });
sky.thing("nest", { at: [0, 3, -20], shape: "box", actions: { search: ({ player }) => player.tell("Three eggs.") } });

const kite = sky.thing("kite", {
  at: [10, 25, 0],
  shape: "cone",
  solid: false,
  touch: ({ player }) => player.tell("You brush the kite."),
});
sky.tick(({ dt }) => kite.glide([10, 25, kite.at[2] > 30 ? 0 : kite.at[2] + 2 * dt]));

sky.input("height", { press: ({ player }) => player.tell(`${Math.round(player.at[1])} m up.`) });
world.on("player.touch", ({ scene, player, other }) => scene.tell(`${player.name} touches ${other.name}.`));
