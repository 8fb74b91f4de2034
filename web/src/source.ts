import { signal } from "@preact/signals";

/**
 * The page of the node that the player is at, which the world's files come from. The browser's own page may be gone,
 * and unit tests have none.
 */
export const source = signal(new URL(globalThis.location?.href ?? "about:blank"));

let stay = new AbortController();

/** Aborts when the player moves to another node, since the last may be frozen and never finish an answer. */
export function untilMoved(): AbortSignal {
  return stay.signal;
}

export function moveSource(page: URL): void {
  const left = source.peek();
  source.value = page;
  if (page.origin === left.origin) return;
  stay.abort();
  stay = new AbortController();
}
