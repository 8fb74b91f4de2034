import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { expect, test } from "@playwright/test";
import { InstancedMesh, type Object3D } from "three";
import { Rides } from "../../src/session/rides";
import { meshesOf } from "../../src/view/models";
import { Tiles } from "../../src/view/tiles";
import { Trails } from "../../src/view/trails";
import { Ride_State, type RideSchema, RidesSchema } from "../../src/wire/game_pb";
import { Board, WALL } from "../../src/world/board";
import { distance } from "../../src/world/measure";
import type { Turn } from "../../src/world/ride";

const KINDS = [0, 0, 3].map((height) => ({ color: 0x808080, height, solid: height > 0, glow: false }));
const [NORTH, EAST, SOUTH] = [0, 1, 2];
/** Milliseconds each way. At 10 m/s, a metre takes as long. */
const LATENCY = 100;

/** The player sets out north from the cell (0, 0) at 10 m/s, when the host's clock is about to wrap. Times are the page's. */
function riding(side = 64) {
  const board = new Board({ x: -side / 2, z: -side / 2 }, side, side, KINDS, 1, true);
  const rides = new Rides(board, 7);
  const sent: Turn[] = [];
  const hear = (now: number, ride: MessageInitShape<typeof RideSchema>, lateness = 0) =>
    rides.receive(
      create(RidesSchema, { clock: (now - lateness - 200) >>> 0, put: [{ id: 1, speed: 10, ...ride }] }),
      now,
    );
  hear(0, { rider: { body: { case: "slot", value: 7 }, trail: 3 }, corners: [0, 0] });
  const ride = rides.mine;
  if (!ride) throw new Error("the ride is not the player's");
  let drawn = 0;
  /** Draws a frame every 10 ms up to a time. It gives the last place in cells, and the longest move between frames. */
  const until = (end: number) => {
    let longest = 0;
    for (; drawn < end; drawn += 10) {
      const before = { ...ride.pose };
      rides.advance(drawn + 10, 0.01);
      longest = Math.max(longest, distance(before, ride.pose));
    }
    return { at: [ride.pose.x, ride.pose.z].map((metres) => Number((metres - 0.5).toFixed(1)) || 0), longest };
  };
  const steer = (quarters: 1 | -1) => ride.steer(quarters, drawn, (turn) => BigInt(sent.push(turn)));
  return { board, rides, ride, sent, hear, until, steer };
}

test("a turn shows within half a cell, and the host's answer a round trip later moves nothing", () => {
  const { ride, sent, hear, until, steer } = riding();
  until(480);
  steer(1);
  expect(sent).toEqual([{ at: { x: 0, z: -5 }, heading: EAST }]);
  expect(until(550).at).toEqual([0.5, -5]);
  until(480 + 2 * LATENCY);
  hear(680, { corners: [0, -5], heading: EAST, distance: 1.8, steered: 1n });
  const { at, longest } = until(1000);
  expect(at).toEqual([5, -5]);
  expect(longest).toBeCloseTo(0.1);
  expect(ride.tip.corners).toEqual([{ x: 0, z: -5 }]);
});

test("two quick turns make a U in neighbouring cells, whatever news from before them arrives", () => {
  const { sent, hear, until, steer } = riding();
  until(480);
  steer(1);
  steer(1);
  expect(sent.map(({ at }) => at)).toEqual([
    { x: 0, z: -5 },
    { x: 1, z: -5 },
  ]);
  until(600);
  hear(600, { heading: NORTH, distance: 6 });
  expect(until(650).at).toEqual([1, -4.5]);
  hear(650, { corners: [0, -5], heading: EAST, distance: 1.5, steered: 1n });
  hear(650, { corners: [1, -5], heading: SOUTH, distance: 0.5, steered: 2n });
  expect(until(900)).toEqual({ at: [1, -2], longest: expect.closeTo(0.1) });
});

