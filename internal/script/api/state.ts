// State lives in the host. A handler reads each key on first use, and what it changes goes back.

import { encode, host } from "./host";
import type { State } from "./types";

interface Slot {
  kind: string;
  id: string;
  key: string;
  value: unknown;
  /** The value as the host has it. */
  text: string;
}

const slots = new Map<string, Slot>();

function slotOf(kind: string, id: string, key: string): Slot {
  const name = `${kind}:${id}:${key}`;
  let slot = slots.get(name);
  if (!slot) {
    const text = host("state.get", kind, id, key) as string;
    slot = { kind, id, key, text, value: text === "undefined" ? undefined : JSON.parse(text) };
    slots.set(name, slot);
  }
  return slot;
}

function store(slot: Slot, value: unknown): true {
  const text = encode(value);
  if (text !== slot.text) host("state.set", slot.kind, slot.id, slot.key, text);
  // What the script made at load is frozen, so state gets a copy of its own.
  slot.value = typeof value === "object" && Object.isFrozen(value) ? JSON.parse(text) : value;
  slot.text = text;
  return true;
}

type Holder = "scene" | "thing" | "player";

export function stateOf(kind: "world" | Holder | `${Holder}.scratch`, id: string): State {
  const read = (key: string | symbol) => (typeof key === "string" ? slotOf(kind, id, key).value : undefined);
  return new Proxy(
    {},
    {
      get: (_, key) => read(key),
      has: (_, key) => read(key) !== undefined,
      set: (_, key, value) => store(slotOf(kind, id, String(key)), value),
      defineProperty: (_, key, { value }) => store(slotOf(kind, id, String(key)), value),
      deleteProperty: (_, key) => store(slotOf(kind, id, String(key)), undefined),
      ownKeys: () => JSON.parse(host("state.keys", kind, id) as string) ?? [],
      getOwnPropertyDescriptor(_, key) {
        const value = read(key);
        return value === undefined ? undefined : { value, writable: true, enumerable: true, configurable: true };
      },
    },
  );
}

/** Makes a state hold just these values. */
export function replaceState(state: State, values: State): void {
  const copy = { ...values };
  for (const key of Object.keys(state)) delete state[key];
  Object.assign(state, copy);
}

/** Sends back the objects and lists, which a handler can change without assigning to state. */
export function saveState(): void {
  for (const slot of slots.values()) {
    if (typeof slot.value === "object") store(slot, slot.value);
  }
}

export function forgetState(): void {
  slots.clear();
}
