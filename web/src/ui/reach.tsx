import { useRef } from "preact/hooks";
import type { Point } from "../input/gestures";
import type { Thing } from "../world/scenery";
import { useClient } from "./client";
import { useAction, useKeyLabel } from "./hooks";
import { Cap, capital } from "./panel";

/** The prompt for the thing in reach, while the player is not already dealing with something. */
export function Reach() {
  const { mirror, desk } = useClient();
  const thing = mirror.things.value.get(desk.inReach.value ?? "");
  const busy = desk.menu.value || mirror.dialogue.value?.choices.length || mirror.shop.value;
  return thing && !busy ? <Offer thing={thing} /> : null;
}

function Offer({ thing }: { thing: Thing }) {
  const { mirror, commands, desk } = useClient();
  const button = useRef<HTMLButtonElement>(null);
  const item = desk.using.value;
  const only = thing.actions.length === 1 ? thing.actions[0] : undefined;
  const act = () => {
    desk.using.value = undefined;
    if (item) void commands.use(item, thing.id);
    else if (only) void commands.act(thing.id, only);
    else
      desk.menu.value = {
        target: { kind: "thing", id: thing.id },
        at: middleOf(button.current?.closest(".dashboard")),
      };
  };
  useAction("act", act);

  const key = useKeyLabel()("act");
  const name = thing.leadsTo || thing.name;
  const deed = item ? `Use ${mirror.item(item).name} on` : only && capital(only);
  return (
    <button ref={button} type="button" class="reach" aria-keyshortcuts={key} onClick={act}>
      <Cap>{key}</Cap>
      <strong>{deed ?? capital(name)}</strong> <bdi>{deed ? name : thing.actions.slice(0, 3).join(", ")}</bdi>
    </button>
  );
}

function middleOf(picture: Element | null | undefined): Point {
  return { x: (picture?.clientWidth ?? 0) / 2, y: (picture?.clientHeight ?? 0) / 2 };
}
