import js from "file:three/addons/libs/basis/basis_transcoder.js";
import wasm from "file:three/addons/libs/basis/basis_transcoder.wasm";
import { LoadingManager, WebGLRenderer } from "three";
import { KTX2Loader } from "three/addons/loaders/KTX2Loader.js";
import { requireLocal } from "../download";

/** The loader asks for its transcoder by fixed names, and ours are named by their content. */
const TRANSCODER = new Map([
  ["transcoder/basis_transcoder.js", new URL(js, import.meta.url).href],
  ["transcoder/basis_transcoder.wasm", new URL(wasm, import.meta.url).href],
]);

const manager = new LoadingManager().setURLModifier((address) => TRANSCODER.get(address) ?? requireLocal(address));

// Models are shared by all of the page's renderers. They have one graphics card, so any can speak for it.
const probe = new WebGLRenderer();
export const ktx2 = new KTX2Loader(manager).setTranscoderPath("transcoder/").setWorkerLimit(2).detectSupport(probe);
probe.dispose();
probe.forceContextLoss();
