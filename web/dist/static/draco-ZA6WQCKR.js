/*! Draco, Copyright The Draco Authors, Apache-2.0 */
import{a as A}from"./chunk-IZAOF4T7.js";import"./chunk-6PGQF4L2.js";var t="./draco_decoder-UILJ6UHE.wasm";var j="./draco_wasm_wrapper-XE5ASFQV.js";var _=new A().setDecoderPath({js:new URL(j,import.meta.url).href,wasm:new URL(t,import.meta.url).href}).setWorkerLimit(2);export{_ as draco};
