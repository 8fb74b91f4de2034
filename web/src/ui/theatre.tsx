import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Controls } from "../input/controls";
import { play } from "../play";
import { Icons } from "../view/icons";
import { Models } from "../view/models";
import { Stage } from "../view/stage";
import { ClientContext, type Theatre, TheatreContext, useClient } from "./client";
import { Gate } from "./gate";
import { Hud, SecondHud } from "./hud";
import { canDraw } from "./mode";

// These outlast a visit, so that nothing is fetched or drawn twice.
const models = new Models();
const icons = new Icons(models);

/** The 3D view, with a picture for each player on the page. */
export function TheatreMode() {
  const { seats } = useClient();
  const second = seats.second.value;
  useLayoutEffect(() => () => seats.removeSecond(), [seats]);
  return (
    <div class={second && "split"}>
      {/* Before the first's, whose panels lie over both halves. */}
      {second && (
        <ClientContext value={second}>
          <SecondSeat />
        </ClientContext>
      )}
      <Picture panels={Hud} />
    </div>
  );
}

function SecondSeat() {
  const { connection, mirror } = useClient();
  const { is } = connection.status.value;
  const present = (is === "playing" || is === "reconnecting") && mirror.setting.value;
  return (
    <aside class="second-seat" aria-label="Second player">
      {present ? <Picture panels={SecondHud} /> : <Gate />}
    </aside>
  );
}

/** One player's stage, and the panels over it. */
function Picture({ panels: Panels }: { panels: FunctionComponent }) {
  const client = useClient();
  const world = useRef<HTMLDivElement>(null);
  const [theatre, setTheatre] = useState<Theatre>();

  useLayoutEffect(() => {
    const stage = world.current && raiseStage(world.current);
    if (!stage) return undefined;
    const leaving = new AbortController();
    const controls = new Controls(client.keymap, client.seat, leaving.signal);
    const stop = play(client, stage, controls);
    setTheatre({ controls, models, icons });
    return () => {
      stop();
      leaving.abort();
      stage.dispose();
      client.desk.clear();
    };
  }, [client]);

  return (
    <>
      <div class="world" ref={world} />
      <TheatreContext value={theatre}>{theatre && <Panels />}</TheatreContext>
    </>
  );
}

function raiseStage(container: HTMLElement): Stage | undefined {
  try {
    return new Stage(container, models);
  } catch (error) {
    console.warn("Playing in text, since the 3D view did not start:", error);
    canDraw.value = false;
    return undefined;
  }
}
