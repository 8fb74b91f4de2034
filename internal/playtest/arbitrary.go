package playtest

import (
	"math"
	"math/rand/v2"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// Pick returns one of some values.
func Pick[T any](dice *rand.Rand, from ...T) T { return from[dice.IntN(len(from))] }

// Fill gives a message any content that its encoding allows. Numbers are mostly small, and otherwise
// at the edges of their types. Text is asked for by the name of its field.
func Fill(m protoreflect.Message, dice *rand.Rand, text func(field string) string) {
	filler{dice, text}.fill(m, 6)
}

type filler struct {
	dice *rand.Rand
	text func(field string) string
}

func (f filler) fill(m protoreflect.Message, depth int) {
	fields, chosen := m.Descriptor().Fields(), map[protoreflect.OneofDescriptor]protoreflect.FieldDescriptor{}
	for i := range fields.Len() {
		field := fields.Get(i)
		if oneof := field.ContainingOneof(); oneof != nil && !oneof.IsSynthetic() {
			if chosen[oneof] == nil {
				chosen[oneof] = oneof.Fields().Get(f.dice.IntN(oneof.Fields().Len()))
			}
			if chosen[oneof] != field {
				continue
			}
		} else if f.dice.IntN(6) == 0 {
			continue
		}
		switch {
		case field.IsMap() || depth == 0:
		case field.IsList():
			list := m.Mutable(field).List()
			for range f.dice.IntN(depth) {
				list.Append(f.value(field, list.NewElement(), depth))
			}
		default:
			m.Set(field, f.value(field, m.NewField(field), depth))
		}
	}
}

func (f filler) value(field protoreflect.FieldDescriptor, zero protoreflect.Value, depth int) protoreflect.Value {
	whole, fraction := f.dice.Int64N(5), f.dice.Float64()*40-20
	if f.dice.IntN(5) == 0 {
		whole = Pick[int64](f.dice, -1, 17, 2048, 1<<16, math.MaxInt32, math.MinInt32, math.MaxInt64, math.MinInt64)
		fraction = Pick(f.dice, 0, 1e-40, 1e4, 3e38, -3e38, math.Inf(1), math.Inf(-1), math.NaN())
	}
	switch zero.Interface().(type) {
	case bool:
		return protoreflect.ValueOf(f.dice.IntN(2) == 0)
	case protoreflect.EnumNumber:
		return protoreflect.ValueOf(protoreflect.EnumNumber(whole + f.dice.Int64N(2)))
	case int32:
		return protoreflect.ValueOf(int32(whole))
	case int64:
		return protoreflect.ValueOf(whole)
	case uint32:
		return protoreflect.ValueOf(uint32(whole))
	case uint64:
		return protoreflect.ValueOf(uint64(whole))
	case float32:
		return protoreflect.ValueOf(float32(fraction))
	case float64:
		return protoreflect.ValueOf(fraction)
	case string:
		return protoreflect.ValueOf(f.text(string(field.Name())))
	case []byte:
		return protoreflect.ValueOf([]byte(f.text(string(field.Name()))))
	}
	f.fill(zero.Message(), depth-1)
	return zero
}
