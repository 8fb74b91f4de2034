import { world } from "diorama";

// The load of BenchmarkCluster. Each action of the pass is one kind of work for a node.
const ids = Array.from({ length: world.setting("DISTRICTS", 4) }, (_, i) => `district${i}`);
const districts = ids.map((id) => world.scene(id, { size: [40, 40] }));
const otherThan = (id: string) => (ids.indexOf(id) + 1 + Math.floor(Math.random() * (ids.length - 1))) % ids.length;

world.item("pass", {
  actions: {
    work({ player }) {
      player.state.work = Number(player.state.work ?? 0) + 1;
    },
    vote() {
      world.state.votes = Number(world.state.votes ?? 0) + 1;
    },
    signal({ scene }) {
      districts[otherThan(scene.id)]?.emit("signal");
    },
    travel({ player, scene }) {
      player.teleport(`district${otherThan(scene.id)}`);
    },
  },
});

world.on("signal", () => {});

world.on("scene.enter", ({ player }) => {
  if (player.bag.count("pass") > 0) return;
  player.bag.add("pass");
  player.teleport(`district${Number(player.name.split("-")[1]) % ids.length}`);
});
