import type { MessageInitShape } from "@bufbuild/protobuf";
import { encodeRequest, type Packet } from "../wire/packet";
import type { CommandSchema } from "../wire/request_pb";

export type Order = NonNullable<MessageInitShape<typeof CommandSchema>["kind"]>;

/** Further commands are refused, so that a long outage does not end in a flood. */
const MOST_UNFINISHED = 16;

interface Numbered {
  readonly order: Order;
  /** Given when first sent, since only a Welcome says which numbers are used up. */
  seq?: bigint;
}

interface Entry extends Numbered {
  readonly settle: (succeeded: boolean) => void;
}

/** Keeps each command until the host has finished it, across any number of links. */
export class Outbox {
  readonly #unfinished = new Set<Entry>();
  #seq = 0n;
  #send: ((packet: Packet) => void) | undefined;

  /** Resolves to whether the command was carried out. */
  add(order: Order): Promise<boolean> {
    if (this.#unfinished.size >= MOST_UNFINISHED) return Promise.resolve(false);
    return new Promise((settle) => {
      const entry = { order, settle };
      this.#unfinished.add(entry);
      this.#transmit(entry);
    });
  }

  /** Sends a command now or never, and returns its number if it went. Nothing is kept. */
  once(order: Order): bigint | undefined {
    const entry: Numbered = { order };
    this.#transmit(entry);
    return entry.seq;
  }

  /** Starts sending on a new link, whose host has run the commands up to `seq`. */
  resume(seq: bigint, send: (packet: Packet) => void): void {
    if (seq > this.#seq) this.#seq = seq;
    this.#send = send;
    for (const entry of this.#unfinished) this.#transmit(entry);
  }

  pause(): void {
    this.#send = undefined;
  }

  finish(seq: bigint, succeeded: boolean): void {
    for (const entry of this.#unfinished) {
      if (entry.seq !== seq) continue;
      this.#unfinished.delete(entry);
      entry.settle(succeeded);
    }
  }

  /** Gives up on everything, as the next link may be another character's. */
  abandon(): void {
    for (const entry of this.#unfinished) entry.settle(false);
    this.#unfinished.clear();
    this.#seq = 0n;
  }

  #transmit(entry: Numbered): void {
    if (!this.#send) return;
    entry.seq ??= ++this.#seq;
    this.#send(encodeRequest({ kind: { case: "command", value: { seq: entry.seq, kind: entry.order } } }));
  }
}
