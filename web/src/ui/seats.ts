import { signal } from "@preact/signals";
import { jobsFor } from "../input/jobs";
import { Keymap, type Seat } from "../input/keymap";
import { Layout } from "../input/layout";
import { preferences } from "../preferences";
import { createSession, type Session } from "../session/session";
import type { Client } from "./client";
import { Desk } from "./desk";

/** Those who play on this page: one, or two who share the keyboard and split the screen. Each has their own link. */
export class Seats {
  readonly first: Client;
  readonly second = signal<Client>();

  readonly #layout = new Layout();
  readonly #keymap = new Keymap(() => {
    const clients = [this.first, this.second.value].filter((client) => client !== undefined);
    return clients.map(({ seat, mirror }) => jobsFor(seat, mirror.rules.value));
  }, preferences.keys);

  constructor() {
    this.first = this.#seat(0, createSession());
  }

  addSecond(): void {
    if (this.second.value) return;
    const session = createSession(() => this.first.mirror.me.value.name);
    this.second.value = this.#seat(1, session);
    session.connection.open();
  }

  removeSecond(): void {
    this.second.peek()?.connection.leave();
    this.second.value = undefined;
  }

  #seat(seat: Seat, session: Session): Client {
    return {
      ...session,
      seat,
      seats: this,
      desk: new Desk(session.mirror, seat),
      layout: this.#layout,
      keymap: this.#keymap,
    };
  }
}
