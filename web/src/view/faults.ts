// Files that could not be used. They are the author's to mend, so nothing here interrupts a player.

import { signal } from "@preact/signals";
import { fileName } from "./download";

/** A sentence for each, oldest first, with none repeated. */
export const faults = signal<readonly string[]>([]);

export function reportFault(kind: "model" | "node" | "picture" | "sound", address: string, cause: unknown): void {
  // three.js starts its messages with the name of a class, which means nothing to an author.
  const reason = cause instanceof Error ? cause.message.replace(/^THREE\.\w+: |\.$/g, "") : String(cause);
  const fault = `The ${kind} "${fileName(address)}" could not be loaded: ${reason}.`;
  if (faults.peek().includes(fault)) return;
  console.warn(fault);
  faults.value = [...faults.peek(), fault];
}
