import { Roster } from "../wire/roster";
import { clamp } from "../world/measure";
import type { Person, Pose, Profile } from "../world/scenery";
import { FAR, NEAR, Track } from "../world/track";
import { toPose } from "./translate";

/** Milliseconds. */
const TICK = 50;
/** A frame is never taken to be older than this, so a lasting change of latency is soon forgotten. */
const OLDEST_FRAME = 300;

/** The other players in one scene. */
export class Crowd {
  readonly #roster = new Roster();
  readonly #people = new Map<number, { profile: Profile; pose: Pose; track: Track }>();
  #tick = 0;
  #tickTime = Number.NEGATIVE_INFINITY;

  constructor(private readonly ownSlot: number) {}

  get people(): Person[] {
    return [...this.#people.values()];
  }

  /** Takes a frame that arrived at `now`, in milliseconds. */
  receive(packet: Uint8Array, now: number): void {
    const { tick, moved, dropped } = this.#roster.apply(packet);
    const time = this.#timeOf(tick, now);
    for (const slot of dropped) this.#people.delete(slot);
    for (const { player, teleport } of moved) {
      if (player.slot === this.ownSlot || !this.#roster.shown.has(player.slot)) continue;
      const known = this.#people.get(player.slot);
      if (known?.profile.name === player.profile.name) {
        // The same player, perhaps in other clothes.
        known.profile = player.profile;
        known.track.add(toPose(player), time, player.near ? NEAR : FAR, teleport);
      } else {
        const track = new Track(toPose(player));
        this.#people.set(player.slot, { profile: player.profile, pose: track.pose, track });
      }
    }
  }

  advance(now: number): void {
    for (const { track } of this.#people.values()) track.advance(now);
  }

  /**
   * When a tick's frame would have arrived with no jitter. The estimate runs a little slow, and each
   * frame that comes sooner than expected pulls it back.
   */
  #timeOf(tick: number, now: number): number {
    const expected = this.#tickTime + ((tick - this.#tick) & 0xffff) * TICK * 1.02;
    this.#tickTime = Number.isFinite(expected) ? clamp(expected, now - OLDEST_FRAME, now) : now;
    this.#tick = tick;
    return this.#tickTime;
  }
}
