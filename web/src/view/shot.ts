import type { Person, Target, Thing, Vec } from "../world/scenery";
import type { Space } from "../world/space";
import type { Site } from "./site";

/** All that one frame shows. */
export interface Shot {
  readonly site: Site;
  readonly space: Space;
  readonly things: ReadonlyMap<string, Thing>;
  readonly me: Person;
  readonly others: readonly Person[];
  /** What the player is pointing at or has chosen. */
  readonly attention: Target | undefined;
  readonly destination: Vec | undefined;
}
