package host_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/socket"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/wire"
)

const yardScript = `
import { world } from "diorama";
const yard = world.scene("yard", { size: [400, 400], spawn: [0, 0, 0] });
yard.decoration({ at: [0, 0, -2], shape: "box", size: [20, 3, 0.1] });
yard.portal("gate", { at: [4, 0, 0], to: "lane" });
yard.thing("mud", { at: [0, 0, 1], solid: false, actions: { enter: ({ player }) => (player.speed = 1) } });
world.scene("lane").portal("gate", { at: [0, 0, 10], to: "yard" });
`

func load(t testing.TB, code string) *script.Program {
	source, err := script.InFS(fstest.MapFS{"world.ts": {Data: []byte(code)}}, "test")
	check(t, err)
	program, err := script.Load(source, script.Options{})
	check(t, err)
	t.Cleanup(program.Close)
	return program
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// yard is a world on a simulated clock, whose players report their own movement.
type yard struct {
	*transcript.Rig
	t *testing.T
}

func newYard(t *testing.T) yard {
	rig, err := transcript.NewRig(t.Context(), load(t, yardScript))
	check(t, err)
	t.Cleanup(func() { check(t, rig.Close()) })
	return yard{rig, t}
}

func (y yard) join(name string) *transcript.Player {
	p := y.Player(name)
	check(y.t, p.Connect())
	y.pass(wire.Tick)
	return p
}

func (y yard) pass(d time.Duration) { check(y.t, y.Pass(d)) }

func places(p *transcript.Player) (all []*wire.Place) {
	for _, e := range p.Events {
		if e.GetPlace() != nil {
			all = append(all, e.GetPlace())
		}
	}
	return all
}

// walk reports so many steps from where the host last put the player, and returns the last pose sent.
func (y yard) walk(p *transcript.Player, steps int, dx, dz float64) (to wire.Pose) {
	from := places(p)[len(places(p))-1]
	for i := 1.0; i <= float64(steps); i++ {
		to = wire.PoseAt(float64(from.GetAt().GetX())+i*dx, 0, float64(from.GetAt().GetZ())+i*dz, 0)
		p.Report(from.GetEpoch(), to)
		y.pass(wire.ReportEvery)
	}
	return to
}

// seenBy returns the other players in a player's mirror.
func seenBy(p *transcript.Player) map[string]wire.Pose {
	seen := map[string]wire.Pose{}
	for m := range p.Crowd.All() {
		if name := m.Profile.GetName(); name != p.Name {
			seen[name] = m.Pose
		}
	}
	return seen
}

func TestLateJoinersSeeWhatEveryoneSees(t *testing.T) {
	y := newYard(t)
	ann, bob := y.join("Ann"), y.join("Bob")
	at := y.walk(ann, 10, -0.2, 0.3)
	for _, p := range []*transcript.Player{bob, y.join("Cy")} {
		if got := seenBy(p)["Ann"]; got != at {
			t.Errorf("%s sees Ann at %v, want %v", p.Name, got, at)
		}
	}
	if len(places(ann)) != 1 {
		t.Errorf("an honest walk was corrected: %v", places(ann))
	}
}

func TestPlayersPassOutOfSightAndNeverReturnOnceGone(t *testing.T) {
	y := newYard(t)
	ann, bob := y.join("Ann"), y.join("Bob")
	y.walk(ann, 200, 0, 0.4)
	if seen := seenBy(bob); len(seen) > 0 {
		t.Errorf("Bob sees %v beyond his horizon", seen)
	}
	cy := y.join("Cy")
	cy.Report(places(cy)[0].GetEpoch(), wire.PoseAt(0, 0, 1, 0))
	check(t, cy.Disconnect())
	y.pass(time.Second)
	for range 100 {
		if y.pass(wire.Tick); len(seenBy(bob)) > 0 {
			t.Fatalf("Bob sees %v", seenBy(bob))
		}
	}
}

func TestAStalledClientSeesThePresentAndNoBacklog(t *testing.T) {
	y := newYard(t)
	ann, bob := y.join("Ann"), y.join("Bob")
	bob.Peer.Stalled = true
	at := y.walk(ann, 120, 0, 0.4)
	bob.Peer.Stalled = false
	y.pass(wire.Tick)
	if got := seenBy(bob)["Ann"]; got.Z > at.Z*2/3 {
		t.Errorf("frames went on being queued until Ann was at %v", got)
	}
	if y.pass(wire.Tick); seenBy(bob)["Ann"] != at {
		t.Errorf("Bob sees Ann at %v, want %v", seenBy(bob)["Ann"], at)
	}
}

func TestImpossibleMovesAreCorrectedAndUnseen(t *testing.T) {
	for name, cheat := range map[string]func(yard, *transcript.Player) wire.Pose{
		"through a wall": func(y yard, p *transcript.Player) wire.Pose { return y.walk(p, 10, 0, -0.4) },
		"too fast":       func(y yard, p *transcript.Player) wire.Pose { return y.walk(p, 50, 0, 0.6) },
		"after being slowed": func(y yard, p *transcript.Player) wire.Pose {
			_, err := p.Type("enter mud")
			check(y.t, err)
			return y.walk(p, 50, 0, 0.4)
		},
	} {
		t.Run(name, func(t *testing.T) {
			y := newYard(t)
			ann, bob := y.join("Ann"), y.join("Bob")
			claimed := cheat(y, ann)
			// Reports from before the correction are ignored, so there is just one.
			if len(places(ann)) != 2 {
				t.Fatalf("places: %v", places(ann))
			}
			if seen, put := seenBy(bob)["Ann"], places(ann)[1].GetAt(); seen == claimed || seen != wire.PoseAt(0, 0, float64(put.GetZ()), 0) {
				t.Errorf("Bob sees Ann at %v, and she was put back to %v", seen, put)
			}
		})
	}
}

func TestWalkingIntoAPortalCrossesIt(t *testing.T) {
	y := newYard(t)
	ann, bob := y.join("Ann"), y.join("Bob")
	y.walk(ann, 12, 0.4, 0) // the last reports are still on their way when she crosses
	if !slices.Contains(ann.Lines, "== lane ==") || len(places(ann)) != 2 || len(seenBy(bob)) > 0 {
		t.Errorf("Ann read %q and was put at %v; Bob sees %v", ann.Lines, places(ann), seenBy(bob))
	}
}

func TestAMalformedPacketDropsItsSenderOnly(t *testing.T) {
	for _, packet := range [][]byte{{}, {9}, {wire.PacketReport, 1}, {wire.PacketMessage}, {wire.PacketMessage, 0xff}} {
		y := newYard(t)
		ann, bob := y.join("Ann"), y.join("Bob")
		peer := ann.Peer
		peer.Send(packet)
		y.pass(3 * wire.Tick)
		if peer.Code != socket.CloseBadData || !strings.Contains(peer.Reason, "malformed") || bob.Peer == nil || len(seenBy(bob)) > 0 {
			t.Errorf("after %v: closed with %d %q; Bob sees %v", packet, peer.Code, peer.Reason, seenBy(bob))
		}
	}
}

func TestAFloodOfChatIsRefusedForAWhile(t *testing.T) {
	y := newYard(t)
	ann, refused := y.join("Ann"), 0
	for i := range 100 {
		ok, err := ann.Type(fmt.Sprint("say ", i))
		if check(t, err); !ok {
			refused++
		}
	}
	y.pass(time.Second)
	if ok, _ := ann.Type("say sorry"); !ok || refused == 0 || refused > 40 {
		t.Errorf("%d of 100 were refused, and a later one said: %v", refused, ok)
	}
}

func TestARepeatedCommandIsToldHowItEnded(t *testing.T) {
	y := newYard(t)
	ann := y.join("Ann")
	line := func(text string) *wire.Command {
		return &wire.Command{Kind: &wire.Command_Line{Line: &wire.Line{Text: text}}}
	}
	refused, nonsense, unfinished, done := line("confirm"), line("xyzzy"), line("go south 100"), line("say hello")
	for _, c := range []*wire.Command{refused, nonsense, unfinished, done} {
		check(t, ann.Send(c))
	}
	y.pass(time.Second)
	check(t, y.Restart(nil))
	ann.Lines = nil
	for c, want := range map[*wire.Command]bool{refused: false, nonsense: false, unfinished: false, done: true} {
		if ok, err := ann.Do(c); err != nil || ok != want || len(ann.Lines) > 0 {
			t.Errorf("%v again: %v, %v, %q", c, ok, err, ann.Lines)
		}
	}
}

func TestReportsThatPileUpWhileASceneIsHeldAreBelieved(t *testing.T) {
	const hold = 4 * time.Second
	for stride, wantPlaces := range map[float64]int{0.4: 1, 0.8: 2} {
		y := newYard(t)
		ann := y.join("Ann")
		for i := range hold / wire.ReportEvery {
			ann.Report(places(ann)[0].GetEpoch(), wire.PoseAt(0, 0, float64(i+1)*stride, 0))
		}
		y.pass(10_000 * hold) // in steps of one hold
		if len(places(ann)) != wantPlaces {
			t.Errorf("with strides of %v m, places: %v", stride, places(ann))
		}
	}
}
