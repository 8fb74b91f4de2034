// The one figure that players and "person" parts share. It stands on the origin and faces +Z.

import type { Part } from "../world/scenery";
import { BODY_HEIGHT, BODY_RADIUS } from "../world/space";
import { part } from "./parts";

export const FIGURE_SIZE = { x: 2 * BODY_RADIUS, y: BODY_HEIGHT, z: 2 * BODY_RADIUS };

export interface Limb {
  readonly part: Part;
  /** Which of the wearer's colours replaces the part's own. */
  readonly dye?: "clothes" | "skin" | "hair";
  /** What it moves with, if not the trunk. `side` is 1 on the figure's left, -1 on its right. */
  readonly joint?: { readonly kind: keyof typeof JOINTS; readonly side: number };
}

/** Where each joint is, on the left side. */
export const JOINTS = {
  hip: { x: 0.11, y: 0.62 },
  shoulder: { x: 0.3, y: 1.12 },
  neck: { x: 0, y: 1.2 },
};

const NECK = { kind: "neck", side: 0 } as const;

const CLOTHES = 0xffffff;
export const SKIN = 0xf0c19a;
export const HAIR = 0x5a3d2b;
const TROUSERS = 0x3d4a63;
const LEATHER = 0x4a3528;

function side(sign: number): Limb[] {
  const hip = { kind: "hip", side: sign } as const;
  const shoulder = { kind: "shoulder", side: sign } as const;
  return [
    { part: part("box", [0.11 * sign, 0.37, 0], [0.17, 0.5, 0.19], TROUSERS), joint: hip },
    { part: part("box", [0.11 * sign, 0.07, 0.03], [0.19, 0.14, 0.28], LEATHER), joint: hip },
    { part: part("box", [0.3 * sign, 0.96, 0], [0.13, 0.42, 0.17], CLOTHES), dye: "clothes", joint: shoulder },
    { part: part("box", [0.3 * sign, 0.69, 0], [0.11, 0.13, 0.13], SKIN), dye: "skin", joint: shoulder },
    { part: part("box", [0.1 * sign, 1.4, 0.205], [0.055, 0.085, 0.02], 0x2a2230), joint: NECK },
  ];
}

export const FIGURE: readonly Limb[] = [
  ...side(-1),
  ...side(1),
  { part: part("box", [0, 0.89, 0], [0.46, 0.6, 0.3], CLOTHES), dye: "clothes" },
  { part: part("box", [0, 0.7, 0], [0.48, 0.07, 0.32], LEATHER) },
  { part: part("box", [0, 1.41, 0], [0.43, 0.42, 0.41], SKIN), dye: "skin", joint: NECK },
  { part: part("box", [0, 1.62, 0], [0.48, 0.16, 0.47], HAIR), dye: "hair", joint: NECK },
  { part: part("box", [0, 1.42, -0.15], [0.48, 0.26, 0.17], HAIR), dye: "hair", joint: NECK },
];
