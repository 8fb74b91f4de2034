import type { Outcome } from "../wire/hosting_pb";
import { encodeRequest } from "../wire/packet";
import { Keyring, takeOwnerSeed } from "./keyring";
import { Route, socketBeside } from "./route";
import { Traffic } from "./traffic";

/** The owner's line to the world that served this page. Each order has a socket of its own. */
export class Office {
  title = "";
  readonly #route = new Route(socketBeside(location.href), new Traffic());
  #ownerSeed = takeOwnerSeed();

  /** Fails with a sentence if there is no answer. The order may still have been carried out. */
  order(verb: string, object = ""): Promise<Outcome> {
    // A page around this one could lure the owner's clicks onto its buttons.
    if (top !== self) return Promise.reject(new Error("Open this page in a tab of its own."));
    return new Promise((resolve, reject) => {
      const fail = (reason: string) => {
        stop();
        reject(new Error(reason || "The world cannot be reached."));
      };
      const stop = this.#route.seek(0, {
        found: (link, { world, nonce, title }) => {
          const keyring = new Keyring(world);
          if (this.#ownerSeed) keyring.keepOwnerSeed(this.#ownerSeed);
          this.#ownerSeed = undefined;
          this.title = title;
          link.listener = {
            event: ({ kind }) => kind.case === "outcome" && resolve(kind.value),
            frame: () => undefined,
            lost: (_, reason) => fail(reason),
          };
          const hello = { ownerSignature: keyring.proveOwner(nonce), order: { verb, object } };
          link.send(encodeRequest({ kind: { case: "hello", value: hello } }));
        },
        hindered: (reason) => this.#route.hasMembers || fail(reason),
        deceived: () => fail("This link led to another world than the one it names."),
      });
    });
  }
}
