// The decorations of the three scenes.

import type { Scene } from "diorama";

export function decorate(scenes: { meadow: Scene; ruin: Scene; lake: Scene }): void {
  for (const scene of Object.values(scenes)) {
    scene.decoration({ at: [9, 0, 9], shape: "cone", size: [2, 4, 2], color: "#3f7a46" });
  }
}
