/** Running totals of what has crossed the page's links, without the WebSocket's own framing. */
export class Traffic {
  bytesIn = 0;
  bytesOut = 0;
  frames = 0;
  /** Milliseconds that the latest probe took, which include its wait for the host's next tick. */
  roundTrip: number | undefined;
}
