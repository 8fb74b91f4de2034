// Files that could not be used. They are the author's to mend, so nothing here interrupts a player.

import { signal } from "@preact/signals";

export interface Fault {
  readonly kind: "model" | "node" | "picture" | "sound";
  /** Of the file or, for a node, its name. */
  readonly address: string;
  readonly reason: string;
}

/** Oldest first, and one for each address. */
export const faults = signal<readonly Fault[]>([]);

export function reportFault(kind: Fault["kind"], address: string, cause: unknown): void {
  if (faults.peek().some((fault) => fault.address === address)) return;
  // three.js starts its messages with the name of a class, which means nothing to an author.
  const reason = cause instanceof Error ? cause.message.replace(/^THREE\.\w+: |\.$/g, "") : String(cause);
  console.warn(`The ${kind} ${address} could not be loaded: ${reason}.`);
  faults.value = [...faults.peek(), { kind, address, reason }];
}
