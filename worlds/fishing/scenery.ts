// The dressing of the three scenes. Nothing here takes part in the story.

import type { Scene } from "diorama";
import * as built from "./buildings";
import { Garden } from "./garden";
import * as wild from "./nature";
import { around, ball, repeat } from "./shapes";

export function decorate(scenes: { meadow: Scene; ruin: Scene; lake: Scene }): void {
  dressMeadow(scenes.meadow);
  dressRuin(scenes.ruin);
  dressLake(scenes.lake);
}

/** Keeps trees away from a portal on the middle line, and from the camera of those who come through it. */
function clearDoorstep(garden: Garden, z: number): void {
  garden.reserve([0, z], 3);
  garden.reserve([0.42 * z, 1.2 * z], 5);
}

function dressMeadow(scene: Scene): void {
  const garden = new Garden(scene, 1871);
  const { dice } = garden;
  clearDoorstep(garden, -12);
  garden.reserve([-3, 0], 1);
  garden.reserve([0, 17], 6);
  garden.path(
    [
      [0, 15],
      [0.4, 8],
      [0.2, 2],
      [-0.8, -5],
      [0, -12],
    ],
    "#d9c08a",
  );
  garden.path(
    [
      [-7, -6],
      [-2, -3],
      [2, -3],
      [8, -4],
    ],
    "#d9c08a",
  );
  garden.put(built.cottage("#f6ead0", "#c2583f"), [-9.5, -8], 4, 50);
  garden.put(built.cottage("#f3dcb4", "#54789a"), [10.5, -5.5], 4, -62);
  garden.put(built.windmill(), [11, -26], 5, -20);
  garden.put(built.stall(), [-5.8, -0.4], 2, 40);
  garden.put(built.well(), [4.6, 1], 1.5, -25);
  garden.put(built.barrel(), [-7.5, 1.3], 0.5);
  garden.put(built.barrel(), [7.6, -7.8], 0.5);
  garden.put(built.fence(3), [-4.5, -12.5], 0, 5);
  garden.put(built.fence(3), [4.5, -12.5], 0, -5);
  garden.put(built.fence(3), [9.5, 4], 0, 70);
  garden.put(built.lantern(), [2.2, -9], 0.4);
  garden.put(wild.tree(dice, wild.BLOSSOM), [5.6, -9.8], 1.5);
  garden.put(wild.tree(dice, wild.BLOSSOM), [-11, 1.5], 1.5, 140, 1.15);
  garden.scatter(64, [13, 30], 1.6, (dice) => wild.tree(dice, wild.SUMMER));
  garden.scatter(26, [22, 30], 1.4, wild.pine);
  garden.scatter(26, [8, 18], 0.8, (dice) => wild.bush(dice, wild.SUMMER));
  garden.scatter(56, [2, 14], 0.3, wild.flowers);
  garden.scatter(100, [2, 15], 0.2, (dice) => wild.grass(dice, "#7fbb4c"));
}

function dressRuin(scene: Scene): void {
  const garden = new Garden(scene, 52_711);
  clearDoorstep(garden, 12);
  clearDoorstep(garden, -12);
  garden.path(
    [
      [0, 12],
      [-1.6, 6],
      [-2.4, 0],
      [-2, -6],
      [0, -12],
    ],
    "#c4a672",
  );
  garden.put(built.ruin(garden.dice), [3, 0], 5, -40);
  garden.put(wild.log(), [-6, 2], 1.4, 60);
  garden.put(built.lantern(), [-3.6, -8], 0.4);
  garden.scatter(44, [9, 20], 1.6, (dice) => wild.tree(dice, wild.AUTUMN));
  garden.scatter(100, [13, 30], 1.3, wild.pine);
  garden.scatter(20, [5, 14], 0.9, wild.rock);
  garden.scatter(24, [5, 15], 0.7, (dice) => wild.bush(dice, wild.AUTUMN));
  garden.scatter(36, [2, 13], 0.3, wild.toadstools);
  garden.scatter(100, [1, 15], 0.2, (dice) => wild.grass(dice, "#9cb84e"));
}

function dressLake(scene: Scene): void {
  const garden = new Garden(scene, 90_017);
  const { dice } = garden;
  const pond = -2;
  clearDoorstep(garden, 12);
  garden.reserve([0, pond], 6.4);
  garden.path(
    [
      [0, 12],
      [-0.5, 8],
      [0, 4.5],
    ],
    "#d9c391",
  );
  garden.put(built.jetty(), [0, 4.3], 0);
  garden.put(built.boat(), [-2, 1], 0, 20);
  garden.put(built.lantern(), [-1.7, 4.8], 0.4);
  garden.put(built.campfire(), [-7.4, 3], 1.6);
  garden.put(wild.log(), [-9.4, 3.8], 1.3, 100);
  garden.put(built.tent(), [-10, -1.2], 2.2, 50);
  garden.put(wild.tree(dice, wild.BLOSSOM), [-6.6, -8], 2, 0, 1.35);
  garden.put(wild.tree(dice, wild.AUTUMN), [8, -6], 2, 0, 1.2);
  for (const share of [0.16, 0.2, 0.3, 0.41, 0.45, 0.5, 0.61, 0.66, 0.78, 0.82]) {
    const [x, , z] = around(share, dice.between(5.5, 6.1));
    garden.put(wild.reeds(dice), [x, pond + z], 0.4);
  }
  garden.scatter(34, [12, 22], 1.6, (dice) => wild.tree(dice, wild.SUMMER));
  garden.scatter(70, [16, 30], 1.4, wild.pine);
  garden.scatter(16, [6, 14], 0.9, wild.rock);
  garden.scatter(20, [8, 16], 0.8, (dice) => wild.bush(dice, wild.SUMMER));
  garden.scatter(44, [4, 14], 0.3, wild.flowers);
  garden.scatter(100, [4, 15], 0.2, (dice) => wild.grass(dice, "#8fb84e"));

  const firefly = (share: number) => ball(around(share, dice.between(4, 9), dice.between(0.6, 2.6)), 0.07, "#fff3a0");
  scene.decoration({ at: [0, 0, pond], parts: repeat(26, firefly), glow: true, solid: false });
}
