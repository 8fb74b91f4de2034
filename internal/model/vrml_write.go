package model

import "strconv"

// vrmlWriter builds the text that browsers are sent.
type vrmlWriter struct {
	bytes   []byte
	counted int
}

// growth returns how many bytes have been written since it was last called.
func (w *vrmlWriter) growth() int {
	grown := len(w.bytes) - w.counted
	w.counted = len(w.bytes)
	return grown
}

func (w *vrmlWriter) text(text string) { w.bytes = append(w.bytes, text...) }

// define names the node that comes next, unless the name is empty.
func (w *vrmlWriter) define(name string) {
	if name != "" {
		w.text("DEF " + name + " ")
	}
}

// field writes numbers with no more digits than a browser's geometry holds.
func (w *vrmlWriter) field(name string, numbers ...float64) {
	w.text(" " + name + " [")
	for _, number := range numbers {
		w.bytes = append(strconv.AppendFloat(w.bytes, number, 'g', -1, 32), ' ')
	}
	w.text("]")
}

func (w *vrmlWriter) whole(name string, numbers []int) {
	w.text(" " + name + " [")
	for _, number := range numbers {
		w.bytes = append(strconv.AppendInt(w.bytes, int64(number), 10), ' ')
	}
	w.text("]")
}

// copyNumbers writes those of the given fields that a node has, each with the given count of numbers.
func (w *vrmlWriter) copyNumbers(n *node, count int, fields ...string) {
	for _, field := range fields {
		if numbers := n.numbers(field); len(numbers) >= count {
			w.field(field, numbers[:count]...)
		}
	}
}

// copyFlags writes those of the given fields, all TRUE by default, that a node has turned off.
func (w *vrmlWriter) copyFlags(n *node, fields ...string) {
	for _, field := range fields {
		if !n.on(field) {
			w.text(" " + field + " FALSE")
		}
	}
}
