package text

import (
	"iter"
	"slices"
	"strings"

	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

const maxCompletions = 50

// Complete returns whole commands that start with a prefix, ignoring case.
func (c *Console) Complete(scene *world.Scene, p *world.Player, prefix string) (lines []string) {
	t := turn{Console: c, scene: scene, player: p, line: &wire.Line{Text: prefix}}
	prefix = strings.ToLower(strings.TrimLeft(prefix, " "))
	add := func(line string) bool {
		if strings.HasPrefix(strings.ToLower(line), prefix) && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
		return len(lines) < maxCompletions
	}
	for _, word := range t.firstWords() {
		if !strings.HasPrefix(prefix, strings.ToLower(word)+" ") {
			add(word)
			continue
		}
		for _, objects := range t.objectsOf(word) {
			objects(func(object string) bool { return add(word + " " + object) })
		}
	}
	for _, line := range t.inputLines() {
		if strings.Contains(prefix, " ") {
			add(line)
		}
	}
	slices.Sort(lines)
	return lines[:min(len(lines), maxCompletions)]
}

func (t turn) objectsOf(word string) []iter.Seq[string] {
	objects := []iter.Seq[string]{t.thingNames(can(word)), t.itemNames(t.handy(word))}
	if v := t.findVerb(word); v != nil && v.objects != nil {
		objects = append(objects, v.objects(t))
	}
	return objects
}

func (t turn) places() iter.Seq[string] {
	return slices.Values(slices.AppendSeq(slices.Collect(t.thingNames(nil)), t.others(false)))
}

// followed returns the carried items, and for one that has been typed already, what may follow it.
func (t turn) followed(joint string, second iter.Seq[string]) iter.Seq[string] {
	_, typed := FirstWord(strings.ToLower(t.line.GetText()) + "…")
	var lines []string
	for name := range t.itemNames(t.carried()) {
		if !strings.HasPrefix(typed, strings.ToLower(name)+" ") {
			lines = append(lines, name)
			continue
		}
		for other := range second {
			lines = append(lines, name+joint+other)
		}
	}
	return slices.Values(lines)
}

func (t turn) uses() iter.Seq[string]  { return t.followed(" on ", t.thingNames(nil)) }
func (t turn) pairs() iter.Seq[string] { return t.followed(" ", t.itemNames(t.carried())) }

// wares completes only from shops that are within reach, where the player could look anyway.
func (t turn) wares() iter.Seq[string] {
	var lines []string
	for f := range t.scene.Sights(t.player) {
		if slices.Contains(f.GetActions(), world.ActionShop) && t.player.Reaches(f) {
			for name := range t.itemNames(goods(t.scene.Wares(t.player, f))) {
				lines = append(lines, name+" from "+f.GetName())
			}
		}
	}
	return slices.Values(lines)
}
