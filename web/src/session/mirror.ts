import { batch, signal } from "@preact/signals";
import {
  type Bag,
  type Company,
  type Completions,
  type Dialogue,
  type Event,
  type Gesture,
  type Group,
  type Prompt,
  type Scene,
  type Shop,
  type Things,
  type Trade,
  Trade_Stage,
  type Wardrobe,
  type Welcome,
} from "../wire/event_pb";
import type { Glides } from "../wire/game_pb";
import type { Board } from "../world/board";
import type { Reporter } from "../world/body";
import { Flyer } from "../world/flyer";
import { type CameraMode, ON_FOOT } from "../world/game";
import { type Cue, type Item, NO_LOOK, ORIGIN, type Profile, type Setting, type Thing } from "../world/scenery";
import { Space } from "../world/space";
import { Walker } from "../world/walker";
import { ConsoleLog } from "./console";
import { Crowd } from "./crowd";
import { Hud } from "./hud";
import { Log } from "./log";
import { Rides } from "./rides";
import { CAMERAS, toBoard, toItem, toRules, toThing, toVec } from "./translate";

// In the order of the enums in request.proto and event.proto.
export const CHANNELS = ["nearby", "scene", "private", "group"] as const;
const TONES = ["story", "refusal", "bag", "social"] as const;

const GESTURES = new Map([
  ["wave", "waves"],
  ["bow", "bows"],
  ["cheer", "cheers"],
  ["dance", "dances"],
  ["nod", "nods"],
  ["shrug", "shrugs"],
]);

/** What the host has told this client. Panels watch its signals; what moves is read each frame. */
export class Mirror {
  readonly me = signal<Profile>({ name: "", hue: 0, avatar: "" });
  readonly owner = signal(false);
  readonly hasPassword = signal(false);
  /** The names of those whom the player has blocked. */
  readonly blocked = signal<readonly string[]>([]);
  readonly setting = signal<Setting>();
  readonly rules = signal(ON_FOOT);
  /** The camera that the script has chosen, over the player's own choice. */
  readonly view = signal<CameraMode>();
  readonly things = signal<ReadonlyMap<string, Thing>>(new Map());
  readonly bags = signal<readonly Bag[]>([]);
  readonly dialogue = signal<Dialogue>();
  readonly shop = signal<Shop>();
  readonly prompt = signal<Prompt>();
  readonly trade = signal<Trade>();
  readonly group = signal<Group>();
  readonly wardrobe = signal<Wardrobe>();
  readonly company = signal<Company>();
  readonly completions = signal<Completions>();
  /** From 0 to 1 while the scene's terrain and level download. */
  readonly loading = signal<number>();
  /** The id of the item that the latest combination made. */
  readonly combined = signal("");
  readonly log = new Log();
  readonly console = new ConsoleLog();
  readonly hud = new Hud();
  readonly walker: Walker;
  readonly flyer: Flyer;
  crowd = new Crowd(0);
  board: Board | undefined;
  rides = new Rides(undefined, 0);
  /** Set by whatever presents the scene, for as long as it does. */
  onCue: ((cue: Cue) => void) | undefined;

  readonly #items = signal<ReadonlyMap<string, Item>>(new Map());

  constructor(report: Reporter) {
    this.walker = new Walker(report);
    this.flyer = new Flyer(report);
  }

  /** The one that the player has in this scene. */
  get body(): Walker | Flyer {
    return this.rules.peek().movement === "fly" ? this.flyer : this.walker;
  }

  item(id: string): Item {
    const item = this.#items.value.get(id);
    return item ?? { id, name: id, description: "", categories: [], look: NO_LOOK, hotspots: [], actions: [] };
  }

  /** How many of each item the player carries, in all bags. */
  get carried(): Map<string, bigint> {
    const counts = new Map<string, bigint>();
    for (const { item, count } of this.bags.value.flatMap((bag) => bag.stacks)) {
      counts.set(item, (counts.get(item) ?? 0n) + count);
    }
    return counts;
  }

  /** How many of an item are on the trading table, and so locked. */
  offered(id: string): bigint {
    return this.trade.value?.mine.find(({ item }) => item === id)?.count ?? 0n;
  }

  frame(packet: Uint8Array): void {
    this.crowd.receive(packet, performance.now());
  }

