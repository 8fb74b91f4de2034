// Builds web/dist, which is committed and embedded in the binary. Run it from the repository's root.

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, relative } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";

const DIST = "web/dist";
const MAIN = "web/src/main.tsx";
const STYLE = "web/src/style/main.css";
const ICON = "web/src/icon.svg";

/** Works that three.js carries along, which its own licence does not cover, by the names of their files. */
const CARRIED = {
  draco_wasm: "Draco, Copyright The Draco Authors, Apache-2.0",
  basis_transcoder: "Basis Universal, Copyright Binomial LLC, Apache-2.0; changed to run without eval",
  chevrotain: "Chevrotain, Copyright SAP SE and the Chevrotain authors, Apache-2.0",
  meshopt_: "meshoptimizer, Copyright Arseny Kapoulkine, MIT",
  "ktx-parse": "KTX-Parse, Copyright Don McCurdy, MIT",
  zstddec: "zstddec, Copyright Don McCurdy, MIT; Zstandard, Copyright Yann Collet and Facebook, Inc., BSD-3-Clause",
};

/**
 * The Basis transcoder compiles its bindings from strings, which the page's security policy forbids.
 * These closures do the same work. They are written in the names that are in scope where they land.
 */
const WITHOUT_EVAL = {
  "newFunc(Function,args)(...closureArgs)": `function (...values) {
    const destructors = needsDestructorStack ? [] : null;
    const types = argTypes.slice(isClassMethodFunc ? 1 : 2);
    if (isClassMethodFunc) values.unshift(this);
    const wired = types.map((type, index) => type.toWireType(destructors, values[index]));
    const result = cppInvokerFunc(cppTargetFunc, ...wired);
    if (destructors) runDestructors(destructors);
    else types.forEach((type, index) => type.destructorFunction?.(wired[index]));
    if (returns) return argTypes[0].fromWireType(result);
  }`,
  "newFunc(Function,params)(...args)": `function (object, method, destructors, pointer) {
    const values = types.map((type) => type.readValueFromPointer((pointer += type.argPackAdvance) - type.argPackAdvance));
    const result = kind === 1 ? new method(...values) : method.call(object, ...values);
    if (!retType.isVoid) return emval_returnValue(retType, destructors, result);
  }`,
};

/** Importing "file:NAME" copies that file into the bundle, and gives its address. Decoders are loaded so. */
const files: Plugin = {
  name: "files",
  setup(plugin) {
    plugin.onResolve({ filter: /^file:/ }, async ({ path, kind, resolveDir }) => {
      const found = await plugin.resolve(path.slice("file:".length), { kind, resolveDir });
      return { errors: found.errors, path: relative(".", found.path).replaceAll("\\", "/"), namespace: "file-copy" };
    });
    plugin.onLoad({ filter: /./, namespace: "file-copy" }, async ({ path }) => {
      if (path.endsWith(".wasm")) return { contents: await readFile(path), loader: "file" };
      let source = await readFile(path, "utf8");
      for (const [from, to] of path.includes("basis_") ? Object.entries(WITHOUT_EVAL) : []) {
        if (!source.includes(from)) throw new Error(`${path} has changed, and no longer holds ${from}`);
        source = source.replace(from, to);
      }
      return { contents: source, loader: "file" };
    });
  },
};

const options = {
  entryPoints: [MAIN, STYLE, ICON],
  outdir: `${DIST}/static`,
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  loader: { ".svg": "copy" },
  plugins: [files],
  bundle: true,
  splitting: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  minify: true,
  legalComments: "none",
  metafile: true,
  write: false,
  logOverride: { "ignored-bare-import": "silent", "direct-eval": "silent" },
} satisfies BuildOptions;

type Output = Metafile["outputs"][string];

/** The files that the outputs take from npm packages, by package. */
function librariesIn(outputs: Output[]): Map<string, string[]> {
  const libraries = new Map<string, string[]>();
  for (const file of outputs.flatMap((output) => Object.keys(output.inputs)).sort()) {
    const name = /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1];
    if (name) libraries.set(name, [...(libraries.get(name) ?? []), file]);
  }
  return libraries;
}

/**
 * esbuild groups files by the entry points that reach them. An extra entry point that reaches one
 * library and nothing else therefore gives it a chunk of its own, which is still tree-shaken.
 */
function anchors(libraries: Map<string, string[]>): Plugin {
  return {
    name: "anchors",
    setup(plugin) {
      plugin.onResolve({ filter: /^anchor:/ }, ({ path }) => ({
        path: path.slice("anchor:".length),
        namespace: "anchor",
      }));
      plugin.onLoad({ filter: /./, namespace: "anchor" }, ({ path }) => ({
        contents: (libraries.get(path) ?? []).map((file) => `import "./${file}";`).join(""),
        resolveDir: ".",
      }));
    },
  };
}

/** A library's licence file or, when it ships none, the distinct notices that head its sources. */
async function licenceNotice([library, files]: [string, string[]]): Promise<string> {
  const folder = `node_modules/${library}`;
  const { version, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
  const text = await readFile(`${folder}/LICENSE`, "utf8").catch(async () => {
    const sources = await Promise.all(files.map((file) => readFile(file, "utf8")));
    const headers = sources.map((source) => /^\/\/ Copyright.*\n(\/\/.*\n)*/.exec(source)?.[0] ?? "");
    return [...new Set(headers)].join("\n").replace(/^\/\/ ?/gm, "");
  });
  return `/*! ${library} ${version}, ${license}\n\n${text.trim()}\n*/\n`;
}

function carriedNotices({ inputs }: Output): string[] {
  const names = Object.keys(inputs)
    .filter((file) => file.includes("node_modules/three/"))
    .map((file) => basename(file));
  return Object.entries(CARRIED)
    .filter(([prefix]) => names.some((name) => name.startsWith(prefix)))
    .map(([, notice]) => `/*! ${notice} */\n`);
}

function page({ outputs }: Metafile): string {
  const address = (path: string) => path.slice(DIST.length + 1);
  const built = (source: string) => {
    const found = Object.entries(outputs).find(([, output]) => output.entryPoint === source || source in output.inputs);
    if (!found) throw new Error(`${source} was not built`);
    return found[0];
  };
  const chunks = outputs[built(MAIN)]?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
  return [
    `<link rel="icon" href="${address(built(ICON))}" />`,
    `<link rel="stylesheet" href="${address(built(STYLE))}" />`,
    ...chunks.map(({ path }) => `<link rel="modulepreload" href="${address(path)}" />`),
    `<script type="module" src="${address(built(MAIN))}"></script>`,
  ].join("\n    ");
}

const libraries = librariesIn(Object.values((await build(options)).metafile.outputs));
const { metafile, outputFiles } = await build({
  ...options,
  entryPoints: [...options.entryPoints, ...[...libraries.keys()].map((name) => `anchor:${name}`)],
  plugins: [files, anchors(libraries)],
});

await rm(DIST, { recursive: true, force: true });
await mkdir(options.outdir, { recursive: true });
for (const file of outputFiles) {
  const output = metafile.outputs[relative(".", file.path).replaceAll("\\", "/")];
  if (!output || output.entryPoint?.startsWith("anchor:")) continue;
  const notices = await Promise.all([...librariesIn([output])].map(licenceNotice));
  const binary = file.path.endsWith(".wasm");
  await writeFile(file.path, binary ? file.contents : [...notices, ...carriedNotices(output), file.text].join(""));
}
const template = await readFile("web/index.html", "utf8");
await writeFile(`${DIST}/index.html`, template.replace("<!-- assets -->", page(metafile)));
