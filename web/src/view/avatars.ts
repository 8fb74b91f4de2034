import {
  BufferAttribute,
  type BufferGeometry,
  CircleGeometry,
  Color,
  DynamicDrawUsage,
  GreaterDepth,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type MeshLambertMaterialParameters,
  SRGBColorSpace,
} from "three";
import { distance, easing, lerp } from "../world/measure";
import type { Person, Pose, Profile, Vec } from "../world/scenery";
import { FIGURE, type Limb } from "./figure";
import { weld } from "./shapes";

const DYES = ["clothes", "skin", "hair"] as const;
const SKINS = [0xf6cfae, 0xe8b48a, 0xc98d61, 0x9a6542, 0x74492f];
const HAIRS = [0x2b2428, 0x5a3d2b, 0x8f5a2e, 0xd9a94e, 0xa8452c, 0x3b2c24, 0xc9c4bd];

/** Radians of the walk cycle for each metre covered. */
const CADENCE = 2.7;
/** Radians that a leg swings each way at a full walk. */
const STRIDE = 0.75;

/** What is remembered of a person from frame to frame. */
interface Gait {
  readonly last: Pose;
  readonly dyes: Record<(typeof DYES)[number], Color>;
  phase: number;
  /** From 0, standing, to 1, walking. */
  effort: number;
}

/**
 * Every player in three draw calls: their bodies, whose limbs swing in the shader, their shadows, and
 * the silhouette of the first of them wherever scenery hides it.
 */
export class Avatars {
  readonly root = new Group();
  readonly #gaits = new WeakMap<Profile, Gait>();
  readonly #matrix = new Matrix4();
  #batch = new Batch(this.root, 64);

  update(people: readonly Person[], floorAt: (feet: Vec) => number, seconds: number): void {
    if (people.length > this.#batch.capacity) {
      this.#batch.dispose();
      this.#batch = new Batch(this.root, 2 * people.length);
    }
    const { bodies, shadows, swings, dyes } = this.#batch;
    const settling = easing(12, seconds);
    people.forEach((person, index) => {
      const { pose } = person;
      const gait = this.#stride(person, seconds, settling);
      const bob = 0.05 * gait.effort * Math.abs(Math.cos(gait.phase));
      bodies.setMatrixAt(index, this.#matrix.makeRotationY(pose.yaw).setPosition(pose.x, pose.y + bob, pose.z));
      shadows.setMatrixAt(index, this.#matrix.setPosition(pose.x, pose.y > 0 ? floorAt(pose) : 0, pose.z));
      swings.setX(index, STRIDE * gait.effort * Math.sin(gait.phase));
      for (const dye of DYES) gait.dyes[dye].toArray(dyes[dye].array, 3 * index);
    });
    this.#batch.upload(people.length);
  }

  #stride({ profile, pose }: Person, seconds: number, settling: number): Gait {
    let gait = this.#gaits.get(profile);
    if (!gait) {
      gait = { last: { ...pose }, dyes: dyesOf(profile), phase: 0, effort: 0 };
      this.#gaits.set(profile, gait);
    }
    const covered = distance(gait.last, pose);
    gait.phase += CADENCE * covered;
    gait.effort = lerp(gait.effort, Math.min(1, covered / (2 * seconds || 1)), settling);
    gait.last.x = pose.x;
    gait.last.z = pose.z;
    return gait;
  }
}

function dyesOf({ name, hue }: Profile): Gait["dyes"] {
  const seed = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), hue);
  return {
    clothes: new Color().setHSL(hue / 360, 0.62, 0.56, SRGBColorSpace),
    skin: new Color(SKINS[seed % SKINS.length]),
    hair: new Color(HAIRS[seed % HAIRS.length]),
  };
}

/** The buffers for up to `capacity` people. */
class Batch {
  readonly bodies: InstancedMesh<BufferGeometry, MeshLambertMaterial>;
  readonly shadows: InstancedMesh<BufferGeometry, MeshBasicMaterial>;
  readonly silhouette: InstancedMesh<BufferGeometry, MeshLambertMaterial>;
  readonly swings: InstancedBufferAttribute;
  readonly dyes: Record<(typeof DYES)[number], InstancedBufferAttribute>;

  constructor(
    parent: Group,
    readonly capacity: number,
  ) {
    const body = figureGeometry();
    const perPerson = (name: string, size: number) => {
      const attribute = new InstancedBufferAttribute(new Float32Array(size * capacity), size);
      body.setAttribute(name, attribute.setUsage(DynamicDrawUsage));
      return attribute;
    };
    this.swings = perPerson("swing", 1);
    this.dyes = { clothes: perPerson("clothes", 3), skin: perPerson("skin", 3), hair: perPerson("hair", 3) };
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
    parent.add(this.bodies, this.silhouette, this.shadows);
  }

  upload(count: number): void {
    this.bodies.count = this.shadows.count = count;
    const attributes = [this.bodies.instanceMatrix, this.shadows.instanceMatrix, this.swings];
    for (const attribute of [...attributes, ...Object.values(this.dyes)]) attribute.needsUpdate = true;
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
  perLimb("joint", 2, ({ joint }) => [joint?.height ?? 0, joint?.swing ?? 0]);
  perLimb("dyed", 3, ({ dye }) => DYES.map((each) => Number(each === dye)));
  return geometry;
}

function figureMaterial(options: MeshLambertMaterialParameters = {}): MeshLambertMaterial {
  const additions = {
    common: "attribute vec2 joint; attribute vec3 dyed, clothes, skin, hair; attribute float swing;",
    color_vertex: "vColor.rgb = mix(vColor.rgb, mat3(clothes, skin, hair) * dyed, dot(dyed, vec3(1)));",
    beginnormal_vertex: `
      float angle = swing * joint.y;
      mat2 bend = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
      objectNormal.yz = bend * objectNormal.yz;`,
    begin_vertex: "transformed.yz = bend * (transformed.yz - vec2(joint.x, 0)) + vec2(joint.x, 0);",
  };
  const material = new MeshLambertMaterial({ ...options, vertexColors: true });
  material.onBeforeCompile = (shader) => {
    for (const [chunk, code] of Object.entries(additions)) {
      shader.vertexShader = shader.vertexShader.replace(`#include <${chunk}>`, `$&\n${code}`);
    }
  };
  return material;
}
