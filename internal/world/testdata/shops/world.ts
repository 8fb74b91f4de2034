import { world } from "diorama";

for (const id of ["coin", "egg", "hen", "leaflet"]) world.item(id);

world.scene("market").thing("stall", {
  at: [6, 0, 0],
  shop: [
    { pay: { coin: 1 }, get: { egg: 2 } },
    { pay: { coin: 2, egg: 1 }, get: { hen: 1 }, stock: 1 },
    { get: { leaflet: 1 } },
    { pay: { hen: 1 }, get: { egg: 6 } },
  ],
  actions: {
    beg: ({ player }) => player.bag.add("coin", 5),
    restock: ({ self }) => self.restock(),
  },
});
