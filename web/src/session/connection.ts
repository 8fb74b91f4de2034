import { signal } from "@preact/signals";
import { moveSource } from "../source";
import type { Challenge, Event, Welcome } from "../wire/event_pb";
import { encodeRequest, PROTOCOL } from "../wire/packet";
import type { Pose } from "../world/scenery";
import { type Character, Keyring } from "./keyring";
import type { Link } from "./link";
import { type Order, Outbox } from "./outbox";
import { backoff, Route } from "./route";
import { Traffic } from "./traffic";
import { toWirePose } from "./translate";

/** A request that is not worth sending again after a reconnect. */
type Question =
  | { case: "who"; value: true }
  | { case: "complete"; value: string }
  | { case: "console"; value: { line: string; complete: boolean } };

export type Status =
  | { readonly is: "connecting" | "playing" | "reconnecting" | "elsewhere" }
  /** The player has to say who they are. `busy` while the host considers the answer. */
  | { readonly is: "asking"; readonly busy: boolean; readonly refusal: string }
  | { readonly is: "stopped"; readonly reason: string };

export interface Receiver {
  event(event: Event): void;
  frame(packet: Uint8Array): void;
}

const PLAYED_ELSEWHERE = 4000;
const HELLO_REFUSED = 4001;
const UNINVITED = 4002;
const CLIENT_AT_FAULT = [1002, 1003, 1007, 1008, 1009];

/** No command starts like this, so asking to complete it is the smallest question that gets an answer. */
const PROBE = "~";

/** After so many in a row, the link counts as lost. */
const MOST_REDIRECTS = 8;

/** A character's presence in a world, which outlasts links and the host's restarts. */
export class Connection {
  readonly status = signal<Status>({ is: "connecting" });
  readonly world = signal({ title: "", description: "" });
  /** Why a host keeps the player out while they are reconnecting, if one has said. */
  readonly hindrance = signal("");
  /** Whether the host has asked a new player for the world's password. */
  readonly locked = signal(false);
  readonly traffic = new Traffic();

  readonly #route: Route;
  readonly #outbox = new Outbox();
  #link: Link | undefined;
  /** The link, once the host has welcomed the player on it. */
  #open: Link | undefined;
  #keyring: Keyring | undefined;
  #character: Character | undefined;
  /** What was typed for a key that the host has yet to accept. */
  #application: { name: string; password: string; invitation: string } | undefined;
  #narrated = false;
  #probedAt: number | undefined;
  /** Links that have ended since the player was last in a scene. */
  #fruitless = 0;
  #stopSeeking: (() => void) | undefined;

  constructor(
    address: URL,
    private readonly receiver: Receiver,
    private ownerSeed: string | undefined,
    /** For the second player on a page: the name of the first. */
    private readonly beside?: () => string,
  ) {
    this.#route = new Route(address, this.traffic);
  }

  /** Those who have played this world in this browser. */
  get characters(): Character[] {
    return this.#keyring?.characters.filter(({ name }) => name !== "") ?? [];
  }

  open(): void {
    this.#seek(0);
  }

