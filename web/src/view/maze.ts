import {
  BufferGeometry,
  CanvasTexture,
  Color,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshLambertMaterial,
  RepeatWrapping,
  SRGBColorSpace,
} from "three";
import { distance } from "../world/measure";
import type { Vec } from "../world/scenery";
import type { Maze } from "../world/terrain";
import { Ground } from "./ground";
import { scatter } from "./parts";

/** Metres that one can see in a maze, which bounds how much of a large one is ever built. */
export const MAZE_VISIBILITY = 64;
/** The side of a block, in cells. Each block is one mesh. */
const BLOCK = 24;

const STONE = new Color(0xd8c9ad);
const COPING = new Color(0xf2e9d4);
/** A wall's colour from its foot up: at what share of its height, and how bright. */
const BANDS = [
  [0, 0.5],
  [0.3, 0.85],
  [1, 1],
] as const;
/** The corners of a cell, anticlockwise from above. Each side runs from one to the next. */
const CORNERS = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
] as const;

type Corner = readonly [x: number, y: number, z: number, u: number, v: number, shade: number];

/** Stone walls on a paved floor, in open country. Only the blocks in sight of the player exist. */
export class MazeWalls {
  readonly root = new Group();
  readonly #blocks = new Map<string, Mesh>();
  readonly #material = new MeshLambertMaterial({ vertexColors: true, map: masonry() });
  readonly #ground: Ground;
  readonly #paving: Color;

  constructor(
    private readonly maze: Maze,
    ground: number,
  ) {
    this.#paving = new Color(ground);
    this.#ground = new Ground({ width: maze.width, depth: maze.height, ground });
    this.#ground.root.position.set(maze.width / 2, -0.05, maze.height / 2);
    this.root.add(this.#ground.root);
  }

  /** Builds what has come into sight and drops what is well out of it, and says whether it built any. */
  follow(player: Vec): boolean {
    let built = false;
    for (let north = 0; north < this.maze.height; north += BLOCK) {
      for (let west = 0; west < this.maze.width; west += BLOCK) {
        const key = `${west},${north}`;
        const block = this.#blocks.get(key);
        const beyond = distance(player, { x: west + BLOCK / 2, y: 0, z: north + BLOCK / 2 }) - MAZE_VISIBILITY;
        if (!block && beyond < BLOCK) {
          this.#blocks.set(key, this.#build(west, north));
          built = true;
        } else if (block && beyond > 2 * BLOCK) {
          block.removeFromParent().geometry.dispose();
          this.#blocks.delete(key);
        }
      }
    }
    return built;
  }

  dispose(): void {
    this.root.removeFromParent();
    for (const { geometry } of this.#blocks.values()) geometry.dispose();
    this.#material.map?.dispose();
    this.#material.dispose();
    this.#ground.dispose();
  }

  #build(west: number, north: number): Mesh {
    const quads = new Quads();
    for (let row = north; row < Math.min(north + BLOCK, this.maze.height); row++) {
      for (let column = west; column < Math.min(west + BLOCK, this.maze.width); column++) {
        if (this.#isWall(column, row)) this.#wall(quads, column, row);
        else this.#floor(quads, column, row);
      }
    }
    const mesh = new Mesh(quads.geometry(), this.#material);
    mesh.castShadow = mesh.receiveShadow = true;
    this.root.add(mesh);
    return mesh;
  }

  /** A tile is darker at each corner where walls meet it. */
  #floor(quads: Quads, column: number, row: number): void {
    const tone = ((column + row) % 2 ? 1.06 : 0.98) + 0.08 * scatter(column, row);
    const corners = CORNERS.map(([dx, dz]): Corner => {
      const [x, z] = [column + dx, row + dz];
      const walls = CORNERS.filter(([a, b]) => this.#isWall(x - a, z - b)).length;
      return [x, 0, z, ...PLAIN, tone * (1 - 0.1 * walls)];
    });
    quads.add(corners, this.#paving);
  }

  /** A top, and the sides that face a passage. */
  #wall(quads: Quads, column: number, row: number): void {
    const height = this.maze.wallHeight;
    const tone = 0.92 + 0.08 * scatter(column, row);
    quads.add(
      CORNERS.map(([dx, dz]) => [column + dx, height, row + dz, ...PLAIN, tone]),
      COPING,
    );
    CORNERS.forEach(([ax, az], side) => {
      const [bx, bz] = CORNERS[(side + 1) % 4] ?? CORNERS[0];
      if (this.#isWall(column + ax + bx - 1, row + az + bz - 1)) return;
      const edge = ([share, shade]: (typeof BANDS)[number]): [Corner, Corner] => {
        const y = share * height;
        const [u, du] = ax === bx ? [row + az, bz - az] : [column + ax, bx - ax];
        return [
          [column + ax, y, row + az, u / REPEAT, y / REPEAT, shade],
          [column + bx, y, row + bz, (u + du) / REPEAT, y / REPEAT, shade],
        ];
      };
      quads.add([...edge(BANDS[0]), ...edge(BANDS[1]).reverse()], STONE);
      quads.add([...edge(BANDS[1]), ...edge(BANDS[2]).reverse()], STONE);
    });
  }

  #isWall(column: number, row: number): boolean {
    const { width, walls } = this.maze;
    return column >= 0 && column < width && Boolean(walls[row * width + column]);
  }
}

/** Gathers flat four-sided faces into one geometry. */
class Quads {
  readonly #positions: number[] = [];
  readonly #uvs: number[] = [];
  readonly #colors: number[] = [];
  readonly #indices: number[] = [];

  /** The corners run anticlockwise, seen from the front. */
  add(corners: readonly Corner[], { r, g, b }: Color): void {
    const first = this.#positions.length / 3;
    this.#indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    for (const [x, y, z, u, v, shade] of corners) {
      this.#positions.push(x, y, z);
      this.#uvs.push(u, v);
      this.#colors.push(shade * r, shade * g, shade * b);
    }
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry()
      .setIndex(this.#indices)
      .setAttribute("position", new Float32BufferAttribute(this.#positions, 3))
      .setAttribute("uv", new Float32BufferAttribute(this.#uvs, 2))
      .setAttribute("color", new Float32BufferAttribute(this.#colors, 3));
    geometry.computeVertexNormals();
    return geometry;
  }
}

/** The masonry repeats every so many metres, in which there are this many courses of this many stones. */
const REPEAT = 4;
const COURSES = 10;
const STONES = 6;
/** The middle of one stone, for faces that are to have no pattern. */
const PLAIN = [0.5 / STONES, 1 - 0.5 / COURSES] as const;

/** Courses of stones in shades of white, for the walls' own colour to show through. */
function masonry(): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 600 });
  const pen = canvas.getContext("2d");
  const [width, height] = [canvas.width / STONES, canvas.height / COURSES];
  for (let course = 0; pen && course < COURSES; course++) {
    // The stone that is cut by the edge is drawn at both ends.
    for (let stone = -1; stone < STONES; stone++) {
      const [x, y] = [(stone + (course % 2) / 2) * width, course * height];
      pen.fillStyle = "hsl(30 8% 74%)";
      pen.fillRect(x, y, width, height);
      pen.fillStyle = `hsl(35 12% ${100 - 13 * scatter((stone + STONES) % STONES, course)}%)`;
      pen.fillRect(x + 1, y + 1, width - 3, height - 3);
    }
  }
  const texture = new CanvasTexture(canvas);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.colorSpace = SRGBColorSpace;
  return texture;
}
