import { Group, Mesh, MeshLambertMaterial, Quaternion, SphereGeometry, Vector3 } from "three";
import type { Specimen } from "../view/specimen";
import { easing } from "../world/measure";
import type { Item } from "../world/scenery";

const SPOT = { radius: 0.075, plain: 0x6fd8ff, chosen: 0xffc95c };

/**
 * One item on the bench, in the bench's units: the eye is on +Z, and the larger item has a radius
 * of about 1. It is always easing towards its goal, so that every change is a movement.
 */
export class Piece {
  readonly root = new Group();
  readonly goal = { position: new Vector3(), rotation: new Quaternion() };
  readonly #spots = new Map<string, Mesh<SphereGeometry, MeshLambertMaterial>>();

  constructor(
    item: Item,
    private readonly specimen: Specimen,
    readonly radius: number,
  ) {
    const { object, ball } = specimen;
    const scale = radius / ball.radius;
    object.scale.setScalar(scale);
    object.position.copy(ball.center).multiplyScalar(-scale);
    this.root.add(object);
    for (const { name, at } of item.hotspots) {
      // Seen through the item, since a hotspot may lie inside it or behind it.
      const material = new MeshLambertMaterial({ transparent: true, opacity: 0.9, depthTest: false });
      const spot = new Mesh(new SphereGeometry(SPOT.radius, 16, 12), material);
      spot.position.copy(at).sub(ball.center).multiplyScalar(scale);
      this.#spots.set(name, spot);
      this.root.add(spot);
    }
  }

  /** The places where it can be joined. An item with no hotspots has one, with no name, at its middle. */
  get joints(): string[] {
    return this.#spots.size > 0 ? [...this.#spots.keys()] : [""];
  }

  /** Where a joint is drawn now. */
  shownAt(joint: string): Vector3 {
    return this.#local(joint).applyQuaternion(this.root.quaternion).add(this.root.position);
  }

  /** Where a joint will come to rest. */
  goalOf(joint: string): Vector3 {
    return this.#local(joint).applyQuaternion(this.goal.rotation).add(this.goal.position);
  }

  /** Shifts the piece until the joint is at the point. */
  bring(joint: string, point: Vector3): void {
    this.goal.position.sub(this.goalOf(joint).sub(point));
  }

  /** Turns the piece, the shortest way, until the joint points from its middle in the direction. */
  point(joint: string, direction: Vector3): void {
    const from = this.#local(joint).applyQuaternion(this.goal.rotation);
    if (from.length() < 0.05 * this.radius) return;
    this.goal.rotation.premultiply(new Quaternion().setFromUnitVectors(from.normalize(), direction));
  }

  /** Turns it about an axis of the bench, by as many radians as the axis is long. */
  turn(axis: Vector3): void {
    this.goal.rotation.premultiply(new Quaternion().setFromAxisAngle(axis.clone().normalize(), axis.length()));
  }

  showSpots(visible: boolean, chosen: string): void {
    for (const [name, spot] of this.#spots) {
      spot.visible = visible;
      spot.material.color.setHex(name === chosen ? SPOT.chosen : SPOT.plain);
      spot.scale.setScalar(name === chosen ? 1.35 : 1);
    }
  }

  advance(seconds: number): void {
    const share = easing(12, seconds);
    this.root.position.lerp(this.goal.position, share);
    this.root.quaternion.slerp(this.goal.rotation, share);
  }

  dispose(): void {
    this.root.removeFromParent();
    this.specimen.dispose();
    for (const { geometry, material } of this.#spots.values()) {
      geometry.dispose();
      material.dispose();
    }
  }

  #local(joint: string): Vector3 {
    return this.#spots.get(joint)?.position.clone() ?? new Vector3();
  }
}
