import { computed, effect, signal } from "@preact/signals";
import { createRef } from "preact";
import type { Point } from "../input/gestures";
import type { Seat } from "../input/keymap";
import { preferences } from "../preferences";
import type { Channel } from "../session/log";
import type { Mirror } from "../session/mirror";
import type { CameraMode } from "../world/game";
import type { Item, Target } from "../world/scenery";

export type Drawer = "around" | "bag" | "people" | "emotes" | "you" | "settings";

/** What the player has open or is in the middle of. The host knows none of it. */
export class Desk {
  readonly drawer = signal<Drawer>();
  readonly menu = signal<{ target: Exclude<Target, { kind: "ground" }>; at: Point }>();
  /** The item that the next click on a thing will use. */
  readonly using = signal<string>();
  readonly bench = signal<readonly [Item, Item]>();
  readonly audience = signal<{ channel: Channel; to: string }>({ channel: "nearby", to: "" });
  readonly chatField = createRef<HTMLInputElement>();
  /** The id of the nearest usable thing ahead of the player. */
  readonly inReach = signal<string>();
  /** The script's choice, or else the player's own, or else the scene's first. */
  readonly camera = computed((): CameraMode => {
    const { cameras } = this.mirror.rules.value;
    const chosen = preferences.cameras.value[this.#cameraKey];
    return this.mirror.view.value ?? cameras.find((camera) => camera === chosen) ?? cameras[0] ?? "orbit";
  });

  constructor(
    private readonly mirror: Mirror,
    private readonly seat: Seat,
  ) {
    // Whatever was aimed at belongs to the scene that has gone.
    effect(() => {
      if (mirror.setting.value) this.menu.value = this.using.value = undefined;
    });
  }

  /** Whether something that the player opened has the number keys, ahead of a dialogue or a prompt. */
  get hasNumbers(): boolean {
    return this.bench.value !== undefined || this.menu.value !== undefined || this.drawer.value === "emotes";
  }

  /** The choice holds wherever there are the same cameras to choose from. */
  chooseCamera(camera: CameraMode): void {
    preferences.cameras.value = { ...preferences.cameras.value, [this.#cameraKey]: camera };
    this.mirror.view.value = undefined;
  }

  nextCamera(): void {
    const { cameras } = this.mirror.rules.value;
    const next = cameras[(cameras.indexOf(this.camera.value) + 1) % cameras.length];
    if (next) this.chooseCamera(next);
  }

  get #cameraKey(): string {
    return [this.seat, ...this.mirror.rules.value.cameras].join(" ");
  }

  toggle(drawer: Drawer): void {
    this.menu.value = undefined;
    this.drawer.value = this.drawer.value === drawer ? undefined : drawer;
  }

  speakTo(channel: Channel, to = ""): void {
    this.audience.value = { channel, to };
    this.chatField.current?.focus();
  }

  clear(): void {
    this.bench.value = this.menu.value = this.using.value = this.drawer.value = undefined;
    this.audience.value = { channel: "nearby", to: "" };
  }

  /** Closes the topmost of these, and says whether there was one. */
  dismiss(): boolean {
    const open = [this.bench, this.menu, this.using, this.drawer].find(({ value }) => value !== undefined);
    if (open) open.value = undefined;
    return open !== undefined;
  }
}
