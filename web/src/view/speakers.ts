import { bearing, clamp, nearest, separation } from "../world/measure";
import type { Pose, Sound, Vec } from "../world/scenery";
import { download } from "./download";
import { reportFault } from "./faults";

const MOST_LOOPS = 8;
/** Beyond this many at once, new noises are not played. */
const MOST_NOISES = 16;
/** Seconds over which loudness and direction follow the listener, so that they never click. */
const SMOOTHING = 0.06;
/** A noise whose file takes more milliseconds than this to come has missed its moment. */
const STALE = 3000;

/** A sound, and where it is now. With no place, it comes from all around. */
export interface Source {
  readonly sound: Sound;
  readonly at: Vec | undefined;
}

/** How a source reaches the ear: `gain` from 0 to 1, and `pan` from -1, left, to 1. */
export function heard({ sound, at }: Source, ear: Pose): { gain: number; pan: number } {
  if (!at) return { gain: sound.volume, pan: 0 };
  const range = separation(ear, at);
  const gain = sound.volume * clamp(1 - range / sound.range, 0, 1) ** 2;
  // What is very close has no clear side, and nothing is ever in one ear alone.
  return { gain: gain || 0, pan: 0.8 * Math.min(range / 2, 1) * Math.sin(ear.yaw - bearing(ear, at)) };
}

/** Plays a scene's sounds. It is silent until the player has touched the page, as browsers require. */
export class Speakers {
  /** From 0 to 1. */
  volume = 0;

  readonly #buffers = new Map<string, Promise<AudioBuffer | undefined>>();
  /** By the id of the thing that makes each. */
  readonly #loops = new Map<string, Voice>();
  readonly #noises = new Set<Voice>();
  readonly #listening = new AbortController();
  #context: AudioContext | undefined;
  #touched = navigator.userActivation?.hasBeenActive ?? false;

  constructor() {
    const options = { signal: this.#listening.signal, capture: true };
    const wake = () => {
      this.#touched = true;
      // No frames are drawn in a hidden tab, so nothing else would quieten it.
      void (document.hidden ? this.#context?.suspend() : this.#context?.resume());
    };
    for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, options);
    document.addEventListener("visibilitychange", () => this.#context && wake(), options);
  }

  play(source: Source): void {
    if (this.#noises.size >= MOST_NOISES || document.hidden) return;
    const voice = this.#voice(source, false);
    if (voice) this.#noises.add(voice);
  }

  /** Takes the sounds that things are making over and over, and plays the nearest. */
  update(loops: readonly (Source & { id: string; at: Vec })[], ear: Pose): void {
    const audible = loops.filter((loop) => this.volume * heard(loop, ear).gain > 0);
    const quota = { most: MOST_LOOPS, within: Number.POSITIVE_INFINITY };
    const wanted = new Map(nearest(audible, ({ at }) => at, ear, quota).map((loop) => [loop.id, loop]));
    for (const [id, voice] of this.#loops) {
      if (wanted.get(id)?.sound.address === voice.source.sound.address) continue;
      voice.stop();
      this.#loops.delete(id);
    }
    for (const [id, loop] of wanted) {
      const voice = this.#loops.get(id) ?? this.#voice(loop, true);
      if (!voice) continue;
      voice.source = loop;
      this.#loops.set(id, voice);
    }
    for (const voice of this.#noises) if (voice.over) this.#noises.delete(voice);
    for (const voice of [...this.#loops.values(), ...this.#noises]) voice.reach(ear, this.volume);
  }

  dispose(): void {
    this.#listening.abort();
    void this.#context?.close();
  }

  #voice(source: Source, loop: boolean): Voice | undefined {
    if (!this.#touched || this.volume === 0) return undefined;
    this.#context ??= new AudioContext();
    const { address } = source.sound;
    const buffer = this.#buffers.get(address) ?? decode(this.#context, address);
    this.#buffers.set(address, buffer);
    return new Voice(this.#context, source, buffer, loop);
  }
}

/** One playing of a sound. It starts when it has both its samples and a listener. */
class Voice {
  over = false;

  readonly #player: AudioBufferSourceNode;
  readonly #gain: GainNode;
  readonly #panner: StereoPannerNode;
  readonly #made = performance.now();
  #started = false;

  constructor(
    private readonly context: AudioContext,
    public source: Source,
    samples: Promise<AudioBuffer | undefined>,
    loop: boolean,
  ) {
    this.#player = new AudioBufferSourceNode(context, { loop });
    this.#gain = new GainNode(context, { gain: 0 });
    this.#panner = new StereoPannerNode(context);
    this.#player.connect(this.#gain).connect(this.#panner).connect(context.destination);
    this.#player.onended = () => this.#end();
    void samples.then((buffer) => {
      if (buffer) this.#player.buffer = buffer;
      else this.#end();
    });
  }

  reach(ear: Pose, volume: number): void {
    const { gain, pan } = heard(this.source, ear);
    const { currentTime } = this.context;
    this.#gain.gain.setTargetAtTime(volume * gain, currentTime, SMOOTHING);
    this.#panner.pan.setTargetAtTime(pan, currentTime, SMOOTHING);
    const { loop, buffer } = this.#player;
    if (!this.#started && !loop && performance.now() - this.#made > STALE) this.#end();
    if (this.#started || this.over || !buffer) return;
    // A noise keeps its attack, where a loop fades in.
    if (!loop) this.#gain.gain.setValueAtTime(volume * gain, currentTime);
    this.#started = true;
    this.#player.start();
  }

  stop(): void {
    this.#gain.gain.setTargetAtTime(0, this.context.currentTime, SMOOTHING);
    if (this.#started) this.#player.stop(this.context.currentTime + 5 * SMOOTHING);
    else this.#end();
  }

  #end(): void {
    this.over = true;
    this.#panner.disconnect();
  }
}

async function decode(context: AudioContext, address: string): Promise<AudioBuffer | undefined> {
  try {
    return await context.decodeAudioData(await download(address));
  } catch (error) {
    reportFault("sound", address, error);
    return undefined;
  }
}
