import { fromBinary } from "@bufbuild/protobuf";
import { expect, test } from "@playwright/test";
import { type Order, Outbox } from "../../src/session/outbox";
import { RequestSchema } from "../../src/wire/request_pb";

const say = (text: string): Order => ({ case: "say", value: { text } });

/** Resumes on a link that records each command as "number text". */
function connect(outbox: Outbox, seq: bigint): string[] {
  const sent: string[] = [];
  outbox.resume(seq, (packet) => {
    const { kind } = fromBinary(RequestSchema, packet.subarray(1));
    if (kind.case === "command" && kind.value.kind.case === "say") {
      sent.push(`${kind.value.seq} ${kind.value.kind.value.text}`);
    }
  });
  return sent;
}

test("an unfinished command is sent again under its number, and a new one gets a number above the host's", async () => {
  const outbox = new Outbox();
  const before = connect(outbox, 7n);
  const finished = outbox.add(say("finished"));
  const unfinished = outbox.add(say("unfinished"));
  outbox.finish(8n, true);
  outbox.pause();
  void outbox.add(say("offline"));

  expect(before).toEqual(["8 finished", "9 unfinished"]);
  expect(connect(outbox, 20n)).toEqual(["9 unfinished", "21 offline"]);
  outbox.finish(9n, false);
  expect([await finished, await unfinished]).toEqual([true, false]);
});

test("abandoned commands fail, and never reach the next character", async () => {
  const outbox = new Outbox();
  const waiting = outbox.add(say("mine"));
  outbox.abandon();
  expect(await waiting).toBe(false);
  expect(connect(outbox, 0n)).toEqual([]);
});
