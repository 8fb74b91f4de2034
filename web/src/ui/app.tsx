import { useSignalEffect } from "@preact/signals";
import { Around } from "./around";
import { BagPanel } from "./bag";
import { Bench } from "./bench";
import { Chat } from "./chat";
import { useClient } from "./client";
import { DialoguePanel, useLeaveDialogue } from "./dialogue";
import { Gate } from "./gate";
import { Invitation } from "./group";
import { useHotkeys } from "./hooks";
import { Menu } from "./menu";
import { Notices } from "./notices";
import { PromptPanel } from "./prompt";
import { ShopPanel } from "./shop";
import { DRAWERS, Toolbar, Whereabouts } from "./toolbar";
import { TradePanel } from "./trade";
import { You } from "./you";

export function App() {
  const { connection, mirror } = useClient();
  useSignalEffect(() => {
    document.title = connection.world.value.title || "Diorama";
  });
  const { is } = connection.status.value;
  const inside = mirror.setting.value && (is === "playing" || is === "reconnecting");
  return inside ? <Hud /> : <Gate />;
}

function Hud() {
  const { connection, mirror, desk } = useClient();
  const leaveDialogue = useLeaveDialogue();
  useHotkeys(({ code, key, target }) => {
    const drawer = DRAWERS.find((each) => each.code === code);
    if (key === "Escape") {
      if (!desk.dismiss()) leaveDialogue();
      return true;
    }
    if (desk.bench.value) return false;
    if (drawer) desk.toggle(drawer.name);
    // The slash is left to be typed into the field that it opens.
    const opensChat = key === "Enter" && target === document.body;
    if (opensChat || key === "/") desk.chatField.current?.focus();
    return drawer !== undefined || opensChat;
  });

  const drawer = desk.drawer.value;
  const bench = desk.bench.value;
  return (
    <main class="hud" onClickCapture={returnKeysToWorld}>
      <div class="surround" inert={bench !== undefined}>
        <Whereabouts />
        <Toolbar />
        <Chat />
        <div class="desk">
          <div class="exchanges">
            <Invitation />
            <TradePanel />
            <ShopPanel />
            <DialoguePanel />
            <PromptPanel key={String(mirror.prompt.value?.id)} />
          </div>
          <div class="drawer">
            {drawer === "bag" && <BagPanel />}
            {drawer === "around" && <Around />}
            {drawer === "you" && <You />}
          </div>
        </div>
        <Menu />
      </div>
      {bench && <Bench items={bench} />}
      <div class="announcements">
        {connection.status.value.is === "reconnecting" && (
          <p class="toast reconnecting" role="alert">
            <span class="spinner" /> Reconnecting… Your things are safe.
          </p>
        )}
        <Notices />
      </div>
    </main>
  );
}

/** A clicked button would keep the focus, and then take the Space that was meant as a jump. */
function returnKeysToWorld({ detail, target }: MouseEvent): void {
  const byPointer = detail > 0;
  if (byPointer && target instanceof Element) target.closest("button")?.blur();
}
