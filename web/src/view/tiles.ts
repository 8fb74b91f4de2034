// A board's cells. However many there are, each block of them is at most three meshes: its floor, which is one
// face with a texel for each cell, and its raised cells, dull and glowing, with a box for each rectangle of a kind.

import {
  BoxGeometry,
  Color,
  DataTexture,
  Group,
  InstancedMesh,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  SRGBColorSpace,
} from "three";
import { BLOCK, type Board, type CellKind, UNSEEN, WALL } from "../world/board";
import { Mist } from "./mist";

/** A texel's alpha says how its cell is drawn. */
const ALPHA = { hidden: 0, glowing: 192, dull: 255 };

/** Draws a board, and follows its changes. */
export class Tiles {
  readonly root = new Group();
  readonly #blocks: Block[] = [];
  readonly #mist: Mist;
  readonly #box = new BoxGeometry().translate(0.5, 0.5, 0.5);
  readonly #finishes = { dull: patterned(new MeshLambertMaterial(), WALLS), glowing: new MeshBasicMaterial() };
  #drawn = false;

  constructor(board: Board) {
    this.#mist = new Mist(board.kinds[UNSEEN]?.color ?? 0);
    for (let row = 0; row < board.depth; row += BLOCK) {
      for (let column = 0; column < board.width; column += BLOCK) this.#blocks.push(new Block(board, column, row));
    }
    this.root.add(this.#mist.root, ...this.#blocks.map(({ root }) => root));
  }

  /** Says whether any cell changed. */
  update(seconds: number): boolean {
    const stale = this.#blocks.filter((block) => block.stale);
    for (const block of stale) {
      block.paint((x, z, kind) => this.#drawn && this.#mist.lift(x, z, kind.height));
      block.raise(this.#box, this.#finishes);
    }
    this.#drawn = true;
    this.#mist.advance(seconds);
    return stale.length > 0;
  }

  dispose(): void {
    this.root.removeFromParent();
    for (const piece of [...this.#blocks, this.#mist, this.#box, ...Object.values(this.#finishes)]) piece.dispose();
  }
}

/** Raised cells of one kind, from column `u` and row `v` of a block. */
interface Slab {
  readonly u: number;
  readonly v: number;
  readonly width: number;
  depth: number;
  readonly kind: CellKind;
}

class Block {
  readonly root = new Group();
  readonly #width: number;
  readonly #depth: number;
  /** Each cell's kind as last painted. */
  readonly #painted: Uint8Array;
  readonly #texels: Uint8Array;
  readonly #floor: Mesh<PlaneGeometry, MeshLambertMaterial>;
  readonly #texture: DataTexture;
  #raised: InstancedMesh[] = [];
  #revision = -1;

  /** `column` and `row` count cells from the board's corner. */
  constructor(
    private readonly board: Board,
    private readonly column: number,
    private readonly row: number,
  ) {
    const [width, depth] = [Math.min(BLOCK, board.width - column), Math.min(BLOCK, board.depth - row)];
    [this.#width, this.#depth] = [width, depth];
    this.#painted = new Uint8Array(width * depth).fill(board.fill);
    this.#texels = new Uint8Array(4 * width * depth);
    this.#texture = new DataTexture(this.#texels, width, depth);
    this.#texture.colorSpace = SRGBColorSpace;
    this.#texture.flipY = true;
    const face = new PlaneGeometry(width, depth).rotateX(-Math.PI / 2).translate(width / 2, 0, depth / 2);
    const material = new MeshLambertMaterial({ map: this.#texture, alphaTest: board.isGround ? 0 : 0.5 });
    this.#floor = new Mesh(face, patterned(material, FLOOR));
    this.#floor.receiveShadow = true;
    this.root.position.set(board.corner.x + column, board.isGround ? 0 : 0.03, board.corner.z + row);
    this.root.add(this.#floor);
  }

  get stale(): boolean {
    return this.#revision !== this.board.revisionAt(this.column, this.row);
  }

  /** Colours the floor. `revealed` is told of each cell that was unseen until now. */
  paint(revealed: (x: number, z: number, kind: CellKind) => void): void {
    const { position } = this.root;
    const texels = new DataView(this.#texels.buffer);
    const palette = this.board.kinds.map(({ color, glow }, number) => {
      const alpha = !this.#shows(number) ? ALPHA.hidden : glow || number === UNSEEN ? ALPHA.glowing : ALPHA.dull;
      return (color << 8) | alpha;
    });
    this.#revision = this.board.revisionAt(this.column, this.row);
    for (let v = 0, index = 0; v < this.#depth; v++) {
      for (let u = 0; u < this.#width; u++, index++) {
        const number = this.#at(u, v);
        const kind = this.board.kinds[number];
        if (kind && number !== UNSEEN && this.#painted[index] === UNSEEN)
          revealed(position.x + u, position.z + v, kind);
        this.#painted[index] = number;
        texels.setInt32(4 * index, palette[number] ?? 0);
      }
    }
    this.#texture.needsUpdate = true;
  }

  /** Builds the cells that have a height anew. */
  raise(box: BoxGeometry, finishes: Record<"dull" | "glowing", Material>): void {
    const slabs = this.#slabs();
    const [matrix, color] = [new Matrix4(), new Color()];
    for (const mesh of this.#raised) mesh.removeFromParent().dispose();
    this.#raised = [false, true].flatMap((glow) => {
      const chosen = slabs.filter(({ kind }) => kind.glow === glow);
      if (chosen.length === 0) return [];
      const mesh = new InstancedMesh(box, glow ? finishes.glowing : finishes.dull, chosen.length);
      chosen.forEach(({ u, v, width, depth, kind }, index) => {
        mesh.setMatrixAt(index, matrix.makeScale(width, kind.height, depth).setPosition(u, 0, v));
        mesh.setColorAt(index, color.setHex(kind.color));
      });
      mesh.castShadow = mesh.receiveShadow = !glow;
      this.root.add(mesh);
      return mesh;
    });
  }

  dispose(): void {
    for (const piece of [...this.#raised, this.#floor.geometry, this.#floor.material, this.#texture]) piece.dispose();
  }

  /** Each run of one kind along a row, joined to the same run in the rows after it. */
  #slabs(): Slab[] {
    const slabs: Slab[] = [];
    /** The latest that starts in each column. */
    const latest = new Array<Slab | undefined>(this.#width);
    for (let v = 0; v < this.#depth; v++) {
      for (let u = 0, width = 1; u < this.#width; u += width) {
        const number = this.#at(u, v);
        for (width = 1; u + width < this.#width && this.#at(u + width, v) === number; ) width++;
        const [kind, above] = [this.board.kinds[number], latest[u]];
        if (!kind?.height || !this.#shows(number)) continue;
        if (above?.kind === kind && above.width === width && above.v + above.depth === v) {
          above.depth++;
        } else {
          const slab = { u, v, width, depth: 1, kind };
          latest[u] = slab;
          slabs.push(slab);
        }
      }
    }
    return slabs;
  }

  /** On other ground, open cells and walls are drawn already. */
  #shows(kind: number): boolean {
    return this.board.isGround || kind > WALL;
  }

  #at(u: number, v: number): number {
    return this.board.cells[(this.row + v) * this.board.width + this.column + u] ?? UNSEEN;
  }
}

/** `joint` is 1 on the lines between whole numbers, and fades where they would be too close together to draw. */
const PATTERNS = `
  varying vec3 place;
  float joint(vec2 at, float width) {
    vec2 blur = fwidth(at) + 1e-5;
    vec2 line = (1.0 - smoothstep(width - blur, width + blur, 0.5 - abs(fract(at) - 0.5))) * clamp(1.2 - 3.0 * blur, 0.0, 1.0);
    return max(line.x, line.y);
  }
  float scatter(vec2 cell) { return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 437.5453); }`;

/** Joints are darker than a light floor and lighter than a dark one, on which every fourth is stronger. */
const FLOOR = `
  if (diffuseColor.a < 0.9) {
    totalEmissiveRadiance = diffuseColor.rgb + 0.004 + 0.006 * joint(place.xz, 0.025);
    diffuseColor.rgb = vec3(0);
  } else if (dot(diffuseColor.rgb, vec3(1)) < 0.15) {
    float lines = 0.8 * joint(place.xz, 0.02) + 3.0 * joint(place.xz / 4.0, 0.008);
    totalEmissiveRadiance = (diffuseColor.rgb + 0.004) * (0.4 + lines);
  } else {
    diffuseColor.rgb *= (0.9 + 0.2 * scatter(floor(place.xz))) * (1.0 - 0.35 * joint(place.xz, 0.025));
  }`;

/** Slabs on top and courses of stones on the sides, which darken toward the floor. */
const WALLS = `
  bool top = fwidth(place.y) < 1e-3 * (fwidth(place.x) + fwidth(place.z));
  float course = 3.0 * place.y;
  vec2 stone = top ? place.xz : vec2(2.0 * (place.x + place.z) + 0.5 * floor(course), course);
  float shade = top ? 1.1 : 0.55 + 0.4 * smoothstep(0.0, 1.0, place.y);
  diffuseColor.rgb *= shade * (0.9 + 0.15 * scatter(floor(stone))) * (1.0 - 0.3 * joint(stone, 0.03));`;

/** Has a material's colour go on to depend on where in the world it is. */
function patterned(material: MeshLambertMaterial, pattern: string): MeshLambertMaterial {
  material.customProgramCacheKey = () => pattern;
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `varying vec3 place;\n${shader.vertexShader}`.replace(
      "#include <project_vertex>",
      "$&\nplace = (mvPosition.xyz - viewMatrix[3].xyz) * mat3(viewMatrix);",
    );
    shader.fragmentShader = `${PATTERNS}\n${shader.fragmentShader}`.replace(
      "#include <alphatest_fragment>",
      `$&${pattern}`,
    );
  };
  return material;
}
