package replica

import (
	"cmp"
	"slices"
)

// candidate is a player who may get a place in a view.
type candidate struct {
	rank float32 // the squared distance, less for one who has a place already
	slot int32
}

// rank takes member as 0 or 1.
func rank(me, other spot, member uint64) float32 {
	return me.distanceSquared(other) * (1 - (1-stickiness)*float32(int32(member)))
}

// oneIf compiles to no branch, which matters where half the tests go each way.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// nearest keeps, in place and in no order, the k candidates of lowest rank, of which there must be
// more than k, and returns the highest rank kept. Squared distances in a crowd are spread about
// evenly, so a histogram settles all but the few in one bin.
func (s *scratch) nearest(found []candidate, k int) ([]candidate, float32) {
	const bins = 256
	var worst float32
	for _, f := range found {
		if f.rank > worst {
			worst = f.rank
		}
	}
	scale := (bins - 1) / (worst + 1)
	var counts [bins]int32
	for _, f := range found {
		counts[uint8(f.rank*scale)]++
	}
	edge := 0
	for sum := int(counts[0]); sum < k; sum += int(counts[edge]) {
		edge++
	}
	n := 0
	s.edge = s.edge[:0]
	for _, f := range found {
		bin := int(f.rank * scale)
		if bin == edge {
			s.edge = append(s.edge, f)
		}
		found[n] = f
		n += oneIf(bin < edge)
	}
	slices.SortFunc(s.edge, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.slot, b.slot)) })
	return append(found[:n], s.edge[:k-n]...), float32(edge+1) / scale
}
