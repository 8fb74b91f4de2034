package solve

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
)

const (
	// maxGuesses bounds the texts that are kept, and the numbers, and the sentences that they come from.
	maxGuesses = 5000
	// longestGuess is in bytes. Longer literals are prose.
	longestGuess = 40
)

var (
	literal = regexp.MustCompile(`"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|` + "`([^`]*)`" + `|/([^/\n]+)/[a-z]*\.test`)
	word    = regexp.MustCompile(`[\pL\pN]+`)
	number  = regexp.MustCompile(`\d+(?:\.\d+)?`)
	digit   = regexp.MustCompile(`\d`)
)

// guesses is what is worth typing where anything could be typed: the literals of the script, and
// the words that the player has been shown. The values in state are added for each state.
type guesses struct {
	heard          map[string]bool
	text, numerals list
}

// list is a set that keeps its order.
type list struct {
	all []string
	has map[string]bool
}

func (l *list) add(s string) {
	if l.has == nil {
		l.has = map[string]bool{}
	}
	if s != "" && len(s) <= longestGuess && !l.has[s] && len(l.all) < maxGuesses {
		l.has[s], l.all = true, append(l.all, s)
	}
}

func newGuesses(code string) *guesses {
	g := &guesses{heard: map[string]bool{}}
	for _, m := range literal.FindAllStringSubmatch(code, -1) {
		g.text.add(words.Line(strings.Join(m[1:], "")))
	}
	g.addNumbers(code)
	return g
}

func (g *guesses) addNumbers(text string) {
	for _, n := range number.FindAllString(text, -1) {
		g.numerals.add(n)
		g.text.add(n)
	}
}

// hear takes in a sentence that the player is shown.
func (g *guesses) hear(sentence string) {
	if g.heard[sentence] || len(g.heard) == maxGuesses {
		return
	}
	g.heard[sentence] = true
	g.learn(sentence)
}

func (g *guesses) learn(text string) {
	for _, w := range word.FindAllString(text, -1) {
		g.text.add(w)
	}
	g.addNumbers(text)
	g.addNumbers(strings.Join(digit.FindAllString(text, -1), "")) // as in "3, 1, 4"
}

// guessesIn returns the guesses that a state's values give.
func guessesIn(traits []world.Trait) *guesses {
	own := new(guesses)
	for _, t := range traits {
		if !t.Finite {
			if text, err := strconv.Unquote(t.Value); err == nil {
				own.text.add(words.Line(text))
			}
			own.learn(t.Value)
		}
	}
	return own
}

func (l *list) and(more []string) []string {
	return append(slices.Clip(l.all), slices.DeleteFunc(more, func(s string) bool { return l.has[s] })...)
}

func (g *guesses) texts(traits []world.Trait) []string { return g.text.and(guessesIn(traits).text.all) }

// numbers also counts from 0 up to a limit.
func (g *guesses) numbers(traits []world.Trait, limit int) []string {
	more := guessesIn(traits).numerals.all
	for n := range limit {
		more = append(more, strconv.Itoa(n))
	}
	return g.numerals.and(more)
}
