import { world } from "diorama";

for (const id of ["gold", "silver", "ticket"]) world.item(id);

const market = world.scene("market", { size: [12, 12] });

market.thing("bank", {
  at: [0, 0, -1.5],
  actions: {
    borrow({ player }) {
      player.bag.add("gold", 100000);
      player.bag.add("silver", 100000);
    },
    audit({ player, scene }) {
      player.tell(`${world.state.trades ?? 0} trades and ${scene.state.sales ?? 0} sales.`);
    },
  },
  shop: [{ pay: { gold: 1 }, get: { ticket: 1 } }],
});

// These are saved apart from the bags, so they disagree with them if a commit is ever torn.
world.on("trade", () => {
  world.state.trades = (world.state.trades ?? 0) + 1;
});

world.on("buy", ({ scene }) => {
  scene.state.sales = (scene.state.sales ?? 0) + 1;
});
