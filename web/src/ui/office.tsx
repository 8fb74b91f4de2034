// The owner's page: who is where, what has gone wrong, and what can be done about it.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Office } from "../session/office";
import type { Overview } from "../wire/hosting_pb";
import { guardComposition, submitting, useInterval } from "./hooks";

/** Milliseconds between askings. */
const REFRESH = 3000;
const MOST_LISTED = 200;

type Give = (verb: string, object?: string) => Promise<boolean>;

export function OfficePage() {
  const office = useMemo(() => new Office(), []);
  const overview = useSignal<Overview | undefined>(undefined);
  const trouble = useSignal("");
  const last = useSignal({ text: "", refused: false });
  const asked = useRef({ latest: 0, waiting: 0 });

  const refresh = async () => {
    const turn = ++asked.current.latest;
    asked.current.waiting++;
    const outcome = await office.order("status").catch(unanswered);
    asked.current.waiting--;
    if (turn !== asked.current.latest) return;
    document.title = `Managing ${office.title || "a world"}`;
    trouble.value = outcome.refused ? outcome.text : "";
    if ("overview" in outcome) overview.value = outcome.overview;
  };
  const give: Give = async (verb, object) => {
    last.value = await office.order(verb, object).catch(unanswered);
    await refresh();
    return !last.value.refused;
  };
  useInterval(REFRESH, () => asked.current.waiting === 0 && void refresh());

  return (
    <main class="office">
      <header>
        <h1>{office.title || "Diorama"}</h1>
        <a href="./">Play</a>
      </header>
      <p role="status" class={trouble.value || last.value.refused ? "outcome refusal" : "outcome"}>
        {trouble.value || last.value.text}
      </p>
      {overview.value && <Sections overview={overview.value} give={give} />}
    </main>
  );
}

function unanswered({ message }: Error) {
  return { text: message, refused: true };
}

function Sections({ overview, give }: { overview: Overview; give: Give }) {
  const { scenes, failures, muted, banned, locked } = overview;
  return (
    <div class="sections">
      <Players overview={overview} give={give} />
      <Section title="Scenes">
        <ul>
          {scenes.map(({ name, players }, index) => (
            <li key={index}>
              <bdi>{name}</bdi> <small>{players.toLocaleString()} playing</small>
            </li>
          ))}
        </ul>
      </Section>
      <Section title="Everyone">
        <OrderForm verb="announce" label="Announcement" button="Announce" give={give} />
        <OrderForm verb="snapshot" label="Snapshot's name" button="Save" give={give} />
        <OrderForm verb="lock" label="Password for new players" button={locked ? "Change" : "Set"} give={give} />
        <p class="aside">
          {locked ? "New players need the password. " : "Anyone who has the link can join."}
          {locked && <Act verb="unlock" label="Remove the password" give={give} />}
        </p>
      </Section>
      <Section title="Muted and banned">
        <ul>
          {muted.map((name) => (
            <li key={`muted ${name}`}>
              <bdi>{name}</bdi> <Act verb="unmute" label="Unmute" name={name} give={give} />
            </li>
          ))}
          {banned.map((name) => (
            <li key={`banned ${name}`}>
              <bdi>{name}</bdi> <Act verb="unban" label="Unban" name={name} give={give} />
            </li>
          ))}
        </ul>
        <OrderForm verb="ban" label="Ban by name" button="Ban" give={give} />
      </Section>
      <Section title="Script errors">
        {failures.length === 0 && <p class="aside">None since the script was loaded.</p>}
        <ul>
          {failures.map(({ message, scene, count, at }) => (
            <li key={message}>
              <code>{message}</code>
              <small>
                {count.toLocaleString()}×, last in {scene} at {new Date(1000 * Number(at)).toLocaleTimeString()}
              </small>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}

function Players({ overview: { players, muted, scenes }, give }: { overview: Overview; give: Give }) {
  const sought = useSignal("");
  const found = players.filter(({ name }) => name.toLowerCase().includes(sought.value.toLowerCase()));
  const total = scenes.reduce((sum, scene) => sum + scene.players, 0);
  return (
    <Section title="Players">
      <input
        type="search"
        aria-label="Find a player"
        placeholder={`Find among ${total.toLocaleString()}`}
        onInput={({ currentTarget }) => (sought.value = currentTarget.value)}
      />
      <ul>
        {found.slice(0, MOST_LISTED).map(({ name, scene, owner }) => (
          <li key={name}>
            <span>
              <bdi>{name}</bdi> <small>{[owner && "owner", scene].filter(Boolean).join(", ")}</small>
            </span>
            {!owner && (
              <span class="actions">
                {!muted.includes(name) && <Act verb="mute" label="Mute" name={name} give={give} />}
                <Act verb="kick" label="Kick" name={name} give={give} />
                <Act verb="ban" label="Ban" name={name} give={give} />
              </span>
            )}
          </li>
        ))}
      </ul>
      {found.length > MOST_LISTED && <p class="aside">And {(found.length - MOST_LISTED).toLocaleString()} more.</p>}
    </Section>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Act({ verb, label, name, give }: { verb: string; label: string; name?: string; give: Give }) {
  return (
    <button type="button" class="button" aria-label={name && `${label} ${name}`} onClick={() => give(verb, name)}>
      {label}
    </button>
  );
}

function OrderForm({ verb, label, button, give }: { verb: string; label: string; button: string; give: Give }) {
  const send = submitting(async (field, form) => (await give(verb, field("object"))) && form.reset());
  return (
    <form class="row" onSubmit={send} onKeyDown={guardComposition}>
      <input name="object" required aria-label={label} placeholder={label} autocomplete="off" maxLength={500} />
      <button type="submit" class="button">
        {button}
      </button>
    </form>
  );
}
