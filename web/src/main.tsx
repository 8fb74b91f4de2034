import { render } from "preact";
import { App } from "./ui/app";
import { ClientContext } from "./ui/client";
import { inText } from "./ui/mode";
import { Seats } from "./ui/seats";

const client = new Seats().first;
inText.subscribe((text) => {
  // Each presentation reads its own kinds of entry, and the host tells the new one where things stand.
  client.mirror.log.clear();
  client.connection.narrate(text);
});
addEventListener("keydown", toggleConsole, { capture: true });
client.connection.open();

render(
  <ClientContext value={client}>
    <App />
  </ClientContext>,
  document.body.appendChild(document.createElement("div")),
);

function toggleConsole(event: KeyboardEvent): void {
  const { allowed, open } = client.mirror.console;
  if (event.key !== "F1" || !allowed.value) return;
  event.preventDefault();
  open.value = !open.value;
}
