import { signal } from "@preact/signals";

/**
 * The page of the node that the player is at, which the world's files come from. The browser's own page may be gone,
 * and unit tests have none.
 */
export const source = signal(new URL(globalThis.location?.href ?? "about:blank"));
