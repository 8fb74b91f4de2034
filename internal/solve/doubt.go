package solve

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
)

// doubt is a set of reasons why a player might do what a search did not.
type doubt uint16

const (
	doubtValues doubt = 1 << iota
	doubtChance
	doubtTyping
	doubtFirings
	doubtTiming
	doubtZones
	doubtThorough
	doubtClock
	doubtPlace
	doubtSpots
	doubtCompany
	doubtOrder
	doubtAction
	doubtScouted

	// widenable doubts shrink in a round with more values.
	widenable = doubtValues | doubtChance | doubtTyping
	// slight doubts are only worth a word where the search says that something cannot be done.
	slight = doubtTiming | doubtZones | doubtThorough | doubtSpots | doubtCompany | doubtOrder
)

// signs are the ways in which a script reads what states leave out. They err on the side of doubt.
var signs = map[doubt]*regexp.Regexp{
	doubtClock:   regexp.MustCompile(`\bDate(\.now\b|\()|\bnew Date\b|\bperformance\.now\b`),
	doubtPlace:   regexp.MustCompile(`\bplayer\.(at|heading|forward)\b`),
	doubtSpots:   reads("at|turn|heading|forward"),
	doubtCompany: reads("players"),
	doubtOrder:   regexp.MustCompile(`(\bObject\.(keys|values|entries)\(|\bJSON\.stringify\(|\bfor\s*\(\w+ \w+ in )[\w.]*\bstate\.`),
}

// exactCount matches a script that may want fewer of an item than the player has, and more than none.
var exactCount = regexp.MustCompile(`\.count\([^()]*\)\s*([=!]==?\s*[^0=\s]|%)`)

// reads matches a use of some properties, by a dot or by a pattern as in const { at } = player.
func reads(names string) *regexp.Regexp {
	return regexp.MustCompile(fmt.Sprintf(`\.(%[1]s)\b[^(]|\{[\w\s,:]*\b(%[1]s)\b[^{}]*\}\s*(=|of\b)|player:\s*\{[^}]*\b(%[1]s)\b`, names))
}

// doubtsIn returns those that show in a script's text, and so hold in every state.
func doubtsIn(code string) (doubts doubt) {
	for d, sign := range signs {
		if sign.MatchString(code) {
			doubts |= d
		}
	}
	if doubts&doubtPlace != 0 {
		doubts &^= doubtSpots
	}
	return doubts
}

// explain returns a sentence for each doubt.
func (s *search) explain(doubts doubt) (reasons []string) {
	lumped := some(slices.Sorted(maps.Keys(s.lumped)), 3, "and")
	for _, d := range []struct {
		doubt
		reason string
	}{
		{doubtValues, fmt.Sprintf("Only %d values were told apart of %s; --values raises that.", s.values, lumped)},
		{doubtChance, fmt.Sprintf("Each step that depends on chance was tried %d times, so a rare outcome may have been missed.", s.throws())},
		{doubtTyping, "Where anything can be typed, it tried small numbers and what is in the script, in state or shown to the player."},
		{doubtFirings, fmt.Sprintf("A step was cut short after %d timers had fired.", maxFirings)},
		{doubtTiming, "Timers were running, and states that differ only in the time that is left were taken to be alike."},
		{doubtZones, "A walk crossed a zone, and ways around zones were not tried."},
		{doubtThorough, "Dropping items, and leaving a question open, were not tried in every state."},
		{doubtClock, "The script reads the clock, and only a few lengths of wait were tried."},
		{doubtPlace, "The script reads where the player is, and only the ways to things and zones were walked."},
		{doubtSpots, "The script reads positions, and those of the player and of things that are spawned or walk were not told apart."},
		{doubtCompany, "The script reads who is in a scene, and there was only one player."},
		{doubtOrder, "The script goes through an object in state, and the order of its keys was not told apart."},
		{doubtScouted, "Only the most promising states that follow were tried."},
		{doubtAction, "A scene is played in real time: its inputs, ticks, cells and ways to move were not explored."},
	} {
		if doubts&d.doubt != 0 {
			reasons = append(reasons, d.reason)
		}
	}
	return reasons
}
