// Which key does what, for everyone at the keyboard. Keys are named by position (`KeyboardEvent.code`), so that the
// four under the left hand are the same on any layout, and may have "Shift+" or "Alt+" before them.

import { computed, type ReadonlySignal, type Signal } from "@preact/signals";

/** A place at the keyboard. The second is taken only on a split screen. */
export type Seat = 0 | 1;

/** Something that a key can do. */
export interface Job {
  readonly name: string;
  readonly label: string;
  /** For each seat, best first. The player's choice replaces the first; the rest work while they are free. */
  readonly keys: readonly [first: readonly string[], second: readonly string[]];
}

/** A job, and the keys that now do it for one seat. */
export interface Binding {
  readonly seat: Seat;
  readonly job: Job;
  readonly keys: readonly string[];
}

/** Keys that panels, chat, numbered choices or the browser itself depend on. */
const RESERVED = /^(|Escape|Tab|(Numpad)?Enter|Digit\d|F\d+|(Control|Alt|Meta)(Left|Right))$/;

export function isReserved({ code, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return RESERVED.test(code) || key === "/" || ctrlKey || metaKey;
}

/** Shares the keys out, so that none has two jobs. */
export class Keymap {
  readonly bindings: ReadonlySignal<readonly Binding[]>;
  readonly #byKey: ReadonlySignal<ReadonlyMap<string, Binding>>;

  /** `jobs` gives each seat's, and the earlier of two gets a key that both want. `chosen` is the player's own keys. */
  constructor(
    jobs: () => readonly (readonly Job[])[],
    private readonly chosen: Signal<Readonly<Record<string, string>>>,
  ) {
    this.bindings = computed(() => shareOut(jobs(), chosen.value));
    this.#byKey = computed(() => new Map(this.bindings.value.flatMap((each) => each.keys.map((key) => [key, each]))));
  }

  /** The best key for a job, or "" if others have taken them all. */
  keyFor(seat: Seat, name: string): string {
    return this.bindings.value.find((each) => each.seat === seat && each.job.name === name)?.keys[0] ?? "";
  }

  /** The name of the job that a key does for a seat. */
  jobOf(seat: Seat, key: string): string | undefined {
    const binding = this.#byKey.value.get(key);
    return binding?.seat === seat ? binding.job.name : undefined;
  }

  /** Gives a job a key. Another whose best key that was gets the old one in exchange, and is returned. */
  rebind(binding: Binding, key: string): Binding | undefined {
    const rival = this.bindings.value.find((other) => idOf(other) !== idOf(binding) && other.keys[0] === key);
    const exchange = rival && { [idOf(rival)]: binding.keys[0] ?? "" };
    this.chosen.value = { ...this.chosen.value, ...exchange, [idOf(binding)]: key };
    return rival;
  }

  reset(): void {
    this.chosen.value = {};
  }
}

/** The name under which a choice of key is kept. */
export function idOf({ seat, job }: Pick<Binding, "seat" | "job">): string {
  return seat === 0 ? job.name : `second ${job.name}`;
}

/** Chosen keys go first. Then the second seat takes its own, since the first has keys to spare. */
function shareOut(jobs: readonly (readonly Job[])[], chosen: Readonly<Record<string, string>>): Binding[] {
  const bindings = ([0, 1] as const).map((seat) =>
    (jobs[seat] ?? []).map((job) => ({ seat, job, keys: [] as string[] })),
  );
  const owners = new Map<string, Seat>();
  const claim = ({ seat, keys }: (typeof bindings)[0][0], key: string | undefined) => {
    // With a modifier, another seat's key would change its meaning whenever this one pressed Shift.
    if (!key || owners.has(key) || (owners.get(key.replace(/^\w+\+/, "")) ?? seat) !== seat) return;
    owners.set(key, seat);
    keys.push(key);
  };
  const inTurn = [...bindings].reverse().flat();
  for (const binding of inTurn) claim(binding, chosen[idOf(binding)]);
  for (const binding of inTurn) {
    for (const key of binding.job.keys[binding.seat].slice(binding.keys.length)) claim(binding, key);
  }
  return bindings.flat();
}
