// Writes files/diorama.d.ts and docs/reference.md from the script API. It fails if anything that authors
// can see has no doc comment.
//
// It reads what tsc prints for declarations, whose layout is fixed: four spaces for each level.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const notice = "Generated from internal/script/api by `go generate ./internal/starter`.";

/** Returns the text of each module's declarations, by its name. */
function emit() {
  const out = mkdtempSync(join(tmpdir(), "diorama-"));
  const api = join(root, "internal/script/api");
  try {
    const flags = "--ignoreConfig --strict --target es2023 --lib es2023 --declaration --emitDeclarationOnly --stripInternal";
    const files = [join(api, "index.ts"), join(api, "globals.ts")];
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    execFileSync(process.execPath, [tsc, ...flags.split(" "), "--outDir", out, ...files], { stdio: "inherit" });
    const read = (file) => [file.replace(".d.ts", ""), readFileSync(join(out, file), "utf8")];
    return new Map(readdirSync(out).sort().map(read));
  } finally {
    rmSync(out, { recursive: true });
  }
}

/** Splits lines into the statements or members that start at their least depth, each with its comment. */
function split(lines) {
  const entries = [];
  let comment = [];
  for (const line of lines) {
    if (line.startsWith("/*") || line.startsWith(" *")) {
      comment.push(line);
    } else if (/^[ }]/.test(line)) {
      entries.at(-1).lines.push(line);
    } else if (line !== "") {
      const doc = comment.map((text) => text.replace(/^\/\*\*|\*\/$|^ \*(?!\/)/g, "").trim()).join(" ");
      entries.push({ comment, doc: doc.trim(), lines: [line] });
      comment = [];
    }
  }
  return entries;
}

const inner = (lines) => lines.slice(1, -1).map((line) => line.slice(4));

