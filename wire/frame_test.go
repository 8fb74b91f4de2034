package wire

import (
	"encoding/hex"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"
	"pgregory.net/rapid"
)

var update = flag.Bool("update", false, "rewrite the frames in testdata")

// goldenFrame is a frame and the whole view after it. The browser's decoder reads the same file.
type goldenFrame struct {
	About  string        `json:"about"`
	Hex    string        `json:"hex"`
	Movers []goldenMover `json:"movers"`
}

type goldenMover struct {
	Slot int32    `json:"slot"`
	Name string   `json:"name"`
	Hue  uint32   `json:"hue"`
	Pose [4]int32 `json:"pose"`
	Near bool     `json:"near"`
	Tilt [2]uint8 `json:"tilt,omitzero"`
}

func encodedProfile(name string, hue uint32) []byte {
	b, _ := proto.Marshal(&Profile{Name: name, Hue: hue})
	return b
}

func sampleFrames() (frames []goldenFrame) {
	var (
		steps  Steps
		roster Roster
		near   []int32
	)
	poses := make([]Pose, 400)
	add := func(about string, kind byte, build func()) {
		steps.Reset(len(poses))
		roster.Reset(Pose{X: -1000, Z: 250})
		before := slices.Clone(near)
		build()
		head := AppendFrameHead(nil, kind, uint16(65533+len(frames)))
		frames = append(frames, goldenFrame{About: about, Hex: hex.EncodeToString(roster.Append(steps.AppendMoves(head, before)))})
	}
	move := func(slot, dx, dy, dz int32, yaw uint8, teleport bool) {
		from := poses[slot]
		poses[slot] = Pose{from.X + dx, from.Y + dy, from.Z + dz, yaw, from.Tilt}
		steps.Set(slot, from, poses[slot], teleport)
	}
	add("eighteen near players and a far one appear", PacketKeyFrame, func() {
		for slot := range int32(18) {
			poses[slot] = Pose{X: slot*150 - 1200, Z: -slot * 7}
			roster.Put(slot, poses[slot], true, encodedProfile(string('A'+slot), uint32(slot*20)))
			near = append(near, slot)
		}
		roster.Put(300, Pose{X: 9000, Y: 120, Z: -9000, Yaw: 200}, false, encodedProfile("Zoë <b>", 359))
	})
	add("the three short steps", PacketFrame, func() {
		move(0, 63, 0, -64, 0, false)
		move(1, -64, 0, 63, 255, false)
		move(7, -1, -128, 1, 64, false)
	})
	add("two groups skipped, a long step and a teleport", PacketFrame, func() {
		move(16, 64, 0, 0, 1, false)
		move(17, -200000, 3000, 200000, 2, true)
	})
	add("a heartbeat", PacketFrame, func() {})
	add("a step, two drops, a near player turned far and a far one near", PacketFrame, func() {
		move(9, 5, 0, 5, 0, false)
		roster.Drop(0)
		roster.Drop(3)
		roster.Put(2, Pose{X: 1, Y: 2, Z: 3, Yaw: 4}, false, nil)
		poses[300] = Pose{X: 500, Z: 500, Yaw: 7}
		roster.Put(300, poses[300], true, nil)
		near = append(slices.Concat(near[1:2], near[4:]), 300)
	})
	add("steps follow the new order", PacketFrame, func() {
		move(4, 1, 0, 0, 0, false)
		move(300, 0, 0, -1, 7, false)
	})
	add("a key frame with a kept profile and a reused slot", PacketKeyFrame, func() {
		roster.Put(0, Pose{X: 10, Z: 10}, true, nil)
		roster.Put(3, Pose{X: 20, Z: 20}, true, encodedProfile("New", 0))
	})
	add("a key frame with no one", PacketKeyFrame, func() {})
	return frames
}

// flightFrames are kept apart from the rest, which show that walkers pay nothing for tilts.
func flightFrames() []goldenFrame {
	var (
		steps  Steps
		roster Roster
	)
	poses := []Pose{{Y: 900, Tilt: Tilt{Pitch: 250}}, {X: 100}, {Z: 200, Yaw: 9, Tilt: Tilt{3, 128}}}
	put := func(kind byte, slots ...int32) string {
		roster.Reset(Pose{})
		for _, slot := range slots {
			roster.Put(slot, poses[slot], true, encodedProfile(string('A'+slot), 0))
		}
		return hex.EncodeToString(roster.Append(AppendFrameHead(nil, kind, 0)))
	}
	move := func(teleport bool, to ...Pose) string {
		steps.Reset(len(poses))
		for slot, pose := range to {
			steps.Set(int32(slot), poses[slot], pose, teleport)
			poses[slot] = pose
		}
		return hex.EncodeToString(steps.AppendMoves(AppendFrameHead(nil, PacketFrame, 0), []int32{0, 1, 2}))
	}
	frames := []goldenFrame{
		{About: "two flyers and a walker appear", Hex: put(PacketKeyFrame, 0, 1, 2)},
		{About: "a short step keeps the tilt, and a long one changes it", Hex: move(false,
			Pose{Y: 910, Z: 60, Tilt: Tilt{Pitch: 250}}, Pose{X: 130, Y: 20, Tilt: Tilt{255, 1}}, Pose{Z: 400, Yaw: 9, Tilt: Tilt{3, 128}})},
		{About: "a teleport rights a flyer", Hex: move(true, Pose{X: -5000})},
	}
	poses[2].Tilt = Tilt{}
	return append(frames, goldenFrame{About: "a put with no tilt is upright", Hex: put(PacketFrame, 2)})
}

