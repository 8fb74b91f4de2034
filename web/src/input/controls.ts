import { signal } from "@preact/signals";
import { clamp } from "../world/measure";
import { actionOf } from "./bindings";
import { Keys } from "./keys";

/** How the player wants to move. The numbers run from -1 to 1. */
export interface Intent {
  readonly ahead: number;
  readonly right: number;
  /** Turns the camera: to the right when positive. */
  readonly turn: number;
  readonly jump: boolean;
}

const MOVES = ["forward", "back", "left", "right", "turnLeft", "turnRight", "jump"] as const;

export const CENTRED = { ahead: 0, right: 0 };

/** The movement keys and the touch controls, read as one. */
export class Controls {
  /** How far the touch stick is pushed, within a circle of radius 1. */
  readonly stick = signal(CENTRED);

  readonly #keys: Keys<(typeof MOVES)[number]>;
  #jumping = false;

  constructor(until: AbortSignal) {
    this.#keys = new Keys((code) => MOVES.find((move) => move === actionOf(code)), until);
    addEventListener("blur", () => (this.stick.value = CENTRED), { signal: until });
  }

  /** Jumps at the next reading. */
  jump(): void {
    this.#jumping = true;
  }

  /** Call once a frame. */
  read(): Intent {
    const keys = this.#keys;
    const stick = this.stick.peek();
    const jump = keys.active("jump") || this.#jumping;
    this.#jumping = false;
    return {
      ahead: clamp(keys.axis("back", "forward") + stick.ahead, -1, 1),
      right: clamp(keys.axis("left", "right") + stick.right, -1, 1),
      turn: keys.axis("turnLeft", "turnRight"),
      jump,
    };
  }
}
