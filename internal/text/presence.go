package text

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

// This file has the verbs for seeing who is playing, and for being seen.

const maxCompany = 200

// Company returns who is playing, starting with those in a scene.
func Company(roster Roster, here world.Instance) *wire.Company {
	all := roster.Everyone()
	place := func(w Whereabouts) string {
		if w.Instance == here {
			return ""
		}
		return w.Instance.Key()
	}
	slices.SortFunc(all, func(a, b Whereabouts) int {
		return cmp.Or(strings.Compare(place(a), place(b)), strings.Compare(a.Name, b.Name))
	})
	company := &wire.Company{Total: uint32(len(all))}
	for _, w := range all[:min(len(all), maxCompany)] {
		company.Players = append(company.Players, &wire.Company_Player{Name: w.Name, Scene: w.Scene.NameOf(w.Instance), Here: w.Instance == here, Owner: w.Owner})
	}
	return company
}

func (t turn) who(string) (*wire.Command, error) {
	company := Company(t.roster, t.scene.Instance)
	t.print("%d playing:", company.GetTotal())
	for _, p := range company.GetPlayers() {
		note := ""
		if p.GetOwner() {
			note = " (owner)"
		}
		t.print("  %s%s, in %s", p.GetName(), note, p.GetScene())
	}
	if more := int(company.GetTotal()) - len(company.GetPlayers()); more > 0 {
		t.print("  and %d more", more)
	}
	return nil, nil
}

func blocking(lift bool) func(turn, string) (*wire.Command, error) {
	return func(_ turn, name string) (*wire.Command, error) {
		return &wire.Command{Kind: &wire.Command_Block{Block: &wire.Block{Player: name, Lift: lift}}}, nil
	}
}

func (t turn) emote(rest string) (*wire.Command, error) {
	return &wire.Command{Kind: &wire.Command_Emote{Emote: &wire.Emote{Gesture: words.Key(rest)}}}, nil
}

// colours are spread evenly around the circle of hues.
func colours() []string {
	return []string{"red", "orange", "yellow", "lime", "green", "mint", "cyan", "azure", "blue", "violet", "magenta", "pink"}
}

const usualFigure = "figure"

func (t turn) outfits() iter.Seq[string] {
	names := colours()
	for _, a := range t.scene.World.Wardrobe {
		names = append(names, a.GetName())
	}
	return slices.Values(append(names, usualFigure))
}

func (t turn) wear(rest string) (*wire.Command, error) {
	worn, wardrobe, key := t.scene.World.Profile(t.player.Character), t.scene.World.Wardrobe, words.Key(rest)
	dress := &wire.Dress{Hue: worn.GetHue(), Avatar: worn.GetAvatar()}
	if i := slices.IndexFunc(wardrobe, func(a *wire.Avatar) bool { return words.Key(a.GetName()) == key }); i >= 0 {
		dress.Avatar = wardrobe[i].GetAddress()
	} else if i := slices.Index(colours(), key); i >= 0 {
		dress.Hue = uint32(i * 360 / len(colours()))
	} else if dress.Avatar = ""; key != usualFigure {
		return nil, complain("You can wear: %s.", words.List(slices.Collect(t.outfits()), "or"))
	}
	t.onArrival("You have changed.")
	return &wire.Command{Kind: &wire.Command_Dress{Dress: dress}}, nil
}
