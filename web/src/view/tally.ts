/** Milliseconds between readings. */
const INTERVAL = 500;

/** Averages frames into figures that are steady enough to read. */
export class Tally {
  #frames = 0;
  #elapsed = 0;
  #script = 0;

  /** Takes a frame's length and the script's part of it, in milliseconds. Now and then it gives a reading. */
  add(elapsed: number, script: number): { fps: number; scriptMs: number } | undefined {
    this.#frames++;
    this.#elapsed += elapsed;
    this.#script += script;
    if (this.#elapsed < INTERVAL) return undefined;
    const reading = { fps: (1000 * this.#frames) / this.#elapsed, scriptMs: this.#script / this.#frames };
    this.#frames = this.#elapsed = this.#script = 0;
    return reading;
  }
}
