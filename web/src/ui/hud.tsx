import type { ComponentChildren, FunctionComponent } from "preact";
import { isField } from "../input/keys";
import { preferences } from "../preferences";
import { Around } from "./around";
import { BagPanel } from "./bag";
import { Bench } from "./bench";
import { Chat } from "./chat";
import { useClient } from "./client";
import type { Drawer } from "./desk";
import { DialoguePanel, useLeaveDialogue } from "./dialogue";
import { Emotes } from "./emotes";
import { Banner, Gauges, Rest } from "./gauges";
import { Invitation } from "./group";
import { useAction, useHotkeys } from "./hooks";
import { Menu } from "./menu";
import { Loading, Notices, Reconnecting } from "./notices";
import { People } from "./people";
import { PromptPanel } from "./prompt";
import { Reach } from "./reach";
import { Settings } from "./settings";
import { ShopPanel } from "./shop";
import { Statistics } from "./statistics";
import { Toolbar } from "./toolbar";
import { TouchControls } from "./touch";
import { TradePanel } from "./trade";
import { Whereabouts } from "./whereabouts";
import { You } from "./you";

const DRAWERS: Record<Drawer, FunctionComponent> = {
  around: Around,
  bag: BagPanel,
  people: People,
  emotes: Emotes,
  you: You,
  settings: Settings,
};

/** All that lies over the picture. */
export function Hud() {
  const { connection, mirror, desk } = useClient();
  const { statistics } = preferences;
  const leaveDialogue = useLeaveDialogue();
  useAction("statistics", () => (statistics.value = !statistics.value));
  const backOut = (focused: EventTarget | null) => {
    if (isField(focused)) return focused.blur();
    if (desk.dismiss()) return;
    if (mirror.shop.value) mirror.shop.value = undefined;
    else leaveDialogue();
  };
  useHotkeys(({ key, target }) => {
    if (key === "Escape") {
      backOut(target);
      return true;
    }
    if (desk.bench.value) return false;
    if (key === "Enter" || key === "/") desk.chatField.current?.focus();
    // The slash is left to be typed into the field that it opens.
    return key === "Enter";
  });

  const OpenDrawer = desk.drawer.value && DRAWERS[desk.drawer.value];
  const bench = desk.bench.value;
  return (
    <main class="hud" onClickCapture={returnKeysToWorld}>
      {connection.status.value.is === "reconnecting" && <div class="veil" />}
      <div class="surround" inert={bench !== undefined}>
        <Dashboard>{statistics.value && <Statistics />}</Dashboard>
        <Toolbar />
        <Chat />
        <div class="desk">
          <Exchanges />
          <div class="drawer">{OpenDrawer && <OpenDrawer />}</div>
        </div>
        <Menu />
      </div>
      {bench && <Bench items={bench} />}
      <Announcements />
    </main>
  );
}

/** The second player's half has the game and what others ask of them. The chat and the drawers are the first's. */
export function SecondHud() {
  return (
    <div class="hud" onClickCapture={returnKeysToWorld}>
      <div class="surround">
        <Dashboard />
        <div class="desk">
          <Exchanges />
        </div>
        <Menu />
      </div>
      <Announcements />
    </div>
  );
}

/** What keeps to the player's own picture when the screen is split. */
function Dashboard({ children }: { children?: ComponentChildren }) {
  const { desk } = useClient();
  useAction("camera", () => desk.nextCamera());
  return (
    <div class="dashboard">
      <Whereabouts />
      <div class="readings">
        <Gauges />
        {children}
      </div>
      <Rest />
      <Banner />
      <TouchControls>
        <Reach />
      </TouchControls>
    </div>
  );
}

function Exchanges() {
  const { mirror } = useClient();
  return (
    <div class="exchanges">
      <Invitation />
      <TradePanel />
      <ShopPanel />
      <DialoguePanel />
      <PromptPanel key={String(mirror.prompt.value?.id)} />
    </div>
  );
}

function Announcements() {
  return (
    <div class="announcements">
      <Reconnecting />
      <Loading />
      <Notices />
    </div>
  );
}

/** A clicked control would keep the focus, and then take the Space that was meant as a jump. */
function returnKeysToWorld({ detail, target }: MouseEvent): void {
  const byPointer = detail > 0;
  if (byPointer && target instanceof Element) target.closest<HTMLElement>("button, summary, [type=checkbox]")?.blur();
}