  /** Joins as a new character or, given a password, as the one who has that name. */
  join(name: string, password: string, typedInvitation: string): void {
    if (!this.#keyring) return;
    this.resume(this.#keyring.create(password ? "" : name));
    const invitation = typedInvitation || (new URLSearchParams(location.hash.slice(1)).get("invite") ?? "");
    this.#application = { name, password, invitation };
  }

  resume(character = this.#character): void {
    this.#character = character;
    this.#application = undefined;
    const asked = this.status.value.is === "asking";
    this.status.value = asked ? { is: "asking", busy: true, refusal: "" } : { is: "reconnecting" };
    this.open();
  }

  /** Leaves, and asks who is to play next. */
  leave(): void {
    this.#stop({ is: "asking", busy: false, refusal: "" });
  }

  /** Whether the host should tell of everything in lines of text. Only a Hello can say so, hence the new link. */
  narrate(wanted: boolean): void {
    if (wanted === this.#narrated) return;
    this.#narrated = wanted;
    if (!this.#stopSeeking) return;
    if (this.status.peek().is === "playing") this.status.value = { is: "connecting" };
    this.open();
  }

  /** Questions change nothing, so one that finds no link is dropped. The answer goes to the receiver. */
  ask(question: Question): void {
    this.#open?.send(encodeRequest({ kind: question }));
  }

  /** Measures the round trip, for `traffic`. */
  probe(): void {
    if (this.#probedAt !== undefined || !this.#open) return;
    this.#probedAt = performance.now();
    this.ask({ case: "complete", value: PROBE });
  }

  command(order: Order): Promise<boolean> {
    return this.#outbox.add(order);
  }

  /** Sends a command that is worth nothing later, such as a turn. Returns its number, or undefined with no link. */
  impulse(order: Order): bigint | undefined {
    return this.#outbox.once(order);
  }

  report(epoch: number, pose: Pose): void {
    this.#open?.report(epoch, toWirePose(pose));
  }

  #receive(event: Event): void {
    const { kind } = event;
    if (kind.case === "redirect") this.#follow(kind.value.address);
    else if (kind.case === "members") this.#route.learn(kind.value.addresses);
    else if (kind.case === "done") this.#outbox.finish(kind.value.seq, !kind.value.refused);
    else if (kind.case === "completions" && kind.value.prefix === PROBE) this.#probeReturned();
    else this.receiver.event(event);
    if (kind.case === "welcome") this.#welcomed(kind.value);
    // A scene's description may take long to come, and the bags follow it.
    if (kind.case === "bags") this.#fruitless = 0;
    if (this.#open && (kind.case === "bags" || (kind.case === "members" && this.#fruitless === 0))) {
      this.#open.brisk = this.#route.hasMembers;
    }
  }

  /** Moves to another node, with nothing to show for it. */
  #follow(address: string): void {
    this.#route.redirect(address);
    if (this.#fruitless < MOST_REDIRECTS) this.#seek(0);
    else this.#retry("");
    this.#fruitless++;
  }

  #probeReturned(): void {
    if (this.#probedAt !== undefined) this.traffic.roundTrip = performance.now() - this.#probedAt;
    this.#probedAt = undefined;
  }

  #answer({ protocol, world, nonce, title, description }: Challenge): void {
    if (protocol !== PROTOCOL) {
      this.#stop({ is: "stopped", reason: "This world now runs another version of Diorama." });
      return;
    }
    this.world.value = { title, description };
    const keyring = this.#keyringFor(world);
    if (!this.#character) {
      this.leave();
      return;
    }
    keyring.choose(this.#character);
    const hello = { ...keyring.prove(this.#character, nonce), name: this.#character.name, ...this.#application };
    const wishes = { text: this.#narrated, beside: this.beside?.() ?? "" };
    this.#link?.send(encodeRequest({ kind: { case: "hello", value: { ...hello, ...wishes } } }));
  }

  /** Another world may have taken this address, and nothing meant for the old one may reach it. */
  #keyringFor(world: Uint8Array): Keyring {
    const keyring = new Keyring(world, this.beside !== undefined);
    if (keyring.id === this.#keyring?.id) return this.#keyring;
    if (this.ownerSeed) keyring.keepOwnerSeed(this.ownerSeed);
    this.ownerSeed = this.#application = undefined;
    this.#outbox.abandon();
    this.#keyring = keyring;
    this.#character = keyring.current;
    return keyring;
  }

  #welcomed({ profile, seq }: Welcome): void {
    if (this.#character && profile) {
      this.#character = { seed: this.#character.seed, name: profile.name };
      this.#keyring?.choose(this.#character);
    }
    this.#application = undefined;
    this.#open = this.#link;
    this.hindrance.value = "";
    this.status.value = { is: "playing" };
    this.#outbox.resume(seq, (packet) => this.#link?.send(packet));
  }

  #lost(code: number, reason: string): void {
    if (code === PLAYED_ELSEWHERE) {
      this.#stop({ is: "elsewhere" });
    } else if (code === HELLO_REFUSED || code === UNINVITED) {
      if (code === UNINVITED) this.locked.value = true;
      if (this.#application && this.#character) this.#keyring?.forget(this.#character);
      this.#stop({ is: "asking", busy: false, refusal: reason });
    } else if (CLIENT_AT_FAULT.includes(code)) {
      this.#stop({ is: "stopped", reason });
    } else {
      this.#retry(reason);
      this.#fruitless++;
    }
  }

  #retry(reason: string): void {
    this.#hindered(reason);
    this.#seek(backoff(this.#fruitless));
  }

  #hindered(reason: string): void {
    if (this.status.value.is === "playing") this.status.value = { is: "reconnecting" };
    if (reason) this.hindrance.value = reason;
  }

  #seek(after: number): void {
    this.#hangUp();
    this.#stopSeeking = this.#route.seek(after, {
      found: (link, challenge) => {
        this.#link = link;
        link.listener = {
          event: (event) => this.#receive(event),
          frame: (packet) => this.receiver.frame(packet),
          lost: (code, reason) => this.#lost(code, reason),
        };
        moveSource(this.#route.page);
        this.#answer(challenge);
      },
      hindered: (reason) => this.#hindered(reason),
      deceived: () => this.#stop({ is: "stopped", reason: "This link led to another world than the one it names." }),
    });
  }

  #stop(status: Status): void {
    this.#hangUp();
    this.#outbox.abandon();
    this.status.value = status;
  }

  #hangUp(): void {
    this.#stopSeeking?.();
    this.#outbox.pause();
    this.#link?.close();
    this.#link = this.#open = this.#stopSeeking = this.#probedAt = this.traffic.roundTrip = undefined;
  }
}
