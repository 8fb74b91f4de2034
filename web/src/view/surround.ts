import { Color, type Group } from "three";
import { type Board, UNSEEN, WALL } from "../world/board";
import type { Part } from "../world/scenery";
import { part } from "./parts";
import { discard, sculptParts } from "./shapes";
import { VISIBILITY } from "./sky";

/** Metres. The rim is low, so that it does not hide a player who is beside it. */
const RIM = { width: 0.6, highest: 1.2 };

/** What lies around a board that is the ground: a rim, since its edge is a wall, and a plain out to the horizon. */
export class Surround {
  readonly root: Group;

  constructor({ bounds: { min, max }, kinds, fill }: Board) {
    /** Four boxes that frame the board, from a depth to a height. */
    const frame = (width: number, bottom: number, top: number, color: number, glow: boolean): Part[] => {
      const [x, y, z] = [(min.x + max.x) / 2, (bottom + top) / 2, (min.z + max.z) / 2];
      const [across, down] = [max.x - min.x, max.z - min.z];
      return [-1, 1].flatMap((side) => [
        part("box", [x + (side * (across + width)) / 2, y, z], [width, top - bottom, down], color, { glow }),
        part("box", [x, y, z + (side * (down + width)) / 2], [across + 2 * width, top - bottom, width], color, {
          glow,
        }),
      ]);
    };
    const fogged = fill === UNSEEN;
    const plain = new Color(kinds[fill]?.color ?? 0).multiplyScalar(fogged ? 1 : 0.5).getHex();
    const wall = kinds[WALL];
    // Under fog, even the board's edge is for the players to find.
    const rim = wall && !fogged ? frame(RIM.width, 0, Math.min(wall.height, RIM.highest), wall.color, wall.glow) : [];
    this.root = sculptParts([...frame(2 * VISIBILITY, -0.2, 0, plain, fogged), ...rim]);
    for (const mesh of this.root.children) mesh.castShadow = false;
  }

  dispose(): void {
    discard(this.root);
  }
}
