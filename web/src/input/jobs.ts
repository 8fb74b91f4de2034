// All that keys can do, and the keys that usually do it.

import type { Input, Movement, Rules } from "../world/game";
import type { Job, Seat } from "./keymap";

function job(name: string, label: string, first: string, second = ""): Job {
  const list = (keys: string) => keys.split(" ").filter(Boolean);
  return { name, label, keys: [list(first), list(second)] };
}

/** Each way of moving has names of its own, so that a key chosen for one does not disturb another. */
export const MOVES: Readonly<Record<Movement, readonly Job[]>> = {
  walk: [
    job("forward", "Forward", "KeyW ArrowUp", "ArrowUp"),
    job("back", "Back", "KeyS ArrowDown", "ArrowDown"),
    job("left", "Step left", "KeyA", "Comma"),
    job("right", "Step right", "KeyD", "Period"),
    job("turnLeft", "Turn left", "ArrowLeft KeyZ", "ArrowLeft"),
    job("turnRight", "Turn right", "ArrowRight KeyX", "ArrowRight"),
    job("jump", "Jump", "Space", "KeyM"),
  ],
  fly: [
    job("fly.forward", "Forward", "KeyW Alt+ArrowUp", "Period"),
    job("fly.back", "Back", "KeyS Alt+ArrowDown", "Comma"),
    job("fly.turnLeft", "Turn left", "KeyA Shift+ArrowLeft", "ArrowLeft"),
    job("fly.turnRight", "Turn right", "KeyD Shift+ArrowRight", "ArrowRight"),
    job("fly.noseUp", "Nose up", "ArrowUp KeyR", "ArrowUp"),
    job("fly.noseDown", "Nose down", "ArrowDown KeyF", "ArrowDown"),
    job("fly.left", "Slide left", "ArrowLeft KeyZ", "Numpad4"),
    job("fly.right", "Slide right", "ArrowRight KeyX", "Numpad6"),
    job("fly.rise", "Rise", "Space Shift+ArrowUp", "PageUp"),
    job("fly.sink", "Sink", "KeyC Shift+ArrowDown", "PageDown"),
    job("fly.rollLeft", "Roll left", "KeyQ Alt+ArrowLeft", "Semicolon"),
    job("fly.rollRight", "Roll right", "KeyE Alt+ArrowRight", "Quote"),
  ],
  grid: [
    job("grid.up", "Step up", "ArrowUp KeyW", "ArrowUp"),
    job("grid.left", "Step left", "ArrowLeft KeyA", "ArrowLeft"),
    job("grid.down", "Step down", "ArrowDown KeyS", "ArrowDown"),
    job("grid.right", "Step right", "ArrowRight KeyD", "ArrowRight"),
  ],
  rail: [
    job("rail.left", "Turn left", "ArrowLeft KeyA", "ArrowLeft"),
    job("rail.right", "Turn right", "ArrowRight KeyD", "ArrowRight"),
  ],
};

/** Jobs that are done once for each press. Only the first seat has the panels. */
export const ACTIONS = {
  act: { label: "Act", keys: [["KeyE"], ["KeyN"]] },
  camera: { label: "Camera", keys: [["KeyV"], ["KeyK"]] },
  statistics: { label: "Statistics", keys: [["KeyI"], []] },
  around: { label: "Look", keys: [["KeyL"], []] },
  bag: { label: "Bag", keys: [["KeyB"], []] },
  people: { label: "People", keys: [["KeyH"], []] },
  emotes: { label: "Emote", keys: [["KeyG"], []] },
  you: { label: "You", keys: [["KeyP"], []] },
  settings: { label: "Settings", keys: [["KeyO"], []] },
} as const satisfies Record<string, Omit<Job, "name">>;

export type Action = keyof typeof ACTIONS;

export function jobNameOf(input: Input): string {
  return `input.${input.id}`;
}

/** One seat's jobs. The script's come first, and so get the keys that it asks for. */
export function jobsFor(seat: Seat, { movement, inputs }: Rules): Job[] {
  const declared = inputs.map((input): Job => {
    const { label, keys, secondKeys } = input;
    return { name: jobNameOf(input), label, keys: [[...keys, ...secondKeys], secondKeys] };
  });
  const actions = Object.entries(ACTIONS).map(([name, action]): Job => ({ name, ...action }));
  // Flight rolls with the key that acts elsewhere.
  if (movement === "fly") actions[0] = job("act", ACTIONS.act.label, "KeyT", "KeyN");
  return [...declared, ...MOVES[movement], ...actions.filter(({ keys }) => keys[seat].length > 0)];
}
