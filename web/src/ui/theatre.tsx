import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Controls } from "../input/controls";
import { play } from "../play";
import { Icons } from "../view/icons";
import { Models } from "../view/models";
import { Stage } from "../view/stage";
import { type Theatre, TheatreContext, useClient } from "./client";
import { Hud } from "./hud";
import { canDraw } from "./mode";

// These outlast a visit, so that nothing is fetched or drawn twice.
const models = new Models();
const icons = new Icons(models);

/** The 3D view: the stage, and the panels over it. */
export function TheatreMode() {
  const client = useClient();
  const world = useRef<HTMLDivElement>(null);
  const [theatre, setTheatre] = useState<Theatre>();

  useLayoutEffect(() => {
    const stage = world.current && raiseStage(world.current);
    if (!stage) return undefined;
    const leaving = new AbortController();
    const controls = new Controls(leaving.signal);
    const stop = play(client, stage, client.desk, controls);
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
      <div id="world" ref={world} />
      <TheatreContext value={theatre}>{theatre && <Hud />}</TheatreContext>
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
