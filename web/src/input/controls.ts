import { signal } from "@preact/signals";
import { ACTIONS } from "./jobs";
import type { Keymap, Seat } from "./keymap";
import { Keys } from "./keys";

export const CENTRED = { ahead: 0, right: 0 };

/** One player's held keys and touch controls, read as one. They go by the names of their jobs. */
export class Controls {
  /** How far the touch stick is pushed, within a circle of radius 1. */
  readonly stick = signal(CENTRED);
  /** Hears of each job as it goes down or up, at once and not at the next frame. */
  onChange: ((job: string, down: boolean) => void) | undefined;

  readonly #keys: Keys<string>;
  /** What is holding each job down. */
  readonly #holders = { keys: new Set<string>(), touch: new Set<string>() };
  readonly #touched = new Set<string>();

  constructor(keymap: Keymap, seat: Seat, until: AbortSignal) {
    const heldJobOf = (key: string) => {
      const job = keymap.jobOf(seat, key);
      return job === undefined || job in ACTIONS ? undefined : job;
    };
    this.#keys = new Keys(heldJobOf, until, (job, down) => this.#set(this.#holders.keys, job, down));
    addEventListener("blur", () => this.#letGo(), { signal: until });
    until.addEventListener("abort", () => this.#letGo());
  }

  /** Presses or releases a job's button on the screen. */
  touch(job: string, down: boolean): void {
    if (down) this.#touched.add(job);
    this.#set(this.#holders.touch, job, down);
  }

  held(job: string): boolean {
    return this.#holders.keys.has(job) || this.#holders.touch.has(job);
  }

  /** Whether a job is held, or was tapped since this was last asked. Ask once a frame. */
  active(job: string): boolean {
    return [this.#keys.active(job), this.#touched.delete(job), this.held(job)].includes(true);
  }

  /** -1, 0 or 1. */
  axis(negative: string, positive: string): number {
    return Number(this.active(positive)) - Number(this.active(negative));
  }

  #set(holder: Set<string>, job: string, down: boolean): void {
    const before = this.held(job);
    if (down) holder.add(job);
    else holder.delete(job);
    if (this.held(job) !== before) this.onChange?.(job, down);
  }

  #letGo(): void {
    this.stick.value = CENTRED;
    for (const job of this.#holders.touch) this.touch(job, false);
  }
}
