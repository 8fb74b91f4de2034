import type { Event } from "../wire/event_pb";
import { decodeEvent, encodeReceipt, encodeReport, FromHost, type Packet, type WirePose } from "../wire/packet";
import type { Traffic } from "./traffic";

// Milliseconds.
const RECEIPT_INTERVAL = 1000;
const WATCH_INTERVAL = 250;
const LONGEST_SILENCE = 15_000;
/** A host that has others to stand in for it speaks twice a second. */
const BRISK_SILENCE = 1500;

/** The standard code for a link that ended with no close frame. */
const ABNORMAL = 1006;

export interface LinkListener {
  event(event: Event): void;
  frame(packet: Uint8Array): void;
  /** Called at most once, and not after `close`. */
  lost(code: number, reason: string): void;
}

/** One socket, from opening to closing: it sorts packets, confirms frames and notices silence. */
export class Link {
  /** Whether to give up on a silent host soon. */
  brisk = false;

  readonly #socket: WebSocket;
  readonly #timer: ReturnType<typeof setInterval>;
  #lastHeard = performance.now();
  /** Counted in turns of the timer, so that a page that was busy does not take that for the host's silence. */
  #silence = 0;
  #frames = 0;
  #confirmed = { frames: 0, time: 0 };

  constructor(
    address: URL,
    private readonly traffic: Traffic,
    public listener: LinkListener,
  ) {
    // Some browsers throw here if the page's policy forbids the address, so nothing is started before.
    this.#socket = new WebSocket(address);
    this.#timer = setInterval(() => this.#watch(), WATCH_INTERVAL);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }) => this.#receive(new Uint8Array(data));
    this.#socket.onclose = ({ code, reason }) => this.#lose(code, reason);
  }

  send(packet: Packet): void {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.traffic.bytesOut += packet.length;
    this.#socket.send(packet);
  }

  report(epoch: number, pose: WirePose): void {
    this.#confirmWith(encodeReport(this.#frames, epoch, pose));
  }

  close(): void {
    clearInterval(this.#timer);
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  #receive(packet: Uint8Array): void {
    this.#lastHeard = performance.now();
    this.#silence = 0;
    this.traffic.bytesIn += packet.length;
    try {
      if (packet[0] === FromHost.event) {
        this.listener.event(decodeEvent(packet));
      } else if (packet[0] === FromHost.frame || packet[0] === FromHost.keyFrame) {
        this.#frames++;
        this.traffic.frames++;
        this.listener.frame(packet);
        // A background tab's timers may run once a minute, but its messages still arrive.
        this.#sendReceiptIfDue();
      }
    } catch (error) {
      // What was mirrored can no longer be trusted, and a new link starts from a full picture.
      reportError(error);
      this.#lose(ABNORMAL, "");
    }
  }

  #watch(): void {
    this.#silence += WATCH_INTERVAL;
    const overdue = this.brisk && this.#silence > BRISK_SILENCE;
    if (overdue || performance.now() - this.#lastHeard > LONGEST_SILENCE) this.#lose(ABNORMAL, "");
    else this.#sendReceiptIfDue();
  }

  #sendReceiptIfDue(): void {
    const { frames, time } = this.#confirmed;
    if (frames !== this.#frames && performance.now() - time >= RECEIPT_INTERVAL) {
      this.#confirmWith(encodeReceipt(this.#frames));
    }
  }

  #confirmWith(packet: Packet): void {
    this.#confirmed = { frames: this.#frames, time: performance.now() };
    this.send(packet);
  }

  #lose(code: number, reason: string): void {
    this.close();
    this.listener.lost(code, reason);
  }
}
