import { ORIGIN, type Part, type Shape, type Vec } from "../world/scenery";

type Triple = readonly [x: number, y: number, z: number];

const PLAIN = { turn: ORIGIN, glow: false, transparency: 0, text: "", picture: "" };

function vec([x, y, z]: Triple): Vec {
  return { x, y, z };
}

/** Shorthand for the looks that the client supplies itself. */
export function part(shape: Shape, at: Triple, size: Triple, color: number, rest: Partial<Part> = {}): Part {
  return { ...PLAIN, shape, at: vec(at), size: vec(size), color, ...rest };
}

/** A repeatable number in [0, 1) for each pair, so that every player sees the same scatter. */
export function scatter(a: number, b: number): number {
  const wave = Math.sin(a * 127.1 + b * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Stands in for a model that could not be loaded, or a look with nothing in it. */
export const PLACEHOLDER: readonly Part[] = [
  part("box", [0, 0.3, 0], [0.6, 0.6, 0.6], 0xc9a36b),
  part("box", [0, 0.3, 0], [0.62, 0.62, 0.12], 0xb5483a),
  part("box", [0, 0.3, 0], [0.12, 0.62, 0.62], 0xb5483a),
];
