// Keeps what a script makes at load from changing in play. internal/syntax puts the calls into the script.

import { outlasting } from "./globals";

type Read = () => unknown;

/** Bounds what a script that makes closures in a long loop costs. Its module's own variables come first. */
const maxScopes = 20_000;

const kept: Read[][] = [];
const privates: ((owner: object) => unknown[])[] = [];
/** What the load made that may have private fields. A script may freeze objects of its own in play. */
const fixed = new WeakSet<object>();
const globals = globalThis as Record<string, unknown>;
const bind = Function.prototype.bind;

function keep(reads: Read[]): void {
  if (kept.length < maxScopes) kept.push(reads);
}

/** vm.go words this for the author, as it does the engine's own objections to changing what is frozen. */
function refuse(): void {
  if (!globals.__loading) throw new TypeError("it is read-only");
}

let waiting: Error | undefined;

/** Stops a function that uses await. That only rejects its promise, so the error is kept for refuseWaiting. */
function waits(): never {
  waiting ??= outlasting("what follows an await");
  throw waiting;
}

/** Throws if a function that uses await has been called since the last time, unless told to forget it. */
export function refuseWaiting(forget = false): void {
  const error = waiting;
  waiting = undefined;
  if (error && !forget) throw error;
}

Object.assign(globals, {
  __loading: true,
  __keep: keep,
  __private: bind.call(privates.push, privates),
  __fixed: bind.call(fixed.has, fixed),
  __refuse: refuse,
  __waits: waits,
});

// A bound function holds values that no variable may name.
Function.prototype.bind = function (this: () => unknown, ...held: [unknown, ...unknown[]]) {
  keep([() => held]);
  return bind.apply(this, held);
};

/** Returns the methods that change a value even though it is frozen. */
function mutators(value: object): string[] {
  if (value instanceof Map || value instanceof WeakMap)
    return ["set", "delete", "clear", "getOrInsert", "getOrInsertComputed"];
  if (value instanceof Set || value instanceof WeakSet) return ["add", "delete", "clear"];
  if (ArrayBuffer.isView(value)) return ["set", "fill", "sort", "reverse", "copyWithin"];
  if (value instanceof Date) return Object.getOwnPropertyNames(Date.prototype).filter((name) => name.startsWith("set"));
  return Symbol.toStringTag in value && "next" in value ? ["next"] : [];
}

/** Freezes an object, after it has shown reach all that it holds. It runs no getter. */
function freeze(value: object, reach: (held: unknown) => void): void {
  if (Array.isArray(value)) {
    value.forEach(reach);
  } else if (!ArrayBuffer.isView(value)) {
    // Of the globals, those that a script can have added are enumerable. A function's prototype is left
    // out: if it were frozen, objects that are made later could not have properties with its names.
    for (const key of value === globals || typeof value === "function" ? Object.keys(value) : Reflect.ownKeys(value)) {
      reach(Object.getOwnPropertyDescriptor(value, key)?.value);
    }
  }
  const kind = Object.getPrototypeOf(value);
  if (kind !== Object.prototype && kind !== Array.prototype) {
    if (value instanceof RegExp) return; // matching moves its lastIndex, and moves it back
    reach(value.constructor);
    if (value instanceof Map || value instanceof Set) for (const entry of value.entries()) entry.forEach(reach);
    if (privates.length > 0) fixed.add(value);
    for (const read of privates) read(value).forEach(reach);
    for (const name of mutators(value)) Reflect.defineProperty(value, name, { value: refuse });
  }
  Object.freeze(value);
}

/** Ends the load, and freezes all that the roots and the script's variables reach. */
export function seal(roots: object[]): void {
  Function.prototype.bind = bind;
  globals.__loading = false;
  const reached = new Set<object>([globals, ...roots]);
  const reach = (value: unknown) => {
    if (typeof value === "object" ? value !== null : typeof value === "function") reached.add(value as object);
  };
  for (const read of kept.splice(0).flat()) {
    try {
      reach(read());
    } catch {
      // Its declaration never ran.
    }
  }
  for (const value of reached) {
    try {
      freeze(value, reach);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error; // A typed array cannot be frozen, and a proxy may object.
    }
  }
}
