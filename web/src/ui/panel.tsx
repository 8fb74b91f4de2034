import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  class?: string;
  onClose?: () => void;
  closeLabel?: string;
  children: ComponentChildren;
}

export function Panel({ title, class: kind = "", onClose, closeLabel = "Close", children }: Props) {
  return (
    <section class={`panel ${kind}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {onClose && (
          <button type="button" class="close" aria-label={closeLabel} title={closeLabel} onClick={onClose}>
            ×
          </button>
        )}
      </header>
      {children}
    </section>
  );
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

/** Numbered to match `useNumberKeys`. */
export function Choices<T>(props: { choices: readonly T[]; label: (choice: T) => string; pick: (choice: T) => void }) {
  return (
    <ol class="choices">
      {props.choices.map((choice, index) => (
        <li key={index}>
          <button type="button" onClick={() => props.pick(choice)}>
            <kbd>{index + 1}</kbd>
            {props.label(choice)}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Scripts name things in lower case, to fit inside sentences. */
export function capital(text: string): string {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}
