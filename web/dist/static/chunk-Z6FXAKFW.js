import{n as o}from"./chunk-4STDGK55.js";var l=o(new URL(globalThis.location?.href??"about:blank"));export{l as a};
