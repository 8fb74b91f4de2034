// How everything looks. A part's place is its centre, in metres from the foot of its thing.

import type { Look, Part, Point, Scene } from "diorama";

const shape =
  (shape: NonNullable<Part["shape"]>) =>
  (at: Point, size: Point | number, color: string, more: Part = {}): Part => ({ shape, at, size, color, ...more });
const [box, ball, drum, cone] = [shape("box"), shape("sphere"), shape("cylinder"), shape("cone")];
const row = (count: number, make: (i: number) => Part | Part[]) =>
  Array.from({ length: count }, (_, i) => make(i)).flat();
const [wood, oak, iron, brass, flame] = ["#a9794a", "#5d3d26", "#3d4048", "#d9a441", "#ffc46b"];
const glow = { glow: true, solid: false };

const horseshoe = (y: number) => [
  box([0, y + 0.09, 0], [0.22, 0.06, 0.06], "crimson"),
  ...row(2, (i) => box([0.16 * i - 0.08, y, 0], [0.06, 0.14, 0.06], "crimson")),
  ...row(2, (i) => box([0.16 * i - 0.08, y - 0.095, 0], [0.06, 0.05, 0.06], "silver")),
];
const brush = [drum([0, 0.1, 0], [0.04, 0.8, 0.04], wood), cone([0, -0.35, 0], [0.24, 0.3, 0.1], "khaki")];
export const magnet: Look = { parts: horseshoe(0) };
export const broom: Look = { parts: brush };
export const grabber: Look = { parts: [...brush, ...horseshoe(0.44)] };
export const lens: Look = {
  parts: [drum([0, 0, 0], [0.2, 0.03, 0.2], brass), ball([0, 0, 0], [0.17, 0.06, 0.17], "azure")],
};
export const key: Look = {
  parts: [
    ball([0, 0.1, 0], [0.1, 0.1, 0.02], iron),
    box([0, 0, 0], [0.02, 0.24, 0.02], iron),
    box([0.03, -0.09, 0], [0.06, 0.04, 0.02], iron),
  ],
};

