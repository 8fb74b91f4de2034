// Small files for test worlds, made on the spot so that the repository holds no binaries.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

type Triple = readonly [number, number, number];

export interface Block {
  readonly name?: string;
  readonly from: Triple;
  readonly to: Triple;
  /** The name of a clip that raises it by its own height in a second. */
  readonly rises?: string;
}

/** Writes a world's folder, and returns its path. */
export function writeWorld(folder: string, files: Record<string, string | Buffer>): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** A GLB with a node for each block. They share one unit cube, whose corner n has n's bits for x, y and z. */
export function glb(blocks: readonly Block[]): Buffer {
  const data: Buffer[] = [];
  const bufferViews: object[] = [];
  const accessors: object[] = [];
  const store = (values: readonly number[], width: 1 | 3) => {
    const columns = Array.from({ length: width }, (_, axis) => values.filter((_, index) => index % width === axis));
    const range = { min: columns.map((all) => Math.min(...all)), max: columns.map((all) => Math.max(...all)) };
    const shape = { componentType: 5126, count: values.length / width, type: width === 3 ? "VEC3" : "SCALAR" };
    bufferViews.push({ buffer: 0, byteOffset: Buffer.concat(data).length, byteLength: 4 * values.length });
    data.push(Buffer.from(Float32Array.from(values).buffer));
    return accessors.push({ bufferView: data.length - 1, ...shape, ...range }) - 1;
  };
  const faces = ["046062", "137175", "015054", "267273", "023031", "457476"].join("");
  const cube = [...faces].map(Number).flatMap((corner) => [corner & 1, (corner >> 1) & 1, corner >> 2]);
  const meshes = [{ primitives: [{ attributes: { POSITION: store(cube, 3) }, material: 0 }] }];
  const animations = blocks.flatMap(({ rises: name, from, to }, node) => {
    if (!name) return [];
    const samplers = [{ input: store([0, 1], 1), output: store([...from, from[0], to[1], from[2]], 3) }];
    return [{ name, samplers, channels: [{ sampler: 0, target: { node, path: "translation" } }] }];
  });
  const nodes = blocks.map(({ name, from, to }) => {
    return { name, mesh: 0, translation: from, scale: [to[0] - from[0], to[1] - from[1], to[2] - from[2]] };
  });

  const binary = Buffer.concat(data);
  const json = JSON.stringify({
    ...{ asset: { version: "2.0" }, scenes: [{ nodes: [...nodes.keys()] }], nodes, meshes, accessors, bufferViews },
    materials: [{ pbrMetallicRoughness: { baseColorFactor: [0.75, 0.68, 0.58, 1] } }],
    animations: animations.length > 0 ? animations : undefined,
    buffers: [{ byteLength: binary.length }],
  });
  const padded = Buffer.from(json + " ".repeat(-Buffer.byteLength(json) & 3));
  const body = Buffer.concat([u32(padded.length), text("JSON"), padded, u32(binary.length), text("BIN\0"), binary]);
  return Buffer.concat([text("glTF"), u32(2), u32(12 + body.length), body]);
}

/** A WAV file of a quarter of a second's hum, in 8-bit mono. */
export function hum(): Buffer {
  const rate = 8000;
  const samples = Buffer.from(Array.from({ length: rate / 4 }, (_, index) => 128 + 60 * Math.sin(index / 5)));
  const format = Buffer.concat([u32(16), Buffer.of(1, 0, 1, 0), u32(rate), u32(rate), Buffer.of(1, 0, 8, 0)]);
  const body = Buffer.concat([text("WAVEfmt "), format, text("data"), u32(samples.length), samples]);
  return Buffer.concat([text("RIFF"), u32(body.length), body]);
}

function u32(value: number): Buffer {
  return Buffer.from(Uint32Array.of(value).buffer);
}

function text(letters: string): Buffer {
  return Buffer.from(letters);
}
