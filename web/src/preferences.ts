import { effect, type Signal, signal } from "@preact/signals";

/** How the player likes to play. It belongs to the browser, and holds for every character. */
export const preferences = {
  /** The camera that the player last chose, by their seat and the scene's cameras. */
  cameras: kept<Readonly<Record<string, string>>>("cameras", {}, isTable),
  quality: choice("quality", ["auto", "low", "high"]),
  /** From 0 to 1. */
  volume: kept("volume", 0.8, (value) => typeof value === "number" && value >= 0 && value <= 1),
  statistics: flag("statistics"),
  /** Play in text, even where there could be a picture. */
  text: flag("text"),
  /** Have the browser speak every line of dialogue. */
  speech: flag("speech"),
  /** The keys that the player has chosen, by what they do. */
  keys: kept<Readonly<Record<string, string>>>("keys", {}, isTable),
};

function choice<const T extends string>(name: string, options: readonly [T, ...T[]]): Signal<T> {
  return kept(name, options[0], (value) => options.some((option) => option === value));
}

function flag(name: string): Signal<boolean> {
  return kept(name, false, (value) => typeof value === "boolean");
}

function isTable(value: unknown): boolean {
  return value instanceof Object && Object.values(value).every((each) => typeof each === "string");
}

/** A signal that outlasts the page. Only departures from `usual` are stored. */
function kept<T>(name: string, usual: T, valid: (value: unknown) => boolean): Signal<T> {
  const key = `diorama/preferences/${name}`;
  const stored = inStorage((storage) => JSON.parse(storage.getItem(key) ?? "null"));
  const preference = signal<T>(valid(stored) ? stored : usual);
  effect(() => {
    const { value } = preference;
    inStorage((storage) => (value === usual ? storage.removeItem(key) : storage.setItem(key, JSON.stringify(value))));
  });
  return preference;
}

/** Where the browser forbids storage, preferences last as long as the page. */
function inStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
