package solve

import (
	"encoding/json"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/internal/world"
	"github.com/diorama-worlds/diorama/wire"
)

const (
	// playerName is who plays.
	playerName, playerID = "Ann", "ann"
	// maxRounds bounds the scenes that one moment may send the player through, as it does in a host.
	maxRounds = 20
	// maxFirings bounds the timers of one move.
	maxFirings = 5000
	// longestWalk bounds a walk, the player's or a thing's.
	longestWalk = 10 * time.Minute
)

// game plays single moves from any state, by the real rules and in the order that a host would, but
// with no store, sockets or words. It is the player's [world.Client] and [world.Directory].
type game struct {
	world  *world.Definition
	runner *script.Runner
	stages map[string]*stage // by the key of their instance
	ledger ledger
	guess  *guesses
	ways   ways
	blind  doubt // those that hold in every state
	weighs bool  // the script may ask for an exact count of an item

	// The rest is about the move that is being played.
	from      *state
	untouched bool // nothing has been played since from was loaded
	now       time.Time
	stage     *stage
	player    *world.Player
	scratch   world.Scratch // at its start or, once it is over, at its end
	seed      uint64
	firings   int
	mail      []world.Record // timers that a scene has set for another
	active    *stage         // whose rules are running

	left, warped, done, sharedChanged bool
	outcome
}

// outcome is what a move was like, apart from the state that it led to.
type outcome struct {
	refused bool
	timed   bool // a timer fired
	doubts  doubt
	faults  []error
}

// stage is an instance of a scene, which is rewound to whichever state it is next needed in.
type stage struct {
	key    string
	scene  *world.Scene
	holds  map[string]*fact // by key: what the scene last loaded or saved
	loaded bool             // it is in the state of the present move
	chance rand.Source      // made when the move first needs it
	game   *game
}

func newGame(program *script.Program, code string) *game {
	g := &game{
		world: program.World, runner: program.Runner(), stages: map[string]*stage{},
		guess: newGuesses(code), ways: newWays(), blind: doubtsIn(code), weighs: exactCount.MatchString(code),
	}
	g.ledger = ledger{world: g.world, known: map[entry]*fact{}, saved: g.saved}
	return g
}

// Uint64 is the scene's source of chance, which notes that the move has depended on it.
func (s *stage) Uint64() uint64 {
	if s.game.doubts |= doubtChance; s.chance == nil {
		s.chance = transcript.Chance(s.key, s.game.seed)
	}
	return s.chance.Uint64()
}

func (g *game) saved(at address, f *fact) {
	s := g.stages[at.scene]
	switch {
	case at.scene == "":
		g.sharedChanged = true
	case s == nil || !s.loaded:
	case f == nil:
		delete(s.holds, at.key)
	default:
		if s.holds[at.key] = f; s != g.active {
			g.mail = append(g.mail, f.record(at))
		}
	}
}

// open returns an instance in the state of the present move, and makes it the active one.
func (g *game) open(key string) *stage {
	s := g.stages[key]
	if s == nil {
		instance, _ := g.world.InstanceAt(key)
		s = &stage{key: key, game: g}
		g.stages[key] = s
		s.scene = must(world.Open(g.world, g.world.Scenes[instance.Scene], nil, world.Env{
			Instance: instance, Script: g.runner, Ledger: &g.ledger, Directory: g, Rand: rand.New(s),
			Report: func(err error) { g.faults = append(g.faults, err) },
		}))
	}
	if g.active = s; s.loaded {
		return s
	}
	var records []world.Record
	var changed []string
	holds := map[string]*fact{}
	for at, f := range g.ledger.facts {
		if at.scene == key {
			holds[at.key], records = f, append(records, f.record(at))
			if s.holds[at.key] != f {
				changed = append(changed, at.key)
			}
		}
	}
	for key := range s.holds {
		if holds[key] == nil {
			changed = append(changed, key)
		}
	}
	s.holds, s.loaded = holds, true
	return must(s, s.scene.Rewind(records, changed))
}

// must is for reading what the rules have written a moment ago.
func must[T any](value T, err error) T {
	if err != nil {
		panic(errors.Join(errors.New("solve: the rules cannot read their own records"), err))
	}
	return value
}

// load puts the world in a state.
func (g *game) load(from *state) {
	if g.from == from && g.untouched {
		return
	}
	for _, s := range g.stages {
		s.loaded, s.chance = false, nil
	}
	g.from, g.now, g.ledger.facts, g.ledger.owned = from, from.now, from.facts, false
	g.mail, g.scratch, g.sharedChanged, g.outcome = nil, from.scratch, false, outcome{}
	c := must(g.world.LoadCharacter(playerID, playerName, from.character))
	joining := from.character == nil
	if scene := g.goTo(c); joining {
		scene.Enter(g.player, g, 0, g.now)
	} else {
		scene.Resume(g.player, g, from.scratch, g.now)
	}
	g.untouched, g.warped = true, joining
}

// goTo returns the scene that a character is in, for the player to be put there.
func (g *game) goTo(c *world.Character) *world.Scene {
	g.stage, g.player, g.left = g.open(c.Key()), &world.Player{Character: c}, false
	return g.stage.scene
}

// begin returns the state of a fresh world that the player has just joined.
func (g *game) begin(seed uint64) (*state, outcome) {
	g.seed, g.firings = seed, 0
	g.load(&state{now: transcript.Dawn().Add(wire.Tick), facts: map[address]*fact{}})
	g.untouched, g.sharedChanged = false, true
	g.pass(0)
	next := g.state()
	return next, g.outcome
}

