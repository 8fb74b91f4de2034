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
  #prop: Prop | undefined;

  show(prop: Prop | undefined): void {
    if (prop !== this.#prop) {
      this.#prop = prop;
      this.root.clear();
      prop?.root.updateMatrixWorld();
      const toRoot = prop?.root.matrixWorld.clone().invert();
      prop?.root.traverse((node) => {
        if (!(node instanceof Mesh && toRoot)) return;
        const copy = new Mesh(node.geometry, this.#material);
        copy.applyMatrix4(node.matrixWorld.clone().premultiply(toRoot));
        this.root.add(copy);
      });
    }
    if (!prop) return;
    this.root.position.copy(prop.root.position);
    this.root.rotation.copy(prop.root.rotation);
  }
}
