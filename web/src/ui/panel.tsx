import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  class?: string;
  onClose?: () => void;
  closeLabel?: string;
  /** For a panel that the player opened: Tab goes on from it, and the focus returns when it closes. */
  takesFocus?: boolean;
  children: ComponentChildren;
}

export function Panel({ title, class: kind = "", onClose, closeLabel = "Close", takesFocus, children }: Props) {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => (takesFocus && section.current ? borrowFocus(section.current) : undefined), [takesFocus]);
  return (
    <section ref={section} class={`panel ${kind}`} aria-label={title} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        {onClose && (
          <button type="button" class="close" aria-label={closeLabel} title={closeLabel} onClick={onClose}>
            ×
          </button>
        )}
      </header>
      <div class="contents">{children}</div>
    </section>
  );
}

/** Returns the function that gives it back, unless the player has taken it elsewhere. */
function borrowFocus(panel: HTMLElement): () => void {
  const lender = document.activeElement;
  panel.focus({ preventScroll: true });
  return () => {
    if (lender instanceof HTMLElement && panel.contains(document.activeElement)) lender.focus();
  };
}

interface ButtonProps {
  onClick: () => unknown;
  primary?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, primary = false, disabled = false, children }: ButtonProps) {
  return (
    <button type="button" class={primary ? "button primary" : "button"} disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
}

export function Check(props: { setting: Signal<boolean>; disabled?: boolean; children: ComponentChildren }) {
  const { setting, disabled = false, children } = props;
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={setting.value}
        disabled={disabled}
        onChange={() => (setting.value = !setting.value)}
      />
      <span>{children}</span>
    </label>
  );
}

interface ChipsProps<T> {
  label: string;
  /** Each value, with what it is called. */
  options: readonly (readonly [T, string])[];
  chosen: T;
  choose: (value: T) => unknown;
}

/** One of a few. */
export function Chips<T>({ label, options, chosen, choose }: ChipsProps<T>) {
  return (
    <fieldset class="chips" aria-label={label}>
      {options.map(([value, name]) => (
        <button key={value} type="button" aria-pressed={value === chosen} onClick={() => choose(value)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

/** Numbered to match `useNumberKeys`. */
export function Choices<T>(props: { choices: readonly T[]; label: (choice: T) => string; pick: (choice: T) => void }) {
  return (
    <ol class="choices">
      {props.choices.map((choice, index) => (
        <li key={index}>
          <button type="button" aria-keyshortcuts={String(index + 1)} onClick={() => props.pick(choice)}>
            <Cap>{index + 1}</Cap>
            {props.label(choice)}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** The picture of a key on a button. It is no part of the button's name, and touch screens leave it out. */
export function Cap({ children }: { children: ComponentChildren }) {
  return (
    <span class="cap" aria-hidden="true">
      {children}
    </span>
  );
}

/** Scripts name things in lower case, to fit inside sentences. */
export function capital(text: string): string {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}
