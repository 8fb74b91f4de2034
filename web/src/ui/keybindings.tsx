import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Binding, idOf, isReserved } from "../input/keymap";
import { modifierOf } from "../input/keys";
import { useClient } from "./client";
import { Button } from "./panel";

const ADVICE = "Choose a key to change it. Enter opens the chat, Esc closes panels, and numbers pick from lists.";

export function KeyBindings() {
  const { layout, keymap } = useClient();
  const changing = useSignal<string>();
  const listening = useRef<AbortController | undefined>(undefined);
  const news = useSignal(ADVICE);

  const stop = (outcome = ADVICE) => {
    listening.current?.abort();
    changing.value = undefined;
    news.value = outcome;
  };
  const start = (binding: Binding) => {
    stop();
    listening.current = new AbortController();
    // While capturing, so that the key does not also do its old job.
    const options = { capture: true, signal: listening.current.signal };
    addEventListener("keydown", (event) => hear(binding, event), options);
    // Until it comes up, Shift may be the start of a pair.
    addEventListener("keyup", ({ key, code }) => key === "Shift" && choose(binding, code), options);
    addEventListener("pointerdown", () => stop(), options);
    changing.value = idOf(binding);
    news.value = `Press a key for ${titleOf(binding)}, or Esc to keep this one.`;
  };
  const hear = (binding: Binding, event: KeyboardEvent) => {
    if (event.key === "Tab") return stop();
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") return stop();
    if (event.repeat || event.key === "Shift" || event.key === "Alt") return;
    if (isReserved(event)) news.value = "That key has a job that cannot change. Press another, or Esc.";
    else choose(binding, modifierOf(event) + event.code);
  };
  const report = (binding: Binding) =>
    `${titleOf(binding)} is now ${layout.label(keymap.keyFor(binding.seat, binding.job.name)) || "without a key"}.`;
  const choose = (binding: Binding, key: string) => {
    const rival = keymap.rebind(binding, key);
    stop(rival ? `${report(binding)} That key was taken, so ${report(rival)}` : report(binding));
  };
  const reset = () => {
    keymap.reset();
    stop("The keys are as they were at first.");
  };

  useLayoutEffect(() => () => listening.current?.abort(), []);

  const listOf = (seat: number) =>
    keymap.bindings.value
      .filter((binding) => binding.seat === seat)
      .map((binding) => (
        <li key={idOf(binding)}>
          <button type="button" aria-pressed={changing.value === idOf(binding)} onClick={() => start(binding)}>
            {binding.job.label} <kbd>{layout.label(binding.keys[0] ?? "") || "none"}</kbd>
          </button>
        </li>
      ));
  const [first, second] = [listOf(0), listOf(1)];
  return (
    <div class="bindings">
      <h3>Keys</h3>
      <p class="aside" role="status">
        {news.value}
      </p>
      <ul>{first}</ul>
      {second.length > 0 && (
        <>
          <h3>The second player's keys</h3>
          <ul aria-label="The second player's keys">{second}</ul>
        </>
      )}
      <Button onClick={reset}>Reset the keys</Button>
    </div>
  );
}

function titleOf({ seat, job }: Binding): string {
  return seat === 0 ? job.label : `the second player's ${job.label}`;
}
