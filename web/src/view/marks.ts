import { AdditiveBlending, Group, Mesh, MeshBasicMaterial, RingGeometry } from "three";
import type { Vec } from "../world/scenery";
import type { Prop } from "./prop";

/** A circle on the ground. */
export class Ring {
  readonly mesh: Mesh;

  constructor(color: number) {
    this.mesh = new Mesh(
      new RingGeometry(0.86, 1, 32).rotateX(-Math.PI / 2),
      new MeshBasicMaterial({ color, transparent: true, opacity: 0.85, depthWrite: false }),
    );
  }

  /** With no centre, it is hidden. */
  show(centre: Vec | undefined, radius: number): void {
    this.mesh.visible = centre !== undefined;
    if (centre) this.mesh.position.set(centre.x, centre.y + 0.09, centre.z);
    this.mesh.scale.setScalar(radius);
  }
}

/** Brightens one thing by drawing its shape a second time, so that merged meshes need not change. */
export class Shine {
  readonly root = new Group();
  readonly #material = new MeshBasicMaterial({
    color: 0x3a3220,
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
    fog: false,
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -4,
  });

  show(prop: Prop | undefined): void {
    this.root.clear();
    for (const { geometry, matrixWorld } of prop?.meshes ?? []) {
      const copy = new Mesh(geometry, this.#material);
      copy.matrix = matrixWorld;
      copy.matrixAutoUpdate = false;
      this.root.add(copy);
    }
  }
}
