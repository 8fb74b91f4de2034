import type { Heading } from "../world/game";
import type { Turn } from "../world/ride";
import type { Order } from "./outbox";

export type Moves = ReturnType<typeof movesOver>;

/** What a player does in a game. It is for this moment only, so with no link it is dropped, and gets no number. */
export function movesOver(send: (order: Order) => bigint | undefined) {
  return {
    press: (input: string, down: boolean) => send({ case: "press", value: { input, release: !down } }),
    step: (heading: Heading) => send({ case: "step", value: { heading } }),
    steer: ({ at, heading }: Turn) => send({ case: "steer", value: { at, way: { case: "heading", value: heading } } }),
  };
}
