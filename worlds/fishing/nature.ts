// What grows and lies about. Each stands on the origin.

import type { Part } from "diorama";
import { around, ball, box, cone, type Dice, drum, repeat, rod, soft } from "./shapes";

export type Foliage = readonly [string, ...string[]];

export const SUMMER: Foliage = ["#5fa648", "#74b851", "#4e9645", "#8cc257"];
export const AUTUMN: Foliage = ["#e39a3b", "#d9742f", "#ecc04e", "#c65a34"];
export const BLOSSOM: Foliage = ["#f4b3c4", "#f9cdd6", "#ee9db5"];

const BARK = "#77533a";
const STONE: Foliage = ["#9d9c98", "#aeaba2", "#8b8c8d"];

export function tree(dice: Dice, leaves: Foliage): Part[] {
  const crown = (x: number, y: number, z: number, size: number) =>
    ball([x, y, z], [size, size * 0.85, size], dice.pick(leaves), { turn: [0, dice.between(0, 90), 0] });
  return [
    drum([0, 1.2, 0], [0.42, 2.4, 0.42], BARK),
    ...soft([crown(0, 3.6, 0, 3), crown(1.1, 2.9, 0.3, 2), crown(-0.9, 3, -0.5, 2.1)]),
  ];
}

export function pine(dice: Dice): Part[] {
  const needles = dice.pick(["#2f7350", "#38805a", "#2a6650", "#478a55"]);
  const tier = (level: number) =>
    cone([0, 2.3 + 1.2 * level, 0], [3 - 0.75 * level, 2.3 - 0.2 * level, 3 - 0.75 * level], needles, {
      turn: [0, 22 * level, 0],
    });
  return [drum([0, 0.7, 0], [0.4, 1.4, 0.4], BARK), ...soft([0, 1, 2].map(tier))];
}

export function bush(dice: Dice, leaves: Foliage): Part[] {
  return soft([
    ball([0, 0.35, 0], [1.3, 1, 1.2], dice.pick(leaves)),
    ball([0.65, 0.22, 0.2], [0.9, 0.7, 0.9], dice.pick(leaves)),
  ]);
}

export function rock(dice: Dice): Part[] {
  const lump = (x: number, size: number) =>
    ball([x, size * 0.15, x / 3], [size, size * 0.7, size * 0.85], dice.pick(STONE), {
      turn: [0, dice.between(0, 180), 0],
    });
  return [lump(0, dice.between(0.9, 1.4)), lump(0.7, 0.55)];
}

export function grass(dice: Dice, color: string): Part[] {
  return soft(
    repeat(3, (share) => {
      const height = dice.between(0.25, 0.5);
      return cone(around(share, 0.1, height / 2), [0.11, height, 0.11], color, { turn: [16, 360 * share, 0] });
    }),
  );
}

export function flowers(dice: Dice): Part[] {
  const petals = dice.pick(["#fffaf0", "#ffd54f", "#f2788f", "#b9a2f0"]);
  return soft(
    repeat(4, (share) => {
      const [x, y, z] = around(share + dice.between(0, 0.2), dice.between(0.15, 0.55), dice.between(0.2, 0.36));
      return [
        box([x, y / 2, z], [0.025, y, 0.025], "#4c8a3f"),
        box([x, y, z], [0.14, 0.06, 0.14], petals, { turn: [15, 360 * share, 0] }),
      ];
    }),
  );
}

export function toadstools(dice: Dice): Part[] {
  return soft(
    repeat(3, (share) => {
      const size = dice.between(0.2, 0.42);
      const [x, , z] = around(share, 0.28);
      return [
        drum([x, size * 0.4, z], [size * 0.3, size * 0.8, size * 0.3], "#f5ead2"),
        cone([x, size * 0.95, z], [size * 1.1, size * 0.5, size * 1.1], "#d6452f"),
      ];
    }),
  );
}

export function reeds(dice: Dice): Part[] {
  return soft(
    repeat(7, (share, index) => {
      const height = dice.between(0.8, 1.5);
      const [x, , z] = around(share, dice.between(0.1, 0.45));
      const blade = cone([x, height / 2, z], [0.08, height, 0.08], dice.pick(["#6f9a45", "#8aa84e"]));
      return index % 2 ? blade : [blade, drum([x, height * 0.85, z], [0.075, 0.24, 0.075], "#6b4429")];
    }),
  );
}

export function log(): Part[] {
  return [
    rod([-1.2, 0.27, 0], [1.2, 0.27, 0], 0.56, BARK),
    rod([-1.21, 0.27, 0], [1.21, 0.27, 0], 0.42, "#d9b884"),
    ball([0.3, 0.5, 0], [0.9, 0.16, 0.4], "#6f9f4a", { solid: false }),
  ];
}
