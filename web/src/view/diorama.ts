import { Group, type Object3D, PointLight } from "three";
import { type Board, UNSEEN } from "../world/board";
import type { Look } from "../world/scenery";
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
import { Surround } from "./surround";
import { Tiles } from "./tiles";
import { Trails } from "./trails";
import { Vehicles } from "./vehicles";
import type { Viewpoint } from "./viewpoint";

/** All that stands in one scene during one visit: its sky, its land and its things. */
export class Diorama {
  readonly root = new Group();
  readonly sky: Sky;
  readonly props: Props;
  /** Of where a player can be. */
  readonly bounds: Bounds;

  readonly #land: Ground | MazeWalls | Level | Surround;
  readonly #lamps = new Lamps();
  readonly #signs = new Signs();
  readonly #tiles: Tiles | undefined;
  /** Under fog, the player carries a light. */
  readonly #lantern = new PointLight(0xffe2b8, 9, 9, 0.9);
  readonly #trails = new Trails();
  readonly #vehicles: Vehicles;

  constructor(
    readonly site: Site,
    private readonly board: Board | undefined,
    private readonly models: Models,
  ) {
    const { setting, terrain } = site;
    const [x, z] = [setting.width / 2, setting.depth / 2];
    this.bounds = (board?.isGround ? board : terrain)?.bounds ?? { min: { x: -x, y: 0, z: -z }, max: { x, y: 0, z } };
    this.sky = new Sky(setting, terrain?.maze && MAZE_VISIBILITY);
    this.#land = board?.isGround ? new Surround(board) : landOf(site, this.bounds);
    this.#tiles = board && new Tiles(board);
    this.#vehicles = new Vehicles(models);
    this.props = new Props((look) => this.#modelOf(look));
    this.root.add(this.sky.root, this.#land.root, this.props.root, this.#lamps.root);
    this.root.add(this.#trails.root, this.#vehicles.root, ...(this.#tiles ? [this.#tiles.root] : []));
    if (board?.fill === UNSEEN) this.root.add(this.#lantern);
  }

  get framing(): Framing {
    const { terrain } = this.site;
    return terrain?.maze || this.board?.isGround ? FRAMINGS.maze : terrain ? FRAMINGS.level : FRAMINGS.open;
  }

  /** Says whether shadows must be drawn anew. */
  update(
    { me, things, space, mounts, ride }: Shot,
    viewpoint: Viewpoint,
    quality: Quality,
    now: number,
    seconds: number,
  ): boolean {
    const { sky, props } = this;
    sky.shadows = quality.shadows !== "none";
    props.movingShadows = quality.shadows === "moving";
    this.#lamps.most = quality.lights;
    const changes = [
      sky.follow(me.pose, viewpoint.camera.position, viewpoint.reach),
      this.#tiles?.update(seconds),
      props.update(things, space, now, seconds),
      this.#land instanceof MazeWalls && this.#land.follow(me.pose),
    ];
    this.#lamps.update(props.lit, me.pose, seconds);
    this.#signs.update(props.signed, me.pose);
    this.#lantern.position.set(me.pose.x, me.pose.y + 3, me.pose.z + 0.8);
    this.#trails.update(mounts.map((mount) => mount.ride));
    this.#vehicles.update(mounts, viewpoint.firstPerson ? ride : undefined, seconds);
    return changes.includes(true);
  }

  dispose(): void {
    this.root.removeFromParent();
    for (const piece of [this.sky, this.#land, this.props, this.#signs, this.#tiles, this.#trails, this.#vehicles])
      piece?.dispose();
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
