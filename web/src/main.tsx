import { render } from "preact";
import { Layout } from "./input/layout";
import { createSession } from "./session/session";
import { App } from "./ui/app";
import { ClientContext } from "./ui/client";
import { Desk } from "./ui/desk";
import { inText } from "./ui/mode";

const session = createSession();
inText.subscribe((text) => {
  // Each presentation reads its own kinds of entry, and the host tells the new one where things stand.
  session.mirror.log.clear();
  session.connection.narrate(text);
});
addEventListener("keydown", toggleConsole, { capture: true });
session.connection.open();

render(
  <ClientContext value={{ ...session, desk: new Desk(session.mirror), layout: new Layout() }}>
    <App />
  </ClientContext>,
  document.body.appendChild(document.createElement("div")),
);

function toggleConsole(event: KeyboardEvent): void {
  const { allowed, open } = session.mirror.console;
  if (event.key !== "F1" || !allowed.value) return;
  event.preventDefault();
  open.value = !open.value;
}
