import { useLayoutEffect, useRef } from "preact/hooks";
import { isSecret, type Shell } from "../session/shell";
import { useClient } from "./client";
import { submitting } from "./hooks";
import { useTyping } from "./typing";

/** Offered while the line is empty. */
const STAPLES = ["look", "bag", "who", "help"];
const MOST_SUGGESTED = 8;

export function CommandLine({ shell }: { shell: Shell }) {
  const { connection, mirror } = useClient();
  const field = useRef<HTMLInputElement>(null);
  const { draft, known, write, clear, onKeyDown } = useTyping({
    history: shell.history,
    completions: mirror.completions.value,
    ask(line) {
      if (!isSecret(line)) connection.ask({ case: "complete", value: line });
      return !isSecret(line);
    },
    ending: " ",
  });
  const enter = (line: string) => {
    if (line) shell.enter(line);
    clear();
  };

  useLayoutEffect(() => field.current?.focus(), []);

  const suggest = (line: string) => {
    if (!draft) return enter(line);
    write(`${line} `);
    field.current?.focus();
  };
  const suggestions = draft ? known.slice(0, MOST_SUGGESTED) : STAPLES;
  return (
    <form class="command-line" onSubmit={submitting(() => enter(draft.trim()))}>
      <div class="row">
        <input
          ref={field}
          class={isSecret(draft) ? "secret" : ""}
          value={draft}
          aria-label="Command"
          aria-describedby="command-advice"
          placeholder="What do you do?"
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterkeyhint="send"
          maxLength={500}
          onInput={({ currentTarget }) => write(currentTarget.value)}
          onKeyDown={(event) => onKeyDown(event, () => shell.interrupt())}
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
