import { effect, signal } from "@preact/signals";
import { createRef } from "preact";
import type { Point } from "../input/gestures";
import type { Channel } from "../session/log";
import type { Mirror } from "../session/mirror";
import type { Item, Target } from "../world/scenery";

export type Drawer = "bag" | "around" | "you";

/** What the player has open or is in the middle of. The host knows none of it. */
export class Desk {
  readonly drawer = signal<Drawer>();
  readonly menu = signal<{ target: Exclude<Target, { kind: "ground" }>; at: Point }>();
  /** The item that the next click on a thing will use. */
  readonly using = signal<string>();
  readonly bench = signal<readonly [Item, Item]>();
  readonly audience = signal<{ channel: Channel; to: string }>({ channel: "nearby", to: "" });
  readonly chatField = createRef<HTMLInputElement>();

  constructor(mirror: Mirror) {
    // Whatever was aimed at belongs to the scene that has gone.
    effect(() => {
      if (mirror.setting.value) this.menu.value = this.using.value = undefined;
    });
  }

  toggle(drawer: Drawer): void {
    this.drawer.value = this.drawer.value === drawer ? undefined : drawer;
  }

  speakTo(channel: Channel, to = ""): void {
    this.audience.value = { channel, to };
    this.chatField.current?.focus();
  }

  /** Closes the topmost of these, and says whether there was one. */
  dismiss(): boolean {
    const open = [this.bench, this.menu, this.using, this.drawer].find(({ value }) => value !== undefined);
    if (open) open.value = undefined;
    return open !== undefined;
  }
}
