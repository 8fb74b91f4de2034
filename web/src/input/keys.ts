/** Whether the key belongs to the focused field or button, or to the browser, and so not to the game. */
export function isTaken(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || isField(event.target) || worksControl(event);
}

export function isField(target: EventTarget | null): target is HTMLElement {
  return target instanceof Element && target.matches("input:not([type=checkbox], [type=range], [type=file]), select");
}

function worksControl({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (key.startsWith("Arrow")) return target.matches("[type=range]");
  return (key === " " || key === "Enter") && target.matches("button, input, summary");
}

/** Which controls are held down. All are let go when the page loses focus or typing starts. */
export class Keys<Control extends string> {
  /** By `KeyboardEvent.code`, since two keys may hold one control. */
  readonly #held = new Map<string, Control>();
  /** Pressed since they were last asked about, so that a tap between two frames still counts. */
  readonly #tapped = new Set<Control>();

  constructor(
    private readonly controlOf: (code: string) => Control | undefined,
    signal: AbortSignal,
  ) {
    addEventListener("keydown", (event) => this.#press(event), { signal });
    addEventListener("keyup", ({ code }) => this.#held.delete(code), { signal });
    addEventListener("blur", () => this.#release(), { signal });
    addEventListener("contextmenu", ({ defaultPrevented }) => defaultPrevented || this.#release(), { signal });
    addEventListener("focusin", ({ target }) => isField(target) && this.#release(), { signal });
  }

  /** Ask once a frame. */
  active(control: Control): boolean {
    return this.#tapped.delete(control) || [...this.#held.values()].includes(control);
  }

  /** -1, 0 or 1. */
  axis(negative: Control, positive: Control): number {
    return Number(this.active(positive)) - Number(this.active(negative));
  }

  #press(event: KeyboardEvent): void {
    // macOS reports no key-up for keys that are let go while Command is down.
    if (event.metaKey) this.#release();
    const control = this.controlOf(event.code);
    if (!control || isTaken(event)) return;
    event.preventDefault();
    this.#held.set(event.code, control);
    if (!event.repeat) this.#tapped.add(control);
  }

  #release(): void {
    this.#held.clear();
    this.#tapped.clear();
  }
}