export const crate: Look = {
  parts: [
    ...row(4, (i) => box([0, 0.13 + 0.25 * i, 0], [1, 0.23, 1], "burlywood")),
    ...row(4, (i) => box([(i % 2) - 0.5, 0.5, (i >> 1) - 0.5], [0.12, 1.02, 0.12], wood)),
  ],
};
export const cupboard: Look = {
  parts: [
    box([0, 1.1, 0], [1.4, 2.2, 0.7], oak),
    ...row(2, (i) => box([0.66 * i - 0.33, 1.1, 0.36], [0.6, 1.9, 0.04], "#4f7a6a")),
    ...row(2, (i) => ball([0.2 * i - 0.1, 1.1, 0.4], 0.08, brass)),
  ],
};
export const drain: Look = {
  parts: [
    box([0, 0.01, 0], [1, 0.02, 1], "#14161c"),
    ...row(6, (i) => box([0.2 * i - 0.5, 0.04, 0], [0.06, 0.06, 1.06], "#8b8f99")),
    ball([0, 0.03, 0.1], 0.1, flame, glow),
  ],
};
export const door: Look = {
  parts: [
    ...row(4, (i) => box([0.4 * i - 0.6, 1.2, 0], [0.38, 2.4, 0.14], wood)),
    ...row(2, (i) => box([0, 0.5 + 1.4 * i, 0.08], [1.6, 0.12, 0.04], iron)),
    ball([0.55, 1.15, 0.1], 0.14, brass),
  ],
};
export const gate: Look = {
  parts: [
    ...row(7, (i) => drum([0.24 * i - 0.72, 1.2, 0], [0.06, 2.4, 0.06], iron)),
    box([0, 1.2, 0.04], [0.9, 0.36, 0.12], iron),
    ...row(4, (i) => box([0.2 * i - 0.3, 1.2, 0.11], [0.14, 0.2, 0.04], brass, glow)),
  ],
};
export const diary: Look = {
  light: { color: flame, range: 6 },
  parts: [
    box([0, 0.85, 0], [1.8, 0.1, 1], wood),
    ...row(2, (i) => box([1.5 * i - 0.75, 0.4, 0], [0.12, 0.8, 0.8], oak)),
    ...row(2, (i) => box([0.34 * i - 0.17, 0.95, 0.1], [0.34, 0.04, 0.46], "ivory", { turn: [0, 0, 16 * i - 8] })),
    drum([0.65, 1.02, -0.2], [0.07, 0.24, 0.07], "ivory"),
    ball([0.65, 1.2, -0.2], [0.06, 0.12, 0.06], flame, glow),
  ],
};
export const ghost: Look = {
  light: { color: "#9fe8ff", range: 6 },
  parts: [
    cone([0, 1.05, 0], [0.95, 1.5, 0.95], "#9fe8ff", { glow: true, opacity: 0.55 }),
    ball([0, 1.7, 0], 0.55, "#d8f7ff", { glow: true, opacity: 0.8 }),
    cone([0, 2.2, 0], [0.5, 0.6, 0.5], "#5a63d8", { turn: [0, 0, 10] }),
    ...row(2, (i) => ball([0.2 * i - 0.1, 1.74, 0.25], 0.09, "#14161c")),
  ],
};
export const stairs: Look = { parts: row(5, (i) => box([0, 0.12 + 0.24 * i, -0.12 * i], [1.5, 0.24, 0.3], "#c9bda5")) };
export const ladder: Look = {
  parts: [
    ...row(2, (i) => box([0.8 * i - 0.4, 1.6, -0.3], [0.08, 3.2, 0.08], wood)),
    ...row(7, (i) => box([0, 0.4 + 0.4 * i, -0.3], [0.8, 0.06, 0.06], wood)),
  ],
};
export const hatch: Look = {
  parts: [box([0, 0.03, 0], [1.4, 0.06, 1.4], oak), box([0, 0.04, 0], [1.1, 0.07, 1.1], flame, glow)],
};
export const telescope: Look = {
  parts: [
    cone([0, 0.65, 0], [0.9, 1.3, 0.9], oak),
    drum([-0.15, 1.6, -0.13], [0.34, 2, 0.34], brass, { turn: [-60, 50, 0] }),
    drum([-0.81, 2.1, -0.69], [0.46, 0.3, 0.46], iron, { turn: [-60, 50, 0] }),
  ],
};
export const balloon: Look = {
  light: { at: [0, 1.6, 1], color: flame, range: 8 },
  parts: [
    drum([0, 0.4, 0], [1.3, 0.8, 1.3], wood),
    ...row(2, (i) => drum([1.2 * i - 0.6, 1.5, 0], [0.03, 1.6, 0.03], "ivory")),
    ball([0, 1.7, 0], [0.2, 0.4, 0.2], flame, glow),
    ball([0, 3.6, 0], [3, 3.2, 3], "crimson"),
    drum([0, 3.6, 0], [3.08, 0.6, 3.08], "ivory"),
  ],
};
export const comet: Look = {
  parts: row(14, (i) =>
    ball([-9 - 0.8 * i, 5 + 0.25 * i, -30], 1.5 - 0.09 * i, "#cfefff", { ...glow, opacity: 1 - i / 14 }),
  ),
};

/** Walls of a height on three sides, with a low one at the front to look over. */
function walls(scene: Scene, height: number, color: string): void {
  const sides = row(2, (i) => box([12.4 * i - 6.2, height / 2, 0], [0.4, height, 10.8], color));
  const back = box([0, height / 2, -5.2], [12, height, 0.4], color);
  scene.decoration({ parts: [...sides, back, box([0, 0.25, 5.2], [12, 0.5, 0.4], color)] });
}

