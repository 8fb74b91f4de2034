import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action } from "../input/jobs";
import { controlFor, isTaken } from "../input/keys";
import { useClient } from "./client";

/** Hears Escape, and keys that are neither typing nor the browser's. The handler says whether it used the key. */
export function useHotkeys(handler: (event: KeyboardEvent) => boolean): void {
  useKeys((event) => (event.key === "Escape" ? !event.isComposing : !isTaken(event)) && handler(event));
}

function useKeys(handler: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (!event.repeat && !event.defaultPrevented && latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** Runs when the key that the player has chosen for an action is pressed. */
export function useAction(action: Action, run: () => void): void {
  const { seats, keymap, seat } = useClient();
  useKeys((event) => {
    // The workbench has keys of its own.
    const meant = controlFor(event, (key) => keymap.jobOf(seat, key)) === action && !seats.first.desk.bench.value;
    if (meant) run();
    return meant;
  });
}

/** What is printed on the key for one of this player's jobs, or "" if it has none. */
export function useKeyLabel(): (job: string) => string {
  const { layout, keymap, seat } = useClient();
  return (job) => layout.label(keymap.keyFor(seat, job));
}

/** Lets the number keys pick from a list that counts from 1. */
export function useNumberKeys<T>(choices: readonly T[], pick: (choice: T) => void): void {
  useHotkeys(({ code }) => {
    const choice = choices[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
    if (choice !== undefined) pick(choice);
    return choice !== undefined;
  });
}

/** Runs at once, and then at an interval. */
export function useInterval(milliseconds: number, run: () => void): void {
  const latest = useRef(run);
  latest.current = run;
  useEffect(() => {
    latest.current();
    const timer = setInterval(() => latest.current(), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
}

/** Renders again at an interval, for what is read from the mirror but is not a signal. */
export function useRefresh(milliseconds: number): number {
  const count = useSignal(0);
  useInterval(milliseconds, () => count.value++);
  return count.value;
}

/** A module that is fetched once it is wanted. `load` must be the same function each time. */
export function useModule<T>(load: () => Promise<T>, wanted = true): T | "failed" | undefined {
  const [module, setModule] = useState<T | "failed">();
  useEffect(() => {
    if (wanted) load().then(setModule, () => setModule("failed"));
  }, [load, wanted]);
  return module;
}

/** A form's submit handler, given a way to read its fields. */
export function submitting(handler: (field: (name: string) => string, form: HTMLFormElement) => void) {
  return (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    handler((name) => String(fields.get(name) ?? ""), event.currentTarget);
  };
}

/** Keeps the Enter that ends an IME composition from submitting a form. Safari reports it as key 229. */
export function guardComposition(event: KeyboardEvent): void {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
}
