// Chance and time come from the host, so that every VM defines the same world and tests repeat.

import { host } from "./host";

declare global {
  /** Writes to the host's log. Players do not see it. */
  const console: Record<"log" | "info" | "warn" | "error" | "debug", (...values: unknown[]) => void>;
}

function show(value: unknown): string {
  return typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value) : String(value);
}

function log(...values: unknown[]): void {
  host("log", values.map(show).join(" "), new Error().stack);
}

/** Returns the error for a way of going on after a handler has returned. */
export function outlasting(name: string): Error {
  return new Error(
    `${name} would not survive a restart; use scene.emit("event", data, { after: seconds }) and world.on`,
  );
}

function unavailable(name: string): () => never {
  return () => {
    throw outlasting(name);
  };
}

const now = () => host("now") as number;

Math.random = () => host("random") as number;
Date.now = now;

Object.assign(globalThis, {
  console: { log, info: log, warn: log, error: log, debug: log },
  Date: new Proxy(Date, {
    construct: (target, args, kind) => Reflect.construct(target, args.length > 0 ? args : [now()], kind),
    apply: (target) => new target(now()).toString(),
  }),
  setTimeout: unavailable("setTimeout"),
  setInterval: unavailable("setInterval"),
});
Object.defineProperty(globalThis, "Promise", { get: unavailable("a Promise") });
