import { useClient } from "./client";
import { capital } from "./panel";

/** `path` draws each one's symbol in a square of 24. */
export const DRAWERS = [
  {
    name: "around",
    label: "Look",
    code: "KeyL",
    path: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  },
  { name: "bag", label: "Bag", code: "KeyB", path: "M5 8h14l1.5 12h-17zM9 11V7a3 3 0 0 1 6 0v4" },
  { name: "you", label: "You", code: "KeyP", path: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c0-8 16-8 16 0" },
] as const;

export function Toolbar() {
  const { desk } = useClient();
  return (
    <nav class="toolbar">
      {DRAWERS.map(({ name, label, code, path }) => (
        <button
          key={name}
          type="button"
          title={`${label} (${code.slice(-1)})`}
          aria-expanded={desk.drawer.value === name}
          onClick={() => desk.toggle(name)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={path} />
          </svg>
          {label}
        </button>
      ))}
    </nav>
  );
}

export function Whereabouts() {
  const setting = useClient().mirror.setting.value;
  if (!setting) return null;
  return (
    <header class="whereabouts">
      <h1>{capital(setting.name)}</h1>
      {setting.description && (
        <p class="passing" key={setting.id}>
          {setting.description}
        </p>
      )}
      <p class="passing">Click the ground to walk and a thing to use it. Drag to look around.</p>
    </header>
  );
}
