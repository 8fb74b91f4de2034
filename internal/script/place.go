package script

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-sourcemap/sourcemap"

	"github.com/diorama-worlds/diorama/internal/syntax"
)

// compiled is a script as the engine is given it, and the ways back from there to its source. A place
// is a byte offset in the bundle, before the guards were put in.
type compiled struct {
	guarded syntax.Guarded
	// The places at which lines start, without the guards and with them.
	lines, guardedLines []int
	sources             *sourcemap.Consumer
	methods             []string // of the API
}

// compile guards a bundle. Should the parser not know some syntax that the engine does, the script runs
// unguarded, and that is the error.
func compile(code string, sources *sourcemap.Consumer) (c *compiled, tree *syntax.Script, err error) {
	c = &compiled{guarded: syntax.Guarded{Code: code}, lines: lineStarts(code), sources: sources}
	isOwn := func(place int) bool { return c.origin(place).file != "" }
	isAPI := func(place int) bool { return strings.HasPrefix(c.mapped(place).file, inAPI+":") }
	if tree, err = syntax.Parse(code, isOwn, isAPI); err == nil {
		c.guarded, c.methods = tree.Guard(), tree.Provided
	} else {
		tree = &syntax.Script{}
	}
	c.guardedLines = lineStarts(c.guarded.Code)
	return c, tree, err
}

func lineStarts(text string) (starts []int) {
	start := 0
	for line := range strings.Lines(text) {
		starts, start = append(starts, start), start+len(line)
	}
	return starts
}

// origin is a position in one of the author's files. The zero value is in none.
type origin struct {
	file         string
	line, column int
	name         string // of the variable there, if the bundle calls it something else
}

// mapped returns what the source map says of a place: its file is a URL, with esbuild's namespace.
func (c *compiled) mapped(place int) origin {
	line, _ := slices.BinarySearch(c.lines, place+1)
	source, name, line, column, _ := c.sources.Source(line, place-c.lines[line-1])
	return origin{source, line, column + 1, name}
}

func (c *compiled) origin(place int) origin {
	at, own := c.mapped(place), false
	if at.file, own = strings.CutPrefix(at.file, inWorld+":"); !own {
		return origin{}
	}
	if file, err := url.PathUnescape(at.file); err == nil {
		at.file = file
	}
	return at
}

var stackFrame = regexp.MustCompile(bundleName + `:(\d+):(\d+)`)

// places returns those of a stack's frames that are in the author's own code, the innermost first.
func (c *compiled) places(stack string) (places []int) {
	for _, frame := range stackFrame.FindAllStringSubmatch(stack, -1) {
		line, _ := strconv.Atoi(frame[1])
		column, _ := strconv.Atoi(frame[2])
		if line < 1 || line > len(c.guardedLines) || column < 1 || column > len(c.guarded.Code) {
			continue
		}
		if place := c.guarded.Original(c.guardedLines[line-1] + column - 1); c.origin(place).file != "" {
			places = append(places, place)
		}
	}
	return places
}
