import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isTaken } from "../input/keys";

/** Hears keys that are neither typing nor the browser's. The handler says whether it used the key. */
export function useHotkeys(handler: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (!isTaken(event) && !event.repeat && !event.defaultPrevented && latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** Lets the number keys pick from a list that counts from 1. */
export function useNumberKeys<T>(choices: readonly T[], pick: (choice: T) => void): void {
  useHotkeys(({ code }) => {
    const choice = choices[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
    if (choice !== undefined) pick(choice);
    return choice !== undefined;
  });
}

/** Renders again at an interval, for what is read from the mirror but is not a signal. */
export function useRefresh(milliseconds: number): number {
  const count = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => count.value++, milliseconds);
    return () => clearInterval(timer);
  }, [count, milliseconds]);
  return count.value;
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
