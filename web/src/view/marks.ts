import { AdditiveBlending, Group, InstancedMesh, Mesh, MeshBasicMaterial, RingGeometry } from "three";
import type { Vec } from "../world/scenery";
import type { Prop } from "./prop";

/** A circle on the ground. */
export class Ring {
  readonly root: Mesh;

  constructor(color: number) {
    this.root = new Mesh(
      new RingGeometry(0.86, 1, 32).rotateX(-Math.PI / 2),
      new MeshBasicMaterial({ color, transparent: true, opacity: 0.85, depthWrite: false }),
    );
  }

  /** With no centre, it is hidden. */
  show(centre: Vec | undefined, radius: number): void {
    this.root.visible = centre !== undefined;
    if (centre) this.root.position.set(centre.x, centre.y + 0.09, centre.z);
    this.root.scale.setScalar(radius);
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

  /** Each mesh of the thing, and its bright twin. */
  #twins = new Map<Mesh, Mesh>();

  show(prop: Prop | undefined): void {
    const twins = new Map((prop?.meshes ?? []).map((mesh) => [mesh, this.#twins.get(mesh) ?? this.#twinOf(mesh)]));
    for (const [mesh, twin] of this.#twins) if (!twins.has(mesh)) twin.removeFromParent();
    this.#twins = twins;
  }

  /** It shares all that moves the mesh: its matrix, bones, morphs and instances. */
  #twinOf(mesh: Mesh): Mesh {
    const twin = mesh.clone(false);
    twin.material = this.#material;
    twin.matrix = mesh.matrixWorld;
    twin.morphTargetInfluences = mesh.morphTargetInfluences;
    twin.matrixAutoUpdate = twin.castShadow = false;
    if (twin instanceof InstancedMesh && mesh instanceof InstancedMesh) twin.instanceMatrix = mesh.instanceMatrix;
    this.root.add(twin);
    return twin;
  }
}
