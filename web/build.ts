// Builds web/dist, which is committed and embedded in the binary. Run it from the repository's root.

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { relative } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";

const DIST = "web/dist";
const MAIN = "web/src/main.tsx";
const STYLE = "web/src/style/main.css";
const ICON = "web/src/icon.svg";

const options = {
  entryPoints: [MAIN, STYLE, ICON],
  outdir: `${DIST}/static`,
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  loader: { ".svg": "copy" },
  bundle: true,
  splitting: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  minify: true,
  legalComments: "none",
  metafile: true,
  write: false,
  logOverride: { "ignored-bare-import": "silent" },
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
  plugins: [anchors(libraries)],
});

await rm(DIST, { recursive: true, force: true });
await mkdir(options.outdir, { recursive: true });
for (const file of outputFiles) {
  const output = metafile.outputs[relative(".", file.path).replaceAll("\\", "/")];
  if (!output || output.entryPoint?.startsWith("anchor:")) continue;
  const notices = await Promise.all([...librariesIn([output])].map(licenceNotice));
  await writeFile(file.path, notices.join("") + file.text);
}
const template = await readFile("web/index.html", "utf8");
await writeFile(`${DIST}/index.html`, template.replace("<!-- assets -->", page(metafile)));
