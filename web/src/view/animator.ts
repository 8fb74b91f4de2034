import { type AnimationAction, type AnimationClip, AnimationMixer, LoopOnce, LoopRepeat, type Object3D } from "three";

/** Seconds that one clip takes to give way to the next. */
const FADE = 0.2;

/** Plays a model's clips, one at a time. */
export class Animator {
  /** Known by their names, where the model has them. */
  readonly walk: AnimationClip | undefined;
  readonly idle: AnimationClip | undefined;

  readonly #mixer: AnimationMixer;
  #action: AnimationAction | undefined;
  #key: unknown;
  #fading = 0;

  constructor(private readonly model: Object3D) {
    this.#mixer = new AnimationMixer(model);
    this.walk = this.like("walk") ?? this.like("run");
    this.idle = this.like("idle") ?? this.like("stand") ?? this.like("survey");
  }

  /** The clip of exactly this name. With no name, the first. */
  named(name: string): AnimationClip | undefined {
    return this.model.animations.find((clip) => clip.name === name || name === "");
  }

  /** Exporters decorate names, as in "Armature|Walking". */
  like(word: string): AnimationClip | undefined {
    return this.model.animations.find(({ name }) => name.toLowerCase().includes(word));
  }

  /**
   * Plays the clip, as if it had begun `elapsed` seconds ago, unless `key` is that of the last call.
   * With no clip, the model returns to rest.
   */
  play(clip: AnimationClip | undefined, { loop = true, elapsed = 0, key = clip as unknown } = {}): void {
    if (key === this.#key) return;
    this.#key = key;
    const last = this.#action;
    const next = clip && this.#mixer.clipAction(clip);
    this.#action = next;
    this.#fading = FADE;
    if (last !== next) last?.fadeOut(FADE);
    if (!clip || !next) return;
    next.reset().setLoop(loop ? LoopRepeat : LoopOnce, Number.POSITIVE_INFINITY);
    next.clampWhenFinished = true;
    next.time = loop && Number.isFinite(elapsed) ? elapsed % (clip.duration || 1) : Math.min(elapsed, clip.duration);
    if (last && last !== next) next.fadeIn(FADE);
    next.play();
  }

  /** Says whether the model moved. */
  advance(seconds: number): boolean {
    if (this.#fading <= 0 && !this.#action?.isRunning()) return false;
    this.#fading -= seconds;
    this.#mixer.update(seconds);
    return true;
  }
}
