import { BufferGeometry, Color, Float32BufferAttribute, Group, Mesh, MeshLambertMaterial, Vector3 } from "three";
import { clamp } from "../world/measure";
import type { Part, Setting } from "../world/scenery";
import { part, scatter } from "./parts";
import { discard, sculptParts } from "./shapes";

/** Metres past the edge at which the land has a row of corners. The last lies deep in the fog. */
const OUTSKIRTS = [2, 5, 9, 14, 20, 27, 35, 45, 57, 72, 90, 115, 150, 220];
/** The land stays level this far past the edge, so that scenery can stand there. */
const LEVEL_MARGIN = 14;
const MOST_FACETS_ACROSS = 64;
const MOST_STONES_A_SIDE = 150;

type Plot = Pick<Setting, "width" | "depth" | "ground">;

/** The walkable rectangle, a kerb of stones along its edge, and darker land that rises into hills beyond. */
export class Ground {
  readonly root = new Group();
  readonly #land: Mesh<BufferGeometry, MeshLambertMaterial>;
  readonly #kerb: Group;

  constructor(setting: Plot) {
    this.#land = new Mesh(land(setting), new MeshLambertMaterial({ vertexColors: true }));
    this.#land.receiveShadow = true;
    this.#kerb = sculptParts(kerb(setting));
    this.root.add(this.#land, this.#kerb);
  }

  dispose(): void {
    this.root.removeFromParent();
    this.#land.geometry.dispose();
    this.#land.material.dispose();
    discard(this.#kerb);
  }
}

function land({ width, depth, ground }: Plot): BufferGeometry {
  const beyond = (x: number, z: number) => Math.max(Math.abs(x) - width / 2, Math.abs(z) - depth / 2);
  const corner = (x: number, z: number) => {
    const out = beyond(x, z);
    // Corners on the edge stay on it, so that the change of colour is a straight line.
    const sway = Math.abs(out) < 0.01 ? 0 : 1 + 0.08 * Math.max(out, 0);
    const height = clamp((out - LEVEL_MARGIN) / 70, 0, 1) * (7 + 6 * swell(x / 4, z / 4) + 3 * scatter(x, z));
    return new Vector3(x + sway * (scatter(x, z + 1) - 0.5), height, z + sway * (scatter(x + 1, z) - 0.5));
  };

  const positions: number[] = [];
  const colors: number[] = [];
  const facet = (a: Vector3, b: Vector3, c: Vector3) => {
    const x = (a.x + b.x + c.x) / 3;
    const z = (a.z + b.z + c.z) / 3;
    const shade = (beyond(x, z) > 0 ? 0.72 : 1) * (1 + 0.1 * swell(x, z) + 0.08 * (scatter(x, z) - 0.5));
    const color = new Color(ground).offsetHSL(0.012 * swell(z, x), 0, 0).multiplyScalar(shade);
    for (const point of [a, b, c]) {
      positions.push(...point);
      colors.push(...color);
    }
  };
  for (const [west, east] of spans(width)) {
    for (const [north, south] of spans(depth)) {
      const [a, b, c, d] = [corner(west, north), corner(west, south), corner(east, south), corner(east, north)];
      const flipped = scatter(west, south) < 0.5;
      facet(a, b, flipped ? d : c);
      facet(flipped ? b : a, c, d);
    }
  }

  const geometry = new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("color", new Float32BufferAttribute(colors, 3));
  geometry.computeVertexNormals();
  return geometry;
}

/** A slow wave over the land, from -1 to 1. */
function swell(x: number, z: number): number {
  return (Math.sin(0.21 * x + 1.7 * Math.sin(0.13 * z)) + Math.sin(0.17 * z + 1.3 * Math.sin(0.11 * x) + 2)) / 2;
}

/** Cuts one axis into the stretches between rows of corners. */
function spans(length: number): [number, number][] {
  const facets = clamp(Math.round(length / 2.5), 1, MOST_FACETS_ACROSS);
  const outside = OUTSKIRTS.map((margin) => length / 2 + margin);
  const inside = Array.from({ length: facets + 1 }, (_, row) => length * (row / facets - 0.5));
  const rows = [...outside.map((row) => -row).reverse(), ...inside, ...outside];
  return rows.slice(1).map((row, index) => [rows[index] ?? row, row]);
}

function kerb({ width, depth, ground }: Plot): Part[] {
  const color = new Color(0xcfc9ba).lerp(new Color(ground), 0.25);
  const stone = (x: number, z: number) => {
    const size = 0.3 + 0.25 * scatter(x, z);
    const shade = color.clone().multiplyScalar(0.7 + 0.3 * scatter(z, x));
    const turn = { x: 0.4 * scatter(x, 1), y: 3 * scatter(z, x + 2), z: 0.4 * scatter(z, 1) };
    return part("box", [x, 0.03, z], [1.3 * size, 0.6 * size, size], shade.getHex(), { turn });
  };
  const along = (length: number) => {
    const count = clamp(Math.round(length / 1.1), 1, MOST_STONES_A_SIDE);
    return Array.from({ length: count }, (_, index) => length * ((index + 0.5) / count - 0.5));
  };
  // Just outside, where a body at the edge does not overlap them.
  const [east, south] = [width / 2 + 0.5, depth / 2 + 0.5];
  return [
    ...along(2 * east).flatMap((x) => [stone(x, -south), stone(x, south)]),
    ...along(2 * south).flatMap((z) => [stone(-east, z), stone(east, z)]),
  ];
}
