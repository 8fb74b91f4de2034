package board_test

import (
	"flag"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-worlds/diorama/internal/board"
)

const tick = 0.05

func TestMain(m *testing.M) {
	// The command line, which is read later, can choose otherwise.
	_, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")
	m.Run()
}

func cell(x, z int32) board.Cell { return board.Cell{X: x, Z: z} }

func arena(side int32) *board.Rails {
	return board.NewRails(board.Between(cell(-side, -side), cell(side, side)), func(board.Cell) bool { return false })
}

func start(rs *board.Rails, at board.Cell, h board.Heading, speed float64) *board.Rider {
	r, _ := rs.Add(at, h, true)
	r.Speed = speed
	return r
}

// untilCrash returns the first riders to crash.
func untilCrash(t *testing.T, rs *board.Rails) []*board.Rider {
	t.Helper()
	for range 1000 {
		if crashed := rs.Advance(tick); len(crashed) > 0 {
			return crashed
		}
	}
	t.Fatal("no one crashed")
	return nil
}

func TestHeadingsMatchYaws(t *testing.T) {
	for h := range board.West + 1 {
		yaw := cell(0, 0).Centre().YawTo(cell(0, 0).Along(h, 1).Centre())
		if board.HeadingOf(yaw) != h || board.HeadingOf(h.Yaw()+0.7) != h {
			t.Errorf("%v is at the yaw %v, and says %v", h, yaw, h.Yaw())
		}
	}
}

func TestLayerHoldsWhatIsPainted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		anywhere := func() board.Cell {
			return cell(rapid.Int32Range(-40, 40).Draw(t, "x"), rapid.Int32Range(-40, 40).Draw(t, "z"))
		}
		first := board.NewLayer(board.Between(anywhere(), anywhere()), 0)
		layer, want := first.Clone(), map[board.Cell]uint8{}
		for value := range uint8(5) {
			area := board.Between(anywhere(), anywhere())
			layer.Paint(area, func(board.Cell, uint8) uint8 { return value })
			for c := range area.Cells() {
				want[c] = value
			}
		}
		for c := range layer.Cells() {
			if layer.At(c) != want[c] || first.At(c) != 0 || !layer.Square(layer.ChunkOf(c)).Holds(c) {
				t.Fatalf("%v holds %d, not %d, and %d in the layer that was cloned", c, layer.At(c), want[c], first.At(c))
			}
		}
	})
}

func TestWayGoesRoundWalls(t *testing.T) {
	search := board.Search{Area: board.Between(cell(0, 0), cell(4, 4))}
	free := func(c board.Cell) bool { return c.X != 2 || c.Z == 4 }
	way, found := search.Way(cell(0, 0), cell(4, 0), 12, free)
	at := cell(0, 0)
	for _, h := range way {
		if at = at.Along(h, 1); !free(at) {
			t.Fatalf("%v leads through the wall", way)
		}
	}
	if !found || len(way) != 12 || at != cell(4, 0) {
		t.Errorf("the way is %v", way)
	}
	if _, found := search.Way(cell(0, 0), cell(4, 0), 11, free); found {
		t.Error("a way is longer than its limit")
	}
}

// A turn that is up to Rewind late leaves the rider and its trail as one that was in time does, even
// if the rider has met a wall meanwhile.
func TestLateTurnsAreMadeWhereTheyWereMeant(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		speed, wall := rapid.Float64Range(2, 40).Draw(t, "speed"), rapid.Int32Range(6, 12).Draw(t, "wall")
		turns := []board.Turn{{To: board.East, At: new(cell(0, -5))}, {To: board.South, At: new(cell(rapid.Int32Range(1, 3).Draw(t, "x"), -5))}}
		ride := func(late float64) (*board.Rails, *board.Rider) {
			rs := board.NewRails(board.Between(cell(-200, -200), cell(200, 200)), func(c board.Cell) bool { return c.Z == -wall })
			r, sent := start(rs, cell(0, 0), board.North, speed), 0
			for now := 0.0; now < 8/speed+0.5; now += tick {
				for ; sent < len(turns) && now >= float64(5+turns[sent].At.X)/speed+late; sent++ {
					r.Turns = append(r.Turns, turns[sent])
				}
				if len(rs.Advance(tick)) > 0 {
					t.Fatalf("it crashed at %v", r.Position())
				}
			}
			return rs, r
		}
		early, want := ride(-1)
		late, got := ride(rapid.Float64Range(0, board.Rewind-2*tick).Draw(t, "late"))
		if !slices.Equal(got.Corners, want.Corners) || got.Position().Distance(want.Position()) > 1e-6 {
			t.Fatalf("it is at %v by %v, and not at %v by %v", got.Position(), got.Corners, want.Position(), want.Corners)
		}
		for c := range board.Between(cell(-1, -13), cell(4, -4)).Cells() {
			if late.Free(c) != early.Free(c) && c != want.Cell() && c != got.Cell() {
				t.Fatalf("the trails differ at %v", c)
			}
		}
	})
}

