import { ACTIONS, keyFor } from "../input/bindings";
import { useClient } from "./client";
import type { Drawer } from "./desk";
import { Glyph } from "./glyph";
import { useAction } from "./hooks";
import { Cap, capital } from "./panel";

const DRAWERS = ["around", "bag", "people", "emotes", "you", "settings"] as const;

export function Toolbar() {
  const { desk } = useClient();
  const chat = () => {
    desk.drawer.value = undefined;
    desk.chatField.current?.focus();
  };
  return (
    <nav class="toolbar">
      <button type="button" class="opens-chat" onClick={chat}>
        <Glyph name="chat" />
        Chat
      </button>
      {DRAWERS.map((drawer) => (
        <Handle key={drawer} drawer={drawer} />
      ))}
    </nav>
  );
}

function Handle({ drawer }: { drawer: Drawer }) {
  const { desk, layout } = useClient();
  const toggle = () => desk.toggle(drawer);
  const key = layout.label(keyFor(drawer));
  useAction(drawer, toggle);
  return (
    <button type="button" aria-keyshortcuts={key} aria-expanded={desk.drawer.value === drawer} onClick={toggle}>
      <Glyph name={drawer} />
      {ACTIONS[drawer].label}
      <Cap>{key}</Cap>
    </button>
  );
}

export function Whereabouts() {
  const { mirror, layout } = useClient();
  const setting = mirror.setting.value;
  if (!setting) return null;
  const keys = (["forward", "left", "back", "right"] as const).map((move) => layout.label(keyFor(move)));
  return (
    <header class="whereabouts">
      <h1>{capital(setting.name)}</h1>
      {setting.description && (
        <p class="passing" key={setting.id}>
          {setting.description}
        </p>
      )}
      <p class="passing">
        <span class="with-mouse">Walk with {keys.join(" ")} or click the ground. Click a thing to use it.</span>
        <span class="with-touch">Tap a thing to use it.</span> Drag to look around.
      </p>
    </header>
  );
}
