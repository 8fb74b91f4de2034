import type { BannerOptions, GaugeOptions, ScoreRow } from "./game";
import { encode, host } from "./host";

/** What is shown over a scene, in 3D and in text. Setting a gauge to what it shows already sends nothing. */
export class Hud {
  /** "" for everyone in the scene. */
  readonly #player: string;

  constructor(player: string) {
    this.#player = player;
  }

  #put(id: string, gauge: object): void {
    host("hud.put", this.#player, id, encode(gauge));
  }

  /** Shows a few words or a number. */
  text(id: string, text: string | number, options?: GaugeOptions): void {
    this.#put(id, { ...options, text: String(text) });
  }

  /** Shows a bar that is filled to value out of max. */
  bar(id: string, value: number, max: number, options?: GaugeOptions): void {
    this.#put(id, { ...options, bar: { value, max } });
  }

  /** Shows a clock that counts down from so many seconds. */
  timer(id: string, seconds: number, options?: GaugeOptions): void {
    this.#put(id, { ...options, timer: seconds });
  }

  /** Shows a scoreboard, in the order given. */
  scores(id: string, rows: readonly ScoreRow[], options?: GaugeOptions): void {
    this.#put(id, { ...options, scores: rows });
  }

  /** Takes away a text, a bar, a timer or a scoreboard. */
  remove(id: string): void {
    host("hud.remove", this.#player, id);
  }

  /** Shows large words for a moment, in place of any before. */
  banner(text: string, options?: BannerOptions): void {
    host("hud.banner", this.#player, encode({ ...options, text: String(text) }));
  }
}