  event(event: Event): void {
    batch(() => this.#apply(event));
  }

  #apply({ kind }: Event): void {
    switch (kind.case) {
      case "welcome":
        this.#welcome(kind.value);
        break;
      case "console":
        this.console.reply(kind.value);
        break;
      case "standing":
        this.blocked.value = kind.value.blocked;
        break;
      case "fault":
        this.console.report(kind.value);
        break;
      case "scene":
        this.#enter(kind.value);
        break;
      case "things":
        this.#change(this.things.value, kind.value);
        break;
      case "glides":
        this.#glide(kind.value);
        break;
      case "cells":
        for (const { corner, width, kinds } of kind.value.patches) this.board?.patch(corner ?? ORIGIN, width, kinds);
        break;
      case "rides":
        this.rides.receive(kind.value, performance.now());
        break;
      case "hud":
        this.hud.change(kind.value, performance.now());
        break;
      case "banner":
        this.hud.announce(kind.value);
        break;
      case "rest":
        this.hud.rest.value = { began: performance.now(), ends: performance.now() + 1000 * kind.value.seconds };
        break;
      case "view":
        this.view.value = kind.value.camera === undefined ? undefined : CAMERAS[kind.value.camera];
        break;
      case "place":
        this.body.place(kind.value.epoch, toVec(kind.value.at), kind.value, kind.value.route.map(toVec));
        break;
      case "pace":
        this.walker.speed = this.flyer.speed = kind.value.speed;
        break;
      case "notice":
        this.log.add({ kind: "notice", text: kind.value.text, tone: TONES[kind.value.tone] ?? "story" });
        break;
      case "chat":
        this.log.add({ ...kind.value, kind: "chat", channel: CHANNELS[kind.value.channel] ?? "nearby" });
        if (CHANNELS[kind.value.channel] === "nearby") {
          this.onCue?.({ kind: "speech", player: kind.value.from, text: kind.value.text });
        }
        break;
      case "gesture":
        this.#gesture(kind.value);
        break;
      case "noise": {
        const { sound, at } = kind.value;
        if (sound) this.onCue?.({ kind: "noise", sound, at });
        break;
      }
      case "wardrobe":
        this.wardrobe.value = kind.value;
        if (kind.value.profile) this.me.value = kind.value.profile;
        break;
      case "company":
        this.company.value = kind.value;
        break;
      case "completions":
        this.completions.value = kind.value;
        break;
      case "lines":
        this.log.add({ kind: "lines", text: kind.value.lines.join("\n") });
        break;
      case "items":
        this.#items.value = new Map([
          ...this.#items.value,
          ...kind.value.items.map((item) => [item.id, toItem(item)] as const),
        ]);
        break;
      case "bags":
        this.bags.value = kind.value.bags;
        break;
      case "dialogue":
        this.dialogue.value = kind.value.says || kind.value.choices.length > 0 ? kind.value : undefined;
        break;
      case "shop":
        if (!kind.value.update || this.shop.value) this.shop.value = kind.value.thing ? kind.value : undefined;
        break;
      case "prompt":
        this.prompt.value = kind.value.id ? kind.value : undefined;
        break;
      case "trade":
        this.trade.value = kind.value.stage === Trade_Stage.NONE ? undefined : kind.value;
        break;
      case "group":
        this.group.value = kind.value;
        break;
      case "combined":
        this.combined.value = kind.value.item;
        break;
    }
  }

  #welcome({ profile, owner, hasPassword, console }: Welcome): void {
    this.console.welcome(console);
    this.blocked.value = [];
    // One character's whispers are not for the next to read.
    if (profile?.name !== this.me.value.name) this.log.clear();
    if (profile) this.me.value = profile;
    this.owner.value = owner;
    this.hasPassword.value = hasPassword;
    this.group.value = undefined;
  }

  #gesture({ player, gesture }: Gesture): void {
    const text =
      player === this.me.value.name ? `You ${gesture}.` : `${player} ${GESTURES.get(gesture) ?? "gestures"}.`;
    this.log.add({ kind: "notice", text, tone: "social" });
    this.onCue?.({ kind: "gesture", player, gesture });
  }

  #enter({ things, slot, rules, ...setting }: Scene): void {
    this.setting.value = setting;
    this.crowd = new Crowd(slot);
    this.rules.value = toRules(rules);
    this.board = toBoard(rules);
    this.rides = new Rides(this.board, slot);
    this.hud.clear();
    this.view.value = undefined;
    this.flyer.ceiling = this.rules.value.ceiling;
    const space = new Space(setting.width, setting.depth, this.board?.isGround ? this.board : undefined);
    // Whatever draws the scene fetches its terrain. In text the host does the walking, and none is needed.
    if (setting.terrain) space.setTerrain("loading");
    this.body.enter(space);
    this.#change(new Map(), { put: things, removed: [] });
    this.dialogue.value = this.shop.value = this.prompt.value = this.trade.value = undefined;
  }

  #glide({ glides }: Glides): void {
    const things = new Map(this.things.value);
    for (const { thing: id, to, yaw, seconds } of glides) {
      const thing = things.get(id);
      if (!thing) continue;
      for (const solid of thing.solids) this.body.space.remove(solid);
      things.set(id, { ...thing, at: toVec(to), yaw, solids: [], walk: undefined, glide: seconds });
    }
    this.things.value = things;
  }

  #change(known: ReadonlyMap<string, Thing>, { put, removed }: Pick<Things, "put" | "removed">): void {
    const { space } = this.body;
    const things = new Map(known);
    for (const id of [...removed, ...put.map((thing) => thing.id)]) {
      for (const solid of things.get(id)?.solids ?? []) space.remove(solid);
      things.delete(id);
    }
    const now = performance.now();
    for (const thing of put.map((each) => toThing(each, now))) {
      things.set(thing.id, thing);
      for (const solid of thing.solids) space.add(solid);
    }
    this.things.value = things;
  }
}
