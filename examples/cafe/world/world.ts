import { world } from "diorama";

world.about({ name: "Corner Café", start: "terrace" });
world.item("coffee", { description: "On the house." });

const terrace = world.scene("terrace", { description: "Tables in the sun.", size: [16, 16], spawn: [0, 0, 2] });

terrace.thing("blackboard", {
  at: [-1.5, 0, 1],
  shape: "box",
  actions: {
    read({ player }) {
      player.tell(`Today: ${world.call("special", player.name)}.`);
    },
  },
});

// The Go program gives the bell its action, which raises this event.
terrace.thing("bell", { at: [1.5, 0, 1], shape: "sphere" });

world.on("service", ({ scene, data }) => {
  scene.tell(`The waiter nods to ${data}.`);
});
