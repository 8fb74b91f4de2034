// Copies the Draco and meshopt decoders out of three.js, so that the host and browsers run the same code.
// Run by `go generate ./internal/model`, after `npm ci`.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

const here = (name) => new URL(name, import.meta.url);
const lib = (name) => new URL(import.meta.resolve(`three/addons/libs/${name}`));

// Draco's exports have minified names. Its JavaScript wrapper says which is which.
copyFileSync(lib("draco/gltf/draco_decoder.wasm"), here("draco.wasm"));
const wrapper = readFileSync(lib("draco/gltf/draco_wasm_wrapper.js"), "utf8").replaceAll("\n", "");
const names = { constructors: wrapper.match(/unshift\(a\.asm\.(\w+)\)/)[1] };
for (const [, name, minified] of wrapper.matchAll(/a\._(?:emscripten_bind_)?(\w+)=a\.asm\.([\w$]+)/g)) {
  if (/^(malloc|free|Decoder_|Mesh_|Status_|PointAttribute_)/.test(name)) names[name] = minified;
}
writeFileSync(here("draco.json"), `${JSON.stringify(names, null, 2)}\n`);

// meshopt's is packed inside its script, which unpacks it on import: without SIMD, if it finds no support.
WebAssembly.validate = () => false;
WebAssembly.instantiate = (wasm) => {
  writeFileSync(here("meshopt.wasm"), new Uint8Array(wasm));
  return new Promise(() => {});
};
await import(lib("meshopt_decoder.module.js"));
