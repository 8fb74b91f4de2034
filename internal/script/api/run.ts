// The host's way in: this module is loaded before the script, and vm.go calls what it sets up.

import "./globals";
import { answerConsole } from "./console";
import { current, declare, handlers, host, register } from "./host";
import { forgetPlayers, playerOf } from "./player";
import { bodyOf, forgetThings, thingOf } from "./scene";
import { refuseWaiting, seal } from "./seal";
import { forgetState, saveState } from "./state";
import { startingState, world } from "./world";

/** An event as the host sends it, with ids in place of objects. */
interface Sent {
  scene: string;
  player?: string;
  other?: string;
  self?: string;
  thing?: string;
  rider?: string;
  by?: string;
  cancellable?: boolean;
}

function eventOf(sent: Sent): unknown {
  const { scene, player, other, self, thing } = sent;
  const event: Record<string, unknown> = sent as Sent & Record<string, unknown>;
  event.scene = world.scenes[scene];
  if (player) event.player = playerOf(player);
  if (other) event.other = playerOf(other);
  if (self) event.self = thingOf(scene, self);
  if (thing) event.thing = thingOf(scene, thing);
  if (sent.rider) event.rider = bodyOf(scene, sent.rider);
  if (sent.by) event.by = bodyOf(scene, sent.by);
  if (sent.cancellable) event.cancel = (reason = "") => void host("cancel", player ?? "", String(reason));
  return event;
}

/** Listeners that run within a handler share its view of state. */
function run(index: number, json: string, outermost: boolean): boolean {
  const sent: Sent = JSON.parse(json);
  if (outermost) {
    current.scene = sent.scene;
    forgetState();
    forgetPlayers();
    forgetThings();
    refuseWaiting(true);
  }
  const result = handlers[index]?.(eventOf(sent));
  refuseWaiting();
  if (outermost) saveState();
  return Boolean(result);
}

// The first handler is the host's own.
register("", answerConsole);

function loaded(): void {
  refuseWaiting();
  declare("state", "", "", startingState);
  seal([world, handlers, startingState]);
}

Object.assign(globalThis, { __run: run, __loaded: loaded });
