import { Group, type Object3D } from "three";
import type { Look, Vec } from "../world/scenery";
import type { Bounds } from "../world/terrain";
import { Ground } from "./ground";
import { Lamps } from "./lamps";
import { Level } from "./level";
import { MAZE_VISIBILITY, MazeWalls } from "./maze";
import { type Models, placeholder } from "./models";
import { FRAMINGS, type Framing } from "./orbit";
import { Props } from "./props";
import type { Quality } from "./quality";
import type { Shot } from "./shot";
import { Signs } from "./signs";
import type { Site } from "./site";
import { Sky } from "./sky";

/** All that stands in one scene during one visit: its sky, its land and its things. */
export class Diorama {
  readonly root = new Group();
  readonly sky: Sky;
  readonly props: Props;
  /** Of where a player can be. */
  readonly bounds: Bounds;

  readonly #land: Ground | MazeWalls | Level;
  readonly #lamps = new Lamps();
  readonly #signs = new Signs();

  constructor(
    readonly site: Site,
    private readonly models: Models,
  ) {
    const { setting, terrain } = site;
    const [x, z] = [setting.width / 2, setting.depth / 2];
    this.bounds = terrain?.bounds ?? { min: { x: -x, y: 0, z: -z }, max: { x, y: 0, z } };
    this.sky = new Sky(setting, terrain?.maze && MAZE_VISIBILITY);
    this.#land = landOf(site, this.bounds);
    this.props = new Props((look) => this.#modelOf(look));
    this.root.add(this.sky.root, this.#land.root, this.props.root, this.#lamps.root);
  }

  get framing(): Framing {
    const { terrain } = this.site;
    return terrain?.maze ? FRAMINGS.maze : terrain ? FRAMINGS.level : FRAMINGS.open;
  }

  /** Says whether shadows must be drawn anew. */
  update({ me, things, space }: Shot, eye: Vec, quality: Quality, now: number, seconds: number): boolean {
    const { sky, props } = this;
    sky.shadows = quality.shadows !== "none";
    props.movingShadows = quality.shadows === "moving";
    this.#lamps.most = quality.lights;
    const changes = [
      sky.follow(me.pose, eye),
      props.update(things, space, now, seconds),
      this.#land instanceof MazeWalls && this.#land.follow(me.pose),
    ];
    this.#lamps.update(props.lit, me.pose, seconds);
    this.#signs.update(props.signed, me.pose);
    return changes.includes(true);
  }

  dispose(): void {
    this.root.removeFromParent();
    for (const piece of [this.sky, this.#land, this.props, this.#signs]) piece.dispose();
  }

  async #modelOf(look: Look): Promise<Object3D> {
    if (!look.node) return this.models.copy(look);
    return this.#land instanceof Level ? this.#land.node(look) : placeholder();
  }
}

function landOf({ setting, terrain, level }: Site, { min, max }: Bounds): Ground | MazeWalls | Level {
  if (level) return new Level(level, setting.takenNodes);
  if (terrain?.maze) return new MazeWalls(terrain.maze, setting.ground);
  // Plain ground also stands in for a level that could not be drawn.
  const ground = new Ground(setting);
  ground.root.position.set((min.x + max.x) / 2, min.y, (min.z + max.z) / 2);
  return ground;
}
