import { world } from "diorama";

const garden = world.scene("garden", { size: [10, 30], spawn: [0, 0, 5] });

// The hedge runs from edge to edge, with the well just behind it.
const hedge = garden.decoration("hedge", { shape: "box", size: [12, 3, 0.2] });
garden.thing("well", { at: [0, 0, -1], actions: { draw: ({ player }) => player.tell("Cold water.") } });
const gnome = garden.thing("gnome", { at: [3, 0, 5], hidden: true, actions: { tickle: () => {} } });

world.kind("weed", {
  solid: false,
  state: { pulls: 0 },
  actions: {
    pull({ self, player }) {
      player.tell(`Pull ${++self.state.pulls}.`);
      if (self.state.pulls === 2) self.remove();
    },
  },
});

garden.thing("wand", {
  at: [-2, 0, 5],
  actions: {
    part: ({ player }) => hedge.hide({ for: player }),
    mend: () => hedge.show(),
    fell: () => hedge.remove(),
    reveal: ({ player }) => gnome.show({ for: player }),
    promote: () => gnome.change({ name: "king", hidden: false }),
    banish: () => gnome.move([0, 0, 14]),
    shun: ({ player }) => gnome.remove({ for: player }),
    sow: ({ scene }) => scene.spawn("weed", { at: [0, 0, 7] }),
    dream: ({ scene, player }) => scene.spawn("weed", { at: [1, 0, 7], name: "orchid", for: player }),
    list: ({ scene, player }) => player.tell(Object.keys(scene.things).join()),
    botch({ scene }) {
      hedge.remove();
      scene.spawn("weed", { name: "thistle" });
      gnome.change({ Opacity: 0 } as object);
    },
  },
});
