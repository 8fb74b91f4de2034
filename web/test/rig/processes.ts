import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));

/** Builds the binary, with the committed web/dist inside it, and returns its path. TESTED_BINARY names one instead. */
export function buildBinary(folder: string): string {
  if (process.env.TESTED_BINARY) return process.env.TESTED_BINARY;
  const binary = join(folder, process.platform === "win32" ? "diorama.exe" : "diorama");
  execFileSync("go", ["build", "-o", binary, "./cmd/diorama"], { cwd: REPOSITORY, stdio: "inherit" });
  return binary;
}

/** One run of the binary. */
export class Process {
  output = "";
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exited: Promise<unknown>;
  #read = 0;

  /** `home` stands in for the user's folders, so that no test touches the real ones. */
  constructor(binary: string, args: string[], home: string) {
    const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, AppData: home };
    this.#child = spawn(binary, args, { cwd: REPOSITORY, env });
    this.#exited = once(this.#child, "exit");
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => (this.output += text));
    }
  }

  type(...lines: string[]): void {
    for (const line of lines) this.#child.stdin.write(`${line}\n`);
  }

  /** Waits for text that follows whatever was last waited for, and returns the rest of its line. */
  async sees(text: string): Promise<string> {
    await expect.poll(() => this.output.slice(this.#read, this.output.lastIndexOf("\n"))).toContain(text);
    this.#read = this.output.indexOf(text, this.#read) + text.length;
    return this.output.slice(this.#read, this.output.indexOf("\n", this.#read)).trim();
  }

  /** As a closed laptop does: its sockets stay open, and nothing answers. */
  freeze(): void {
    this.#child.kill("SIGSTOP");
  }

  /** As `kill -9` does: the process gets no chance to tidy up. */
  async kill(): Promise<void> {
    this.#child.kill("SIGKILL");
    await this.#exited;
  }
}
