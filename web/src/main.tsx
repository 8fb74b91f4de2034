import { render } from "preact";
import { play } from "./play";
import { openSession } from "./session/session";
import { App } from "./ui/app";
import { ClientContext } from "./ui/client";
import { Desk } from "./ui/desk";
import { NoGraphics } from "./ui/gate";
import { Icons } from "./view/icons";
import { Models } from "./view/models";
import { Stage } from "./view/stage";

function start(world: HTMLElement, panels: HTMLElement): void {
  const models = new Models();
  let stage: Stage;
  try {
    stage = new Stage(world, models);
  } catch {
    render(<NoGraphics />, panels);
    return;
  }

  const session = openSession();
  const desk = new Desk(session.mirror);
  play(session, stage, desk);
  render(
    <ClientContext value={{ ...session, desk, models, icons: new Icons(models) }}>
      <App />
    </ClientContext>,
    panels,
  );
}

const world = document.getElementById("world");
const panels = document.getElementById("panels");
if (world && panels) start(world, panels);
