import { render } from "preact";
import { App } from "./ui/app";
import { type Client, ClientContext } from "./ui/client";
import { inText } from "./ui/mode";
import { Seats } from "./ui/seats";

const root = document.body.appendChild(document.createElement("div"));
if (new URLSearchParams(location.search).has("admin")) {
  void import("./ui/office").then(({ OfficePage }) => render(<OfficePage />, root));
} else {
  play(new Seats().first);
}

function play(client: Client): void {
  inText.subscribe((text) => {
    // Each presentation reads its own kinds of entry, and the host tells the new one where things stand.
    client.mirror.log.clear();
    client.connection.narrate(text);
  });
  const toggleConsole = (event: KeyboardEvent) => {
    const { allowed, open } = client.mirror.console;
    if (event.key !== "F1" || !allowed.value) return;
    event.preventDefault();
    open.value = !open.value;
  };
  addEventListener("keydown", toggleConsole, { capture: true });
  client.connection.open();
  render(
    <ClientContext value={client}>
      <App />
    </ClientContext>,
    root,
  );
}
