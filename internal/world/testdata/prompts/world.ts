import { world } from "diorama";

world.scene("vault").thing("safe", {
  at: [2, 0, 0],
  actions: {
    dial: ({ player }) => player.ask("code", { text: "The code?", number: true, data: { tries: 1 } }),
    label: ({ player }) => player.ask("said", { text: "What name?" }),
    paint: ({ player }) => player.ask("said", { text: "Which colour?", choices: ["red", "sky blue"] }),
  },
});

world.on("code", ({ player, answer, data }) => {
  if (answer === 0) return player.tell(`It opens at try ${data.tries}.`);
  player.ask("code", { text: "Wrong. The code?", number: true, data: { tries: data.tries + 1 } });
});
world.on("said", ({ player, answer }) => player.tell(`So be it: ${answer}.`));
