import {
  BufferAttribute,
  type BufferGeometry,
  CircleGeometry,
  type Color,
  DynamicDrawUsage,
  GreaterDepth,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type MeshLambertMaterialParameters,
} from "three";
import type { Vec } from "../world/scenery";
import { FIGURE, JOINTS, type Limb } from "./figure";
import type { Posture } from "./posture";
import { weld } from "./shapes";

const DYES = ["clothes", "skin", "hair"] as const;

export type Dyes = Readonly<Record<(typeof DYES)[number], Color>>;

/**
 * Any number of figures in three draw calls: their bodies, whose limbs move in the shader, their
 * shadows, and the silhouette of the first of them wherever scenery hides it. Each frame lists them anew.
 */
export class Figures {
  readonly root = new Group();
  readonly #matrix = new Matrix4();
  #batch = new Batch(this.root, 64);

  /** Empties the list, and makes room for `most` bodies and as many shadows. */
  begin(most: number, silhouette: boolean): void {
    if (most > this.#batch.capacity) {
      this.#batch.dispose();
      this.#batch = new Batch(this.root, 2 * most);
    }
    const batch = this.#batch;
    batch.bodies.count = batch.shadows.count = 0;
    batch.silhouette.visible = silhouette;
    for (const attribute of batch.attributes) attribute.needsUpdate = true;
  }

  addBody(feet: Matrix4, posture: Posture, colors: Dyes): void {
    const { bodies, arms, trunks, dyes } = this.#batch;
    const index = bodies.count++;
    bodies.setMatrixAt(index, feet);
    arms.setXYZW(index, posture.leftReach, posture.leftSpread, posture.rightReach, posture.rightSpread);
    trunks.setXYZ(index, posture.stride, posture.nod, posture.lean);
    for (const dye of DYES) colors[dye].toArray(dyes[dye].array, 3 * index);
  }

  addShadow({ x, z }: Vec, floor: number): void {
    const { shadows } = this.#batch;
    if (Number.isFinite(floor)) shadows.setMatrixAt(shadows.count++, this.#matrix.setPosition(x, floor, z));
  }
}

/** The buffers for up to `capacity` figures. */
class Batch {
  readonly bodies: InstancedMesh<BufferGeometry, MeshLambertMaterial>;
  readonly shadows: InstancedMesh<BufferGeometry, MeshBasicMaterial>;
  readonly silhouette: InstancedMesh<BufferGeometry, MeshLambertMaterial>;
  readonly arms: InstancedBufferAttribute;
  readonly trunks: InstancedBufferAttribute;
  readonly dyes: Record<keyof Dyes, InstancedBufferAttribute>;
  /** All that change from frame to frame. */
  readonly attributes: InstancedBufferAttribute[] = [];

  constructor(
    parent: Group,
    readonly capacity: number,
  ) {
    const body = figureGeometry();
    const perFigure = (name: string, size: number) => {
      const attribute = new InstancedBufferAttribute(new Float32Array(size * capacity), size);
      body.setAttribute(name, attribute.setUsage(DynamicDrawUsage));
      this.attributes.push(attribute);
      return attribute;
    };
    this.arms = perFigure("arms", 4);
    this.trunks = perFigure("trunk", 3);
    this.dyes = { clothes: perFigure("clothes", 3), skin: perFigure("skin", 3), hair: perFigure("hair", 3) };
    this.bodies = new InstancedMesh(body, figureMaterial(), capacity);
    this.bodies.receiveShadow = true;

    const behind = { color: 0, emissive: 0xf3ead2, depthFunc: GreaterDepth, depthWrite: false };
    this.silhouette = new InstancedMesh(body, figureMaterial(behind), 1);
    this.silhouette.instanceMatrix = this.bodies.instanceMatrix;
    // After the scenery and before the bodies, or it would show through its own limbs.
    this.silhouette.renderOrder = 2;
    this.bodies.renderOrder = 3;

    // Lifted a little, to lie on paths and rugs rather than under them.
    const disc = new CircleGeometry(0.42, 12).rotateX(-Math.PI / 2).translate(0, 0.07, 0);
    const shade = new MeshBasicMaterial({ color: 0x101c28, transparent: true, opacity: 0.28, depthWrite: false });
    this.shadows = new InstancedMesh(disc, shade, capacity);
    this.bodies.frustumCulled = this.silhouette.frustumCulled = this.shadows.frustumCulled = false;
    this.attributes.push(this.bodies.instanceMatrix, this.shadows.instanceMatrix);
    parent.add(this.bodies, this.silhouette, this.shadows);
  }

  dispose(): void {
    for (const mesh of [this.bodies, this.silhouette, this.shadows]) {
      mesh.removeFromParent();
      mesh.geometry.dispose();
      mesh.material.dispose();
      mesh.dispose();
    }
  }
}

function figureGeometry(): BufferGeometry {
  const { geometry, counts } = weld(FIGURE.map(({ part }) => part));
  const perLimb = (name: string, size: number, values: (limb: Limb) => number[]) => {
    const array = FIGURE.flatMap((limb, index) => Array.from({ length: counts[index] ?? 0 }, () => values(limb)));
    geometry.setAttribute(name, new BufferAttribute(new Float32Array(array.flat()), size));
  };
  // Which side's hip, which side's shoulder, and whether the neck; zero where it is none of them.
  perLimb("joint", 3, ({ joint }) => [
    joint?.kind === "hip" ? joint.side : 0,
    joint?.kind === "shoulder" ? joint.side : 0,
    Number(joint?.kind === "neck"),
  ]);
  perLimb("dyed", 3, ({ dye }) => DYES.map((each) => Number(each === dye)));
  return geometry;
}

const { hip, shoulder, neck } = JOINTS;

/** What follows each of three.js's own chunks. A limb turns about its joint, and then all but the legs lean. */
const FIGURE_SHADER = {
  common: `
    attribute vec3 joint, dyed, clothes, skin, hair, trunk;
    attribute vec4 arms;
    mat3 pitch(float a) { return mat3(1, 0, 0, 0, cos(a), sin(a), 0, -sin(a), cos(a)); }
    mat3 roll(float a) { return mat3(cos(a), sin(a), 0, -sin(a), cos(a), 0, 0, 0, 1); }`,
  color_vertex: "vColor.rgb = mix(vColor.rgb, mat3(clothes, skin, hair) * dyed, dot(dyed, vec3(1)));",
  beginnormal_vertex: `
    vec2 arm = joint.y > 0.0 ? arms.xy : arms.zw;
    mat3 bend = pitch(dot(vec3(-joint.x, -abs(joint.y), joint.z), vec3(trunk.x, arm.x, trunk.y))) * roll(joint.y * arm.y);
    mat3 lean = pitch(joint.x == 0.0 ? trunk.z : 0.0);
    objectNormal = lean * bend * objectNormal;`,
  begin_vertex: `
    vec3 pivot = vec3(joint.y * ${shoulder.x}, dot(abs(joint), vec3(${hip.y}, ${shoulder.y}, ${neck.y})), 0);
    vec3 waist = vec3(0, ${hip.y}, 0);
    transformed = lean * (bend * (transformed - pivot) + pivot - waist) + waist;`,
};

function figureMaterial(options: MeshLambertMaterialParameters = {}): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ ...options, vertexColors: true });
  material.onBeforeCompile = (shader) => {
    for (const [chunk, code] of Object.entries(FIGURE_SHADER)) {
      shader.vertexShader = shader.vertexShader.replace(`#include <${chunk}>`, `$&\n${code}`);
    }
  };
  return material;
}
