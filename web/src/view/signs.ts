// Words and pictures on the faces of parts.

import {
  CanvasTexture,
  Color,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  SRGBColorSpace,
} from "three";
import { clamp, nearest } from "../world/measure";
import type { Part, Vec } from "../world/scenery";
import { download } from "./download";
import { reportFault } from "./faults";
import { letter } from "./lettering";
import type { Prop } from "./prop";
import { boxOf } from "./shapes";

/** Each sign has a texture of its own, so only the nearest things show theirs. */
const QUOTA = { most: 64, within: 70 };
/** Painting is slow, so only so many things get their signs in one frame. */
const MOST_AT_ONCE = 4;
const PIXELS_PER_METRE = 320;
/** Of a texture's longer side. */
const PIXELS = { least: 256, most: 1024 };

const FACE = new PlaneGeometry().translate(0, 0, 0.5);

/** Keeps signs on the things near the player. */
export class Signs {
  readonly #hung = new Map<Prop, Promise<Group>>();

  update(signed: Iterable<Prop>, player: Vec): void {
    const wanted = new Set(nearest(signed, ({ root }) => root.position, player, QUOTA));
    for (const [prop, signs] of this.#hung) {
      if (wanted.delete(prop)) continue;
      void signs.then(discardSigns);
      this.#hung.delete(prop);
    }
    for (const prop of [...wanted].slice(0, MOST_AT_ONCE)) {
      const signs = signsOf(prop.parts);
      void signs.then((group) => prop.body.add(group));
      this.#hung.set(prop, signs);
    }
  }

  dispose(): void {
    for (const signs of this.#hung.values()) void signs.then(discardSigns);
  }
}

/** The caller owns the result, and hands it to `discardSigns` when done. */
export async function signsOf(parts: readonly Part[]): Promise<Group> {
  const group = new Group();
  for (const sign of await Promise.all(parts.filter(({ text, picture }) => text || picture).map(signOf)))
    group.add(sign);
  return group;
}

export function discardSigns(signs: Group): void {
  signs.removeFromParent();
  for (const sign of signs.children) {
    if (!(sign instanceof Mesh)) continue;
    sign.material.map.dispose();
    sign.material.dispose();
  }
}

async function signOf(part: Part): Promise<Mesh> {
  const map = new CanvasTexture(await paint(part));
  map.colorSpace = SRGBColorSpace;
  // The offset keeps it in front of the part's own face, at any distance.
  const finish = {
    map,
    transparent: true,
    depthWrite: false,
    polygonOffset: true,
    polygonOffsetFactor: -2,
    polygonOffsetUnits: -4,
  };
  const sign = new Mesh(FACE, part.glow ? new MeshBasicMaterial(finish) : new MeshLambertMaterial(finish));
  sign.matrixAutoUpdate = false;
  sign.matrix = boxOf(part);
  sign.receiveShadow = true;
  return sign;
}

async function paint({ size, text, picture, color }: Part): Promise<HTMLCanvasElement> {
  const canvas = document.createElement("canvas");
  const longer = Math.max(size.x, size.y) || 1;
  const scale = clamp(longer * PIXELS_PER_METRE, PIXELS.least, PIXELS.most) / longer;
  canvas.width = Math.ceil(scale * size.x) || 1;
  canvas.height = Math.ceil(scale * size.y) || 1;
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;

  const image = picture ? await fetchImage(picture) : undefined;
  if (image) {
    // All of the picture, in its own proportions. The part shows around it like a mount.
    const fit = Math.min(canvas.width / image.width, canvas.height / image.height);
    const [width, height] = [fit * image.width, fit * image.height];
    pen.drawImage(image, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
    image.close();
    pen.shadowColor = "#000";
    pen.shadowBlur = 8;
  }
  const { r, g, b } = new Color(color);
  const pale = !image && 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.22;
  pen.fillStyle = pale ? "#241f26" : "#fffaf0";
  letter(pen, text || (image ? "" : "?"));
  return canvas;
}

async function fetchImage(address: string): Promise<ImageBitmap | undefined> {
  try {
    return await createImageBitmap(new Blob([await download(address)]));
  } catch (error) {
    reportFault("picture", address, error);
    return undefined;
  }
}
