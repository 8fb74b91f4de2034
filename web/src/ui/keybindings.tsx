import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ACTIONS, type Action, ALL_ACTIONS, isReserved, keyFor, rebind } from "../input/bindings";
import { preferences } from "../preferences";
import { useClient } from "./client";
import { Button } from "./panel";

const ADVICE = "Choose a key to change it. Enter opens the chat, Esc closes panels, and numbers pick from lists.";

export function KeyBindings() {
  const { layout } = useClient();
  const changing = useSignal<Action>();
  const listening = useRef<AbortController | undefined>(undefined);
  const news = useSignal(ADVICE);

  const stop = (outcome = ADVICE) => {
    listening.current?.abort();
    changing.value = undefined;
    news.value = outcome;
  };
  const start = (action: Action) => {
    stop();
    listening.current = new AbortController();
    // While capturing, so that the key does not also do its old job.
    const options = { capture: true, signal: listening.current.signal };
    addEventListener("keydown", (event) => hear(action, event), options);
    addEventListener("pointerdown", () => stop(), options);
    changing.value = action;
    news.value = `Press a key for ${ACTIONS[action].label}, or Esc to keep this one.`;
  };
  const report = (action: Action) => `${ACTIONS[action].label} is now ${layout.label(keyFor(action))}.`;
  const hear = (action: Action, event: KeyboardEvent) => {
    if (event.key === "Tab") return stop();
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") return stop();
    if (event.repeat) return;
    if (isReserved(event)) {
      news.value = "That key has a job that cannot change. Press another, or Esc.";
      return;
    }
    const rival = rebind(action, event.code);
    stop(rival ? `${report(action)} That key was taken, so ${report(rival)}` : report(action));
  };
  const reset = () => {
    preferences.keys.value = {};
    stop("The keys are as they were at first.");
  };

  useLayoutEffect(() => () => listening.current?.abort(), []);

  return (
    <div class="bindings">
      <h3>Keys</h3>
      <p class="aside" role="status">
        {news.value}
      </p>
      <ul>
        {ALL_ACTIONS.map((action) => (
          <li key={action}>
            <button type="button" aria-pressed={changing.value === action} onClick={() => start(action)}>
              {ACTIONS[action].label} <kbd>{layout.label(keyFor(action))}</kbd>
            </button>
          </li>
        ))}
      </ul>
      <Button onClick={reset}>Reset the keys</Button>
    </div>
  );
}
