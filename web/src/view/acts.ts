import { type Act, lengthOf } from "./posture";

/** A bubble is cut to this many characters. The log has the rest. */
const LONGEST_BUBBLE = 140;
/** Milliseconds that a bubble stays: to be noticed, and then for each character to be read. */
const READING = { first: 4000, each: 50 };

/** What players are saying and doing at this moment, by name. Each new one replaces the last. */
export class Acts {
  readonly bubbles = new Map<string, { readonly text: string; readonly end: number }>();
  readonly gestures = new Map<string, Act & { readonly end: number }>();

  say(player: string, words: string, now: number): void {
    const letters = [...words];
    const text = letters.length > LONGEST_BUBBLE ? `${letters.slice(0, LONGEST_BUBBLE).join("")}…` : words;
    this.bubbles.set(player, { text, end: now + READING.first + READING.each * text.length });
  }

  gesture(player: string, gesture: string, now: number): void {
    this.gestures.set(player, { gesture, start: now, end: now + lengthOf(gesture) });
  }

  expire(now: number): void {
    for (const acts of [this.bubbles, this.gestures]) {
      for (const [player, { end }] of acts) if (end <= now) acts.delete(player);
    }
  }
}
