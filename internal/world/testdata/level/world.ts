import { world } from "diorama";

const hall = world.scene("hall", { level: "hall.wrl", spawn: [0, 0, 6] });

hall.thing("door", {
  node: "Door",
  pivot: [-0.5, 0, 0],
  actions: {
    open: ({ self }) => self.change({ turn: 90 }),
    close: ({ self }) => self.change({ turn: 0 }),
  },
});

hall.thing("plaque", {
  at: [-4, 2.7, -9],
  text: "The gallery",
  actions: { read: ({ player }) => player.tell(`You read it, ${player.at[1].toFixed(1)} m up.`) },
});
