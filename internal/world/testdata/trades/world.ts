import { world } from "diorama";

world.bag("main", { slots: 2 });
for (const id of ["coin", "gem", "rope", "lasso"]) world.item(id);
world.recipe("rope", "coin", "lasso");

const fair = world.scene("fair");
world.scene("road").portal("gate", { at: [0, 0, 4], to: "fair" });
fair.portal("gate", { at: [0, 0, -4], to: "road" });
fair.thing("booth", {
  at: [2, 0, 0],
  shop: [{ get: { coin: 3 } }, { get: { gem: 1 } }, { get: { rope: 1 } }],
  actions: { tip: ({ player }) => player.bag.remove("coin") },
});
