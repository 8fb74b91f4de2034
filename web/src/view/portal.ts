import type { Part } from "../world/scenery";
import { part, scatter } from "./parts";

const RADIUS = 1.25;
const CENTRE = 1.4;
const STONES = 13;
const UPRIGHT = { x: Math.PI / 2, y: 0, z: 0 };

function stone(index: number): Part {
  // The arch is open at the bottom, where the threshold lies.
  const angle = (index / (STONES - 1) - 0.5) * 5.1;
  const bulk = index === (STONES - 1) / 2 ? 0.56 : 0.36 + 0.08 * scatter(index, 1);
  return part(
    "box",
    [RADIUS * Math.sin(angle), CENTRE + RADIUS * Math.cos(angle), 0],
    [0.52, bulk, bulk + 0.1],
    index % 2 ? 0xb9b4a8 : 0xd2cdbf,
    { turn: { x: 0, y: 0, z: -angle } },
  );
}

function veil(width: number, depth: number, color: number, transparency: number): Part {
  return part("cylinder", [0, CENTRE, 0], [width, depth, width], color, { turn: UPRIGHT, glow: true, transparency });
}

/** The look of a portal that has none of its own: a ring of stones around a veil of light. */
export const PORTAL: readonly Part[] = [
  part("cylinder", [0, 0.03, 0], [2.9, 0.06, 2.2], 0xa39e92),
  part("box", [0, 0.07, 0], [2.1, 0.14, 0.8], 0xc4bfb1),
  ...Array.from({ length: STONES }, (_, index) => stone(index)),
  part("ring", [0, CENTRE, 0], [2.2, 0.1, 2.2], 0xb8fbff, { turn: UPRIGHT, glow: true }),
  veil(2.15, 0.02, 0x3fc6ee, 0.45),
  veil(1.5, 0.06, 0x8fe9ff, 0.6),
  veil(0.8, 0.1, 0xffffff, 0.6),
];
