import type { Board } from "../world/board";
import type { CameraMode, Movement } from "../world/game";
import type { Ride } from "../world/ride";
import type { Person, Target, Thing, Vec } from "../world/scenery";
import type { Space } from "../world/space";
import type { Site } from "./site";
import type { Mount } from "./vehicles";

/** All that one frame shows. */
export interface Shot {
  readonly site: Site;
  readonly space: Space;
  readonly board: Board | undefined;
  readonly movement: Movement;
  readonly camera: CameraMode;
  readonly things: ReadonlyMap<string, Thing>;
  readonly me: Person;
  readonly others: readonly Person[];
  /** Everyone on the rails, and the player's own ride among them. */
  readonly mounts: readonly Mount[];
  readonly ride: Ride | undefined;
  /** What the player is pointing at or has chosen. */
  readonly attention: Target | undefined;
  readonly destination: Vec | undefined;
}
