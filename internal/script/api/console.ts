// What the host's console and `diorama eval` do within the VM. console.go is the other side of it.

import { host } from "./host";
import type { Player } from "./player";
import type { Scene } from "./scene";
import { world } from "./world";

interface Request {
  action: "evaluate" | "complete";
  text: string;
  scene: Scene;
  player?: Player;
}

type Members = Record<string, unknown>;

/** The names of all that a value has or inherits, but for what every object has. */
function memberNames(value: unknown): string[] {
  if (value === null || value === undefined || value === Object.prototype) return [];
  const own = Object.getOwnPropertyNames(value).filter((name) => name !== "constructor" && !name.startsWith("__"));
  return [...own, ...memberNames(Object.getPrototypeOf(value))];
}

/** Reads a member, or gives undefined if its getter objects, as another scene's do. */
function member(value: unknown, name: string): unknown {
  try {
    return (value as Members)[name];
  } catch {
    return undefined;
  }
}

/** Returns JSON in which a player, a thing or a scene shows all its properties, and those within it their names. */
function show(result: unknown): string {
  const replacer = (key: string, value: unknown) => {
    if (value instanceof Map) return Object.fromEntries(value);
    if (value instanceof Set) return [...value];
    if (typeof value === "function") return key === "" ? `function ${value.name}` : undefined;
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    if ([Object.prototype, null].includes(Object.getPrototypeOf(value))) return value;
    const names = key === "" ? memberNames(value) : [...Object.keys(value), "name"];
    return Object.fromEntries(names.map((name) => [name, member(value, name)]));
  };
  return JSON.stringify(result, replacer) ?? "";
}

function complete(line: string, scope: Members): string[] {
  const start = line.search(/[\p{ID_Continue}$.?]*$/u);
  const path = line.slice(start).split(/\??\./);
  const typed = path.pop() ?? "";
  const roots: Members = Object.setPrototypeOf({ ...scope }, globalThis);
  // With nothing typed, the language's own globals would bury the three names that matter.
  const owner = path.length === 0 && typed === "" ? scope : path.reduce<unknown>(member, roots);
  const names = memberNames(owner).filter(
    (name) => name.startsWith(typed) && /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(name),
  );
  return [...new Set(names)].sort().map((name) => line + name.slice(typed.length));
}

export function answerConsole({ action, text, scene, player: me }: Request): void {
  const result =
    action === "complete"
      ? complete(text, { world, scene, me })
      : new Function("world", "scene", "me", "code", '"use strict"; return eval(code)')(world, scene, me, text);
  host("result", show(result));
}
