package space

// frontier is a heap of what a search has still to look at, the shortest estimate first.
// It is written out because container/heap allocates for every push.
type frontier[T any] []estimate[T]

type estimate[T any] struct {
	of     T
	length float64
}

func (f *frontier[T]) push(v T, length float64) {
	*f = append(*f, estimate[T]{v, length})
	for h, i := *f, len(*f)-1; i > 0 && h[i].length < h[(i-1)/2].length; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
}

func (f *frontier[T]) pop() T {
	h, last := *f, len(*f)-1
	first := h[0].of
	h[0], *f = h[last], h[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && h[child+1].length < h[child].length {
			child++
		}
		if h[i].length <= h[child].length {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	return first
}
