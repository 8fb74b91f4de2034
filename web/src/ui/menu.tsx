// What can be done to the thing or player that was clicked.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../input/gestures";
import { clamp } from "../world/measure";
import type { Thing } from "../world/scenery";
import { useClient } from "./client";
import { useNumberKeys } from "./hooks";
import { Tile } from "./item";
import { Choices, capital, Panel } from "./panel";

/** Pixels kept between the menu and the pointer or the window's edge. */
const MARGIN = 10;

export function Menu() {
  const { mirror, desk } = useClient();
  const menu = desk.menu.value;
  if (!menu) return null;
  const { target, at } = menu;
  if (target.kind === "player") return <PlayerMenu name={target.name} at={at} />;
  const thing = mirror.things.value.get(target.id);
  return thing ? <ThingMenu key={thing.id} thing={thing} at={at} /> : null;
}

function ThingMenu({ thing, at }: { thing: Thing; at: Point }) {
  const { mirror, commands, desk } = useClient();
  const choosingItem = useSignal(false);
  const carried = [...mirror.carried];
  const place = usePlacement(at);
  const use = (item: string) => {
    desk.menu.value = desk.using.value = undefined;
    void commands.use(item, thing.id);
  };
  const entries = thing.actions.map<Entry>((action) => ({
    label: capital(action),
    run: () => commands.act(thing.id, action),
  }));
  if (thing.kind === "thing" && carried.length > 0) {
    entries.push({ label: "Use an item on it…", run: () => (choosingItem.value = true), keepsMenu: true });
  }
  if (thing.kind !== "portal") entries.push({ label: "Walk there", run: () => commands.goToThing(thing.id) });

  return (
    <div class="menu" ref={place}>
      <Panel title={capital(thing.name)} takesFocus onClose={() => (desk.menu.value = undefined)}>
        {thing.description && <p class="aside">{thing.description}</p>}
        {thing.leadsTo && <p class="aside">Leads to {thing.leadsTo}.</p>}
        {choosingItem.value ? (
          <div class="tiles">
            {carried.map(([id, count]) => (
              <Tile key={id} id={id} count={count} verb="Use" onClick={() => use(id)} />
            ))}
          </div>
        ) : (
          <Entries entries={entries} />
        )}
      </Panel>
    </div>
  );
}

function PlayerMenu({ name, at }: { name: string; at: Point }) {
  const { commands, desk, seat } = useClient();
  const place = usePlacement(at);
  return (
    <div class="menu" ref={place}>
      <Panel title={name} takesFocus onClose={() => (desk.menu.value = undefined)}>
        <Entries
          entries={[
            // Only the first player on a page has the chat.
            ...(seat === 0 ? [{ label: "Whisper", run: () => desk.speakTo("private", name) }] : []),
            { label: "Trade", run: () => commands.requestTrade(name) },
            { label: "Invite to group", run: () => commands.invite(name) },
            { label: "Walk there", run: () => commands.goToPlayer(name) },
          ]}
        />
      </Panel>
    </div>
  );
}

interface Entry {
  readonly label: string;
  readonly run: () => unknown;
  readonly keepsMenu?: boolean;
}

function Entries({ entries }: { entries: readonly Entry[] }) {
  const { desk } = useClient();
  const pick = ({ run, keepsMenu }: Entry) => {
    if (!keepsMenu) desk.menu.value = undefined;
    run();
  };
  useNumberKeys(entries, pick);
  return <Choices choices={entries} label={({ label }) => label} pick={pick} />;
}

/** Keeps an element beside a point and inside the player's part of the window, whatever its size becomes. */
function usePlacement({ x, y }: Point) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element?.offsetParent) return;
    const { clientWidth, clientHeight } = element.offsetParent;
    element.style.left = `${clamp(x + MARGIN, MARGIN, clientWidth - element.offsetWidth - MARGIN)}px`;
    element.style.top = `${clamp(y + MARGIN, MARGIN, clientHeight - element.offsetHeight - MARGIN)}px`;
  });
  return ref;
}
