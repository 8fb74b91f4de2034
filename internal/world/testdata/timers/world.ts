import { world } from "diorama";

const quay = world.scene("quay");
const island = world.scene("island");
quay.portal("ferry", { at: [0, 0, -4], to: "island" });

quay.thing("clock", {
  at: [2, 0, 0],
  actions: {
    set: ({ scene }) => scene.emit("tide", { high: true }, { after: 30 }),
    snooze: ({ scene }) => scene.emit("tide", { high: false }, { after: 10, key: "nap" }),
    wind: ({ scene }) => scene.emit("tick", null, { every: 5 }),
    stop: ({ scene }) => scene.cancel("tick"),
    signal: () => island.emit("tide", { high: true }, { after: 5 }),
    fumble({ scene }) {
      scene.emit("tide", { high: true }, { after: 1 });
      island.emit("tide", { high: true });
      throw new Error("dropped it");
    },
    mumble: ({ scene }) => scene.emit("tyde"),
  },
});

world.on("tick", () => {
  throw new Error("one listener fails");
});
world.on("tick", ({ scene }) => scene.tell("Tick."));
world.on("tide", ({ scene, data }) => {
  scene.state.tides = (scene.state.tides ?? 0) + 1;
  scene.tell(`The tide is ${data.high ? "in" : "out"}.`);
});
world.on("scene.enter", ({ scene, player }) => player.tell(`Tides so far: ${scene.state.tides ?? 0}.`));
