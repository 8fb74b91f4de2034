import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault } from "../wire/hosting_pb";
import { useClient } from "./client";
import { submitting } from "./hooks";
import { Panel } from "./panel";
import { useTyping } from "./typing";

const MOST_SUGGESTED = 24;

/** What only a world's author sees: the console on F1, and what is wrong with the script. */
export function Authoring() {
  const { fault, open } = useClient().mirror.console;
  return (
    <div class="authoring">
      {fault.value && <Mistake fault={fault.value} dismiss={() => (fault.value = undefined)} />}
      {open.value && <Console close={() => (open.value = false)} />}
    </div>
  );
}

function Mistake({ fault, dismiss }: { fault: Fault; dismiss: () => void }) {
  const letters = [...fault.source];
  return (
    <Panel title={fault.stale ? "Your edit is not running" : "A handler failed"} class="mistake" onClose={dismiss}>
      <p role="alert">{fault.message}</p>
      {fault.source && (
        <pre>
          {letters.slice(0, fault.column - 1).join("")}
          <mark>{letters.slice(fault.column - 1).join("")}</mark>
        </pre>
      )}
      <p class="aside">
        {fault.stale ? "The last good version runs until you mend this and save." : "Nothing that it did has happened."}
      </p>
    </Panel>
  );
}

function Console({ close }: { close: () => void }) {
  const { connection, mirror } = useClient();
  const log = mirror.console;
  const field = useRef<HTMLInputElement>(null);
  const send = (line: string, complete: boolean) => {
    connection.ask({ case: "console", value: { line, complete } });
    return true;
  };
  const { draft, known, write, clear, onKeyDown } = useTyping({
    history: log.history,
    completions: log.completions.value,
    ask: (line) => send(line, true),
    ending: "",
  });
  const enter = () => {
    if (!draft.trim()) return;
    log.typed(draft);
    send(draft, false);
    clear();
  };
  useLayoutEffect(() => field.current?.focus(), []);

  const word = draft.search(/[^. (]*$/);
  return (
    <Panel title="Console" class="console" onClose={close}>
      <div class="scroll" role="log" tabIndex={-1}>
        <div>
          {log.lines.value.map(({ kind, text }, index) => (
            <p key={index} class={kind}>
              {text}
            </p>
          ))}
        </div>
      </div>
      <form onSubmit={submitting(enter)}>
        <input
          ref={field}
          value={draft}
          aria-label="Code"
          placeholder="Code, or help"
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          maxLength={2000}
          onInput={({ currentTarget }) => write(currentTarget.value)}
          onKeyDown={(event) => {
            event.stopPropagation();
            onKeyDown(event, close);
          }}
        />
      </form>
      <p class="aside">
        {known
          .slice(0, MOST_SUGGESTED)
          .map((line) => line.slice(word))
          .join("  ")}
      </p>
    </Panel>
  );
}