/** A way on in the back wall, between two torches. */
function doorway(scene: Scene): void {
  scene.decoration({
    at: [0, 0, -4.95],
    parts: [box([0, 1.35, 0], [2.1, 2.7, 0.2], "#c9bda5"), box([0, 1.2, 0.1], [1.6, 2.4, 0.04], "#14161c")],
  });
  for (const x of [-1.7, 1.7]) {
    const torch = [drum([0, 1.8, 0], [0.08, 0.5, 0.08], oak), ball([0, 2.15, 0], [0.2, 0.32, 0.2], flame, glow)];
    scene.decoration({
      at: [x, 0, -4.85],
      parts: torch,
      light: { at: [0, 2.2, 0.8], color: flame, range: 14, brightness: 1.5 },
    });
  }
}

const flagstones = (color: string) =>
  row(30, (i) => box([2 * (i % 6) - 5, 0, 2 * Math.floor(i / 6) - 4], [1.9, 0.01, 1.9], color, { solid: false }));

export function furnishCellar(scene: Scene): void {
  walls(scene, 3, "#8d8679");
  doorway(scene);
  const barrel = [
    drum([0, 0.6, 0], [0.9, 1.2, 0.9], wood),
    ...row(2, (i) => drum([0, 0.25 + 0.7 * i, 0], [0.94, 0.08, 0.94], iron)),
  ];
  for (const at of [
    [-5.2, 0, -4.2],
    [-4.1, 0, -4.3],
    [-5.2, 0, -3.1],
    [5.2, 0, 3],
  ] as const)
    scene.decoration({ at, parts: barrel });
  scene.decoration({ parts: flagstones("#9a948a") });
}

export function furnishLibrary(scene: Scene): void {
  walls(scene, 3, "#4f6b66");
  doorway(scene);
  scene.decoration({ parts: row(20, (i) => box([0.6 * i - 5.7, 0, 0], [0.57, 0.01, 10], i % 3 ? wood : "#9a6c40")) });
  const spines = ["#a33b3b", "#2f5d8a", "#d9a441", "#3f7a4d", "#e6dcc3"];
  const book = (i: number) =>
    box(
      [0.2 * (i % 12) - 1.1, 0.4 + 0.65 * Math.floor(i / 12), 0.15],
      [0.17, 0.4 + 0.04 * (i % 5), 0.3],
      spines[(i * i + (i >> 2)) % 5] ?? oak,
    );
  const shelf = [box([0, 1.4, 0], [2.7, 2.8, 0.4], oak), ...row(48, book)];
  for (const x of [-4, 4]) scene.decoration({ at: [x, 0, -4.8], parts: shelf });
  for (const x of [-5.8, 5.8]) scene.decoration({ at: [x, 0, -1.5], turn: x < 0 ? 90 : -90, parts: shelf });
  scene.decoration({
    parts: [drum([0, 0.01, 0], [5, 0.02, 5], brass), drum([0, 0.015, 0], [4.6, 0.03, 4.6], "#7d2f3a")],
  });
}

export function furnishRoof(scene: Scene): void {
  walls(scene, 0.5, "#a7a9b8");
  const merlon = (x: number, z: number) => box([x, 0.75, z], [0.6, 0.5, 0.6], "#a7a9b8");
  const sides = row(6, (i) => [merlon(-6.2, 2 * i - 5.2), merlon(6.2, 2 * i - 5.2), merlon(1.77 * i - 4.4, -5.2)]);
  scene.decoration({ parts: [...sides, ...flagstones("#a0a4b8")] });
  const lantern = [drum([0, 0.9, 0], [0.08, 1.8, 0.08], iron), ball([0, 1.9, 0], 0.3, flame, glow)];
  for (const x of [-5, 5]) scene.decoration({ at: [x, 0, 0], parts: lantern, light: { color: flame, range: 10 } });
}
