// Package dialogue has conversations: named lists of choices, and a player's place in them.
//
// What is saved refers to a choice by a hash of its words, never by its position, so editing a
// script cannot make a saved place mean a different choice.
package dialogue

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"

	"github.com/diorama-worlds/diorama/internal/words"
)

// Start is the list that a conversation opens with.
const Start = "start"

// Choice is a line that a player can say. H is a script's handler.
type Choice[H any] struct {
	Ask    string `json:"ask"`
	Answer string `json:"answer"`
	Next   string `json:"next"` // the list that follows; none ends the conversation
	Once   bool   `json:"once"`
	When   *H     `json:"when"`
	Run    *H     `json:"run"`

	// Key changes with any of the choice's words. OnceKey outlives a change of answer.
	Key     string `json:"-"`
	OnceKey string `json:"-"`
}

// Tree is a thing's lists of choices, by name.
type Tree[H any] map[string][]*Choice[H]

// Prepare gives each choice its keys. It tells wrong of each mistake, with the way to it in the tree.
func (t Tree[H]) Prepare(speaker string, wrong func(err error, path ...string)) {
	if len(t[Start]) == 0 {
		advice := ""
		if meant := words.Nearest(Start, maps.Keys(t)); meant != "" && meant != Start {
			advice = fmt.Sprintf("; is %q meant to be that?", meant)
		}
		wrong(fmt.Errorf("a dialogue needs a list of choices named %q%s", Start, advice))
	}
	for _, name := range slices.Sorted(maps.Keys(t)) {
		repeats := map[string]int{}
		unique := func(parts ...string) string {
			text := fmt.Sprintf("%q%q%q", speaker, name, parts)
			repeats[text]++
			h := fnv.New64a()
			_, _ = fmt.Fprint(h, text, repeats[text])
			return strconv.FormatUint(h.Sum64(), 36)
		}
		for i, c := range t[name] {
			if c == nil || words.Line(c.Ask) == "" {
				wrong(fmt.Errorf("choice %d of the dialogue's %q has no ask", i+1, name), name, strconv.Itoa(i))
				continue
			}
			if _, known := t[c.Next]; !known && c.Next != "" && c.Next != Start {
				err := fmt.Errorf("the choice %q leads to %q, which is not in the dialogue%s", c.Ask, c.Next, words.Suggest(c.Next, maps.Keys(t)))
				wrong(err, name, strconv.Itoa(i), "next")
			}
			c.Ask, c.Answer = words.Line(c.Ask), words.Paragraphs(c.Answer)
			c.Key, c.OnceKey = unique(c.Ask, c.Answer, c.Next), unique(c.Ask)
		}
	}
}

// Place is where a player is in a conversation.
type Place struct {
	Thing string   `json:"thing"`
	List  string   `json:"list"`
	Says  string   `json:"says,omitempty"` // the speaker's last words
	Menu  []string `json:"menu"`           // the keys of the choices on offer
}

// Menu returns the keys of the choices in a list that are on offer.
func (t Tree[H]) Menu(list string, offered func(*Choice[H]) bool) (keys []string) {
	for _, c := range t[list] {
		if offered(c) {
			keys = append(keys, c.Key)
		}
	}
	return keys
}

// Find returns the choice that a key of the place's menu stands for, or nil.
func (t Tree[H]) Find(p *Place, key string) *Choice[H] {
	i := slices.IndexFunc(t[p.List], func(c *Choice[H]) bool { return c.Key == key })
	if i < 0 || !slices.Contains(p.Menu, key) {
		return nil
	}
	return t[p.List][i]
}

// Holds reports whether every choice on a saved menu is still in the tree.
func (t Tree[H]) Holds(p *Place) bool {
	return !slices.ContainsFunc(p.Menu, func(key string) bool { return t.Find(p, key) == nil })
}
