import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Crowd } from "../../src/session/crowd";
import { Roster } from "../../src/wire/roster";

interface Golden {
  about: string;
  hex: string;
  movers: { slot: number; name: string; hue: number; pose: number[]; tilt?: number[]; near: boolean }[] | null;
}

function readGolden(name: string): Golden[] {
  return JSON.parse(readFileSync(new URL(`../../../wire/testdata/${name}`, import.meta.url), "utf8"));
}

const golden = readGolden("frames.json");
const packets = golden.map(({ hex }) => Buffer.from(hex, "hex"));

test("the host's golden frames decode to the players that it meant", () => {
  const roster = new Roster();
  for (const { about, hex, movers } of golden) {
    roster.apply(Buffer.from(hex, "hex"));
    const shown = [...roster.shown.values()]
      .sort((a, b) => a.slot - b.slot)
      .map(({ slot, profile: { name, hue }, x, y, z, yaw, near }) => ({ slot, name, hue, pose: [x, y, z, yaw], near }));
    expect(shown, about).toEqual(movers ?? []);
  }
});

test("the host's golden flight decodes to the pitch and roll that it meant", () => {
  const roster = new Roster();
  for (const { about, hex, movers } of readGolden("flight.json")) {
    roster.apply(Buffer.from(hex, "hex"));
    const shown = [...roster.shown.values()].map(({ slot, x, y, z, yaw, pitch, roll }) => [
      slot,
      [x, y, z, yaw, pitch, roll],
    ]);
    const sent = (movers ?? []).map(({ slot, pose, tilt = [0, 0] }) => [slot, [...pose, ...tilt]]);
    expect(Object.fromEntries(shown), about).toEqual(Object.fromEntries(sent));
  }
});

test("the crowd comes to rest where the frames put it, and leaves the player out", () => {
  const ownSlot = 1;
  const crowd = new Crowd(ownSlot);
  golden.forEach(({ about, hex, movers }, index) => {
    crowd.receive(Buffer.from(hex, "hex"), 5000 * index);
    crowd.advance(5000 * index + 4000);
    const drawn = crowd.people.map(({ profile, pose }) => [profile.name, [pose.x, pose.y, pose.z]]);
    const sent = (movers ?? [])
      .filter(({ slot }) => slot !== ownSlot)
      .map(({ name, pose }) => [name, pose.slice(0, 3).map((centimetres) => centimetres / 100)]);
    expect(Object.fromEntries(drawn), about).toEqual(Object.fromEntries(sent));
  });
});

test("a frame that is cut short, or moves a stranger, is an error", () => {
  const [first = Buffer.of(), steps = Buffer.of()] = packets;
  expect(() => new Roster().apply(first.subarray(0, -1))).toThrow("ends early");
  expect(() => new Roster().apply(steps)).toThrow("not near");
});
