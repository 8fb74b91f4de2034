/** How much is spent on a frame. */
export interface Quality {
  readonly name: string;
  /** The most pixels drawn across one CSS pixel. */
  readonly density: number;
  /** "still" shadows are cast only by what is at rest, so they are seldom redrawn. */
  readonly shadows: "moving" | "still" | "none";
  readonly lights: number;
  /** How many players are drawn in the models that they wear. */
  readonly costumes: number;
}

export const HIGH: Quality = { name: "high", density: 2, shadows: "moving", lights: 8, costumes: 40 };
export const MEDIUM: Quality = { name: "medium", density: 1.5, shadows: "still", lights: 4, costumes: 24 };
export const LOW: Quality = { name: "low", density: 1, shadows: "none", lights: 2, costumes: 12 };
const LOWEST: Quality = { name: "lowest", density: 0.65, shadows: "none", lights: 1, costumes: 6 };

const LADDER = [LOWEST, LOW, MEDIUM, HIGH];

/** A verdict needs this many seconds and this many frames, so that a few stalls cannot decide it. */
const TRIAL = { seconds: 2, frames: 9 };
/** Frames a second. The lower is under 30, to which a device that is saving power holds any page. */
const TOO_SLOW = 27;
const AMPLE = 55;
/** Ample trials in a row that earn a step up. */
const PATIENCE = 5;
/** A quality that has been too slow this often is not tried again, which is what ends any see-saw. */
const CHANCES = 2;

/** Finds the best quality that this device can keep up. */
export class Governor {
  readonly #failures = new Map<Quality, number>();
  #frames: number[] = [];
  #elapsed = 0;
  #ample = 0;

  constructor(public quality: Quality) {}

  /** Takes the time from one drawn frame to the next. */
  record(seconds: number): void {
    this.#frames.push(seconds);
    this.#elapsed += seconds;
    if (this.#elapsed < TRIAL.seconds || this.#frames.length < TRIAL.frames) return;
    const median = this.#frames.sort((a, b) => a - b)[this.#frames.length >> 1] ?? seconds;
    this.#frames = [];
    this.#elapsed = 0;
    this.#judge(1 / median);
  }

  #judge(rate: number): void {
    const rung = LADDER.indexOf(this.quality);
    const [below, above] = [LADDER[rung - 1], LADDER[rung + 1]];
    this.#ample = rate >= AMPLE ? this.#ample + 1 : 0;
    if (below && rate < TOO_SLOW) {
      this.#failures.set(this.quality, (this.#failures.get(this.quality) ?? 0) + 1);
      this.quality = below;
    } else if (above && this.#ample >= PATIENCE && (this.#failures.get(above) ?? 0) < CHANCES) {
      this.#ample = 0;
      this.quality = above;
    }
  }
}
