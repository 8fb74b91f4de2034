import { signal } from "@preact/signals";
import type { Session } from "./session";

/** The oldest lines are forgotten beyond this. */
const HISTORY = 100;
/** Lines typed ahead beyond this are refused. */
const MOST_QUEUED = 32;
/** Milliseconds that a `wait` lasts. */
const PATIENCE = 10_000;

/** Whether a line must stay out of sight and out of the history. */
export function isSecret(line: string): boolean {
  return /^\s*password\s+\S/i.test(line);
}

/** Runs typed lines, each after the one before has finished. The host reads all but `quit` and `wait`. */
export class Shell {
  /** The line under way, as it may be shown. */
  readonly running = signal<string>();
  /** The latest comes first. */
  readonly history: string[] = [];

  /** The first is under way. */
  #queue: string[] = [];
  /** The last line that `wait` need not look at: an entry of the log, and a line within it. */
  #waited = { id: 0, line: 0 };

  constructor(private readonly session: Session) {}

  enter(line: string): void {
    if (!isSecret(line) && line !== this.history[0]) {
      this.history.unshift(line);
      this.history.splice(HISTORY);
    }
    if (this.#queue.length >= MOST_QUEUED) this.#remark("Too many commands are waiting. Press Escape to drop them.");
    else if (this.#queue.push(line) === 1) void this.#drain(this.#queue);
  }

  /** Drops what was typed ahead, so that the next line runs at once. What the host has begun goes on. */
  interrupt(): void {
    this.#queue.length = 0;
    this.#queue = [];
    this.running.value = undefined;
  }

  async #drain(queue: string[]): Promise<void> {
    for (let line = queue[0]; line !== undefined; line = queue[0]) {
      const shown = isSecret(line) ? "password (hidden)" : line;
      this.running.value = shown;
      this.session.mirror.log.add({ kind: "typed", text: shown });
      await this.#run(line, () => queue !== this.#queue);
      queue.shift();
    }
    if (queue === this.#queue) this.running.value = undefined;
  }

  async #run(line: string, interrupted: () => boolean): Promise<void> {
    const [, verb = "", rest = ""] = /^(\S+)\s*(.*)$/.exec(line) ?? [];
    switch (verb.toLowerCase()) {
      case "quit":
        this.interrupt();
        this.session.connection.leave();
        break;
      case "wait":
        if (!rest) this.#remark("Wait for what? For example: wait arrives");
        else if (!(await this.#hear(rest)) && !interrupted()) this.#remark(`No line has said "${rest}".`);
        break;
      default:
        await this.session.commands.line(line);
    }
  }

  async #hear(text: string): Promise<boolean> {
    let stop = () => {};
    const heard = await new Promise<boolean>((settle) => {
      setTimeout(settle, PATIENCE, false);
      stop = this.session.mirror.log.entries.subscribe(() => this.#find(text) && settle(true));
    });
    stop();
    return heard;
  }

  #find(text: string): boolean {
    const waited = this.#waited;
    for (const { kind, id, text: lines } of this.session.mirror.log.entries.peek()) {
      if (kind !== "lines" || id < waited.id) continue;
      const line = lines
        .toLowerCase()
        .split("\n")
        .findIndex((each, index) => (id > waited.id || index > waited.line) && each.includes(text.toLowerCase()));
      if (line < 0) continue;
      this.#waited = { id, line };
      return true;
    }
    return false;
  }

  #remark(text: string): void {
    this.session.mirror.log.add({ kind: "remark", text });
  }
}
