import { Group, type Object3D } from "three";
import { lerp, TURN } from "../world/measure";
import type { Ride } from "../world/ride";
import type { Look, Part } from "../world/scenery";
import { type Models, meshesOf, releaseCopy } from "./models";
import { part, scatter } from "./parts";
import { discard, sculptParts } from "./shapes";
import { TRAIL_ORDER } from "./trails";

/** Seconds for which the pieces of a crash fly. */
const BURST = 0.9;
/** Radians that a vehicle leans for each radian that it has yet to turn. */
const LEAN = 0.5;

/** A rider, as drawn. One with no look is a player, and is drawn with the others. */
export interface Mount {
  readonly ride: Ride;
  readonly look: Look | undefined;
}

/** What riders ride, and the bursts that their crashes make. */
export class Vehicles {
  readonly root = new Group();
  readonly #vehicles = new Map<Ride, Vehicle>();

  constructor(private readonly models: Models) {}

  /** `hidden` is the ride that the camera is inside. */
  update(mounts: readonly Mount[], hidden: Ride | undefined, seconds: number): void {
    const present = new Set(mounts.map(({ ride }) => ride));
    for (const [ride, vehicle] of this.#vehicles) {
      if (present.has(ride)) continue;
      vehicle.dispose();
      this.#vehicles.delete(ride);
    }
    for (const mount of mounts) {
      const vehicle = this.#vehicles.get(mount.ride) ?? new Vehicle(mount, this.models, this.root);
      this.#vehicles.set(mount.ride, vehicle);
      vehicle.show(mount.ride !== hidden, seconds);
    }
  }

  dispose(): void {
    this.update([], undefined, 0);
    this.root.removeFromParent();
  }
}

class Vehicle {
  readonly #root = new Group();
  readonly #ride: Ride;
  readonly #body: Group;
  #model: Object3D | undefined;
  #shards: Group | undefined;
  /** Seconds since the crash. One that came before the player did is long over. */
  #wrecked: number;

  constructor({ ride, look }: Mount, models: Models, parent: Group) {
    this.#ride = ride;
    this.#wrecked = ride.crashed ? BURST : 0;
    this.#body = sculptParts(look?.parts ?? []);
    this.#carry(this.#body);
    parent.add(this.#root);
    if (!look?.model) return;
    void models.copy(look).then((model) => {
      if (this.#root.parent) this.#model = this.#carry(model);
    });
  }

  show(seen: boolean, seconds: number): void {
    const { pose, crashed, swerve, rider } = this.#ride;
    this.#root.position.copy(pose);
    this.#root.rotation.set(0, pose.yaw, lerp(this.#root.rotation.z, -LEAN * swerve, 0.5), "YXZ");
    for (const piece of [this.#body, this.#model]) if (piece) piece.visible = seen && !crashed;
    if (!crashed || this.#wrecked >= BURST) return;
    this.#shards ??= this.#carry(sculptParts(shards(rider.color)));
    this.#wrecked += seconds;
    const share = Math.min(this.#wrecked / BURST, 1);
    const spread = 0.5 + 4 * Math.sqrt(share);
    this.#shards.scale.set(spread, spread * Math.cos((share * Math.PI) / 2), spread);
    this.#shards.visible = share < 1;
  }

  dispose(): void {
    this.#root.removeFromParent();
    for (const sculpture of [this.#body, this.#shards]) if (sculpture) discard(sculpture);
    if (this.#model) releaseCopy(this.#model);
  }

  /** The sun's shadows are not redrawn for riders. */
  #carry<Piece extends Object3D>(piece: Piece): Piece {
    for (const mesh of meshesOf(piece)) Object.assign(mesh, { castShadow: false, renderOrder: TRAIL_ORDER + 1 });
    this.#root.add(piece);
    return piece;
  }
}

/** Scattered through a dome of radius 1. */
function shards(color: number): Part[] {
  return Array.from({ length: 48 }, (_, shard) => {
    const [bearing, range, height] = [TURN * scatter(shard, 1), 0.3 + 0.7 * scatter(shard, 2), scatter(shard, 3)];
    const across = range * Math.sqrt(1 - height ** 2);
    const side = 0.03 + 0.05 * scatter(shard, 4);
    const at = [across * Math.sin(bearing), range * height, across * Math.cos(bearing)] as const;
    const turn = { x: shard, y: bearing, z: 0 };
    return part("box", at, [side, side, side], shard % 4 ? color : 0xffffff, { glow: true, turn });
  });
}
