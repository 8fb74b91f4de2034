// Turns parts into triangles. Any number of parts become at most four meshes, one for each finish.

import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  Euler,
  Group,
  IcosahedronGeometry,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Quaternion,
  TorusGeometry,
  Vector3,
} from "three";
import type { Part } from "../world/scenery";
import { FIGURE, FIGURE_SIZE } from "./figure";

/** Parts, and where their origin is. */
export interface Placed {
  readonly parts: readonly Part[];
  readonly matrix: Matrix4;
}

/** A primitive, with the matrix that takes its corners to where they belong. */
interface Piece {
  readonly part: Part;
  readonly corners: ArrayLike<number>;
  readonly matrix: Matrix4;
}

const UNIT = {
  box: cornersOf(new BoxGeometry()),
  sphere: cornersOf(new IcosahedronGeometry(0.5, 1)),
  cylinder: cornersOf(new CylinderGeometry(0.5, 0.5, 1, 12)),
  cone: cornersOf(new ConeGeometry(0.5, 1, 8)),
};
/** Wider than this many metres, a cylinder gets more sides, to stay close to its round solid. */
const WIDE = 3;
const WIDE_CYLINDER = cornersOf(new CylinderGeometry(0.5, 0.5, 1, 24));

const SHEER = { vertexColors: true, transparent: true, depthWrite: false };
const FINISHES = {
  matte: new MeshLambertMaterial({ vertexColors: true }),
  glow: new MeshBasicMaterial({ vertexColors: true }),
  sheer: new MeshLambertMaterial(SHEER),
  sheerGlow: new MeshBasicMaterial(SHEER),
};

/** The caller owns the result, and hands it to `discard` when done. */
export function sculpt(placed: Iterable<Placed>): Group {
  const byFinish = new Map<Material, Piece[]>();
  for (const { parts, matrix } of placed) {
    for (const piece of parts.flatMap((part) => piecesOf(part, matrix))) {
      const finish = finishOf(piece.part);
      const pieces = byFinish.get(finish) ?? [];
      pieces.push(piece);
      byFinish.set(finish, pieces);
    }
  }
  const group = new Group();
  for (const [finish, pieces] of byFinish) {
    const mesh = new Mesh(merge(pieces), finish);
    mesh.castShadow = finish === FINISHES.matte;
    mesh.receiveShadow = true;
    group.add(mesh);
  }
  return group;
}

export function sculptParts(parts: readonly Part[]): Group {
  return sculpt([{ parts, matrix: new Matrix4() }]);
}

/** Frees what `sculpt` made. Materials are shared, and stay. */
export function discard(sculpture: Group): void {
  sculpture.removeFromParent();
  for (const child of sculpture.children) if (child instanceof Mesh) child.geometry.dispose();
}

/** The parts as one geometry, and how many of its vertices each part has, in order. */
export function weld(parts: readonly Part[]): { geometry: BufferGeometry; counts: number[] } {
  const pieces = parts.flatMap((part) => piecesOf(part, new Matrix4()));
  return { geometry: merge(pieces), counts: pieces.map(({ corners }) => corners.length / 3) };
}

/** Takes a unit cube around the origin to the part's box. */
export function boxOf({ at, size, turn }: Part): Matrix4 {
  const rotation = new Quaternion().setFromEuler(new Euler(turn.x, turn.y, turn.z, "YXZ"));
  return new Matrix4().compose(new Vector3().copy(at), rotation, new Vector3().copy(size));
}

/** Takes the figure to where a "person" part has it. */
export function feetOf(person: Part): Matrix4 {
  const { x, y, z } = FIGURE_SIZE;
  return new Matrix4()
    .makeScale(1 / x, 1 / y, 1 / z)
    .setPosition(0, -0.5, 0)
    .premultiply(boxOf(person));
}

function finishOf({ glow, transparency }: Part): Material {
  if (transparency > 0) return glow ? FINISHES.sheerGlow : FINISHES.sheer;
  return glow ? FINISHES.glow : FINISHES.matte;
}

function piecesOf(part: Part, origin: Matrix4): Piece[] {
  const { shape, size } = part;
  const matrix = boxOf(part).premultiply(origin);
  switch (shape) {
    case "person":
      return personPieces(part, origin);
    case "ring":
      return [{ part, matrix, corners: ringCorners(size.y / Math.max(size.x, size.z, size.y)) }];
    default:
      return [{ part, matrix, corners: shape === "cylinder" && size.x > WIDE ? WIDE_CYLINDER : UNIT[shape] }];
  }
}

function personPieces(person: Part, origin: Matrix4): Piece[] {
  const { color, glow, transparency } = person;
  const feet = feetOf(person).premultiply(origin);
  return FIGURE.flatMap(({ part, dye }) =>
    piecesOf({ ...part, glow, transparency, color: dye === "clothes" ? color : part.color }, feet),
  );
}

/** A ring that fills the unit box, whose tube takes the given share of its width. */
function ringCorners(thickness: number): ArrayLike<number> {
  const tube = Math.min(thickness || 0.1, 0.5) / 2;
  return cornersOf(new TorusGeometry(0.5 - tube, tube, 4, 16).rotateX(Math.PI / 2).scale(1, 0.5 / tube, 1));
}

function cornersOf(geometry: BufferGeometry): ArrayLike<number> {
  return (geometry.index ? geometry.toNonIndexed() : geometry).getAttribute("position").array;
}

/** No corner is shared between triangles, which is what gives each face a flat shade. */
function merge(pieces: readonly Piece[]): BufferGeometry {
  const count = pieces.reduce((sum, { corners }) => sum + corners.length / 3, 0);
  const positions = new BufferAttribute(new Float32Array(3 * count), 3);
  const colors = new BufferAttribute(new Float32Array(4 * count), 4);
  const corner = new Vector3();
  const color = new Color();
  let vertex = 0;
  for (const { part, corners, matrix } of pieces) {
    color.setHex(part.color);
    for (let offset = 0; offset < corners.length; offset += 3, vertex++) {
      corner.fromArray(corners, offset).applyMatrix4(matrix);
      positions.setXYZ(vertex, corner.x, corner.y, corner.z);
      colors.setXYZW(vertex, color.r, color.g, color.b, 1 - part.transparency);
    }
  }
  const geometry = new BufferGeometry().setAttribute("position", positions).setAttribute("color", colors);
  geometry.computeVertexNormals();
  return geometry;
}
