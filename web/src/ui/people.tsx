import type { Company_Player } from "../wire/event_pb";
import { useClient } from "./client";
import { GroupMembers } from "./group";
import { useInterval } from "./hooks";
import { Panel } from "./panel";

/** Milliseconds between askings, while the list is open. */
const REFRESH = 3000;

/** Who is playing, in this scene and beyond. */
export function People() {
  const { connection, mirror, desk } = useClient();
  useInterval(REFRESH, () => connection.ask({ case: "who", value: true }));
  const company = mirror.company.value;
  const players = company?.players ?? [];
  const unlisted = (company?.total ?? 0) - players.length;
  return (
    <Panel title="People" takesFocus onClose={() => desk.toggle("people")}>
      {!company && <span class="spinner" />}
      <Roll title="Here" players={players.filter(({ here }) => here)} />
      <Roll title="Elsewhere" players={players.filter(({ here }) => !here)} />
      {unlisted > 0 && <p class="aside">And {unlisted.toLocaleString()} more.</p>}
      <GroupMembers />
      <Blocked />
      {mirror.owner.value && (
        <a class="button" href="?admin" target="_blank" rel="noopener">
          Manage this world
        </a>
      )}
    </Panel>
  );
}

function Blocked() {
  const { mirror, commands } = useClient();
  if (mirror.blocked.value.length === 0) return null;
  return (
    <div>
      <h3>Blocked</h3>
      <ul class="roll">
        {mirror.blocked.value.map((name) => (
          <li key={name}>
            <bdi>{name}</bdi>
            <button
              type="button"
              class="button"
              aria-label={`Unblock ${name}`}
              onClick={() => commands.block(name, true)}
            >
              Unblock
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Roll({ title, players }: { title: string; players: readonly Company_Player[] }) {
  if (players.length === 0) return null;
  return (
    <div>
      <h3>
        {title} <small class="range">{players.length}</small>
      </h3>
      <ul class="roll">
        {players.map((player) => (
          <Row key={player.name} player={player} />
        ))}
      </ul>
    </div>
  );
}

function Row({ player: { name, scene, here, owner } }: { player: Company_Player }) {
  const { mirror, commands, desk } = useClient();
  const me = name === mirror.me.value.name;
  const grouped = mirror.group.value?.members.includes(name);
  const approach = (label: string, spoken: string, run: () => unknown) => {
    const onClick = () => {
      desk.drawer.value = undefined;
      run();
    };
    return (
      <button type="button" class="button" aria-label={spoken} onClick={onClick}>
        {label}
      </button>
    );
  };
  return (
    <li>
      <p>
        <bdi>{name}</bdi> <small>{[me && "you", owner && "owner", !here && scene].filter(Boolean).join(", ")}</small>
      </p>
      {!me && !mirror.blocked.value.includes(name) && (
        <div class="actions">
          {approach("Whisper", `Whisper to ${name}`, () => desk.speakTo("private", name))}
          {here && approach("Trade", `Trade with ${name}`, () => commands.requestTrade(name))}
          {!grouped && approach("Invite", `Invite ${name} to your group`, () => commands.invite(name))}
          {approach("Block", `Block ${name}`, () => commands.block(name, false))}
        </div>
      )}
    </li>
  );
}
