import * as ed25519 from "@noble/ed25519";
import { sha512 } from "@noble/hashes/sha2.js";

const { bytesToHex, hexToBytes, concatBytes } = ed25519.etc;

// WebCrypto's hashes are missing on plain-http pages, which is how a LAN is served.
ed25519.hashes.sha512 = sha512;

export interface Character {
  /** The Ed25519 seed, in hex. */
  readonly seed: string;
  /** Empty while a password has yet to be accepted, so that the key cannot start a new character. */
  readonly name: string;
}

/** Removes the owner's secret from the address bar, where it would be shared by accident, and returns it in hex. */
export function takeOwnerSeed(): string | undefined {
  const secret = new URLSearchParams(location.hash.slice(1)).get("owner");
  if (secret === null) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  if (!/^[\w-]{43}$/.test(secret)) return undefined;
  const bytes = atob(secret.replaceAll("-", "+").replaceAll("_", "/"));
  return bytesToHex(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** This browser's keys to one world. Characters are shared by all tabs; each tab remembers which it plays. */
export class Keyring {
  readonly id: string;
  readonly #browser: Shelf;
  readonly #tab: Shelf;

  /** A `guest` is the second player at this keyboard, who has keys of their own and is never the owner. */
  constructor(
    private readonly world: Uint8Array,
    guest = false,
  ) {
    this.id = bytesToHex(world);
    const folder = guest ? `${this.id}/guest` : this.id;
    this.#browser = new Shelf(() => localStorage, folder);
    this.#tab = new Shelf(() => sessionStorage, folder);
  }

  /** The most recently played comes first. */
  get characters(): Character[] {
    return this.#browser.get<Character[]>("characters") ?? [];
  }

  get current(): Character | undefined {
    const { characters } = this;
    const seed = this.#tab.get<string>("playing");
    return characters.find((character) => character.seed === seed) ?? characters[0];
  }

  create(name: string): Character {
    return { seed: bytesToHex(ed25519.utils.randomSecretKey()), name };
  }

  /** Stores the character and makes it this tab's. */
  choose(character: Character): void {
    const others = this.characters.filter(({ seed }) => seed !== character.seed);
    this.#browser.set("characters", [character, ...others]);
    this.#tab.set("playing", character.seed);
  }

  forget(character: Character): void {
    const others = this.characters.filter(({ seed }) => seed !== character.seed);
    this.#browser.set("characters", others);
  }

  keepOwnerSeed(seed: string): void {
    this.#browser.set("owner", seed);
  }

  /** The fields of a Hello that prove who is speaking. */
  prove(character: Character, nonce: Uint8Array) {
    const seed = hexToBytes(character.seed);
    return {
      key: ed25519.getPublicKey(seed),
      signature: this.#sign(seed, nonce),
      ownerSignature: this.proveOwner(nonce),
    };
  }

  /** Empty unless this browser has followed the owner's link. */
  proveOwner(nonce: Uint8Array): Uint8Array {
    const owner = this.#browser.get<string>("owner");
    return owner ? this.#sign(hexToBytes(owner), nonce) : new Uint8Array();
  }

  #sign(seed: Uint8Array, nonce: Uint8Array): Uint8Array {
    return ed25519.sign(concatBytes(new TextEncoder().encode("diorama join"), this.world, nonce), seed);
  }
}

/** JSON values in web storage. Where the browser forbids that, they last as long as the page. */
class Shelf {
  readonly #unstored = new Map<string, unknown>();

  constructor(
    private readonly storage: () => Storage,
    private readonly folder: string,
  ) {}

  get<T>(name: string): T | undefined {
    if (this.#unstored.has(name)) return this.#unstored.get(name) as T;
    try {
      return JSON.parse(this.storage().getItem(this.#key(name)) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  set(name: string, value: unknown): void {
    try {
      this.storage().setItem(this.#key(name), JSON.stringify(value));
    } catch {
      this.#unstored.set(name, value);
    }
  }

  #key(name: string): string {
    return `diorama/${this.folder}/${name}`;
  }
}
