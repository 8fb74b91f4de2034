// What people have built. Each stands on the origin and faces +Z.

import type { Part } from "diorama";
import { around, ball, box, cone, type Dice, drum, repeat, ring, rod, soft } from "./shapes";

const TIMBER = "#6a4a35";
const PLANK = "#b4875a";
const STONE = "#b3afa4";
const IRON = "#3b3a42";
const FLAME = "#ffd98a";

export function cottage(walls: string, roof: string): Part[] {
  const window = (x: number) => [
    box([x, 1.65, 2.02], [0.95, 0.95, 0.08], TIMBER),
    box([x, 1.65, 2.04], [0.75, 0.75, 0.08], "#ffe6a6", { glow: true }),
    box([x, 1.65, 2.06], [0.06, 0.8, 0.08], TIMBER),
    box([x, 1.65, 2.06], [0.8, 0.06, 0.08], TIMBER),
    box([x, 1.05, 2.16], [1.05, 0.2, 0.28], PLANK),
    ...[-0.32, 0, 0.32].map((dx) => ball([x + dx, 1.2, 2.17], 0.27, dx ? "#e8627c" : "#fff2dc")),
  ];
  const side = (sign: number) => [
    box([1.3 * sign, 4.12, 0], [3.95, 0.2, 4.8], roof, { turn: [0, 0, -42 * sign] }),
    box([2.3 * sign, 1.5, 1.95], [0.22, 3, 0.22], TIMBER),
    box([2.3 * sign, 1.5, -1.95], [0.22, 3, 0.22], TIMBER),
    box([2.3 * sign, 1.65, 0], [0.08, 0.95, 1.2], TIMBER),
    box([2.32 * sign, 1.65, 0], [0.08, 0.75, 1], "#ffe6a6", { glow: true }),
    ...window(1.4 * sign),
  ];
  return [
    box([0, 1.5, 0], [4.6, 3, 4], walls),
    ...soft([
      box([0, 0.22, 0], [4.75, 0.44, 4.15], STONE),
      // A cube on its edge, half sunk in the walls, makes both gables.
      box([0, 2.95, 0], [3.1, 3.1, 3.96], walls, { turn: [0, 0, 45] }),
      box([0, 2.9, 0], [4.7, 0.18, 4.1], TIMBER),
      box([0, 5.38, 0], [0.3, 0.22, 4.9], TIMBER),
      rod([0, 3.8, 1.95], [0, 3.8, 2.03], 0.7, TIMBER),
      box([0, 1, 2.05], [1, 2, 0.12], "#4f7f8a"),
      ball([0.32, 1, 2.14], 0.1, "#e9c25b"),
      box([0, 0.08, 2.4], [1.4, 0.16, 0.7], STONE),
      box([1.3, 4.9, -0.9], [0.6, 1.7, 0.6], "#a8705a"),
      ...side(-1),
      ...side(1),
    ]),
  ];
}

export function well(): Part[] {
  return [
    drum([0, 0.4, 0], [1.7, 0.8, 1.7], STONE),
    ...soft([
      ring([0, 0.82, 0], [1.95, 0.3, 1.95], "#cbc7bb"),
      drum([0, 0.8, 0], [1.4, 0.04, 1.4], "#2f6f8f"),
      rod([-0.85, 1.7, 0], [1.05, 1.7, 0], 0.1, PLANK),
      rod([0, 1.7, 0], [0, 1.3, 0], 0.03, "#e2d3ac"),
      drum([0, 1.2, 0], [0.3, 0.28, 0.3], PLANK),
      ...[-1, 1].flatMap((sign) => [
        box([0.8 * sign, 1.5, 0], [0.14, 1.6, 0.14], TIMBER),
        box([0, 2.35, 0.42 * sign], [2.2, 0.09, 1.1], "#c2583f", { turn: [35 * sign, 0, 0] }),
      ]),
    ]),
  ];
}

export function stall(): Part[] {
  const stripe = (index: number) => {
    const [x, color] = [0.4 * (index - 3), index % 2 ? "#fff4de" : "#d9503f"];
    return [
      box([x, 2.45, 0], [0.4, 0.06, 1.9], color, { turn: [14, 0, 0] }),
      box([x, 2.12, 0.93], [0.4, 0.22, 0.04], color),
    ];
  };
  return [
    box([0, 0.42, 0.2], [2.4, 0.84, 0.9], PLANK),
    ...soft([
      box([0, 0.87, 0.2], [2.6, 0.08, 1.1], TIMBER),
      ...[-1.25, 1.25].flatMap((x) => [-0.7, 0.7].map((z) => rod([x, 0, z], [x, 2.45 - z / 4, z], 0.1, TIMBER))),
      ...repeat(7, (_, index) => stripe(index)),
      ...repeat(14, (_, index) =>
        ball([0.3 * (index % 7) - 0.9, 1.02, index < 7 ? 0.48 : 0.15], 0.24, index % 7 < 4 ? "#d8392f" : "#a7c94a"),
      ),
    ]),
  ];
}

export function barrel(): Part[] {
  return [
    drum([0, 0.45, 0], [0.72, 0.9, 0.72], "#9a6b42"),
    ...soft([0.2, 0.7].map((y) => drum([0, y, 0], [0.76, 0.07, 0.76], IRON))),
  ];
}

