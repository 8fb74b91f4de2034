import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";

/** A proxy on loopback that delays all that passes through it, and can hold back what goes to the host. */
export class Lag {
  readonly #server: Server;
  readonly #sockets: Socket[] = [];
  #gate = Promise.resolve();

  /** `delay` is in milliseconds, each way. */
  constructor(host: URL, delay: number) {
    const forward = (from: Socket, to: Socket, gate: () => unknown) => {
      let last: Promise<unknown> = Promise.resolve();
      const later = (send: () => void) => {
        last = Promise.all([last, gate(), new Promise((resolve) => setTimeout(resolve, delay))]).then(send);
      };
      from.setNoDelay();
      from.on("data", (bytes) => later(() => to.write(bytes)));
      from.on("close", () => later(() => to.end()));
      from.on("error", () => to.destroy());
      this.#sockets.push(from);
    };
    this.#server = createServer((client) => {
      const upstream = connect(Number(host.port), host.hostname);
      forward(client, upstream, () => this.#gate);
      forward(upstream, client, () => undefined);
    });
  }

  /** Gives the address to visit. */
  async listen(): Promise<string> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/`;
  }

  /** The host hears nothing more until `during` is over. */
  async withholding(during: () => Promise<unknown>): Promise<void> {
    const over = Promise.resolve().then(during);
    this.#gate = over.then(
      () => undefined,
      () => undefined,
    );
    await over;
  }

  close(): void {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}
