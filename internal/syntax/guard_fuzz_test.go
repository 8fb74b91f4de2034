package syntax_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"modernc.org/quickjs"

	"github.com/diorama-worlds/diorama/internal/syntax"
)

// The grammar of the programs, a rule a line. €S is a statement, €E an expression, €V a variable and €F a
// function, and ¬ ends a line. The first rule of each kind has no parts.
const (
	variables = "a\nb\nc\né\n𝒳"
	functions = `() => a
() => €E
(€V) => €E
(€V = €E) => €E
(€V, f = €F) => [call(f), €E]
({ €V = €E } = {}) => ({ x: €E })
(...€V) => (€E, €E)
(€V) => { €S €S return €E; }
(€V) => €F
(€V) => (¬// => ) }¬€F¬)
(€V) => (€E)?.x
(€V) => new Map([[1, €F]])
(€V) => new class { x = €F }
(€V) => ´${call(€F)}é´
(€V) => class { static x = €F }
(€V) => call(€F) ? €E : (€E, €E)
(€V) => (€V = call(€F))
(€V) => (call(€F), €V++)
(€V) => call(€F) + /[/)]é/.source
async (€V) => see(€F)
async (€V) => (see(€F), await €E)
async function (€V) { see(€F); for await (€V of [€E]) €S }
async function* (€V) { yield* [await €E]; }
function (€V) { "use strict"; €S return arguments.length; }
function €V() { €S return €E; }
function* (€V) { €S €V = yield €E; €V ??= yield; yield* [€E]; }
({ m(€V) { €S return €E; } }).m
({ *[€E](€V) { yield €F; } })[1]`
	expressions = `a++
€V
€V
€V++
--€V
€V++ ** 2
- --€V
€V = €E
€V += €E
€V **= 2
€V ??= €E
€V ||= (€E, €E)
€V &&= (€E || €E)?.x
€V ??= (€F)()
€V ||= String.raw´${€E}´.length
[€V, €V = €E, ...€V] = [€E, undefined, 3]
{ €V, x: €V = €E, [€E]: €V, ...€V } = { a: 1, b: 2 }
{ €V = €E } = {}
€E, €E
€E + €E
€E ? €E : €E
€E ?? €E
"x" in { x: €E }
typeof €E
void €E
delete €E?.x
[€E, , ...[€E]]
{ €V, get x() { return €E; }, set x(€V) { €S } }.x
{ set x(€V) { €S } }.x = €E
´<${€E}¬${´${€E}´}>´
((s, €V) => s.raw[0] + call(€F))´\u${€E}´
/=é|\}/u.test(€E)
1n
null
call(€F)
call(€F)
call(€F)
see(€F)
(€F)()
[1, 2].map(€F)
new Set().add(€E).size
new class { #n = 1; #é; x = €E; y = this.#n++ + (this.#é ??= €E); z = [this.#n] = [€E]; }
new class { #n = 0; static m(o) { return [o.#n += €E, #n in o, o?.#n, ++o.#n]; } x = this.constructor.m(this) }
new class extends (€E, Object) { constructor(€V) { €S super(); €S } }
new class { #m(€V) { return €E; } get #g() { return 1; } set #g(€V) { €S } x = this.#m(this.#g++) }
new class { #n = 0; constructor() { Object.freeze(this); see(++this.#n); } }
class { static #n = 1; static { let €V = 1; €S this.x = this.#n--; } }.x`
	statements = `see(b);
see(€E);
see(€E);
€E;
€E;
;
{ let €V = 1; €S €S }
{ const €V = [2]; €S }
{ let [€V, f = €F] = [1]; €S call(f); }
{ function f(€V) { €S } €S call(f); }
{ class K { static #n = €E; static m() { return K.#n++; } } €S see(K.m()); }
call(() => { €S var €V = €E; €S });
if (€E) €S
if (€E) €S else €S
for (let €V = 0, i = 0; i < 2; i++, €E) €S
for (let i = 0; i < 2; i++) see(() => i++);
for (€V = €E; ; ) { €S break; }
for (const €V of [1, 2]) €S
for (let { €V = €E } of [{}]) €S
for (let €V in { x: 1 }) €S
for (let €V of [1]) new Set().add(call(€F));
for (let €V of [1]) (€F)(call(€F));
for (let €V of [1]) ({ €V } = { a: call(€F) });
for (let €V of [1]) ´${call(€F)}´.length.x;
for (let €V of [1]) (¬// (¬call(€F) || see)?.name.x;
for (let €V of [1]) String.raw´${call(€F)}´.x?.y;
for (€V of String.raw´a´) €S
for (€V of [€E]) €S
for (€V in (€E, { x: 1 })) €S
for ([€V, €V] of (€E, [[1, 2]]).slice()) €S
call(() => { for (var €V of [1]) €S });
do €S while (0);
call(() => { l: for (let €V of [1, 2]) if (€E) continue l; else €S });
call(() => { l: { €S break l; } });
switch (€E) { case 1: let €V = 1; €S default: €S }
switch (1) { case 1: function f() { €S } class K {} call(f); see(() => K); }
try { €S throw €E; } catch (€V) { €S } finally { €S }
try { throw {}; } catch ({ €V = €E }) { €S }
try { €S } catch { €S }
{ /*! é */ €S }`
)

