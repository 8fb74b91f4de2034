import { distance } from "../world/measure";
import { useClient } from "./client";
import { useRefresh } from "./hooks";
import { capital, Panel } from "./panel";

const MOST_LISTED = 30;

/** The nearest things and players as a list: a way to reach what is out of sight, or without a pointer. */
export function Around() {
  const { mirror, desk } = useClient();
  useRefresh(1000);

  const things = [...mirror.things.value.values()]
    .filter(({ kind }) => kind !== "decoration")
    .map(({ id, name, leadsTo, at }) => ({
      key: `thing ${id}`,
      label: capital(name),
      detail: leadsTo && `to ${leadsTo}`,
      target: { kind: "thing", id } as const,
      at,
    }));
  const players = mirror.crowd.people.map(({ profile: { name }, pose }) => ({
    key: `player ${name}`,
    label: name,
    detail: "player",
    target: { kind: "player", name } as const,
    at: pose,
  }));
  // Chosen by distance but listed by name, so that rows stay put under the pointer.
  const rows = [...things, ...players]
    .map((row) => ({ ...row, metres: Math.round(distance(row.at, mirror.body.pose)) }))
    .sort((a, b) => a.metres - b.metres)
    .slice(0, MOST_LISTED)
    .sort((a, b) => a.label.localeCompare(b.label));

  return (
    <Panel title="Around you" takesFocus onClose={() => desk.toggle("around")}>
      <p class="aside">{mirror.setting.value?.description}</p>
      <div class="entries">
        {rows.map(({ key, label, detail, target, metres }) => (
          <button
            key={key}
            type="button"
            onClick={({ currentTarget }) => {
              // Where the list began, which keeps the menu clear of the toolbar.
              const { x, y } = (currentTarget.closest(".panel") ?? currentTarget).getBoundingClientRect();
              desk.drawer.value = undefined;
              desk.menu.value = { target, at: { x, y } };
            }}
          >
            <bdi>{label}</bdi> <small>{detail}</small> <small class="range">{metres} m</small>
          </button>
        ))}
      </div>
    </Panel>
  );
}
