import { world } from "diorama";

world.about({ playerState: { log: { turns: 0 } } });
for (const item of ["cog", "spring", "clock"]) world.item(item);
world.kind("moth");
world.scene("hall").portal("stairs", { at: [0, 0, -3], to: "loft" });

world.scene("loft", { state: { turns: 0 } }).thing("crank", {
  at: [1, 0, 0],
  state: { turns: 0 },
  actions: {
    turn({ self, scene, player }) {
      self.state.turns++;
      scene.state.turns++;
      player.state.log.turns++;
      world.state.turns = (world.state.turns ?? 0) + 1;
      player.bag.add("cog", 2);
      player.bag.add("spring");
      self.change({ name: "worn crank" });
      scene.spawn("moth", { at: [3, 0, 3] });
      scene.emit("tick", {}, { every: 1 });
      world.recipe("cog", "spring", "clock");
    },
    read({ self, scene, player }) {
      player.tell(`Turns: ${[self.state.turns, scene.state.turns, player.state.log.turns, world.state.turns]}`);
    },
  },
});

world.on("tick", ({ scene }) => scene.tell("Tick."));