func TestTurnThatIsTooLateIsMadeAtTheNextCentre(t *testing.T) {
	rs := arena(50)
	r := start(rs, cell(0, 0), board.North, 10)
	rs.Advance(1.02)
	r.Turns = []board.Turn{{To: board.South, Number: 1}, {To: board.West, At: new(cell(0, -2)), Number: 2}}
	if rs.Advance(0.2); !slices.Equal(r.Corners, []board.Cell{cell(0, 0), cell(0, -11)}) || r.Steered != 2 || math.Abs(r.Distance()-1.2) > 1e-6 {
		t.Errorf("it has come %v past %v, and dealt with turn %d", r.Distance(), r.Corners, r.Steered)
	}
}

func TestRidersThatMeetBothCrash(t *testing.T) {
	for name, other := range map[string]struct {
		at      board.Cell
		heading board.Heading
		speed   float64
	}{
		"head on, in one cell":  {cell(0, -10), board.South, 10},
		"head on, at an edge":   {cell(0, -11), board.South, 10},
		"head on, at two paces": {cell(0, -11), board.South, 17},
		"from the side":         {cell(5, -5), board.West, 10},
	} {
		rs := arena(20)
		a, b := start(rs, cell(0, 0), board.North, 10), start(rs, other.at, other.heading, other.speed)
		if crashed := untilCrash(t, rs); len(crashed) != 2 || a.Met != board.HeadOn || b.Met != board.HeadOn || a.By != b || b.By != a {
			t.Errorf("%s: %d crashed, into %v and %v", name, len(crashed), a.Met, b.Met)
		}
	}
}

func TestTrailStopsOthersUntilItsRiderIsGone(t *testing.T) {
	rs := arena(20)
	first, second := start(rs, cell(0, 0), board.North, 10), start(rs, cell(8, -3), board.West, 10)
	if crashed := untilCrash(t, rs); !slices.Equal(crashed, []*board.Rider{second}) || second.Met != board.Trail || second.By != first {
		t.Fatalf("%d crashed, into %v", len(crashed), second.Met)
	}
	undo := rs.Remove(first)
	if !rs.Free(cell(0, -3)) {
		t.Error("a trail outlasts its rider")
	}
	if undo(); untilCrash(t, rs)[0] != first || first.Met != board.Wall || first.Cell() != cell(0, -20) || rs.Free(cell(0, -3)) {
		t.Errorf("the first rider met %v at %v", first.Met, first.Cell())
	}
}

// Whatever they are told, riders fill exactly the cells that their corners say, and never share one.
func TestTrailsAreTheirCorners(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rs := arena(8)
		for i := range int32(4) {
			start(rs, cell(3*i-5, 0), board.Heading(i), rapid.Float64Range(1, 30).Draw(t, "speed"))
		}
		for range 60 {
			r := rapid.SampledFrom(rs.Riders).Draw(t, "rider")
			turn := board.Turn{To: board.Heading(rapid.IntRange(0, 3).Draw(t, "to"))}
			if rapid.Bool().Draw(t, "named") {
				turn.At = new(r.Cell().Along(r.Heading, rapid.Int32Range(-4, 2).Draw(t, "at")))
			}
			r.Turns = append(r.Turns, turn)
			rs.Advance(tick)
		}
		owners := map[board.Cell]*board.Rider{}
		for _, r := range rs.Riders {
			path := append(slices.Clone(r.Corners), r.Cell())
			for i := range r.Corners {
				for c := range board.Between(path[i], path[i+1]).Cells() {
					if owners[c] != nil && owners[c] != r {
						t.Fatalf("two trails cross at %v", c)
					}
					owners[c] = r
				}
			}
		}
		for c := range board.Between(cell(-9, -9), cell(9, 9)).Cells() {
			if rs.Owner(c) != owners[c] {
				t.Fatalf("%v is filled by %v, but on the trail of %v", c, rs.Owner(c), owners[c])
			}
		}
	})
}
