// The frame loop, where the session, the player's input and the stage meet.

import { signal } from "@preact/signals";
import type { Controls } from "./input/controls";
import { type Point, watchGestures } from "./input/gestures";
import type { Session } from "./session/session";
import type { Desk } from "./ui/desk";
import type { Stage } from "./view/stage";
import type { Target } from "./world/scenery";
import type { Steering } from "./world/walker";

const STANDING: Steering = { x: 0, z: 0, jump: false };

/** Milliseconds between looks at what a resting mouse points to. */
const HOVER_INTERVAL = 80;

export interface Statistics {
  readonly fps: number;
  /** Spent on each frame, on average. */
  readonly scriptMs: number;
  readonly drawCalls: number;
  readonly triangles: number;
  readonly quality: string;
  readonly players: number;
}

/** The id of the nearest usable thing ahead of the player. */
export const inReach = signal<string>();
/** Kept only while the player asks to see them. */
export const statistics = signal<Statistics>();

/** Runs until the function that it returns is called. */
export function play(
  { connection, mirror, commands }: Session,
  stage: Stage,
  desk: Desk,
  controls: Controls,
): () => void {
  const { walker } = mirror;
  const { canvas } = stage.screen;
  let mouse: Point | undefined;
  let hovered: Target | undefined;
  let lastHover = 0;
  let lastFrame = performance.now();

  watchGestures(canvas, {
    drag: (dx, dy) => stage.orbit.turn(dx, dy),
    zoom: (factor) => stage.orbit.zoom(factor),
    hover(at) {
      mouse = at;
    },
    tap(at) {
      const target = stage.pick(at.x, at.y);
      const item = desk.using.value;
      const closesMenu = desk.menu.value !== undefined;
      desk.using.value = desk.menu.value = undefined;
      if (target?.kind === "thing" && item) void commands.use(item, target.id);
      else if (target && target.kind !== "ground") desk.menu.value = { target, at };
      else if (target && !closesMenu) void commands.goToPoint(target.point);
    },
  });

  function hover(now: number): void {
    if (now - lastHover < HOVER_INTERVAL) return;
    lastHover = now;
    hovered = mouse && stage.pick(mouse.x, mouse.y);
    canvas.classList.toggle("pointing", hovered !== undefined && hovered.kind !== "ground");
  }

  function frame(now: number): void {
    request = requestAnimationFrame(frame);
    const seconds = Math.max(0, now - lastFrame) / 1000;
    lastFrame = now;
    const steering = steer(controls.read(), stage.orbit.heading);
    const setting = mirror.setting.value;
    if (!setting || !walker.placed || connection.status.value.is !== "playing") return;

    // The workbench has the keys and covers the picture.
    const atBench = desk.bench.value !== undefined;
    walker.advance(seconds, atBench ? STANDING : steering);
    if (atBench) return;

    mirror.crowd.advance(now);
    hover(now);
    const shot = {
      setting,
      space: walker.space,
      things: mirror.things.value,
      me: { profile: mirror.me.value, pose: walker.pose },
      others: mirror.crowd.people,
      attention: desk.menu.value?.target ?? hovered,
      destination: walker.destination,
    };
    stage.draw(shot, now, seconds);
  }
  let request = requestAnimationFrame(frame);
  return () => cancelAnimationFrame(request);
}

/** Forward is the way that the camera looks. */
function steer({ ahead, right, jump }: ReturnType<Controls["read"]>, heading: number): Steering {
  if (ahead === 0 && right === 0) return { ...STANDING, jump };
  const yaw = heading - Math.atan2(right, ahead);
  return { x: Math.sin(yaw), z: Math.cos(yaw), jump };
}