func TestGoldenFrames(t *testing.T) {
	checkGolden(t, "testdata/frames.json", sampleFrames())
	checkGolden(t, "testdata/flight.json", flightFrames())
}

func checkGolden(t *testing.T, file string, frames []goldenFrame) {
	t.Helper()
	var crowd Crowd
	for i, f := range frames {
		packet, _ := hex.DecodeString(f.Hex)
		if err := crowd.Apply(packet, nil); err != nil {
			t.Fatalf("%s: %v", f.About, err)
		}
		frames[i].Movers = []goldenMover{}
		for m := range crowd.All() {
			pose := [4]int32{m.Pose.X, m.Pose.Y, m.Pose.Z, int32(m.Pose.Yaw)}
			frames[i].Movers = append(frames[i].Movers, goldenMover{m.Slot, m.Profile.GetName(), m.Profile.GetHue(), pose, m.Near, [2]uint8{m.Pose.Pitch, m.Pose.Roll}})
		}
	}
	got := []byte("[")
	for i, f := range frames {
		line, _ := json.Marshal(f)
		if i > 0 {
			got = append(got, ',')
		}
		got = append(append(got, '\n'), line...)
	}
	got = append(got, "\n]\n"...)
	if *update {
		if err := os.WriteFile(file, got, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, _ := os.ReadFile(file); string(got) != string(want) {
		t.Errorf("%s differs; if the format is meant to change, run with -update", file)
	}
}

func TestAnyStepArrivesExactly(t *testing.T) {
	axis := rapid.OneOf(rapid.Int32Range(-130, 130), rapid.Int32Range(-1e6, 1e6))
	tilt := rapid.OneOf(rapid.Just(Tilt{}), rapid.Make[Tilt]())
	pose := rapid.Custom(func(t *rapid.T) Pose {
		return Pose{axis.Draw(t, "x"), axis.Draw(t, "y"), axis.Draw(t, "z"), rapid.Uint8().Draw(t, "yaw"), tilt.Draw(t, "tilt")}
	})
	rapid.Check(t, func(t *rapid.T) {
		poses := rapid.SliceOfN(pose, 1, 40).Draw(t, "poses")
		var (
			crowd  Crowd
			roster Roster
			steps  Steps
			near   []int32
		)
		steps.Reset(len(poses))
		for i, from := range poses {
			near = append(near, int32(i))
			roster.Put(int32(i), from, true, nil)
			if rapid.Bool().Draw(t, "moves") {
				poses[i] = pose.Draw(t, "to")
				steps.Set(int32(i), from, poses[i], rapid.Bool().Draw(t, "teleport"))
			}
		}
		for _, frame := range [][]byte{
			roster.Append(AppendFrameHead(nil, PacketKeyFrame, 0)),
			steps.AppendMoves(AppendFrameHead(nil, PacketFrame, 1), near),
		} {
			if err := crowd.Apply(frame, nil); err != nil {
				t.Fatal(err)
			}
		}
		var got []Pose
		for m := range crowd.All() {
			got = append(got, m.Pose)
		}
		if !slices.Equal(got, poses) {
			t.Fatalf("decoded %v, want %v", got, poses)
		}
	})
}

func TestReportsRoundTrip(t *testing.T) {
	for _, want := range []Report{
		{Frames: 65535},
		{Frames: 2, Moved: true, Epoch: 9, Pose: PoseAt(-1.5, 0.25, 300, -1)},
		{Moved: true, Pose: Pose{Y: 700, Tilt: TiltOf(-0.5, 3)}},
	} {
		packet := want.Append(nil)
		if got, err := ParseReport(packet); err != nil || got != want {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
		if _, err := ParseReport(packet[:len(packet)-1]); err == nil {
			t.Errorf("a truncated %v was accepted", want)
		}
	}
}

func FuzzCrowd(f *testing.F) {
	frames := append(sampleFrames(), flightFrames()...)
	first, _ := hex.DecodeString(frames[0].Hex)
	for _, frame := range frames {
		packet, _ := hex.DecodeString(frame.Hex)
		f.Add(packet)
	}
	f.Fuzz(func(t *testing.T, packet []byte) {
		var crowd Crowd
		if err := crowd.Apply(first, nil); err != nil {
			t.Fatal(err)
		}
		if crowd.Apply(packet, nil) == nil && len(crowd.bySlot) > maxSlot {
			t.Fatalf("%d slots", len(crowd.bySlot))
		}
	})
}
