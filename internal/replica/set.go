package replica

import "math/bits"

// set is a set of slots, a bit for each.
type set []uint64

// fit makes room for so many slots.
func (s *set) fit(slots int) {
	if words := (slots + 63) / 64; words > len(*s) {
		*s = append(*s, make(set, words-len(*s))...)
	}
}

func (s set) has(slot int32) bool { return s.bit(slot) != 0 }

func (s set) bit(slot int32) uint64 { return s[slot>>6] >> (slot & 63) & 1 }

func (s set) add(slot int32) { s[slot>>6] |= 1 << (slot & 63) }

func (s set) remove(slot int32) {
	if int(slot>>6) < len(s) {
		s[slot>>6] &^= 1 << (slot & 63)
	}
}

// appendTo appends the slots in rising order.
func (s set) appendTo(slots []int32) []int32 {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			slots = append(slots, lowest(i, word))
		}
	}
	return slots
}

// lowest returns the first slot in the i-th word of a set.
func lowest(i int, word uint64) int32 { return int32(i<<6 + bits.TrailingZeros64(word)) }
