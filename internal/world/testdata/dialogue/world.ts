import { world } from "diorama";

world.item("map");
world.scene("cellar");
const inn = world.scene("inn");
world.about({ start: "inn" });

inn.thing("host", {
  at: [2, 0, 0],
  greeting: "Welcome.",
  dialogue: {
    start: [
      { ask: "A map?", answer: "My last.", once: true, run: ({ player }) => player.bag.add("map"), next: "start" },
      {
        ask: "The room?",
        answer: "It is yours.",
        when: ({ self }) => !self.state.taken,
        run: ({ self }) => Object.assign(self.state, { taken: true }),
        next: "start",
      },
      { ask: "Sign me in.", run: ({ player }) => player.ask("signed", { text: "Name?" }), next: "start" },
      { ask: "The cellar?", answer: "Mind the step.", run: ({ player }) => player.teleport("cellar"), next: "start" },
      { ask: "Go to bed.", answer: "Gladly.", run: ({ self }) => self.hide(), next: "start" },
    ],
  },
});

world.on("signed", ({ player, answer }) => player.tell(`Signed as ${answer}.`));
