import { world } from "diorama";

const gym = world.scene("gym");

world.on("scene.wake", ({ scene }) => {
  scene.scratch.seconds = 0;
  scene.hud.timer("round", 60, { label: "Round" });
});
world.on("scene.join", ({ player }) => {
  player.scratch.lifted = 0;
  player.hud.bar("energy", 10, 10, { label: "Energy" });
});

gym.tick(
  ({ scene, dt }) => {
    scene.scratch.seconds += dt;
    if (scene.scratch.broken) throw new Error("The clock is broken.");
    for (const player of scene.players) if (player.holding("lift")) player.scratch.lifted += 1;
  },
  { every: 1 },
);

gym.input("lift", { label: "Lift", keys: ["Space"], held: true });
gym.input("break", {
  press({ scene }) {
    scene.scratch.broken = true;
  },
});
world.input("boast", {
  label: "Boast",
  cooldown: 5,
  press({ scene, player }) {
    const { lifted } = player.scratch;
    scene.hud.banner(`${lifted} lifts in ${Math.round(scene.scratch.seconds)} s`);
    scene.hud.scores("best", [{ name: player.name, score: lifted }], { label: "Best" });
    player.hud.bar("energy", 10 - lifted, 10, { label: "Energy" });
  },
});
