import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useClient } from "./client";
import { capital } from "./panel";

const MOST_SHOWN = 4;

/** The latest notices, each for as long as it takes to read. The chat log keeps them afterwards. */
export function Notices() {
  const { mirror, desk } = useClient();
  const notices = mirror.log.entries.value.filter((entry) => entry.kind === "notice" && entry.tone !== "social");
  // A key that is held against a wall brings the same notice over and over.
  const latest = notices.slice(-MOST_SHOWN).filter(({ text }, index, all) => text !== all[index + 1]?.text);
  const using = desk.using.value;
  return (
    <div role="status">
      {using && <p class="toast">Choose the thing to use the {mirror.item(using).name} on.</p>}
      {latest.map((entry) => entry.kind === "notice" && <Toast key={entry.id} text={entry.text} tone={entry.tone} />)}
    </div>
  );
}

function Toast({ text, tone }: { text: string; tone: string }) {
  const read = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => (read.value = true), 3500 + 55 * text.length);
    return () => clearTimeout(timer);
  }, [read, text]);
  return read.value ? null : <p class={`toast ${tone}`}>{text}</p>;
}

export function Reconnecting() {
  const { status, hindrance } = useClient().connection;
  if (status.value.is !== "reconnecting") return null;
  return (
    <p class="toast reconnecting" role="alert">
      <span class="spinner" /> Reconnecting… Your things are safe.
      {hindrance.value && `\n${capital(hindrance.value)}`}
    </p>
  );
}

export function Loading() {
  const { mirror } = useClient();
  const fraction = mirror.loading.value;
  if (fraction === undefined) return null;
  return (
    <label class="toast loading">
      Loading {mirror.setting.value?.name}…
      <progress value={fraction} />
    </label>
  );
}