/** Authors never make an instance of a class, so to them it is an interface. */
function membersOf(lines) {
  const members = split(inner(lines)).filter((member) => !/^(#private|constructor\()/.test(member.lines[0]));
  for (const member of members) {
    member.name = member.lines[0].match(/^(?:readonly |[gs]et (?=\w))?"?([\w.]+)/)[1];
    // A setter or an overload shares the comment of the first of its name.
    const first = members.find((other) => other.name === member.name);
    if (!member.doc) Object.assign(member, { comment: first.comment, doc: first.doc });
  }
  return members;
}

function declarationsOf(module, text) {
  return split(text.split("\n")).flatMap((entry) => {
    const [, kind, name] = entry.lines[0].match(/^(?:export )?(?:declare )?(class|interface|type|const) (\w+)/) ?? [];
    const members = kind === "class" || kind === "interface" ? membersOf(entry.lines) : undefined;
    const head = entry.lines[0].replace(/^(export )?(declare )?/, "").replace(/^class/, "interface");
    return name ? [{ ...entry, module, kind, name, head, members }] : [];
  });
}

const codeOf = (d) => [d.head, ...(d.members?.flatMap((member) => member.lines) ?? d.lines.slice(1))].join("\n");

/** Returns `world` and all that can be met from it, in the order in which it is met. */
function visible(all) {
  const met = new Set(all.filter((d) => d.name === "world"));
  for (const d of met) {
    for (const word of codeOf(d).match(/\b[A-Z]\w*/g) ?? []) {
      for (const other of all) if (other.name === word) met.add(other);
    }
  }
  return [...met];
}

function declarationFile(declarations, globals) {
  const indent = (lines) => lines.map((line) => `  ${line}`.trimEnd());
  const narrow = (lines) => lines.map((line) => line.replace(/^( {4})+/, (spaces) => spaces.slice(spaces.length / 2)));
  const body = (d) => d.members?.flatMap((member) => indent(narrow([...member.comment, ...member.lines])));
  const print = (d) => [...d.comment, `export ${d.head}`, ...(d.members ? [...body(d), "}"] : narrow(d.lines.slice(1))), ""];
  return [
    "// What an editor needs to complete and check a world's script. Diorama itself does not read this file.",
    "// After an upgrade of Diorama, delete it and run `diorama new . --types` for the current one.",
    "",
    'declare module "diorama" {',
    ...indent(declarations.flatMap(print).slice(0, -1)),
    "}",
    "",
    'declare module "*.txt" {',
    "  const text: string;",
    "  export default text;",
    "}",
    ...globals.flatMap((global) => ["", ...global.comment, `declare ${global.lines.join("\n")}`]),
    "",
  ].join("\n");
}

function reference(declarations) {
  const names = new Set(declarations.map((d) => d.name));
  const flat = (lines) =>
    lines
      .map((line) => line.trim())
      .filter((line) => !/^\/?\*/.test(line))
      .join(" ")
      .replace(/;( })/g, "$1")
      .replace(/;$/, "");
  const links = (code, own) =>
    [...new Set(code.match(/\b[A-Z]\w*/g))].filter((word) => names.has(word) && word !== own).map((word) => `[${word}](#${word.toLowerCase()})`);
  const row = (d, member) => {
    const settable = d.members.some((other) => other.name === member.name && other.lines[0].startsWith("set "));
    const code = flat(member.lines).replace(/^readonly /, "").replace(/^get (\w+)\(\)/, "$1");
    const cells = [`\`${code}\``, member.doc + (settable ? " It can be set." : ""), links(code, d.name).join(", ")];
    return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  };
  const section = (d) => {
    const bases = links(d.head.split(/ extends (?=[^>]*$|[A-Z])/)[1] ?? "", d.name);
    const table = () => [
      "| Member | Meaning | See |",
      "|---|---|---|",
      ...d.members.filter((member) => !member.lines[0].startsWith("set ")).map((member) => row(d, member)),
    ];
    const also = d.members && bases.length > 0 ? ` It also has all of ${bases.join(" and ")}.` : "";
    return [`### ${d.name}`, "", d.doc + also, "", ...(d.members ? table() : ["```ts", flat([d.head, ...d.lines.slice(1)]), "```"]), ""];
  };
  const groupOf = (d) => (d.kind === "class" ? "Objects" : d.module === "events" || d.name.endsWith("Event") ? "What handlers are given" : d.members ? "Options" : "Values");
  const groups = ["Objects", "Options", "What handlers are given", "Values"].map((title) => {
    const members = declarations.filter((d) => d.kind !== "const" && groupOf(d) === title);
    return { title, members: title === "Objects" ? members : members.sort((a, b) => (a.name < b.name ? -1 : 1)) };
  });
  return [
    `<!-- ${notice} -->`,
    "",
    "# Script reference",
    "",
    'A script begins with `import { world } from "diorama"`, which is a [World](#world). [Scripts](scripts.md) and',
    "[Games](games.md) show how the parts fit together. A `?` marks what may be left out; where its meaning ends in a colon",
    "and a value, that is the default. Distances are in metres and angles in degrees.",
    "",
    ...groups.map(({ title, members }) => `- **${title}:** ${links(members.map((d) => d.name).join(" ")).join(", ")}`),
    "",
    ...groups.flatMap(({ title, members }) => [`## ${title}`, "", ...members.flatMap(section)]),
  ].join("\n");
}

const modules = emit();
const declarations = visible([...modules].flatMap(([module, text]) => declarationsOf(module, text)));
const globals = split(inner(split(modules.get("globals").split("\n"))[0].lines));

const bare = declarations.flatMap((d) => [
  ...(d.doc ? [] : [`${d.module}.ts: ${d.name}`]),
  ...(d.members ?? []).filter((member) => !member.doc).map((member) => `${d.module}.ts: ${d.name}.${member.name}`),
]);
if (bare.length > 0) {
  console.error(`In internal/script/api, give these a /** doc comment */, or mark them /** @internal */:\n${[...new Set(bare)].join("\n")}`);
  process.exit(1);
}
writeFileSync(join(root, "internal/starter/files/diorama.d.ts"), declarationFile(declarations, globals));
writeFileSync(join(root, "docs/reference.md"), reference(declarations));
