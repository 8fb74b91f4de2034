import { world } from "diorama";

world.about({ name: world.setting("TITLE", "Towns"), start: "east", uploads: true });
for (const id of ["gold", "silver", "ticket"]) world.item(id);

const towns = ["east", "north", "west"];
const count = (value: unknown) => Number(value ?? 0);

for (const id of towns) {
  const town = world.scene(id, { size: [12, 12], spawn: [0, 0, 0], description: `The ${id} town.` });
  towns
    .filter((to) => to !== id)
    .forEach((to, i) => {
      town.portal(to, { at: [i === 0 ? -2 : 2, 0, 2], to });
    });
  town.thing("bank", {
    at: [0, 0, -1],
    solid: false,
    shop: [{ pay: { gold: 1 }, get: { ticket: 1 } }],
    actions: {
      borrow({ player }) {
        player.bag.add("gold", 100000);
        player.bag.add("silver", 100000);
      },
      // The number is saved with the world, the scene and the player, so a torn commit shows.
      count({ player, scene }) {
        world.state.count = count(world.state.count) + 1;
        scene.state.count = count(scene.state.count) + 1;
        player.state.count = count(player.state.count) + 1;
        player.tell(`Number ${world.state.count}.`);
      },
      audit({ player, scene }) {
        const counts = [world.state.count, scene.state.count, player.state.count, scene.state.rung, world.state.trades];
        player.tell(`Audit ${counts.map(count).join(" ")}.`);
      },
      ring() {
        for (const other of towns) if (other !== id) world.scenes[other]?.emit("ring");
      },
      wind({ scene }) {
        scene.emit("alarm", null, { after: 1.5 });
      },
      queue({ player }) {
        player.teleport("booth");
      },
      flee({ player }) {
        player.teleport("west");
        player.tell("You flee.");
      },
    },
  });
}

world.scene("booth", { instances: { capacity: 2 } });

world.on("ring", ({ scene }) => {
  scene.state.rung = count(scene.state.rung) + 1;
});

world.on("alarm", () => {
  world.state.count = count(world.state.count) + 1000;
});

world.on("trade", () => {
  world.state.trades = count(world.state.trades) + 1;
});
