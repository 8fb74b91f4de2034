// Trails, as one box for each straight stretch. A stretch is written once, when the host fixes the corner at its end;
// only the tips are written on each frame. That makes two draw calls, however long the trails are.

import {
  BufferGeometry,
  Color,
  CustomBlending,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  Vector3,
} from "three";
import type { Cell } from "../world/game";
import { endOf, type Ride, type Rider } from "../world/ride";

/** After the land and the sky, and before figures and vehicles. */
export const TRAIL_ORDER = 2;

export class Trails {
  readonly root = new Group();
  readonly #geometry = pane();
  readonly #material = new MeshBasicMaterial({
    vertexColors: true,
    // Blended, but not put off until all that is opaque has been drawn: riders go over it, undimmed.
    blending: CustomBlending,
    depthWrite: false,
    side: DoubleSide,
  });
  readonly #fixed = new Stretches(this.root, this.#geometry, this.#material);
  readonly #tips = new Stretches(this.root, this.#geometry, this.#material);
  /** How many of each ride's corners are joined up in the fixed stretches. */
  readonly #joined = new Map<Ride, number>();

  update(rides: readonly Ride[]): void {
    const trailing = new Set(rides.filter(({ rider }) => rider.trail > 0));
    if ([...this.#joined.keys()].some((ride) => !trailing.has(ride))) {
      this.#joined.clear();
      this.#fixed.clear();
    }
    this.#tips.clear();
    for (const ride of trailing) {
      this.#fixed.join(ride.corners.slice((this.#joined.get(ride) ?? 1) - 1), ride.rider);
      this.#joined.set(ride, ride.corners.length);
      this.#tips.join([...ride.tip.corners, endOf(ride.tip)], ride.rider);
    }
  }

  dispose(): void {
    this.root.removeFromParent();
    for (const piece of [this.#fixed, this.#tips, this.#geometry, this.#material]) piece.dispose();
  }
}

/** A list of boxes that grows by doubling. Only what is added is sent to the graphics card. */
class Stretches {
  #mesh: InstancedMesh;

  constructor(
    private readonly parent: Group,
    geometry: BufferGeometry,
    material: MeshBasicMaterial,
  ) {
    this.#mesh = this.#adopt(new InstancedMesh(geometry, material, 64));
  }

  clear(): void {
    this.#mesh.count = 0;
  }

  /** Each box runs from the near edge of one corner's cell to the near edge of the next, so none overlap. */
  join(corners: readonly Cell[], { color, trail }: Rider): void {
    const [matrix, size, tint] = [new Matrix4(), new Vector3(), new Color(color)];
    for (const [index, from] of corners.entries()) {
      const to = corners[index + 1] ?? from;
      const [dx, dz] = [to.x - from.x, to.z - from.z];
      const length = Math.hypot(dx, dz);
      if (length === 0) continue;
      matrix.makeRotationY(Math.atan2(dx, dz)).scale(size.set(1, trail, length));
      this.#add(matrix.setPosition(from.x + (1 - dx / length) / 2, 0, from.z + (1 - dz / length) / 2), tint);
    }
  }

  dispose(): void {
    this.#mesh.removeFromParent().dispose();
  }

  #add(matrix: Matrix4, color: Color): void {
    if (this.#mesh.count === this.#mesh.instanceMatrix.count) this.#grow();
    const mesh = this.#mesh;
    mesh.setMatrixAt(mesh.count, matrix);
    mesh.setColorAt(mesh.count, color);
    for (const attribute of [mesh.instanceMatrix, mesh.instanceColor]) {
      attribute?.addUpdateRange(mesh.count * attribute.itemSize, attribute.itemSize);
      if (attribute) attribute.needsUpdate = true;
    }
    mesh.count++;
  }

  #grow(): void {
    const old = this.#mesh;
    const mesh = this.#adopt(new InstancedMesh(old.geometry, old.material, 2 * old.count));
    mesh.instanceMatrix.set(old.instanceMatrix.array);
    mesh.instanceColor?.set(old.instanceColor?.array ?? []);
    mesh.count = old.count;
    this.dispose();
    this.#mesh = mesh;
  }

  #adopt(mesh: InstancedMesh): InstancedMesh {
    // The shader is chosen by whether there are colours.
    mesh.setColorAt(0, new Color());
    mesh.count = 0;
    mesh.frustumCulled = false;
    mesh.renderOrder = TRAIL_ORDER;
    this.parent.add(mesh);
    return mesh;
  }
}

/**
 * A wall of light, one unit each way, from the origin along +Z. It is glass, since the chasing camera looks through
 * it at the rider, with a solid foot and bright edges, so that it is plain where it stands.
 */
function pane(): BufferGeometry {
  type Edge = readonly [x: number, y: number, brightness: number, opacity: number];
  const side = (x: number): [Edge, Edge][] => [
    [
      [x, 0, 1, 0.6],
      [x, 0.92, 0.8, 0.16],
    ],
    [
      [x, 0.92, 1.8, 1],
      [x, 1, 1.8, 1],
    ],
  ];
  const across = (y: number, brightness: number, opacity: number): [Edge, Edge] => [
    [-0.5, y, brightness, opacity],
    [0.5, y, brightness, opacity],
  ];
  const along = [across(0.015, 0.7, 0.85), ...side(-0.5), ...side(0.5), across(1, 1, 0.22)];
  const corners = along.flatMap(
    ([a, b]) =>
      [
        [a, 0],
        [b, 0],
        [b, 1],
        [a, 0],
        [b, 1],
        [a, 1],
      ] as const,
  );
  const ends = [0, 1].flatMap((z) =>
    side(-0.5).flatMap(([[x, ...low], [, ...high]]) => {
      const [a, b, c, d]: [Edge, Edge, Edge, Edge] = [
        [x, ...low],
        [-x, ...low],
        [-x, ...high],
        [x, ...high],
      ];
      return [a, b, c, a, c, d].map((edge) => [edge, z] as const);
    }),
  );
  const all = [...corners, ...ends];
  return new BufferGeometry()
    .setAttribute(
      "position",
      new Float32BufferAttribute(
        all.flatMap(([[x, y], z]) => [x, y, z]),
        3,
      ),
    )
    .setAttribute(
      "color",
      new Float32BufferAttribute(
        all.flatMap(([[, , light, alpha]]) => [light, light, light, alpha]),
        4,
      ),
    );
}
