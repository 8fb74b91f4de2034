import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isSecret, type Shell } from "../session/shell";
import { useClient } from "./client";
import { guardComposition, submitting } from "./hooks";

/** Offered while the line is empty. */
const STAPLES = ["look", "bag", "who", "help"];
const MOST_SUGGESTED = 8;

export function CommandLine({ shell }: { shell: Shell }) {
  const { connection, mirror } = useClient();
  const field = useRef<HTMLInputElement>(null);
  const draft = useSignal("");
  /** How far back in the history the line is, and what had been typed before going there. */
  const recalled = useRef({ steps: 0, typed: "" });
  /** The line on which Tab was pressed before the host had said how it could go on. */
  const tabbed = useRef<string | undefined>(undefined);

  const completions = mirror.completions.value;
  const known = completions?.prefix === draft.value ? completions.lines : undefined;
  const shared = sharedStart(known ?? []);
  const longer = shared.length > draft.value.length ? shared + (known?.length === 1 ? " " : "") : undefined;

  const write = (line: string) => {
    draft.value = line;
    tabbed.current = undefined;
    if (line && !isSecret(line)) connection.ask({ case: "complete", value: line });
  };
  const enter = (line: string) => {
    if (line) shell.enter(line);
    recalled.current.steps = 0;
    write("");
  };
  const recall = (by: number) => {
    const { steps, typed } = recalled.current;
    if (steps + by < 0 || steps + by > shell.history.length) return;
    recalled.current = { steps: steps + by, typed: steps === 0 ? draft.value : typed };
    write(shell.history[steps + by - 1] ?? typed);
  };
  /** Says whether Tab was used. With nothing to add it moves the focus as usual, so the field is no trap. */
  const complete = () => {
    const awaited = !known && draft.value !== "" && !isSecret(draft.value) && tabbed.current === undefined;
    if (longer) write(longer);
    else if (awaited) tabbed.current = draft.value;
    return longer !== undefined || awaited;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    guardComposition(event);
    if (event.isComposing || event.shiftKey) return;
    if (event.key === "ArrowUp") recall(1);
    else if (event.key === "ArrowDown") recall(-1);
    else if (event.key === "Escape" && draft.value) enter("");
    else if (event.key === "Escape") shell.interrupt();
    else if (event.key !== "Tab" || !complete()) return;
    event.preventDefault();
  };

  useLayoutEffect(() => field.current?.focus(), []);
  useLayoutEffect(() => {
    if (longer && tabbed.current === draft.value) write(longer);
  });

  const suggest = (line: string) => {
    if (!draft.value) return enter(line);
    write(`${line} `);
    field.current?.focus();
  };
  const suggestions = draft.value ? (known ?? []).slice(0, MOST_SUGGESTED) : STAPLES;
  return (
    <form class="command-line" onSubmit={submitting(() => enter(draft.value.trim()))}>
      <div class="row">
        <input
          ref={field}
          class={isSecret(draft.value) ? "secret" : ""}
          value={draft.value}
          aria-label="Command"
          aria-describedby="command-advice"
          placeholder="What do you do?"
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterkeyhint="send"
          maxLength={500}
          onInput={({ currentTarget }) => write(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button type="submit" class="button primary">
          Send
        </button>
      </div>
      <fieldset class="chips" aria-label="Suggestions">
        {suggestions.map((line) => (
          <button key={line} type="button" onClick={() => suggest(line)}>
            {line}
          </button>
        ))}
      </fieldset>
      <p class="aside" id="command-advice">
        {shell.running.value
          ? `Doing “${shell.running.value}”. What you type now comes next; Esc stops waiting.`
          : "Type help for the commands. Tab completes one, and Up recalls the last."}
      </p>
    </form>
  );
}

function sharedStart([first = "", ...rest]: readonly string[]): string {
  const letters = [...first];
  while (!rest.every((line) => line.startsWith(letters.join("")))) letters.pop();
  return letters.join("");
}
