import { world } from "diorama";

world.item("peg", { hotspots: { head: [0, 0.1, 0], foot: [0, -0.1, 0] } });
world.item("board", { hotspots: { edge: [0.1, 0, 0], hole: [0, 0, 0] } });
for (const id of ["rack", "twig", "cross", "paper", "kite", "scroll"]) world.item(id);

world.recipe("peg:foot", "board:hole", "rack");
world.recipe("twig", "twig", "cross");
world.recipe("cross", "paper", "kite");

world.scene("shed").thing("shelf", {
  at: [2, 0, 0],
  actions: {
    raid({ player }) {
      for (const id of ["peg", "board", "twig", "paper"]) player.bag.add(id);
    },
    learn: () => world.recipe("paper", "peg", "scroll"),
    forget: () => world.removeRecipe("cross"),
    recall: () => world.recipe("twig", "twig", "cross"),
    tangle: () => world.recipe("rack", "twig", "peg"),
  },
});
