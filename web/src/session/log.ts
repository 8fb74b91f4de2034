import { signal } from "@preact/signals";

export type Channel = "nearby" | "scene" | "private" | "group";
export type Tone = "story" | "refusal" | "bag" | "social";

type Message =
  | { kind: "chat"; text: string; channel: Channel; from: string; to: string }
  | { kind: "notice"; text: string; tone: Tone }
  /** Text play: the host's lines, the player's own, and the client's remarks on those. */
  | { kind: "lines" | "typed" | "remark"; text: string };

export type Entry = Readonly<Message & { id: number }>;

/** The oldest entries give way beyond this. */
const CAPACITY = 300;

/** All that the player has been told, oldest first. */
export class Log {
  readonly entries = signal<readonly Entry[]>([]);
  #lastId = 0;

  add(message: Message): void {
    this.entries.value = [...this.entries.value.slice(1 - CAPACITY), { ...message, id: ++this.#lastId }];
  }

  clear(): void {
    this.entries.value = [];
  }
}
