package model

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// component is the type of the numbers in an accessor, as WebGL names it.
type component uint32

const (
	signedByte    component = 5120
	unsignedByte  component = 5121
	signedShort   component = 5122
	unsignedShort component = 5123
	unsignedInt   component = 5125
	float         component = 5126
)

// size is in bytes, and 0 for a type that glTF does not have.
func (c component) size() int {
	switch c {
	case signedByte, unsignedByte:
		return 1
	case signedShort, unsignedShort:
		return 2
	case unsignedInt, float:
		return 4
	}
	return 0
}

func (c component) unsigned() bool {
	return c == unsignedByte || c == unsignedShort || c == unsignedInt
}

// width is the numbers in each of the accessor's elements, and 0 for types that geometry never has.
func (a *accessor) width() int {
	switch a.Type {
	case "SCALAR":
		return 1
	case "VEC2":
		return 2
	case "VEC3":
		return 3
	case "VEC4":
		return 4
	case "MAT4":
		return 16
	}
	return 0
}

// array is an accessor's elements, where they lie. All count of them are known to be within data.
type array struct {
	data                 []byte
	count, width, stride int
	component            component
	normalized           bool
}

// at returns number j of element i.
func (a *array) at(i, j int) float64 {
	data := a.data[i*a.stride:]
	var value, full float64
	switch a.component {
	case float:
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(data[4*j:])))
	case unsignedInt:
		return float64(binary.LittleEndian.Uint32(data[4*j:]))
	case unsignedShort:
		value, full = float64(binary.LittleEndian.Uint16(data[2*j:])), math.MaxUint16
	case signedShort:
		value, full = float64(int16(binary.LittleEndian.Uint16(data[2*j:]))), math.MaxInt16
	case unsignedByte:
		value, full = float64(data[j]), math.MaxUint8
	case signedByte:
		value, full = float64(int8(data[j])), math.MaxInt8
	}
	if a.normalized {
		return max(value/full, -1)
	}
	return value
}

// read fills into with element i.
func (a *array) read(i int, into []float64) {
	for j := range into {
		into[j] = a.at(i, j)
	}
}

func (a *array) point(i int) [3]float32 {
	return [3]float32{float32(a.at(i, 0)), float32(a.at(i, 1)), float32(a.at(i, 2))}
}

func (a *array) elementSize() int { return a.width * a.component.size() }

func (a *array) element(i int) []byte { return a.data[i*a.stride:][:a.elementSize()] }

// array returns the elements of an accessor, each of which must have width numbers.
func (g *gltf) array(i uint32, width int) (array, error) {
	source, err := pick(g.Accessors, i, "accessor")
	if err != nil {
		return array{}, err
	}
	if source.width() != width || source.Component.size() == 0 {
		return array{}, fmt.Errorf("accessor %d has the wrong type for its use", i)
	}
	a, ok := g.arrays[i]
	if !ok {
		if a, err = g.loadArray(source); err != nil {
			return array{}, fmt.Errorf("accessor %d: %w", i, err)
		}
		g.arrays[i] = a
	}
	return a, nil
}

func (g *gltf) loadArray(source *accessor) (array, error) {
	a := array{count: int(source.Count), width: source.width(), component: source.Component, normalized: source.Normalized}
	if source.View != nil {
		if err := g.bind(&a, *source.View, source.Offset); err != nil || source.Sparse == nil {
			return a, err
		}
	}
	// It has no data of its own, or some elements are to be replaced: it needs a copy, which admit has charged for.
	dense := a
	dense.data, dense.stride = make([]byte, a.count*a.elementSize()), a.elementSize()
	for i := 0; source.View != nil && i < a.count; i++ {
		copy(dense.element(i), a.element(i))
	}
	if source.Sparse == nil {
		return dense, nil
	}
	return dense, g.patch(dense, int(source.Sparse.Count), source.Sparse.Indices, source.Sparse.Values)
}

// patch replaces count elements of a, as a sparse accessor says.
func (g *gltf) patch(a array, count int, where, what sparsePart) error {
	indices := array{count: count, width: 1, component: where.Component}
	values := array{count: count, width: a.width, component: a.component}
	if !indices.component.unsigned() || count > a.count {
		return errors.New("its sparse indices have the wrong type or number")
	}
	if err := g.bind(&indices, where.View, where.Offset); err != nil {
		return err
	}
	if err := g.bind(&values, what.View, what.Offset); err != nil {
		return err
	}
	for i := range count {
		target := int(indices.at(i, 0))
		if target >= a.count {
			return fmt.Errorf("sparse index %d is out of range: there are %d elements", target, a.count)
		}
		copy(a.element(target), values.element(i))
	}
	return nil
}

// bind points an array at its data.
func (g *gltf) bind(a *array, view, offset uint32) error {
	data, err := g.view(view)
	if err != nil {
		return err
	}
	a.stride = max(int(g.Views[view].Stride), a.elementSize())
	room := len(data) - int(offset) - a.elementSize() // from the first element's start to the last's
	if a.count > 0 && (room < 0 || a.count-1 > room/a.stride) {
		return fmt.Errorf("its %d elements run past the end of buffer view %d", a.count, view)
	}
	a.data = data[min(int(offset), len(data)):]
	return nil
}