test("a turn that the host makes later than it was shown is eased to where the host has it", () => {
  const { hear, until, steer } = riding();
  until(500);
  steer(1);
  until(900);
  hear(900, { corners: [0, -8], heading: EAST, distance: 1, steered: 1n });
  const { at, longest } = until(1500);
  expect(at).toEqual([7, -8]);
  expect(longest).toBeLessThan(0.7);
});

test("a rider stops at a wall or a trail, and a turn made in time outlives the news of being held", () => {
  const { board, hear, until, steer } = riding();
  board.patch({ x: 0, z: -6 }, 1, Uint8Array.of(WALL));
  hear(0, {
    id: 2,
    rider: { body: { case: "thing", value: "rival" }, trail: 3 },
    corners: [4, 0, 4, -9],
    heading: EAST,
  });
  until(500);
  steer(1);
  until(550);
  hear(550, { heading: NORTH, distance: 5.5, state: Ride_State.HELD });
  expect(until(700)).toEqual({ at: [2, -5], longest: expect.closeTo(0.1) });
  expect(until(1200).at).toEqual([3.5, -5]);
});

test("news that waited behind a slow frame does not pull the rider back", () => {
  const { hear, until } = riding();
  until(600);
  hear(600, { distance: 2 }, 400);
  expect(until(1000).at).toEqual([0, -10]);
});

test("a crash is final, and no turn is sent after it or before the start", () => {
  const { sent, hear, until, steer } = riding();
  hear(0, { speed: 0 });
  steer(1);
  hear(0, { distance: 2.5, state: Ride_State.CRASHED });
  steer(-1);
  expect([sent, until(1000).at]).toEqual([[], [0, -2.5]]);
});

const copies = (root: Object3D) => meshesOf(root).map((mesh) => (mesh instanceof InstancedMesh ? mesh.count : 1));

test("a trail of 100,000 cells is two meshes, and a frame writes only its newest stretch", () => {
  const { rides, hear, until } = riding(1000);
  const zigzag = Array.from({ length: 250 }, (_, x) => (x % 2 ? [x, -400, x + 1, -400] : [x, 0, x + 1, 0]));
  hear(0, { corners: zigzag.flat().slice(2), heading: SOUTH });
  const trails = new Trails();
  until(100);
  trails.update(rides.all);
  expect(copies(trails.root).sort()).toEqual([1, 499]);

  const fixed = meshesOf(trails.root).find((mesh) => mesh instanceof InstancedMesh && mesh.count > 1) as InstancedMesh;
  const { version } = fixed.instanceMatrix;
  until(200);
  trails.update(rides.all);
  expect(fixed.instanceMatrix.version).toBe(version);
  trails.update([]);
  expect(copies(trails.root)).toEqual([0, 0]);
});

test("a chequerboard of 100,000 walls is a few meshes, and a change rebuilds only its own block", () => {
  const board = new Board({ x: 0, z: 0 }, 500, 400, KINDS, 1, true);
  board.patch(
    board.corner,
    500,
    new Uint8Array(200_000).map((_, index) => 1 + ((index + Math.floor(index / 500)) % 2)),
  );
  const tiles = new Tiles(board);
  expect([tiles.update(0), tiles.update(0)]).toEqual([true, false]);
  const before = meshesOf(tiles.root);
  expect(before.length).toBeLessThan(10);
  expect(
    copies(tiles.root)
      .filter((count) => count > 1)
      .reduce((sum, count) => sum + count),
  ).toBe(100_000);

  board.patch({ x: 300, z: 300 }, 1, Uint8Array.of(WALL));
  tiles.update(0);
  expect(meshesOf(tiles.root).filter((mesh) => !before.includes(mesh))).toHaveLength(1);
});

test("a straight wall is one box, whichever way it runs", () => {
  const board = new Board({ x: 0, z: 0 }, 50, 50, KINDS, 1, true);
  board.patch({ x: 3, z: 5 }, 1, new Uint8Array(40).fill(WALL));
  board.patch({ x: 6, z: 5 }, 40, new Uint8Array(80).fill(WALL));
  const tiles = new Tiles(board);
  tiles.update(0);
  expect(Math.max(...copies(tiles.root))).toBe(2);
});
