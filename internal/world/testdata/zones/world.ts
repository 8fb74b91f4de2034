import { world } from "diorama";

const marsh = world.scene("marsh");
world.scene("pit");

marsh.zone("mud", {
  at: [0, 0, -5],
  size: [4, 2],
  enter: ({ player }) => Object.assign(player, { speed: 1 }),
  leave: ({ player }) => Object.assign(player, { speed: null }),
});
marsh.zone("spring", { at: [5, 0, 0], radius: 1, enter: ({ player }) => player.teleport([0, 0, -5]) });
marsh.zone("hole", { at: [-5, 0, 0], radius: 1, enter: ({ player }) => player.teleport("pit") });

world.on("scene.start", ({ scene }) => console.log(scene.id, "starts"));
world.on("scene.enter", ({ scene, player }) => console.log(player.name, "enters", scene.id));
world.on("scene.leave", ({ scene, player }) => console.log(player.name, "leaves", scene.id));
world.on("zone.enter", ({ zone, player }) => player.tell(`Into the ${zone} at ${player.speed} m/s.`));
world.on("zone.leave", ({ zone, player }) => player.tell(`Out of the ${zone} at ${player.speed} m/s.`));
