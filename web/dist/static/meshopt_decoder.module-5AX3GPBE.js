import{a}from"./chunk-ERXQWPWR.js";export{a as MeshoptDecoder};
