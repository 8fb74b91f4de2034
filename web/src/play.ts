// The frame loop, where the session, the player's input and the stage meet.

import { effect, signal, untracked } from "@preact/signals";
import { castOf, standing } from "./cast";
import type { Controls } from "./input/controls";
import { type Point, watchGestures } from "./input/gestures";
import { Pilot } from "./pilot";
import { preferences } from "./preferences";
import type { Mirror } from "./session/mirror";
import type { Client } from "./ui/client";
import { type Fault, faults } from "./view/faults";
import type { Models } from "./view/models";
import { Governor, HIGH, LOW, MEDIUM } from "./view/quality";
import { loadSite, type Site } from "./view/site";
import type { Stage } from "./view/stage";
import { Tally } from "./view/tally";
import type { Target } from "./world/scenery";

const CHOSEN_QUALITY = { auto: undefined, low: LOW, high: HIGH };

/** Milliseconds between looks at what a resting mouse points to. */
const HOVER_INTERVAL = 80;

export interface Statistics {
  readonly fps: number;
  /** Spent on each frame, on average. */
  readonly scriptMs: number;
  readonly drawCalls: number;
  readonly triangles: number;
  readonly quality: string;
  /** Those who are drawn, this player included. */
  readonly players: number;
}

/** Of the first player's picture, and kept only while they ask to see them. */
export const statistics = signal<Statistics>();

/** Runs until the function that it returns is called. */
export function play(client: Client, stage: Stage, controls: Controls): () => void {
  const { connection, mirror, desk, seat, seats } = client;
  const { screen } = stage;
  const pilot = new Pilot(client, controls, stage.viewpoint);
  const things = standing(mirror);
  const governor = new Governor(screen.software ? MEDIUM : HIGH);
  const tally = new Tally();
  const hovered = watchPointer(client, stage, pilot);
  let site: Site | undefined;
  let lastFrame = performance.now();

  function frame(now: number): void {
    request = requestAnimationFrame(frame);
    const seconds = Math.max(0, now - lastFrame) / 1000;
    lastFrame = now;
    const { body } = mirror;
    const ready = site && body.placed && connection.status.value.is === "playing" ? site : undefined;
    // The workbench has the keys and covers the picture.
    pilot.paused = !ready || seats.first.desk.bench.value !== undefined;
    const began = performance.now();
    pilot.drive(now, ready ? seconds : 0);
    if (!ready || pilot.paused) return;
    // Only now, so that no one walks in a level before the frame that shows it.
    if (body.space.loading) body.space.setTerrain(ready.terrain);
    mirror.crowd.advance(now);

    const chosen = CHOSEN_QUALITY[preferences.quality.value];
    if (!chosen) governor.record(seconds);
    const quality = chosen ?? governor.quality;
    const shot = {
      ...castOf(mirror),
      site: ready,
      space: body.space,
      board: mirror.board,
      movement: mirror.rules.value.movement,
      camera: desk.camera.value,
      things: things.value,
      attention: desk.menu.value?.target ?? hovered(now),
      destination: body.destination,
    };
    stage.draw(shot, quality, now, seconds);
    mirror.loading.value = undefined;
    desk.inReach.value = stage.inReach;

    const reading = seat === 0 && preferences.statistics.value && tally.add(1000 * seconds, performance.now() - began);
    if (reading)
      statistics.value = { ...reading, ...screen.work, quality: quality.name, players: shot.others.length + 1 };
  }

  let request = requestAnimationFrame(frame);
  mirror.onCue = (cue) => stage.cue(cue, performance.now());
  const watchers = [
    watchSite(mirror, stage.models, (ready) => {
      site = ready;
      stage.leave();
      desk.inReach.value = undefined;
    }),
    watchFaults(mirror),
    effect(() => {
      // Two pairs of ears in one scene would be an echo.
      stage.speakers.volume = seat === 0 ? preferences.volume.value : 0;
      if (!preferences.statistics.value) statistics.value = undefined;
    }),
  ];
  return () => {
    cancelAnimationFrame(request);
    for (const stop of watchers) stop();
    mirror.onCue = mirror.loading.value = desk.inReach.value = statistics.value = undefined;
  };
}

/** Gives each scene's site as soon as it can be drawn, and undefined until then. */
function watchSite(mirror: Mirror, models: Models, take: (site: Site | undefined) => void): () => void {
  return effect(() => {
    const setting = mirror.setting.value;
    if (!setting?.terrain) return take(setting && { setting });
    const left = new AbortController();
    const report = (share: number) => {
      mirror.loading.value = share;
    };
    take(undefined);
    report(0);
    void loadSite(setting, models, report, left.signal).then((site) => left.signal.aborted || take(site));
    return () => left.abort();
  });
}

/** Tells the world's owner of each file that could not be used. */
function watchFaults(mirror: Mirror): () => void {
  let told = 0;
  return effect(() => {
    if (!mirror.owner.value) return;
    const fresh = faults.value.slice(told);
    told += fresh.length;
    untracked(() => {
      for (const fault of fresh) mirror.log.add({ kind: "notice", tone: "refusal", text: explain(fault, mirror) });
    });
  });
}

/** An address is a hash, which means nothing to an author, so the file is known by what uses it. */
function explain({ kind, address, reason }: Fault, mirror: Mirror): string {
  const setting = mirror.setting.value;
  const items = [...mirror.carried.keys()].map((id) => mirror.item(id));
  const users = [setting, ...mirror.things.value.values(), ...items, ...(mirror.wardrobe.value?.avatars ?? [])];
  const user = users.find((each) => JSON.stringify(each ?? "").includes(JSON.stringify(address)));
  return `The ${kind} ${user ? `of "${user.name}"` : address} could not be loaded: ${reason}.`;
}

/** Acts on drags and clicks in the picture. What it returns says what the mouse rests on. */
function watchPointer(
  { commands, mirror, desk }: Client,
  stage: Stage,
  pilot: Pilot,
): (now: number) => Target | undefined {
  const { canvas } = stage.screen;
  let mouse: Point | undefined;
  let hovered: Target | undefined;
  let lastLook = 0;

  watchGestures(canvas, {
    drag: (dx, dy) => pilot.drag(dx, dy),
    zoom: (factor) => stage.viewpoint.zoom(factor),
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
      else if (target && !closesMenu && mirror.rules.value.movement !== "rail") void commands.goToPoint(target.point);
    },
  });

  return (now) => {
    if (now - lastLook < HOVER_INTERVAL) return hovered;
    lastLook = now;
    hovered = mouse && stage.pick(mouse.x, mouse.y);
    canvas.classList.toggle("pointing", hovered !== undefined && hovered.kind !== "ground");
    return hovered;
  };
}
