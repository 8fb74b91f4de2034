package world

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-worlds/diorama/internal/words"
)

// decodeOptions reads an object that an author wrote over the defaults in target, and words its
// errors for that author.
func decodeOptions(data []byte, target any) error {
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	err := d.Decode(target)
	if err == nil {
		return nil
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		name := "the options"
		if path := strings.Split(mismatch.Field, "."); mismatch.Field != "" {
			name = path[len(path)-1]
		}
		return fmt.Errorf("%s must be %s", name, describeType(mismatch.Type))
	}
	if quoted, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		name, _ := strconv.Unquote(quoted)
		return unknownOption(name, target)
	}
	return err
}

func unknownOption(name string, target any) error {
	return fmt.Errorf("there is no option %q%s", name, words.Hint(name, slices.Values(optionNames(reflect.TypeOf(target)))))
}

func describeType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text"
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Int64:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	case reflect.Slice:
		return "a list"
	default:
		return "an object, in { }"
	}
}

// optionNames returns the JSON names of the fields in a type, however deep.
func optionNames(t reflect.Type) (names []string) {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return optionNames(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name != "-" && (name != "" || field.Anonymous) {
				names = append(append(names, name), optionNames(field.Type)...)
			}
		}
	}
	return names
}

// Ordered is a JSON object that keeps the order in which the author wrote it.
type Ordered[T any] []Entry[T]

// Entry is a member of an [Ordered].
type Entry[T any] struct {
	Key   string
	Value T
}

// UnmarshalJSON implements [json.Unmarshaler].
func (o *Ordered[T]) UnmarshalJSON(data []byte) error {
	d := json.NewDecoder(bytes.NewReader(data))
	if open, _ := d.Token(); open != json.Delim('{') {
		return &json.UnmarshalTypeError{Type: reflect.TypeFor[struct{}]()}
	}
	for d.More() {
		key, err := d.Token()
		if err != nil {
			return err
		}
		entry := Entry[T]{Key: fmt.Sprint(key)}
		if err := d.Decode(&entry.Value); err != nil {
			if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
				return fmt.Errorf("%s must be %s", entry.Key, describeType(mismatch.Type))
			}
			return err
		}
		*o = append(*o, entry)
	}
	return nil
}

// Get returns the value of a key, or nil.
func (o Ordered[T]) Get(key string) *T {
	for i := range o {
		if o[i].Key == key {
			return &o[i].Value
		}
	}
	return nil
}

// Keys yields the keys in order.
func (o Ordered[T]) Keys() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, entry := range o {
			if !yield(entry.Key) {
				return
			}
		}
	}
}

// Handler is a function that a script gave at load, or one that a Go program added.
type Handler struct {
	// Index is the function's number, which is the same in every VM of a script.
	Index int
	// Native, when set, runs in place of a script's function.
	Native func(*Tx, *Event) error
}

// UnmarshalJSON implements [json.Unmarshaler].
func (h *Handler) UnmarshalJSON(data []byte) error {
	var ref struct {
		Index *int `json:"$handler"`
	}
	if json.Unmarshal(data, &ref) != nil || ref.Index == nil {
		return fmt.Errorf("%.40s stands where a function should", data)
	}
	h.Index = *ref.Index
	return nil
}

// defaults is the state that a definition starts with.
type defaults State

func (d *defaults) UnmarshalJSON(data []byte) error {
	var values map[string]json.RawMessage
	if json.Unmarshal(data, &values) != nil {
		return errors.New("state must be an object, in { }")
	}
	*d = defaults{}
	for key, value := range values {
		if bytes.Contains(value, []byte(`{"$handler":`)) {
			return fmt.Errorf("state.%s holds a function, which cannot be saved", key)
		}
		(*d)[key] = string(value)
	}
	return nil
}
