import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { guardComposition } from "./hooks";

interface Source {
  /** The latest first. */
  history: readonly string[];
  /** The host's last answer to `ask`. */
  completions: { prefix: string; lines: readonly string[] } | undefined;
  /** Asks how a line could go on, and says whether an answer will come. */
  ask: (line: string) => boolean;
  /** What follows a completion that is the only one. */
  ending: string;
}

/** A line being typed, with history on the arrows and completion on Tab. */
export function useTyping({ history, completions, ask, ending }: Source) {
  const draft = useSignal("");
  /** How far back in the history the line is, and what had been typed before going there. */
  const recalled = useRef({ steps: 0, typed: "" });
  /** Whether the host has been asked about the line, and Tab pressed before it answered. */
  const asking = useRef({ asked: false, tabbed: false });

  const known = completions?.prefix === draft.value ? completions.lines : undefined;
  const shared = sharedStart(known ?? []);
  const longer = shared.length > draft.value.length ? shared + (known?.length === 1 ? ending : "") : undefined;

  const write = (line: string) => {
    draft.value = line;
    asking.current = { asked: line !== "" && ask(line), tabbed: false };
  };
  const clear = () => {
    recalled.current.steps = 0;
    write("");
  };
  const recall = (by: number) => {
    const { steps, typed } = recalled.current;
    if (steps + by < 0 || steps + by > history.length) return;
    recalled.current = { steps: steps + by, typed: steps === 0 ? draft.value : typed };
    write(history[steps + by - 1] ?? typed);
  };
  /** Says whether Tab was used. With nothing to add it moves the focus as usual, so the field is no trap. */
  const complete = () => {
    const awaited = !known && asking.current.asked && !asking.current.tabbed;
    if (longer) write(longer);
    else if (awaited) asking.current.tabbed = true;
    return longer !== undefined || awaited;
  };
  /** Escape empties the line, and on an empty one calls `escaped`. */
  const onKeyDown = (event: KeyboardEvent, escaped: () => void) => {
    guardComposition(event);
    if (event.isComposing || event.shiftKey) return;
    if (event.key === "ArrowUp") recall(1);
    else if (event.key === "ArrowDown") recall(-1);
    else if (event.key === "Escape" && draft.value) clear();
    else if (event.key === "Escape") escaped();
    else if (event.key !== "Tab" || !complete()) return;
    event.preventDefault();
  };

  useLayoutEffect(() => {
    if (longer && asking.current.tabbed) write(longer);
  });
  return { draft: draft.value, known: known ?? [], write, clear, onKeyDown };
}

function sharedStart([first = "", ...rest]: readonly string[]): string {
  const letters = [...first];
  while (!rest.every((line) => line.startsWith(letters.join("")))) letters.pop();
  return letters.join("");
}
