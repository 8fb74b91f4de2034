// The world as a transcript and a command line. The host writes the words, as it does for a terminal.

import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { preferences } from "../preferences";
import type { Entry } from "../session/log";
import { Shell } from "../session/shell";
import { useClient } from "./client";
import { CommandLine } from "./commandline";
import { Gauges } from "./gauges";
import { canDraw } from "./mode";
import { Reconnecting } from "./notices";
import { Button } from "./panel";

/** A reader who is within this many pixels of the end is following along. */
const FOLLOWING = 48;

/** Each cell of a map is two characters wide. */
const MAP_ROW = /^(##|~~|. )*(##|~~|\S)$/u;

export function TextMode() {
  const client = useClient();
  const shell = useMemo(() => new Shell(client), [client]);
  useEffect(() => () => shell.interrupt(), [shell]);
  return (
    <main class="text-mode">
      <header>
        <h1>{client.connection.world.value.title}</h1>
        <bdi class="aside">{client.mirror.me.value.name}</bdi>
        {canDraw.value && <Button onClick={() => (preferences.text.value = false)}>Play in 3D</Button>}
      </header>
      <Gauges />
      <Transcript />
      <Reconnecting />
      <CommandLine shell={shell} />
    </main>
  );
}

function Transcript() {
  const entries = useClient().mirror.log.entries.value;
  const log = useRef<HTMLDivElement>(null);
  // It is laid out from the bottom, so zero is its end, and it stays there when a keyboard rises.
  useLayoutEffect(() => {
    if (log.current && (log.current.scrollTop > -FOLLOWING || entries.at(-1)?.kind === "typed"))
      log.current.scrollTop = 0;
  }, [entries]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to do that.
    <div class="transcript" ref={log} role="log" aria-label="Story" aria-live="polite" tabIndex={0}>
      <div>
        {entries.map((entry) => (
          <Passage key={entry.id} entry={entry} />
        ))}
      </div>
    </div>
  );
}

/** Chat and notices are left out, since the host's lines tell of them too. */
function Passage({ entry: { kind, text } }: { entry: Entry }) {
  if (kind === "chat" || kind === "notice") return null;
  if (kind !== "lines") return <p class={kind}>{text}</p>;
  return text.split("\n").map((line, index) => <Line key={index} text={line} />);
}

/** The host lays lines out with signs and spaces. A screen reader would spell those out, and has headings to jump to. */
function Line({ text }: { text: string }) {
  const scene = /^== (.+) ==$/.exec(text)?.[1];
  if (scene) return <h2>{scene}</h2>;
  if (MAP_ROW.test(text)) return <p class="map">{text}</p>;
  if (!text.startsWith(" ")) return <p>{text}</p>;
  const [term, ...meaning] = text.trim().split(/ {2,}/);
  if (meaning.length === 0) return <p class="listed">{term}</p>;
  return (
    <p class="listed defined">
      <code>{term}</code> {meaning.join(" ")}
    </p>
  );
}
