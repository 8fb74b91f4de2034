import wasm from "file:three/addons/libs/draco/gltf/draco_decoder.wasm";
import js from "file:three/addons/libs/draco/gltf/draco_wasm_wrapper.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";

export const draco = new DRACOLoader()
  .setDecoderPath({ js: new URL(js, import.meta.url).href, wasm: new URL(wasm, import.meta.url).href })
  .setWorkerLimit(2);
