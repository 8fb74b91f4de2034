import { source, untilMoved } from "../source";

/** Told how many bytes have come, and how many are expected, if the host said. */
export type Progress = (received: number, expected: number | undefined) => void;

/** Milliseconds to wait after each failure. The download fails when they run out. */
const PAUSES = [300, 1000, 3000, 6000];

/** Returns the address at the node that the player is at, or throws if it leads out of this world. */
export function requireLocal(address: string): string {
  const { protocol, origin, href } = new URL(address, source.peek());
  if (protocol === "data:" || origin === source.peek().origin || origin === location.origin) return href;
  throw new Error(`it refers to ${address}, which is outside this world`);
}

/** Fetches one of the world's files. A broken link or a busy host is tried again; a refusal is not. */
export async function download(address: string, progress?: Progress): Promise<ArrayBuffer> {
  requireLocal(address);
  let failure = "";
  for (const pause of [0, ...PAUSES]) {
    if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
    try {
      const response = await fetch(requireLocal(address), {
        credentials: "same-origin",
        redirect: "error",
        signal: untilMoved(),
      });
      if (response.ok) return await read(response, progress);
      failure = `the host answered ${response.status}`;
      if (response.status < 500) break;
    } catch {
      failure = "the host could not be reached";
    }
  }
  throw new Error(failure);
}

function read({ body, headers }: Response, progress: Progress | undefined): Promise<ArrayBuffer> {
  // The length of a compressed answer says nothing of what it unpacks to.
  const expected = headers.has("Content-Encoding") ? undefined : Number(headers.get("Content-Length")) || undefined;
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      received += chunk.length;
      progress?.(received, expected);
      stream.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(counter)).arrayBuffer();
}
