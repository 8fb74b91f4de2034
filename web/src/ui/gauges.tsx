// The HUD that the script sets. All its words are shown as text.

import type { Gauge, Score } from "../world/game";
import { clamp, cssColor } from "../world/measure";
import { useClient } from "./client";
import { useRefresh } from "./hooks";

/** A longer scoreboard shows its top, and the player's own row. */
const MOST_ROWS = 8;

export function Gauges() {
  const { mirror, seat } = useClient();
  // Scoreboards go last, since their length changes and would move what is under them.
  const gauges = [...mirror.hud.gauges.value.values()].sort(
    (a, b) => Number(a.kind === "scores") - Number(b.kind === "scores"),
  );
  if (gauges.length === 0) return null;
  return (
    <section class="gauges" aria-label={seat === 0 ? "Game" : "The second player's game"}>
      {gauges.map((gauge) => (
        <div key={gauge.id} class={`gauge ${gauge.kind}`} style={tint(gauge.color)}>
          <Reading gauge={gauge} />
        </div>
      ))}
    </section>
  );
}

function Reading({ gauge }: { gauge: Gauge }) {
  if (gauge.kind === "scores") return <Scores label={gauge.label} rows={gauge.rows} />;
  const name = gauge.label || gauge.id;
  return (
    <>
      {gauge.label && <bdi class="label">{gauge.label}</bdi>}{" "}
      {gauge.kind === "text" && <bdi class="figure">{gauge.text}</bdi>}
      {gauge.kind === "timer" && <Clock name={name} ends={gauge.ends} />}
      {gauge.kind === "bar" && (
        <>
          <span class="figure" aria-hidden="true">
            {figure(gauge.value)} / {figure(gauge.max)}
          </span>
          <progress aria-label={name} value={clamp(gauge.value, 0, gauge.max)} max={gauge.max} />
        </>
      )}
    </>
  );
}

function Clock({ name, ends }: { name: string; ends: number }) {
  useRefresh(200);
  const left = Math.max(Math.ceil((ends - performance.now()) / 1000), 0);
  return (
    <span class="figure" role="timer" aria-label={name}>
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}

function Scores({ label, rows }: { label: string; rows: readonly Score[] }) {
  const me = useClient().mirror.me.value.name;
  const shown = rows.filter(({ name }, place) => place < MOST_ROWS || name === me);
  return (
    <table>
      <caption class="label">{label || "Scores"}</caption>
      <tbody>
        {shown.map(({ name, score, color, note }, place) => (
          <tr key={place} aria-current={name === me || undefined} style={tint(color)}>
            <th scope="row">
              {color !== undefined && <span class="swatch" />}
              <bdi>{name}</bdi> {note && <small>{note}</small>}
            </th>
            <td>{figure(score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Banner() {
  const banner = useClient().mirror.hud.banner.value;
  return (
    <div class="banner" role="status">
      {banner && (
        <p key={banner.text} style={tint(banner.color)}>
          <strong>{banner.text}</strong> {banner.detail}
        </p>
      )}
    </div>
  );
}

/** Runs down while the player waits for their next action. */
export function Rest() {
  const { hud, rules } = useClient().mirror;
  const rest = hud.rest.value;
  if (!rest || rules.value.cooldown === 0) return null;
  return <div key={rest.began} class="rest" style={{ animationDuration: `${rest.ends - rest.began}ms` }} />;
}

function tint(color: number | undefined): Record<string, string> {
  return color === undefined ? {} : { "--colour": cssColor(color) };
}

function figure(value: number): string {
  return value.toLocaleString(undefined, { maximumFractionDigits: 1 });
}