var part = regexp.MustCompile(`€.`)

func expand(text string, depth int, dice *rand.Rand) string {
	return part.ReplaceAllStringFunc(text, func(kind string) string {
		rules := strings.Split(map[string]string{"€V": variables, "€F": functions, "€E": expressions, "€S": statements}[kind], "\n")
		if depth <= 0 && kind != "€V" {
			rules = rules[:1]
		}
		made := expand(rules[dice.IntN(len(rules))], depth-1-dice.IntN(2), dice)
		if kind == "€E" || kind == "€F" {
			return "(" + made + ")" // The bundler drops those that are not needed.
		}
		return made
	})
}

// harness notes all that a program shows it. It runs main at load, then in play, where all that main makes is its own.
const harness = `
	var __loading = true, __keep = () => {}, __private = () => {}, __waits = () => {}, trace = [], depth = 0;
	var __fixed = () => false, __refuse = () => { if (!__loading) trace.push("refused"); };
	Function.prototype.toString = () => "function";
	function see(x) {
		trace.push(JSON.stringify(typeof x === "function" ? call(x) : x, (_, v) => typeof v === "bigint" ? v + "n" : v));
		return 1;
	}
	function call(f) {
		if (trace.push("call") > 400 || depth > 6) return 0;
		try {
			depth++;
			const result = f(2);
			return result?.[Symbol.toStringTag] === "Generator" ? [...result] : typeof result === "function" ? call(result) : result;
		} catch (e) {
			trace.push("threw " + e?.name);
		} finally {
			depth--;
		}
	}
	function play() { call(main); __loading = false; trace.push("in play"); call(main); return trace.join("\n"); }`

func run(t *testing.T, code string) (trace any, err error) {
	vm, err := quickjs.NewVM()
	if err != nil {
		t.Fatal(err)
	}
	defer vm.Close()
	return vm.Eval(`"use strict";`+harness+code+"play()", quickjs.EvalGlobal)
}

func FuzzGuardedProgramsBehaveAsBefore(f *testing.F) {
	for seed := range uint64(150) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		const outline = `globalThis.main = () => { let a = 1, b, c = "", é = 0; var 𝒳 = 5; call(() => { €S }); call(() => { €S }); €S see([a, b, c, é, 𝒳]); };`
		compareRuns(t, strings.NewReplacer("´", "`", "¬", "\n").Replace(expand(outline, 2+int(seed%5), rand.New(rand.NewPCG(seed, 0)))))
	})
}

// The parser wrongly refuses "in" within a pattern in a loop's head, and await within a parameter's default.
var beyondTheParser = regexp.MustCompile(`Unexpected token in |await-expression in formal parameters`)

func compareRuns(t *testing.T, source string) {
	t.Helper()
	built := api.Transform(source, api.TransformOptions{Format: api.FormatIIFE, Target: api.ES2023, Supported: syntax.Unknown()})
	code := string(built.Code)
	want, err := run(t, code)
	if len(built.Errors) > 0 || err != nil {
		t.Skip("not a program", built.Errors, err)
	}
	tree, err := syntax.Parse(code, func(int) bool { return true }, func(int) bool { return false })
	if err != nil && beyondTheParser.MatchString(err.Error()) {
		t.Skip("not a program that is guarded")
	} else if err != nil {
		t.Fatalf("%v in\n%s", err, code)
	}
	if changed := tree.Changes([]int{strings.Index(code, "main = ") + len("main = ")}); len(changed) > 0 {
		t.Fatalf("main is said to change %s, which is its own, in\n%s", changed[0].Name, code)
	}
	guarded := tree.Guard().Code
	if got, err := run(t, guarded); got != want {
		t.Fatalf("%s\ngave %q (%v), and unguarded %q", guarded, got, err, want)
	}
	if strings.Count(guarded, "\n") != strings.Count(code, "\n") {
		t.Fatalf("the guards add a line to\n%s", guarded)
	}
}
