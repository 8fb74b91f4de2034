import { type State, type ThingEvent, world } from "diorama";

const start = { count: 0, deep: { list: [] }, spare: "kept" };
world.about({ playerState: start });
world.state = start;

function each({ scene, self, player }: ThingEvent, visit: (state: State, kind: string) => void) {
  const states = { world: world.state, scene: scene.state, thing: self.state, player: player.state };
  for (const [kind, state] of Object.entries(states)) visit(state, kind);
}

function write(e: ThingEvent) {
  each(e, (state) => {
    state.count += 1;
    state.deep.list.push({ by: e.player.name });
    delete state.spare;
  });
}

const hall = world.scene("hall", { state: start });
const attic = world.scene("attic", { state: start });
hall.portal("ladder", { at: [0, 0, -4], to: "attic" });

for (const scene of [hall, attic]) {
  scene.thing("book", {
    at: [2, 0, 0],
    state: start,
    actions: {
      write,
      read: (e) => each(e, (state, kind) => e.player.tell(`${kind} ${JSON.stringify(state)}`)),
      blot(e) {
        write(e);
        e.scene.tell("Ink everywhere.");
        throw new Error("the pen broke");
      },
      date: ({ player }) => player.state.deep.list.push(new Date()),
      divide: ({ player }) => Object.assign(player.state, { count: 0 / 0 }),
      sign: ({ self, player }) => Object.assign(self.state, { owner: player }),
      peek: ({ player }) => player.tell(attic.state.count),
    },
  });
}