export function fence(panels: number): Part[] {
  const length = 1.5 * panels;
  return [
    ...repeat(panels + 1, (_, post) => box([1.5 * post - length / 2, 0.5, 0], [0.15, 1, 0.15], "#e9dfc8")),
    ...[0.35, 0.75].map((y) => box([0, y, 0], [length, 0.11, 0.06], "#dccfb2")),
  ];
}

export function lantern(): Part[] {
  return [
    box([0, 1.1, 0], [0.13, 2.2, 0.13], TIMBER),
    ...soft([
      box([0, 2.22, 0], [0.32, 0.05, 0.32], IRON),
      box([0, 2.4, 0], [0.25, 0.32, 0.25], FLAME, { glow: true }),
      cone([0, 2.67, 0], [0.5, 0.24, 0.5], IRON),
    ]),
  ];
}

export function windmill(): Part[] {
  const sail = (share: number) => {
    const [x, , y] = around(share + 0.07, 2.9);
    return box([x, 7.4 + y, 2.3], [1.1, 4.4, 0.1], "#fbf3df", { turn: [0, 0, -360 * (share + 0.07)] });
  };
  return [
    drum([0, 2, 0], [4.6, 4, 4.6], "#e4d8bd"),
    drum([0, 5.6, 0], [3.8, 3.6, 3.8], "#efe5cd"),
    drum([0, 4, 0], [5.2, 0.2, 5.2], TIMBER),
    cone([0, 8.7, 0], [4.8, 2.8, 4.8], "#b5533c"),
    rod([0, 7.4, 1], [0, 7.4, 2.6], 1.3, TIMBER),
    ...repeat(4, sail),
  ];
}

/** A ring of columns, some standing and some broken, about a paved floor. */
export function ruin(dice: Dice): Part[] {
  const column = (share: number, height: number) => {
    const [x, , z] = around(share, 3.3);
    const top =
      height > 3
        ? box([x, height + 0.1, z], [0.95, 0.24, 0.95], STONE)
        : ball([x, height, z], [0.7, 0.25, 0.7], "#6f9f4a");
    return [box([x, 0.2, z], [1, 0.4, 1], "#a09d93"), drum([x, height / 2, z], [0.66, height, 0.66], "#c9c4b6"), top];
  };
  return [
    drum([0, 0.02, 0], [8, 0.04, 8], "#9b9a88", { solid: false }),
    ring([0, 0.02, 0], [4.4, 0.1, 4.4], "#7f8173", { solid: false }),
    ...[0.18, 0.31, 0.69, 0.82].flatMap((share) => column(share, dice.between(0.9, 2.6))),
    ...[0.44, 0.56].flatMap((share) => column(share, 3.5)),
    box([0, 3.95, -3.07], [3.7, 0.5, 0.85], "#c0bbad"),
    ball([-1, 4.2, -3.07], [1.5, 0.4, 1], "#6f9f4a", { solid: false }),
  ];
}

/** Runs from the origin towards -Z. */
export function jetty(): Part[] {
  return [
    ...repeat(9, (_, plank) => box([0, 0.2, -0.42 * plank], [1.5, 0.07, 0.37], plank % 2 ? PLANK : "#a67a50")),
    ...soft([-0.75, 0.75].flatMap((x) => [-0.2, -3.3].map((z) => drum([x, 0.3, z], [0.18, 0.6, 0.18], TIMBER)))),
  ];
}

export function boat(): Part[] {
  const hull = "#b9483a";
  return soft([
    box([0, 0.12, 0.2], [0.9, 0.08, 1.6], PLANK),
    box([0, 0.12, -0.6], [0.66, 0.075, 0.66], PLANK, { turn: [0, 45, 0] }),
    box([0, 0.24, 1], [1, 0.36, 0.07], hull),
    box([0, 0.32, 0.2], [0.95, 0.05, 0.28], "#e3c796"),
    ...[-1, 1].flatMap((sign) => [
      box([0.48 * sign, 0.24, 0.2], [0.07, 0.36, 1.65], hull),
      box([0.24 * sign, 0.24, -0.95], [0.07, 0.36, 0.88], hull, { turn: [0, 34 * sign, 0] }),
    ]),
    rod([-0.2, 0.36, 0.7], [0.95, 0.5, -0.3], 0.05, "#e3c796"),
  ]);
}

export function campfire(): Part[] {
  return soft([
    ...repeat(8, (share) => ball(around(share, 0.6, 0.06), [0.36, 0.26, 0.36], "#8b8c8d")),
    ...repeat(4, (share) => rod(around(share, 0.42, 0.05), [0, 0.4, 0], 0.11, TIMBER)),
    cone([0, 0.5, 0], [0.5, 0.8, 0.5], "#ff8a2e", { glow: true }),
    cone([0.1, 0.38, 0.13], [0.3, 0.5, 0.3], FLAME, { glow: true }),
    drum([0, 0.02, 0], [3, 0.02, 3], "#ffa640", { glow: true, opacity: 0.16 }),
  ]);
}

export function tent(): Part[] {
  return [
    box([0, 0, 0], [2.3, 2.3, 2.8], "#e8d5a9", { turn: [0, 0, 45] }),
    ...soft([
      box([0, 0, 1.4], [1.5, 1.5, 0.04], "#4a3a34", { turn: [0, 0, 45] }),
      rod([0, 1.64, -1.6], [0, 1.64, 1.6], 0.09, TIMBER),
    ]),
  ];
}
