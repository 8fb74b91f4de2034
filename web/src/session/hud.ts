import { signal } from "@preact/signals";
import type * as wire from "../wire/game_pb";
import type { Banner, Gauge } from "../world/game";

/** What the script shows over the scene. Times are in milliseconds, by `performance.now`. */
export class Hud {
  readonly gauges = signal<ReadonlyMap<string, Gauge>>(new Map());
  readonly banner = signal<Banner>();
  /** The wait between the player's last step or action and their next. */
  readonly rest = signal<{ readonly began: number; readonly ends: number }>();

  #bannerTimer: ReturnType<typeof setTimeout> | undefined;

  clear(): void {
    this.gauges.value = new Map();
    this.banner.value = this.rest.value = undefined;
  }

  change({ put, removed }: wire.Hud, now: number): void {
    const gauges = new Map(this.gauges.value);
    for (const id of removed) gauges.delete(id);
    for (const gauge of put) gauges.set(gauge.id, toGauge(gauge, now));
    this.gauges.value = gauges;
  }

  announce(banner: wire.Banner): void {
    clearTimeout(this.#bannerTimer);
    this.banner.value = banner.text ? banner : undefined;
    // A timer of more than 24 days would fire at once.
    this.#bannerTimer = setTimeout(() => (this.banner.value = undefined), Math.min(1000 * banner.seconds, 2 ** 31 - 1));
  }
}

function toGauge({ id, label, color, kind }: wire.Gauge, now: number): Gauge {
  const common = { id, label, color };
  switch (kind.case) {
    case "bar":
      return { ...common, kind: "bar", value: kind.value.value, max: kind.value.max };
    case "timer":
      return { ...common, kind: "timer", ends: now + 1000 * kind.value };
    case "scores":
      return { ...common, kind: "scores", rows: kind.value.rows };
    default:
      return { ...common, kind: "text", text: kind.value ?? "" };
  }
}
