/** Whether the key belongs to the focused field or button, or to the browser, and so not to the game. */
export function isTaken(event: KeyboardEvent): boolean {
  return event.altKey || isTakenWithAlt(event);
}

/** Like `isTaken`, for a key that has a job with Alt. */
function isTakenWithAlt(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || isField(event.target) || worksControl(event);
}

export function isField(target: EventTarget | null): target is HTMLElement {
  const fields = "input:not([type=checkbox], [type=range], [type=file]), select, textarea";
  return target instanceof Element && target.matches(fields);
}

function worksControl({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (key.startsWith("Arrow")) return target.matches("[type=range]");
  return (key === " " || key === "Enter") && target.matches("button, input, summary");
}

/** What goes before a key's code to name it together with the modifier that is held, as in "Alt+ArrowUp". */
export function modifierOf({ altKey, shiftKey }: KeyboardEvent): string {
  return altKey ? "Alt+" : shiftKey ? "Shift+" : "";
}

/** What a press is for: the key's job with the modifier that is held, or else its job alone, unless it is taken. */
export function controlFor<Control>(
  event: KeyboardEvent,
  controlOf: (key: string) => Control | undefined,
): Control | undefined {
  const chord = controlOf(modifierOf(event) + event.code);
  if (chord) return isTakenWithAlt(event) ? undefined : chord;
  return isTaken(event) ? undefined : controlOf(event.code);
}

/** Which controls are held down. All are let go when the page loses focus or typing starts. */
export class Keys<Control extends string> {
  /** By `KeyboardEvent.code`. What a key holds can change while it is down, as a modifier comes and goes. */
  readonly #codes = new Set<string>();
  #held = new Set<Control>();
  /** Pressed since they were last asked about, so that a tap between two frames still counts. */
  readonly #tapped = new Set<Control>();
  /** Whether Alt has worked a control since it went down. */
  #altUsed = false;

  /** `controlOf` takes a code, with or without a modifier. `changed` hears of each control as it goes down or up. */
  constructor(
    private readonly controlOf: (key: string) => Control | undefined,
    signal: AbortSignal,
    private readonly changed?: (control: Control, down: boolean) => void,
  ) {
    addEventListener("keydown", (event) => this.#press(event), { signal });
    addEventListener("keyup", (event) => this.#lift(event), { signal });
    addEventListener("blur", () => this.#release(), { signal });
    addEventListener("contextmenu", ({ defaultPrevented }) => defaultPrevented || this.#release(), { signal });
    addEventListener("focusin", ({ target }) => isField(target) && this.#release(), { signal });
    signal.addEventListener("abort", () => this.#release());
  }

  /** Ask once a frame. */
  active(control: Control): boolean {
    return this.#tapped.delete(control) || this.#held.has(control);
  }

  /** -1, 0 or 1. */
  axis(negative: Control, positive: Control): number {
    return Number(this.active(positive)) - Number(this.active(negative));
  }

  #press(event: KeyboardEvent): void {
    // macOS reports no key-up for keys that are let go while Command is down.
    if (event.metaKey) this.#release();
    const control = controlFor(event, this.controlOf);
    if (control) {
      // Alt with an arrow would otherwise go back in the browser's history.
      event.preventDefault();
      this.#altUsed ||= event.altKey;
      this.#codes.add(event.code);
      if (!event.repeat) this.#tapped.add(control);
    }
    this.#settle(modifierOf(event));
  }

  #lift(event: KeyboardEvent): void {
    // Some browsers open their menu when Alt comes up.
    if (event.key === "Alt" && this.#altUsed) event.preventDefault();
    this.#altUsed &&= event.altKey;
    this.#codes.delete(event.code);
    this.#settle(modifierOf(event));
  }

  #release(): void {
    this.#codes.clear();
    this.#tapped.clear();
    this.#settle("");
  }

  #settle(modifier: string): void {
    const before = this.#held;
    const controls = [...this.#codes].map((code) => this.controlOf(modifier + code) ?? this.controlOf(code));
    this.#held = new Set(controls.filter((control) => control !== undefined));
    for (const control of before) if (!this.#held.has(control)) this.changed?.(control, false);
    for (const control of this.#held) if (!before.has(control)) this.changed?.(control, true);
  }
}
