package world

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"
)

// An object in state is saved whole, so a field that an edit adds to its default would never show.
// It is therefore saved with that default on a second line. A field that is in the script's default
// now and was not then is new, and one that was and is missing has been deleted.

// stored returns what must be kept for a key to have a value, or "" if nothing need be.
func (d defaults) stored(key, value string) string {
	switch {
	case value == Undefined && d[key] == "":
		return ""
	case isObject(value) && hasFields(d[key]):
		return value + "\n" + d[key]
	}
	return value
}

// value returns the JSON text of a key, given what is kept for it.
func (d defaults) value(key, stored string) string {
	value, then, _ := strings.Cut(stored, "\n")
	if now := d[key]; now != then && isObject(value) && hasFields(now) {
		return string(withNewFields([]byte(value), []byte(then), []byte(now)))
	}
	return cmp.Or(value, d[key], Undefined)
}

func isObject(text string) bool  { return strings.HasPrefix(text, "{") }
func hasFields(text string) bool { return isObject(text) && text != "{}" }

func withNewFields(value, then, now json.RawMessage) json.RawMessage {
	var fields, newer Ordered[json.RawMessage]
	if !isObject(string(value)) || !hasFields(string(now)) || json.Unmarshal(value, &fields) != nil || json.Unmarshal(now, &newer) != nil {
		return value
	}
	var older map[string]json.RawMessage
	_ = json.Unmarshal(then, &older) // it need not have been an object
	index := make(map[string]int, len(fields))
	for i, field := range fields {
		index[field.Key] = i
	}
	for _, field := range newer {
		if i, has := index[field.Key]; has {
			fields[i].Value = withNewFields(fields[i].Value, older[field.Key], field.Value)
		} else if older[field.Key] == nil {
			fields = append(fields, field)
		}
	}
	texts := make([][]byte, len(fields))
	for i, field := range fields {
		texts[i] = append(append(encode(field.Key), ':'), field.Value...)
	}
	return append(append([]byte("{"), bytes.Join(texts, []byte(","))...), '}')
}
