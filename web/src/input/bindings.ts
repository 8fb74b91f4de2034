// Which key does what. Keys are named by position (`KeyboardEvent.code`), so that the four under the
// left hand are the same on any layout.

import { computed } from "@preact/signals";
import { preferences } from "../preferences";

export const ACTIONS = {
  forward: { label: "Forward", usual: "KeyW" },
  back: { label: "Back", usual: "KeyS" },
  left: { label: "Step left", usual: "KeyA" },
  right: { label: "Step right", usual: "KeyD" },
  turnLeft: { label: "Turn left", usual: "ArrowLeft" },
  turnRight: { label: "Turn right", usual: "ArrowRight" },
  jump: { label: "Jump", usual: "Space" },
  act: { label: "Act", usual: "KeyE" },
  camera: { label: "Camera", usual: "KeyV" },
  statistics: { label: "Statistics", usual: "KeyI" },
  around: { label: "Look", usual: "KeyL" },
  bag: { label: "Bag", usual: "KeyB" },
  people: { label: "People", usual: "KeyH" },
  emotes: { label: "Emote", usual: "KeyG" },
  you: { label: "You", usual: "KeyP" },
  settings: { label: "Settings", usual: "KeyO" },
} as const;

export type Action = keyof typeof ACTIONS;
export const ALL_ACTIONS = Object.keys(ACTIONS) as Action[];

/** These work as well, until the player gives them another job. */
const SPARE: Readonly<Record<string, Action>> = { ArrowUp: "forward", ArrowDown: "back" };

/** Keys that panels, chat, numbered choices or the browser itself depend on. */
const RESERVED = /^(|Escape|Tab|(Numpad)?Enter|Digit\d|F\d+|(Shift|Control|Alt|Meta)(Left|Right))$/;

const actionsByKey = computed(
  () => new Map([...Object.entries(SPARE), ...ALL_ACTIONS.map((action) => [keyFor(action), action] as const)]),
);

export function keyFor(action: Action): string {
  return preferences.keys.value[action] ?? ACTIONS[action].usual;
}

export function actionOf(code: string): Action | undefined {
  return actionsByKey.value.get(code);
}

export function isReserved({ code, key }: KeyboardEvent): boolean {
  return RESERVED.test(code) || key === "/";
}

/** Gives an action a key. Another that had it gets the old one in exchange, and is returned. */
export function rebind(action: Action, code: string): Action | undefined {
  const rival = ALL_ACTIONS.find((other) => other !== action && keyFor(other) === code);
  preferences.keys.value = { ...preferences.keys.value, ...(rival && { [rival]: keyFor(action) }), [action]: code };
  return rival;
}
