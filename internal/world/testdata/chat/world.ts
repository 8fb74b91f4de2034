import { world } from "diorama";

world.scene("plain", { size: [100, 100] }).portal("door", { at: [0, 0, -4], to: "hut" });
world.scene("hut");
world.on("chat", ({ channel, text }) => console.log(channel, text));
