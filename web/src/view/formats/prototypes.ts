// three.js reads VRML97's built-in nodes, but not the ones that a file defines with PROTO.

/** Comments, strings, brackets and words. Commas are white space. */
const TOKEN = /#[^\r\n]*|"(?:[^"\\]|\\.)*"|[[\]{}]|[^\s,#"[\]{}]+/gs;
/** Prototypes can use one another, so a small file can stand for an enormous one. */
const MOST_TOKENS = 2_000_000;

type Tokens = readonly string[];

interface Prototype {
  /** The default value of each field. Events have none. */
  readonly fields: ReadonlyMap<string, Tokens>;
  readonly body: Tokens;
}

/** The same scene with every use of a prototype written out, and without ROUTEs, which nothing here would run. */
export function plainVrml(source: string): string {
  if (!/\bPROTO\b/.test(source)) return source;
  const tokens = (source.match(TOKEN) ?? []).filter((token) => !token.startsWith("#"));
  return `#VRML V2.0 utf8\n${new Expansion().of(tokens).join(" ")}`;
}

class Expansion {
  readonly #prototypes = new Map<string, Prototype>();
  #budget = MOST_TOKENS;

  of(tokens: Tokens): string[] {
    const plain: string[] = [];
    for (const reader = new Reader(tokens); !reader.done; ) {
      const token = reader.word();
      const prototype = reader.next === "{" && this.#prototypes.get(token);
      if (token === "PROTO") this.#define(reader);
      else if (token === "ROUTE") reader.take(3);
      else if (prototype) this.#instantiate(prototype, new Reader(reader.value().slice(1, -1)), plain);
      else plain.push(token);
    }
    return plain;
  }

  /** Bodies are expanded as they are defined, so a prototype can use only earlier ones, and never itself. */
  #define(reader: Reader): void {
    const name = reader.word();
    const fields = new Map<string, Tokens>();
    for (const header = new Reader(this.of(reader.value().slice(1, -1))); !header.done; ) {
      const [access = "", , field = ""] = header.take(3);
      if (!access.startsWith("event")) fields.set(field, header.value());
    }
    // Only the first node of a body is drawn.
    this.#prototypes.set(name, { fields, body: new Reader(this.of(reader.value().slice(1, -1))).value() });
  }

  #instantiate({ fields, body }: Prototype, given: Reader, plain: string[]): void {
    const values = new Map(fields);
    while (!given.done) values.set(given.word(), this.of(given.value()));
    for (const reader = new Reader(body); !reader.done; ) {
      const token = reader.word();
      const value = token === "IS" ? values.get(reader.word()) : [token];
      // What is left is an event, whose name goes too.
      if (!value) plain.pop();
      for (const each of value ?? []) plain.push(each);
      this.#budget -= value?.length ?? 0;
      if (this.#budget < 0) throw new Error("its prototypes make it too large");
    }
  }
}

class Reader {
  #at = 0;

  constructor(private readonly tokens: Tokens) {}

  get next(): string {
    return this.tokens[this.#at] ?? "";
  }

  get done(): boolean {
    return this.#at >= this.tokens.length;
  }

  word(): string {
    return this.tokens[this.#at++] ?? "";
  }

  take(count: number): string[] {
    return Array.from({ length: count }, () => this.word());
  }

  /** One field's value: a list, a node, a reference, a run of numbers or a single word. */
  value(): Tokens {
    const start = this.#at;
    if (this.next === "DEF") this.take(2);
    const first = this.word();
    if (first === "USE" || first === "IS") this.word();
    else if (first === "[" || first === "{") this.#close();
    else if (this.next === "{") this.value();
    else if (isNumber(first)) while (isNumber(this.next)) this.word();
    return this.tokens.slice(start, this.#at);
  }

  #close(): void {
    for (let depth = 1; depth > 0; ) {
      if (this.done) throw new Error("a bracket is never closed");
      const token = this.word();
      if (token === "[" || token === "{") depth++;
      if (token === "]" || token === "}") depth--;
    }
  }
}

function isNumber(token: string): boolean {
  return /^[-+.\d]/.test(token);
}
