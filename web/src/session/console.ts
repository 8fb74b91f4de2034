import { signal } from "@preact/signals";
import type { ConsoleReply, Fault } from "../wire/hosting_pb";

export interface ConsoleLine {
  readonly kind: "typed" | "answer" | "failure";
  readonly text: string;
}

/** Older lines are forgotten. */
const MOST_LINES = 500;

/** What the host has told its owner's console. */
export class ConsoleLog {
  /** Whether the host has a console for this player. */
  readonly allowed = signal(false);
  readonly open = signal(false);
  readonly lines = signal<readonly ConsoleLine[]>([]);
  readonly completions = signal<{ prefix: string; lines: readonly string[] }>();
  /** What is wrong with the script. */
  readonly fault = signal<Fault>();
  /** What was typed, the latest first. */
  readonly history: string[] = [];

  welcome(allowed: boolean): void {
    this.allowed.value = allowed;
    this.fault.value = undefined;
  }

  typed(line: string): void {
    if (this.history[0] !== line) this.history.unshift(line);
    this.#add("typed", [line]);
  }

  reply({ request, lines, failed }: ConsoleReply): void {
    if (request?.complete) this.completions.value = { prefix: request.line, lines };
    else this.#add(failed ? "failure" : "answer", lines);
  }

  report(fault: Fault): void {
    if (fault.message) this.#add("failure", [fault.message]);
    // A handler's failure in the last good version matters less than why the edit is not running.
    if (!fault.message || fault.stale || !this.fault.value?.stale) this.fault.value = fault.message ? fault : undefined;
  }

  #add(kind: ConsoleLine["kind"], texts: readonly string[]): void {
    this.lines.value = [...this.lines.value, ...texts.map((text) => ({ kind, text }))].slice(-MOST_LINES);
  }
}
