import { fromBinary } from "@bufbuild/protobuf";
import type { WebSocket } from "@playwright/test";
import { toPose } from "../../src/session/translate";
import type { Event } from "../../src/wire/event_pb";
import { decodeEvent, FromHost } from "../../src/wire/packet";
import { type Command, RequestSchema } from "../../src/wire/request_pb";
import { Roster } from "../../src/wire/roster";
import type { Pose } from "../../src/world/scenery";

type Of<Kind extends { case: unknown }, Case> = Extract<Kind, { case: Case; value: unknown }>["value"];

/** All that has passed over one of a page's sockets, decoded when it is asked for. */
export class Tap {
  readonly #in: Buffer[] = [];
  readonly #out: Buffer[] = [];

  constructor(socket: WebSocket) {
    socket.on("framereceived", ({ payload }) => this.#in.push(Buffer.from(payload)));
    socket.on("framesent", ({ payload }) => this.#out.push(Buffer.from(payload)));
  }

  /** Where the page has told the host that its player is. */
  get reports(): Pose[] {
    return this.#out
      .filter((packet) => packet[0] === 1)
      .map((packet) => {
        const [x = 0, y = 0, z = 0] = [4, 8, 12].map((offset) => packet.readInt32LE(offset));
        const [yaw = 0, pitch = 0, roll = 0] = packet.subarray(16);
        return toPose({ x, y, z, yaw, pitch, roll });
      });
  }

  /** Where the host has told the page that another player is, in a visit to one scene. */
  poseOf(name: string): Pose | undefined {
    const roster = new Roster();
    for (const packet of this.#in) if (packet[0] !== FromHost.event) roster.apply(packet);
    const player = [...roster.shown.values()].find(({ profile }) => profile.name === name);
    return player && toPose(player);
  }

  heard<Case extends Event["kind"]["case"]>(kind: Case): Of<Event["kind"], Case>[] {
    const events = this.#in.filter((packet) => packet[0] === FromHost.event).map((packet) => decodeEvent(packet).kind);
    return events.filter((event) => event.case === kind).map(({ value }) => value as Of<Event["kind"], Case>);
  }

  sent<Case extends Command["kind"]["case"]>(kind: Case): Of<Command["kind"], Case>[] {
    const orders = this.#out
      .filter((packet) => packet[0] === 0)
      .map((packet) => fromBinary(RequestSchema, packet.subarray(1)).kind)
      .flatMap((request) => (request.case === "command" ? request.value.kind : []));
    return orders.filter((order) => order.case === kind).map(({ value }) => value as Of<Command["kind"], Case>);
  }
}