// play returns the state that a move leads to, and leaves the world in it. There is none if the
// player can find no way to where the move is made. From no state, the move is to join.
func (g *game) play(from *state, m *move, seed uint64) (*state, outcome) {
	if from == nil {
		return g.begin(seed)
	}
	g.load(from)
	route, found := g.route(m)
	if !found {
		return nil, outcome{refused: true}
	}
	g.untouched, g.done, g.seed, g.firings, g.outcome = false, false, seed, 0, outcome{}
	switch {
	case m.command != nil:
		g.do(m, route)
	case m.walker != "":
		s := g.stage
		for leg := s.scene.Leg(m.walker); g.stage == s && s.scene.Leg(m.walker) == leg && g.now.Sub(from.now) < longestWalk; {
			g.passSlowly(time.Second)
		}
	default:
		g.pass(m.wait)
	}
	next := g.state()
	if m.rest {
		next.rested = m.wait
	}
	return next, g.outcome
}

func (g *game) do(m *move, route walk) {
	if !m.free {
		g.now = g.now.Add(wire.Tick)
	}
	s, p := g.open(g.stage.key), g.player
	m.command.Seq = p.Seq + 1
	var takes time.Duration
	if s.scene.RealTime() {
		s.scene.Do(p, m.command, g.now)
	} else {
		takes = (s.scene.DoAlong(p, m.command, route, g.now) + wire.Tick - 1).Truncate(wire.Tick)
	}
	if m.free {
		return
	}
	timer, due := g.ledger.nextTimer()
	if len(route) > 0 && !hasZones(s.scene.Def) && (timer == "" || due.After(g.now.Add(takes))) {
		p.Hurry()
		g.now = g.now.Add(takes)
	}
	zones := p.Zones
	for g.pass(0); !g.done && g.player == p && g.now.Sub(g.from.now) < longestWalk; {
		if g.pass(wire.Tick); !m.stroll && !slices.Equal(zones, p.Zones) {
			g.doubts |= doubtZones
		}
	}
	g.pass(wire.Tick)
}

func hasZones(def *world.SceneDef) bool {
	for range def.Zones() {
		return true
	}
	return false
}

func (g *game) passSlowly(d time.Duration) {
	for range d / wire.Tick {
		g.pass(wire.Tick)
	}
}

// pass lets time go by, and stops only for timers.
func (g *game) pass(d time.Duration) {
	end := g.now.Add(d)
	for g.settle(); g.firings < maxFirings; g.firings++ {
		key, due := g.ledger.nextTimer()
		if key == "" || due.After(end) {
			break
		}
		if due.After(g.now) {
			g.now = due
		}
		g.timed = true
		g.open(key).scene.Fire(g.now)
		g.settle()
	}
	if g.firings == maxFirings {
		g.doubts |= doubtFirings
	}
	if key, _ := g.ledger.nextTimer(); key != "" || g.timed {
		g.doubts |= doubtTiming
	}
	g.now = end
	g.open(g.stage.key).scene.Tick(end)
	g.settle()
}

// settle carries word, and the player, from scene to scene.
func (g *game) settle() {
	for range maxRounds {
		for _, r := range g.mail {
			must(r, g.stages[r.Scene].scene.Receive(r))
		}
		switch g.mail = nil; {
		case g.left:
			scene := g.goTo(g.player.Character)
			scene.Enter(g.player, g, 0, g.now)
		case g.sharedChanged:
			g.sharedChanged = false
			for _, key := range g.watchers() {
				g.open(key).scene.SharedChanged(g.now)
			}
		default:
			return
		}
	}
}

// watchers returns the instances that notice a change of what scenes share.
func (g *game) watchers() []string {
	keys := map[string]bool{g.stage.key: true}
	for _, def := range g.world.Order {
		if _, defined := g.world.InstanceAt(def.ID); defined && def.Watchful() {
			keys[def.ID] = true
		}
	}
	for at := range g.ledger.facts {
		if s := g.stages[at.scene]; s != nil && s.scene.Def.Watchful() {
			keys[at.scene] = true
		}
	}
	return slices.Sorted(maps.Keys(keys))
}

// state returns the one that the world is in.
func (g *game) state() *state {
	c := g.player.Character
	scene := g.open(g.stage.key).scene
	if scene.RealTime() {
		g.doubts |= doubtAction
	}
	g.scratch = scene.Pause(g.player)
	g.ledger.owned = false
	return &state{now: g.now, scratch: g.scratch, character: must(json.Marshal(c)), facts: g.ledger.facts, region: g.region()}
}

func (g *game) traits() []world.Trait { return g.ledger.traitsOf(g.player.Character, g.scratch) }

// reached reports whether the last move has met the goal, and how the test failed, if it did.
func (g *game) reached() (bool, []error) {
	g.faults = nil
	return !g.left && g.open(g.stage.key).scene.Reached(g.player), g.faults
}

func (g *game) Tell(e *wire.Event) {
	switch e := e.GetKind().(type) {
	case *wire.Event_Done:
		g.done, g.refused = true, e.Done.GetRefused()
	case *wire.Event_Notice:
		g.guess.hear(e.Notice.GetText())
	case *wire.Event_Prompt:
		g.guess.hear(e.Prompt.GetText())
	case *wire.Event_Dialogue:
		g.guess.hear(e.Dialogue.GetSays())
	}
}

func (g *game) Moved(_ wire.Pose, teleport bool) { g.warped = g.warped || teleport }
func (g *game) Dressed(*wire.Profile)            {}
func (g *game) Left()                            { g.left = true }

func (g *game) Find(string) (world.Acquaintance, bool) { return world.Acquaintance{}, false }
func (g *game) Post(string, *wire.Event)               {}
