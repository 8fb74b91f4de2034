import { signal } from "@preact/signals";

/** Chromium has this, on secure pages only. */
interface LayoutNavigator extends Navigator {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  ShiftLeft: "Left Shift",
  ShiftRight: "Right Shift",
  Comma: ",",
  Period: ".",
  Semicolon: ";",
  Quote: "'",
};

/** What is printed on the player's keys. Where the browser will not say, each key tells when it is pressed. */
export class Layout {
  readonly #printed = signal<ReadonlyMap<string, string>>(new Map());

  constructor() {
    const { keyboard }: LayoutNavigator = navigator;
    keyboard?.getLayoutMap().then(
      (map) => (this.#printed.value = new Map(map)),
      // It is refused inside another site's frame.
      () => undefined,
    );
    addEventListener("keydown", (event) => this.#learn(event), { capture: true });
  }

  /** Of a key that may have a modifier before it. */
  label(key: string): string {
    return key.replace(/\w+$/, (code) => this.#labelOf(code));
  }

  #labelOf(code: string): string {
    const printed = this.#printed.value.get(code);
    if (!printed) return NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace(/(?<=[a-z])(?=[A-Z\d])/g, " ");
    // The capital of ß is two letters, and is on no key.
    return printed.toUpperCase().length === printed.length ? printed.toUpperCase() : printed;
  }

  #learn({ code, key, shiftKey, altKey, ctrlKey }: KeyboardEvent): void {
    const plain = /^\S$/u.test(key) && !shiftKey && !altKey && !ctrlKey && !code.startsWith("Numpad");
    if (plain && this.#printed.value.get(code) !== key)
      this.#printed.value = new Map(this.#printed.value).set(code, key);
  }
}
