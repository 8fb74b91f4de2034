import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { statistics } from "../play";
import type { Traffic } from "../session/traffic";
import { useClient } from "./client";
import { useInterval } from "./hooks";

type Rows = readonly (readonly [string, string])[];
type Sample = Traffic & { time: number };

/** Figures for the picture and the link, over the last second. */
export function Statistics() {
  const { connection } = useClient();
  const last = useRef<Sample | undefined>(undefined);
  const network = useSignal<Rows>([]);
  useInterval(1000, () => {
    const sample = { ...connection.traffic, time: performance.now() };
    if (last.current) network.value = networkRows(last.current, sample);
    last.current = sample;
    connection.probe();
  });

  return (
    <section class="statistics" aria-label="Statistics">
      <dl>
        {[...pictureRows(), ...network.value].map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function pictureRows(): Rows {
  if (!statistics.value) return [];
  const { fps, scriptMs, drawCalls, triangles, quality, players } = statistics.value;
  return [
    ["Picture", `${whole(fps)} fps`],
    ["Script", `${scriptMs.toFixed(1)} ms`],
    ["Draw calls", whole(drawCalls)],
    ["Triangles", whole(triangles)],
    ["Quality", quality],
    ["Players", whole(players)],
  ];
}

function networkRows(before: Sample, now: Sample): Rows {
  const rate = (total: "bytesIn" | "bytesOut" | "frames") =>
    whole((1000 * (now[total] - before[total])) / (now.time - before.time));
  return [
    ["Received", `${rate("bytesIn")} B/s`],
    ["Sent", `${rate("bytesOut")} B/s`],
    ["Pose frames", `${rate("frames")}/s`],
    ["Round trip", now.roundTrip === undefined ? "–" : `${whole(now.roundTrip)} ms`],
  ];
}

function whole(figure: number): string {
  return Math.round(figure).toLocaleString();
}
