import { BoxGeometry, InstancedMesh, Matrix4, MeshBasicMaterial } from "three";

/** Cells that are revealed beyond this many at once simply appear. */
const MOST_CELLS = 512;
const SECONDS = 0.45;

/** The last of the fog over cells that have just been revealed, which shrinks away from each. */
export class Mist {
  readonly root: InstancedMesh<BoxGeometry, MeshBasicMaterial>;
  #cells: { x: number; z: number; height: number; left: number }[] = [];

  constructor(color: number) {
    this.root = new InstancedMesh(new BoxGeometry(), new MeshBasicMaterial({ color }), MOST_CELLS);
    this.root.frustumCulled = false;
  }

  lift(x: number, z: number, height: number): void {
    if (this.#cells.length < MOST_CELLS) this.#cells.push({ x, z, height, left: 1 });
  }

  advance(seconds: number): void {
    const { root } = this;
    const matrix = new Matrix4();
    for (const cell of this.#cells) cell.left -= seconds / SECONDS;
    this.#cells = this.#cells.filter(({ left }) => left > 0);
    this.#cells.forEach(({ x, z, height, left }, index) => {
      matrix.makeScale(1.04 * left, height + 0.04, 1.04 * left);
      root.setMatrixAt(index, matrix.setPosition(x + 0.5, height / 2, z + 0.5));
    });
    root.count = this.#cells.length;
    root.visible = root.instanceMatrix.needsUpdate = root.count > 0;
  }

  dispose(): void {
    for (const piece of [this.root.geometry, this.root.material, this.root]) piece.dispose();
  }
}
