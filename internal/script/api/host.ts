// The one door out of the VM. calls.go is the other side of it.

declare const __host: (call: string, ...args: unknown[]) => unknown;

export const host = __host;

/** Makes a call whose result is JSON text. */
export function fetch<T>(call: string, ...args: unknown[]): T {
  return JSON.parse(host(call, ...args) as string);
}

/** Where the VM is in its life: loading the script, or running a handler in a scene. */
export const current: { scene: string | undefined } = { scene: undefined };

export const loading = (): boolean => current.scene === undefined;

// biome-ignore lint/suspicious/noExplicitAny: each kind of handler is given its own kind of event
type AnyHandler = (event: any) => unknown;

/** Every function that the script gave at load. The host knows each by its place here. */
export const handlers: AnyHandler[] = [];

const named = (key: string) => (key === "" ? "the value" : `"${key}"`);

/** How deep lists and objects may nest. It is well within what the engine's stack can read back. */
const maxDepth = 200;

/** Refuses what JSON would silently change, such as NaN, a Map or a Date. */
function plain(key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value))
    throw new Error(`${named(key)} is ${value}, which cannot be kept`);
  if (typeof value === "function" || typeof value === "symbol")
    throw new Error(`${named(key)} is a ${typeof value}, which cannot be kept`);
  if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    const kind = Object.getPrototypeOf(value);
    if (kind !== Object.prototype && kind !== null) {
      const advice = "id" in value ? "keep its id" : "use plain objects, lists, text and numbers";
      throw new Error(`${named(key)} is a ${value.constructor.name}, which cannot be kept; ${advice}`);
    }
  }
  return value;
}

/** Returns the JSON text of a value, or "undefined". */
export function encode(value: unknown): string {
  const within: unknown[] = [];
  return String(
    JSON.stringify(value, function (this: Record<string, unknown>, key) {
      const member = plain(key, this[key]);
      if (typeof member !== "object" || member === null) return member;
      while (within.length > 0 && within[within.length - 1] !== this) within.pop();
      if (within.includes(member)) throw new Error(`${named(key)} holds itself, which cannot be kept`);
      if (within.push(member) > maxDepth) throw new Error(`lists and objects can be kept at most ${maxDepth} deep`);
      return member;
    }),
  );
}

/** The host takes definitions from a script's first VM. Later ones only number the same handlers. */
const describing = host("describing");
/** One more may be run to find where each definition was made. */
const tracing = host("tracing");

export function register(key: string, handler: AnyHandler): unknown {
  if (handler.constructor !== Function) {
    throw new Error(`${key || "a handler"} cannot be async or a generator; to go on later, use scene.emit with after`);
  }
  const { lineNumber, columnNumber } = handler as AnyHandler & { lineNumber?: number; columnNumber?: number };
  host("handler", lineNumber ?? 0, columnNumber ?? 0);
  return { $handler: handlers.push(handler) - 1 };
}

/** Numbers the handlers in a value in the order that JSON.stringify meets them, at a fraction of its cost. */
function registerAll(value: unknown): void {
  if (typeof value === "function") handlers.push(value as AnyHandler);
  else if (typeof value === "object" && value !== null)
    (Array.isArray(value) ? value : Object.values(value)).forEach(registerAll);
}

/** Hands a definition to the host, which checks it. */
export function declare(kind: string, scene: string, id: unknown, options: unknown = {}): void {
  if (!loading()) throw new Error(`${kind} belongs at the top of the script, not in a handler`);
  if (typeof id !== "string") throw new Error(`${kind} needs an id, in quotes, before its options`);
  if (!describing) {
    if (tracing) host("trace", new Error().stack);
    else registerAll(options);
    return;
  }
  const json = JSON.stringify(options, function (this: Record<string, unknown>, key) {
    const value = this[key];
    try {
      return typeof value === "function" ? register(key, value as AnyHandler) : plain(key, value);
    } catch (error) {
      return { $unwritable: (error as Error).message }; // for the host to report with the other mistakes
    }
  });
  host("declare", kind, scene, id, json);
}
