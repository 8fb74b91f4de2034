import { useLayoutEffect, useRef } from "preact/hooks";
import type { Channel, Entry } from "../session/log";
import { useClient } from "./client";
import { guardComposition, submitting } from "./hooks";

export function Chat() {
  const { mirror, commands, desk } = useClient();
  const { channel, to } = desk.audience.value;

  const send = submitting((field, form) => {
    const text = field("text").trim();
    if (text.startsWith("/")) void commands.line(text.slice(1));
    else if (text) void commands.say(channel, text, channel === "private" ? to : "");
    form.reset();
    desk.chatField.current?.blur();
  });

  return (
    <section class="chat" aria-label="Chat">
      <History />
      <form onSubmit={send} onKeyDown={guardComposition}>
        <select
          aria-label="Channel"
          value={channel}
          onChange={({ currentTarget }) => desk.speakTo(currentTarget.value as Channel, to)}
        >
          <option value="nearby">Nearby</option>
          <option value="scene">Scene</option>
          {(Boolean(mirror.group.value?.members.length) || channel === "group") && <option value="group">Group</option>}
          {to && <option value="private">To {to}</option>}
        </select>
        <input
          ref={desk.chatField}
          name="text"
          aria-label="Message"
          placeholder="Say something, or /help"
          autocomplete="off"
          enterkeyhint="send"
          maxLength={500}
        />
      </form>
    </section>
  );
}

function History() {
  const entries = useClient().mirror.log.entries.value;
  const list = useRef<HTMLDivElement>(null);
  // The list is laid out from the bottom, so zero is its end.
  useLayoutEffect(() => {
    if (list.current && !list.current.matches(":hover")) list.current.scrollTop = 0;
  }, [entries]);
  return (
    <div class="history" ref={list} tabIndex={entries.length > 0 ? 0 : -1}>
      <div role="log">
        {entries.map((entry) => (
          <Line key={entry.id} entry={entry} />
        ))}
      </div>
    </div>
  );
}

function Line({ entry }: { entry: Entry }) {
  const { mirror, desk } = useClient();
  if (entry.kind === "notice") return <p class={`notice ${entry.tone}`}>{entry.text}</p>;
  if (entry.kind !== "chat") return <p class="lines">{entry.text}</p>;

  const { channel, from, to, text } = entry;
  const mine = from === mirror.me.value.name;
  const other = mine ? to : from;
  const where = { nearby: "", scene: "to all", group: "to group", private: mine ? `to ${to}` : "whispers" }[channel];
  return (
    <p class={channel}>
      <button type="button" class="speaker" tabIndex={-1} onClick={() => other && desk.speakTo("private", other)}>
        <bdi>{from}</bdi>
      </button>{" "}
      {where && <small>{where} </small>}
      <bdi>{text}</bdi>
    </p>
  );
}
