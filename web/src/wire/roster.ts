// The decoder of the pose stream. docs/protocol.md gives the layout of a frame.

import { fromBinary } from "@bufbuild/protobuf";
import { FromHost, type WirePose } from "./packet";
import { Reader } from "./reader";
import { type Profile, ProfileSchema } from "./scenery_pb";

export interface Shown extends WirePose {
  readonly slot: number;
  readonly near: boolean;
  /** The same object for as long as the slot holds the same player. */
  readonly profile: Profile;
}

/** What one frame changed. */
export interface Changes {
  readonly tick: number;
  readonly moved: { readonly player: Shown; readonly teleport: boolean }[];
  /** Slots that are no longer shown. */
  readonly dropped: number[];
}

/** The players that the host shows to this client in one scene. */
export class Roster {
  readonly shown = new Map<number, Shown>();
  readonly #profiles = new Map<number, Profile>();
  /** In order of slot, which is how moves refer to them. */
  #near: Shown[] = [];

  /** Applies a frame or a key frame. A malformed one throws, and leaves the roster unusable. */
  apply(packet: Uint8Array): Changes {
    const reader = new Reader(packet);
    const key = reader.u8() === FromHost.keyFrame;
    const changes: Changes = { tick: reader.u16(), moved: [], dropped: [] };
    this.#readMoves(reader, changes);
    if (reader.done && !key) return changes;

    const gone = key ? [...this.shown.keys()] : [];
    if (key) this.shown.clear();
    if (!reader.done) {
      gone.push(...this.#readDrops(reader));
      this.#readPuts(reader, changes);
      this.#readTilts(reader);
    }
    changes.dropped.push(...gone.filter((slot) => !this.shown.has(slot)));
    this.#near = [...this.shown.values()].filter((player) => player.near).sort((a, b) => a.slot - b.slot);
    return changes;
  }

  #readMoves(reader: Reader, changes: Changes): void {
    for (let first = 0; !reader.done; ) {
      const mask = reader.u8();
      const groups = mask === 0 ? reader.uvarint() : 1;
      if (groups === 0) return;
      for (let bit = 0; bit < 8; bit++) {
        if ((mask & (1 << bit)) === 0) continue;
        const player = this.#near[first + bit];
        if (!player) throw new RangeError("the frame moves a player who is not near");
        changes.moved.push({ player, teleport: readStep(reader, player) });
      }
      first += 8 * groups;
    }
  }

  #readDrops(reader: Reader): number[] {
    const slots = [];
    for (let left = reader.uvarint(), slot = 0; left > 0; left--) {
      slot += reader.uvarint();
      this.shown.delete(slot);
      slots.push(slot);
    }
    return slots;
  }

  #readPuts(reader: Reader, changes: Changes): void {
    const count = reader.uvarint();
    const origin = { x: reader.varint(), y: reader.varint(), z: reader.varint() };
    for (let left = count, slot = 0; left > 0; left--) {
      const head = reader.uvarint();
      slot += head >>> 2;
      const x = origin.x + reader.varint();
      const y = origin.y + reader.varint();
      const z = origin.z + reader.varint();
      const yaw = reader.u8();
      if (head & 2) this.#profiles.set(slot, fromBinary(ProfileSchema, reader.bytes(reader.uvarint())));
      const profile = this.#profiles.get(slot);
      if (!profile) throw new RangeError("the frame puts a player who has no profile");
      const player = { slot, near: (head & 1) === 1, profile, x, y, z, yaw, pitch: 0, roll: 0 };
      this.shown.set(slot, player);
      changes.moved.push({ player, teleport: false });
    }
  }

  #readTilts(reader: Reader): void {
    for (let slot = 0; !reader.done; ) {
      slot += reader.uvarint();
      const player = this.shown.get(slot);
      if (!player) throw new RangeError("the frame tilts a player who is not shown");
      readTilt(reader, player);
    }
  }
}

function readTilt(reader: Reader, pose: WirePose): void {
  pose.pitch = reader.u8();
  pose.roll = reader.u8();
}

/** Moves the pose by one step, and says whether that was a teleport. */
function readStep(reader: Reader, pose: WirePose): boolean {
  const first = reader.u8();
  const form = first & 3;
  if (form === 3) {
    pose.x += reader.varint();
    pose.y += reader.varint();
    pose.z += reader.varint();
    pose.yaw = reader.u8();
    if (first & 8) readTilt(reader, pose);
    return (first & 4) !== 0;
  }
  const bits = first | (reader.u8() << 8);
  // Shifting a field up to bit 31 and back extends its sign.
  pose.x += (bits << 23) >> 25;
  pose.z += (bits << 16) >> 25;
  if (form >= 1) pose.yaw = reader.u8();
  if (form === 2) pose.y += reader.i8();
  return false;
}
