import { expect, test } from "@playwright/test";
import { signal } from "@preact/signals";
import { jobsFor } from "../../src/input/jobs";
import { Keymap, type Seat } from "../../src/input/keymap";
import { type Input, type Movement, ON_FOOT } from "../../src/world/game";

const BOOST = { id: "boost", label: "Boost", keys: ["ShiftLeft"], secondKeys: ["ShiftRight"], held: true };

function keymapFor(seats: Seat[], movement: Movement, ...inputs: Input[]): Keymap {
  return new Keymap(() => seats.map((seat) => jobsFor(seat, { ...ON_FOOT, movement, inputs })), signal({}));
}

test("in flight the arrows pitch and slide, rise and turn with Shift, and go forward and roll with Alt", () => {
  const keymap = keymapFor([0], "fly");
  const jobs = ["", "Shift+", "Alt+"].map((modifier) =>
    ["Up", "Down", "Left", "Right"].map((arrow) => keymap.jobOf(0, `${modifier}Arrow${arrow}`)?.slice("fly.".length)),
  );
  expect(jobs).toEqual([
    ["noseUp", "noseDown", "left", "right"],
    ["rise", "sink", "turnLeft", "turnRight"],
    ["forward", "back", "rollLeft", "rollRight"],
  ]);
});

test("two players each have a key for every job, however the scene moves them", () => {
  for (const movement of ["walk", "fly", "grid", "rail"] as const) {
    const { value } = keymapFor([0, 1], movement, BOOST).bindings;
    expect(
      value.filter(({ keys }) => keys.length === 0),
      movement,
    ).toEqual([]);
    expect(
      value.filter(({ seat, keys }) => seat === 0 && keys.join().includes("Arrow")),
      movement,
    ).toEqual([]);
  }
});

test("a player who is alone has both of an input's keys, and a script's key goes before a panel's", () => {
  const keymap = keymapFor([0], "rail", BOOST, { ...BOOST, id: "bomb", keys: ["KeyB"], secondKeys: [] });
  expect(["ShiftLeft", "ShiftRight", "KeyB"].map((key) => keymap.jobOf(0, key))).toEqual([
    "input.boost",
    "input.boost",
    "input.bomb",
  ]);
  expect(keymap.keyFor(0, "bag")).toBe("");
});

test("a key that the other player had is exchanged", () => {
  const keymap = keymapFor([0, 1], "rail");
  const [left] = keymap.bindings.value;
  expect(left && keymap.rebind(left, "ArrowRight")).toMatchObject({ seat: 1, job: { name: "rail.right" } });
  expect([keymap.jobOf(0, "ArrowRight"), keymap.jobOf(1, "KeyA"), keymap.jobOf(0, "KeyA")]).toEqual([
    "rail.left",
    "rail.right",
    undefined,
  ]);
});
