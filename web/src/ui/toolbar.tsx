import { ACTIONS } from "../input/jobs";
import { useClient } from "./client";
import type { Drawer } from "./desk";
import { Glyph } from "./glyph";
import { useAction, useKeyLabel } from "./hooks";
import { Cap } from "./panel";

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
  const { desk } = useClient();
  const toggle = () => desk.toggle(drawer);
  const key = useKeyLabel()(drawer);
  useAction(drawer, toggle);
  return (
    <button type="button" aria-keyshortcuts={key} aria-expanded={desk.drawer.value === drawer} onClick={toggle}>
      <Glyph name={drawer} />
      {ACTIONS[drawer].label}
      <Cap>{key}</Cap>
    </button>
  );
}
