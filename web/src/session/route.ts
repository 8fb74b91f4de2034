import type { Challenge } from "../wire/event_pb";
import { Link } from "./link";
import type { Traffic } from "./traffic";

const MOST_MEMBERS = 16;

// Milliseconds.
const STAGGER = 100;
const DETOUR_HEAD_START = 1000;
const BRISK_RETRY = 300;
const SLOWEST_RETRY = 2000;

/** Retries are brisk for about as long as a co-host needs to take over. */
const BRISK_RETRIES = 12;

/** Milliseconds to wait after so many failures. The spread keeps a full scene from coming back in the same instant. */
export function backoff(failures: number): number {
  const longest = Math.min(BRISK_RETRY * 2 ** Math.max(0, failures - BRISK_RETRIES), SLOWEST_RETRY);
  return longest * (0.5 + Math.random() / 2);
}

/** The address of the socket of the world whose page this is. */
export function socketBeside(page: string | URL, query = ""): URL {
  const socket = new URL(`socket${query}`, page);
  socket.protocol = socket.protocol.replace("http", "ws");
  return socket;
}

export interface Seeker {
  /** The link has no listener yet. */
  found(link: Link, challenge: Challenge): void;
  /** An attempt failed, and will be made again. The reason may be empty. */
  hindered(reason: string): void;
  /** A relay's link led to another world than it names. */
  deceived(): void;
}

/** What is known of where a world is served. Every address here is that of a socket. */
export class Route {
  /** The world's key in base64url, if this is a relay's link. A relay's worlds share an origin, and so their storage. */
  readonly #pinned: string | undefined;
  #world: string | undefined;
  #at: URL;
  #detour: URL | undefined;
  #members: URL[] = [];

  constructor(
    private readonly home: URL,
    private readonly traffic: Traffic,
  ) {
    this.#at = home;
    this.#pinned = /\/w\/([\w-]{43})\/socket$/.exec(home.pathname)?.[1];
  }

  get hasMembers(): boolean {
    return this.#members.length > 0;
  }

  /** The page at the latest socket's node. */
  get page(): URL {
    const page = new URL(`./${this.#at.search}`, this.#at);
    page.protocol = page.protocol.replace("ws", "http");
    return page;
  }

  learn(members: string[]): void {
    this.#members = members.flatMap((page) => this.#resolve(page) ?? []).slice(0, MOST_MEMBERS);
  }

  redirect(page: string): void {
    this.#detour = this.#resolve(page) ?? this.home;
  }

  /** Tries all addresses side by side, since a frozen host neither answers nor refuses. Returns how to give up. */
  seek(after: number, seeker: Seeker): () => void {
    const attempts = new Map<URL, () => void>();
    const stop = () => {
      for (const cancel of attempts.values()) cancel();
      attempts.clear();
    };
    const pursue = (address: URL, wait: number, failures: number) => {
      const timer = setTimeout(() => {
        const fail = (reason: string) => {
          link.close();
          pursue(address, backoff(failures), failures + 1);
          seeker.hindered(reason);
        };
        const greeted = (challenge: Challenge) => {
          if (this.#accepts(address, challenge)) {
            attempts.delete(address);
            stop();
            this.#settle(address, challenge);
            seeker.found(link, challenge);
          } else if (this.#pinned) seeker.deceived();
          else fail("");
        };
        const link = new Link(address, this.traffic, {
          event: ({ kind }) => (kind.case === "challenge" ? greeted(kind.value) : fail("")),
          frame: () => fail(""),
          lost: (_, reason) => fail(reason),
        });
        attempts.set(address, () => link.close());
      }, wait);
      attempts.set(address, () => clearTimeout(timer));
    };
    const headStart = this.#detour ? DETOUR_HEAD_START : 0;
    for (const [i, address] of this.#candidates().entries()) pursue(address, after + i * STAGGER + (i && headStart), 0);
    return stop;
  }

  /** Best first. The one that has just failed comes last. */
  #candidates(): URL[] {
    const others = [this.home, ...this.#members].filter(({ href }) => href !== this.#at.href);
    others.push(...others.splice(0, Math.floor(Math.random() * others.length)));
    const all = [...(this.#detour ? [this.#detour] : []), ...others, this.#at];
    this.#detour = undefined;
    return [...new Map(all.map((address) => [address.href, address])).values()];
  }

  /** Another world may take over the page's own address, unless the present one lives on elsewhere. */
  #accepts(address: URL, { world }: Challenge): boolean {
    if (this.#pinned) return spell(world) === this.#pinned;
    return spell(world) === this.#world || (address.href === this.home.href && !this.hasMembers);
  }

  #settle(address: URL, { world, members }: Challenge): void {
    this.#at = address;
    this.#world = spell(world);
    if (members) this.learn(members.addresses);
  }

  /** A relay's link leads to whoever hosts the world, so those who came by one stay with it. */
  #resolve(text: string): URL | undefined {
    if (this.#pinned || !URL.canParse(text, this.page)) return undefined;
    const page = new URL(text, this.page);
    if (page.protocol !== "https:" && (page.protocol !== "http:" || this.home.protocol !== "ws:")) return undefined;
    return socketBeside(page, page.search);
  }
}

function spell(key: Uint8Array): string {
  return btoa(String.fromCharCode(...key))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}
