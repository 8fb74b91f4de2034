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
	doubtAction
	doubtScouted

	// widenable doubts shrink in a round with more values.
	widenable = doubtValues | doubtChance | doubtTyping
	// slight doubts are only worth a word where the search says that something cannot be done.
	slight = doubtTiming | doubtZones | doubtThorough
)

var (
	readsClock = regexp.MustCompile(`\bDate\.now\b|\bnew Date\b`)
	readsPlace = regexp.MustCompile(`\bplayer\.at\b`)
)

// doubtsIn returns those that show in a script's text.
func doubtsIn(code string) (d doubt) {
	if readsClock.MatchString(code) {
		d |= doubtClock
	}
	if readsPlace.MatchString(code) {
		d |= doubtPlace
	}
	return d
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
		{doubtTyping, "Where anything can be typed, only small numbers and what is in the script, in state or shown to the player were tried."},
		{doubtFirings, fmt.Sprintf("A step was cut short after %d timers had fired.", maxFirings)},
		{doubtTiming, "Timers were running, and states that differ only in the time that is left were taken to be alike."},
		{doubtZones, "A walk crossed a zone, and ways around zones were not tried."},
		{doubtThorough, "Dropping items, and leaving a question open, were not tried in every state."},
		{doubtClock, "The script reads the clock, and only its timers were waited for."},
		{doubtPlace, "The script reads where the player is, and only the ways to things and zones were walked."},
		{doubtScouted, "Only the most promising states that follow were tried."},
		{doubtAction, "A scene is played in real time: its inputs, ticks, cells and ways to move were not explored."},
	} {
		if doubts&d.doubt != 0 {
			reasons = append(reasons, d.reason)
		}
	}
	return reasons
}
