// The frame loop, where the session, the player's input and the stage meet.

import { effect, signal, untracked } from "@preact/signals";
import type { Controls, Intent } from "./input/controls";
import { type Point, watchGestures } from "./input/gestures";
import { preferences } from "./preferences";
import type { Mirror } from "./session/mirror";
import type { Session } from "./session/session";
import type { Desk } from "./ui/desk";
import { type Fault, faults } from "./view/faults";
import type { Models } from "./view/models";
import { Governor, HIGH, LOW, MEDIUM } from "./view/quality";
import { loadSite, type Site } from "./view/site";
import type { Stage } from "./view/stage";
import { Tally } from "./view/tally";
import type { Target } from "./world/scenery";
import type { Steering } from "./world/walker";

const STANDING: Steering = { x: 0, z: 0, jump: false };
const CHOSEN_QUALITY = { auto: undefined, low: LOW, high: HIGH };

/** Radians a second that the keys turn the camera. */
const TURN_RATE = 2.4;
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

/** The id of the nearest usable thing ahead of the player. */
export const inReach = signal<string>();
/** Kept only while the player asks to see them. */
export const statistics = signal<Statistics>();

/** Runs until the function that it returns is called. */
export function play(session: Session, stage: Stage, desk: Desk, controls: Controls): () => void {
  const { connection, mirror } = session;
  const { walker } = mirror;
  const { orbit, screen } = stage;
  const governor = new Governor(screen.software ? MEDIUM : HIGH);
  const tally = new Tally();
  const hovered = watchPointer(session, stage, desk);
  let site: Site | undefined;
  let lastFrame = performance.now();

  function frame(now: number): void {
    request = requestAnimationFrame(frame);
    const seconds = Math.max(0, now - lastFrame) / 1000;
    lastFrame = now;
    const intent = controls.read();
    if (!site || !walker.placed || connection.status.value.is !== "playing") return;

    // The workbench has the keys and covers the picture.
    if (desk.bench.value) {
      walker.advance(seconds, STANDING);
      return;
    }
    orbit.heading -= intent.turn * TURN_RATE * Math.min(seconds, 0.25);
    const began = performance.now();
    walker.advance(seconds, steer(intent, orbit.heading));
    // Only now, so that no one walks in a level before the frame that shows it.
    if (walker.space.loading) walker.space.setTerrain(site.terrain);
    mirror.crowd.advance(now);

    const chosen = CHOSEN_QUALITY[preferences.quality.value];
    if (!chosen) governor.record(seconds);
    const quality = chosen ?? governor.quality;
    const shot = {
      site,
      space: walker.space,
      things: mirror.things.value,
      me: { profile: mirror.me.value, pose: walker.pose },
      others: mirror.crowd.people,
      attention: desk.menu.value?.target ?? hovered(now),
      destination: walker.destination,
    };
    stage.draw(shot, quality, now, seconds);
    mirror.loading.value = undefined;
    inReach.value = stage.inReach;

    const reading = preferences.statistics.value && tally.add(1000 * seconds, performance.now() - began);
    if (reading)
      statistics.value = { ...reading, ...screen.work, quality: quality.name, players: shot.others.length + 1 };
  }

  let request = requestAnimationFrame(frame);
  mirror.onCue = (cue) => stage.cue(cue, performance.now());
  const watchers = [
    watchSite(mirror, stage.models, (ready) => {
      site = ready;
      stage.leave();
      inReach.value = undefined;
    }),
    watchFaults(mirror),
    effect(() => {
      orbit.firstPerson = preferences.camera.value === "first";
      stage.speakers.volume = preferences.volume.value;
      if (!preferences.statistics.value) statistics.value = undefined;
    }),
  ];
  return () => {
    cancelAnimationFrame(request);
    for (const stop of watchers) stop();
    mirror.onCue = mirror.loading.value = inReach.value = statistics.value = undefined;
  };
}

/** Forward is the way that the camera looks. A stick that is pushed less far walks more slowly. */
function steer({ ahead, right, jump }: Intent, heading: number): Steering {
  const effort = Math.min(1, Math.hypot(ahead, right));
  if (effort === 0) return { ...STANDING, jump };
  const yaw = heading - Math.atan2(right, ahead);
  return { x: effort * Math.sin(yaw), z: effort * Math.cos(yaw), jump };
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
function watchPointer({ commands }: Session, stage: Stage, desk: Desk): (now: number) => Target | undefined {
  const { canvas } = stage.screen;
  let mouse: Point | undefined;
  let hovered: Target | undefined;
  let lastLook = 0;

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

  return (now) => {
    if (now - lastLook < HOVER_INTERVAL) return hovered;
    lastLook = now;
    hovered = mouse && stage.pick(mouse.x, mouse.y);
    canvas.classList.toggle("pointing", hovered !== undefined && hovered.kind !== "ground");
    return hovered;
  };
}
