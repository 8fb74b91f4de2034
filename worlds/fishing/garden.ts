import type { Part, Point, Scene } from "diorama";
import { around, box, Dice, drum, repeat } from "./shapes";

type Spot = readonly [x: number, z: number];

function cellOf(x: number, z: number): number {
  return 1000 * Math.round(x) + Math.round(z);
}

/** Lays out one scene, and remembers what ground is taken so that scattered things keep clear of it. */
export class Garden {
  readonly dice: Dice;
  /** Square metres, by `cellOf`. */
  private readonly taken = new Set<number>();

  constructor(
    private readonly scene: Scene,
    seed: number,
  ) {
    this.dice = new Dice(seed);
  }

  reserve([x, z]: Spot, radius: number): void {
    const reach = Math.round(radius);
    for (let dx = -reach; dx <= reach; dx++) {
      const span = Math.round(Math.sqrt(reach ** 2 - dx ** 2));
      for (let dz = -span; dz <= span; dz++) this.taken.add(cellOf(x + dx, z + dz));
    }
  }

  put(parts: Part[], [x, z]: Spot, radius: number, turn = 0, scale = 1): void {
    this.scene.decoration({ at: [x, 0, z], turn, scale, parts });
    this.reserve([x, z], radius);
  }

  /** Trodden earth and the odd flagstone, through the spots in order. */
  path(spots: Spot[], color: string): void {
    const parts = spots.flatMap(([x, z], index) => {
      const [fromX, fromZ] = spots[index - 1] ?? [x, z];
      return repeat(Math.ceil(Math.hypot(x - fromX, z - fromZ) / 0.9), (share) => {
        const at: Spot = [fromX + (x - fromX) * share, fromZ + (z - fromZ) * share];
        const width = this.dice.between(2.1, 2.7);
        const stone: Point = [at[0] + this.dice.between(-0.7, 0.7), 0.02, at[1]];
        this.reserve(at, 1);
        return [
          drum([at[0], 0.006, at[1]], [width, 0.012, width], color),
          box(stone, [0.4, 0.03, 0.3], "#c2baa6", { turn: [0, this.dice.between(0, 180), 0] }),
        ];
      });
    });
    this.scene.decoration({ parts, solid: false });
  }

  /** Tries `count` places between two distances from the centre, and plants at those that are free. */
  scatter(count: number, [near, far]: readonly [number, number], radius: number, make: (dice: Dice) => Part[]): void {
    const { dice } = this;
    for (let tries = 0; tries < count; tries++) {
      const [x, , z] = around(dice.between(0, 1), Math.sqrt(dice.between(near ** 2, far ** 2)));
      const free = [-radius, radius].every(
        (d) => !this.taken.has(cellOf(x + d, z)) && !this.taken.has(cellOf(x, z + d)),
      );
      if (free) this.put(make(dice), [x, z], radius, dice.between(0, 360), dice.between(0.8, 1.25));
    }
  }
}
