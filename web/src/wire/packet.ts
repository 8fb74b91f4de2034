// The packets of docs/protocol.md, other than frames.

import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { type Event, EventSchema } from "./event_pb";
import { RequestSchema } from "./request_pb";

export const PROTOCOL = 1;

/** The first byte of a packet from the host. */
export const FromHost = { event: 0, frame: 1, keyFrame: 2 } as const;
const FromClient = { request: 0, report: 1, receipt: 2 } as const;

export type Packet = Uint8Array<ArrayBuffer>;

/** Whole centimetres, and angles in 256ths of a turn. */
export interface WirePose {
  x: number;
  y: number;
  z: number;
  yaw: number;
  pitch: number;
  roll: number;
}

export function decodeEvent(packet: Uint8Array): Event {
  return fromBinary(EventSchema, packet.subarray(1));
}

export function encodeRequest(request: MessageInitShape<typeof RequestSchema>): Packet {
  return Uint8Array.of(FromClient.request, ...toBinary(RequestSchema, create(RequestSchema, request)));
}

export function encodeReport(frames: number, epoch: number, pose: WirePose): Packet {
  const view = new DataView(new ArrayBuffer(19));
  view.setUint8(0, FromClient.report);
  view.setUint16(1, frames, true);
  view.setUint8(3, epoch);
  view.setInt32(4, pose.x, true);
  view.setInt32(8, pose.y, true);
  view.setInt32(12, pose.z, true);
  view.setUint8(16, pose.yaw);
  view.setUint8(17, pose.pitch);
  view.setUint8(18, pose.roll);
  return new Uint8Array(view.buffer, 0, pose.pitch || pose.roll ? 19 : 17);
}

export function encodeReceipt(frames: number): Packet {
  return Uint8Array.of(FromClient.receipt, frames, frames >> 8);
}
