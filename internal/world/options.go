package world

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-worlds/diorama/internal/words"
)

// decodeOptions reads an object that an author wrote over the defaults in target, and words its
// errors for that author.
func decodeOptions(data []byte, target any) error {
	err := decodeStrictly(data, target)
	if err == nil {
		return nil
	}
	_, worded := mend(data, reflect.TypeOf(target), "the options")
	return cmp.Or(worded, err)
}

func decodeStrictly(data []byte, target any) error {
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	return d.Decode(target)
}

// mend returns all that keeps a value from being read into a type, and what is left of the value
// without that, which may be nothing.
func mend(data json.RawMessage, t reflect.Type, name string) (json.RawMessage, error) {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	target := reflect.New(t).Interface()
	err := decodeStrictly(data, target)
	if err == nil {
		return data, nil
	}
	var (
		members  Ordered[json.RawMessage]
		elements []json.RawMessage
	)
	isObject, isList := json.Unmarshal(data, &members) == nil, json.Unmarshal(data, &elements) == nil
	_, opaque := target.(json.Unmarshaler)
	switch ordered, isOrdered := target.(interface{ valueType() reflect.Type }); {
	case isObject && members.Get("$unwritable") != nil:
	case isOrdered && isObject:
		return mendMembers(members, anyName(ordered.valueType()))
	case opaque:
	case t.Kind() == reflect.Map && isObject:
		return mendMembers(members, anyName(t.Elem()))
	case t.Kind() == reflect.Struct && isObject:
		return mendMembers(members, optionsOf(t).match)
	case t.Kind() == reflect.Slice && isList:
		var errs []error
		for i, element := range elements {
			elements[i], err = mend(element, t.Elem(), "each entry of "+name)
			errs = append(errs, inOption(err, strconv.Itoa(i)))
		}
		return encode(elements), errors.Join(errs...)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wanted := mismatch.Type
		if _, isWord := target.(encoding.TextUnmarshaler); isWord {
			wanted = reflect.TypeFor[string]()
		}
		err = fmt.Errorf("%s must be %s", name, describeType(wanted))
	}
	return nil, cmp.Or(unwritable(data), err)
}

// unwritable returns the reason that the script's runner has put in place of a value that JSON cannot
// hold, if there is one in data.
func unwritable(data []byte) error {
	var stub struct {
		Reason string `json:"$unwritable"`
	}
	if i := bytes.Index(data, []byte(`{"$unwritable":`)); i >= 0 && json.NewDecoder(bytes.NewReader(data[i:])).Decode(&stub) == nil {
		return errors.New(stub.Reason)
	}
	return nil
}

// matcher returns the name and the type that a member is to have, and what is wrong with its own name.
// With no type, the member is left out.
type matcher func(member Entry[json.RawMessage]) (string, reflect.Type, error)

func anyName(t reflect.Type) matcher {
	return func(member Entry[json.RawMessage]) (string, reflect.Type, error) { return member.Key, t, nil }
}

func mendMembers(members Ordered[json.RawMessage], match matcher) (json.RawMessage, error) {
	var (
		kept [][]byte
		errs []error
	)
	for _, member := range members {
		name, t, wrongName := match(member)
		errs = append(errs, inName(wrongName, member.Key))
		if t == nil || name != member.Key && members.Get(name) != nil {
			continue
		}
		value, err := mend(member.Value, t, name)
		if wrongName == nil { // or else the guess at its name may be what is wrong
			errs = append(errs, inOption(err, member.Key))
		}
		if value != nil {
			kept = append(kept, fmt.Appendf(nil, "%s:%s", encode(name), value))
		}
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(kept, []byte(","))), errors.Join(errs...)
}

// optionTypes is the options that a struct is read from.
type optionTypes map[string]reflect.Type

func optionsOf(t reflect.Type) optionTypes {
	options := optionTypes{}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			options[name] = field.Type
		}
	}
	return options
}

func (o optionTypes) match(member Entry[json.RawMessage]) (string, reflect.Type, error) {
	for name, t := range o {
		if strings.EqualFold(name, member.Key) { // as encoding/json has it
			return name, t, nil
		}
	}
	meant := words.Nearest(member.Key, maps.Keys(o))
	advice := "; the options are " + words.List(slices.Sorted(maps.Keys(o)), "and")
	isFunction, wantsFunction := new(Handler).UnmarshalJSON(member.Value) == nil, o[meant] == reflect.TypeFor[*Handler]()
	switch {
	case isFunction && !wantsFunction && o["actions"] != nil:
		meant, advice = "", fmt.Sprintf("; to make it an action, write actions: { %s() { ... } }", member.Key)
	case meant != "":
		advice = words.Hint(member.Key, maps.Keys(o))
	}
	return meant, o[meant], fmt.Errorf("there is no option %q%s", member.Key, advice)
}

// unknownOption is the error for a name that is not among a struct's options.
func unknownOption(name string, target any) error {
	return fmt.Errorf("there is no option %q%s", name, words.Hint(name, maps.Keys(optionsOf(reflect.TypeOf(target).Elem()))))
}

func describeType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text"
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Int64:
		return "a whole number"
	case reflect.Float32, reflect.Float64:
		return "a number"
	case reflect.Slice:
		return "a list"
	default:
		return "an object, in { }"
	}
}

// Ordered is a JSON object that keeps the order in which the author wrote it.
type Ordered[T any] []Entry[T]

// Entry is a member of an [Ordered].
type Entry[T any] struct {
	Key   string
	Value T
}

func (Ordered[T]) valueType() reflect.Type { return reflect.TypeFor[T]() }

// UnmarshalJSON implements [json.Unmarshaler]. A key that is there already gets the new value.
func (o *Ordered[T]) UnmarshalJSON(data []byte) error {
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	if open, _ := d.Token(); open != json.Delim('{') {
		return &json.UnmarshalTypeError{Type: reflect.TypeFor[struct{}]()}
	}
	earlier := len(*o)
	for d.More() {
		key, err := d.Token()
		if err != nil {
			return err
		}
		entry := Entry[T]{Key: fmt.Sprint(key)}
		if err := d.Decode(&entry.Value); err != nil {
			return err
		}
		if old := (*o)[:earlier].Get(entry.Key); old != nil {
			*old = entry.Value
		} else {
			*o = append(*o, entry)
		}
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
		return fmt.Errorf("%.40s stands where a function should, as in ({ player }) => player.tell(\"Hello.\")", data)
	}
	h.Index = *ref.Index
	return nil
}

func holdsHandler(data []byte) bool { return bytes.Contains(data, []byte(`{"$handler":`)) }

// defaults is the state that a definition starts with.
type defaults State

func (d *defaults) UnmarshalJSON(data []byte) error {
	var values map[string]json.RawMessage
	if json.Unmarshal(data, &values) != nil {
		return errors.New("state must be an object, in { }")
	}
	if values["$unwritable"] != nil {
		return unwritable(data)
	}
	*d = defaults{}
	for key, value := range values {
		if holdsHandler(value) {
			return inName(fmt.Errorf("state.%s holds a function, which cannot be saved", key), key)
		}
		if err := unwritable(value); err != nil {
			return err
		}
		(*d)[key] = string(value)
	}
	return nil
}
