package wire

import (
	"slices"
	"testing"
)

func FuzzReport(f *testing.F) {
	for _, r := range []Report{{Frames: 7}, {Moved: true, Pose: Pose{X: -1, Yaw: 3}}, {Moved: true, Pose: Pose{Tilt: Tilt{1, 255}}}} {
		f.Add(r.Append(nil))
	}
	f.Fuzz(func(t *testing.T, packet []byte) {
		r, err := ParseReport(packet)
		if err != nil {
			return
		}
		if again, err := ParseReport(r.Append(nil)); err != nil || again != r {
			t.Errorf("%+v came back as %+v (%v)", r, again, err)
		}
		x, y, z := r.Pose.Metres()
		pose := PoseAt(x, y, z, r.Pose.Radians())
		if pose.Tilt = TiltOf(r.Pose.Angles()); pose != r.Pose {
			t.Errorf("by way of metres and radians, %+v became %+v", r.Pose, pose)
		}
	})
}

// FuzzFrames puts some players anywhere, and moves every third of them anywhere else.
func FuzzFrames(f *testing.F) {
	f.Add(uint8(20), uint8(1), int32(5), int32(0), int32(0), int32(-64), uint32(0), false)
	f.Add(uint8(200), uint8(90), int32(1<<31-1), int32(-1<<31), int32(128), int32(1<<31-1), uint32(0x01020304), true)
	f.Fuzz(func(t *testing.T, count, gap uint8, start, dx, dy, dz int32, turn uint32, teleport bool) {
		var (
			roster Roster
			steps  Steps
			near   []int32
			want   []Pose
		)
		roster.Reset(Pose{X: dz, Y: dx})
		steps.Reset(int(count) * (int(gap) + 1))
		for i := range int32(count) {
			slot, from := i*(int32(gap)+1), Pose{X: start, Y: -start, Z: start * i, Tilt: Tilt{Roll: uint8(turn>>24) & uint8(i)}}
			roster.Put(slot, from, true, nil)
			to := from
			if i%3 == 0 {
				to = Pose{from.X + dx, from.Y + dy, from.Z + dz, uint8(turn), Tilt{uint8(turn >> 8), uint8(turn >> 16)}}
				steps.Set(slot, from, to, teleport)
			}
			near, want = append(near, slot), append(want, to)
		}
		var crowd Crowd
		for _, frame := range [][]byte{roster.Append(AppendFrameHead(nil, PacketKeyFrame, 1)), steps.AppendMoves(AppendFrameHead(nil, PacketFrame, 2), near)} {
			if err := crowd.Apply(frame, nil); err != nil {
				t.Fatalf("%x: %v", frame, err)
			}
		}
		if got := slices.Collect(crowd.All()); !slices.EqualFunc(got, want, func(m Mover, p Pose) bool { return m.Pose == p }) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
