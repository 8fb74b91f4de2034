/** Keys are named by position (`KeyboardEvent.code`), so that WASD is the same four keys on any layout. */
export type Bindings<Control extends string> = Readonly<Record<Control, readonly string[]>>;

/** Whether the key belongs to a text field or to the browser, and so not to the game. */
export function isTaken(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || isField(event.target);
}

function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input:not([type=checkbox]), textarea, select");
}

/** Which controls are held down. All are let go when the page loses focus or typing starts. */
export class Keys<Control extends string> {
  readonly #held = new Set<string>();
  /** Pressed since they were last asked about, so that a tap between two frames still counts. */
  readonly #tapped = new Set<string>();

  constructor(
    private readonly bindings: Bindings<Control>,
    signal?: AbortSignal,
  ) {
    const options = signal ? { signal } : {};
    addEventListener("keydown", (event) => this.#press(event), options);
    addEventListener("keyup", ({ code }) => this.#held.delete(code), options);
    addEventListener("blur", () => this.#release(), options);
    addEventListener("focusin", ({ target }) => isField(target) && this.#release(), options);
  }

  /** Ask once a frame. */
  active(control: Control): boolean {
    return this.bindings[control].filter((code) => this.#tapped.delete(code) || this.#held.has(code)).length > 0;
  }

  /** -1, 0 or 1. */
  axis(negative: Control, positive: Control): number {
    return Number(this.active(positive)) - Number(this.active(negative));
  }

  #press(event: KeyboardEvent): void {
    // macOS reports no key-up for keys that are let go while Command is down.
    if (event.metaKey) this.#release();
    const bound = Object.values<readonly string[]>(this.bindings).some((codes) => codes.includes(event.code));
    const pressesControl = event.code === "Space" && event.target !== document.body;
    if (!bound || isTaken(event) || pressesControl) return;
    event.preventDefault();
    this.#held.add(event.code);
    if (!event.repeat) this.#tapped.add(event.code);
  }

  #release(): void {
    this.#held.clear();
    this.#tapped.clear();
  }
}
