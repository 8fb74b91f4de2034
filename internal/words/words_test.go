package words

import (
	"errors"
	"slices"
	"testing"
)

func TestLine(t *testing.T) {
	for text, want := range map[string]string{
		" a \t\r\n b\u00a0": "a b",
		"a\x1b[31m\u009bb":  "a[31mb",
		"a\u202eb\u2028c":   "ab c",
		"a\xffb":            "a\ufffdb",
		"👩\u200d🔧 <b>":      "👩\u200d🔧 <b>",
	} {
		if got := Line(text); got != want {
			t.Errorf("Line(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestSpellingsThatShareAKey(t *testing.T) {
	for _, pair := range [][2]string{
		{"Stick with wire", "stick-with_wire"}, {"stickWithWire", "STICK WITH WIRE"},
		{"Café", "cafe\u0301"}, {"Straße", "STRASSE"}, {"Ａnn", "A\u200bnn"},
	} {
		if Key(pair[0]) != Key(pair[1]) {
			t.Errorf("%q has the key %q, and %q has %q", pair[0], Key(pair[0]), pair[1], Key(pair[1]))
		}
	}
}

func TestNearest(t *testing.T) {
	known := []string{"take", "talk", "bag", "look", "combine", "glass lens"}
	for typed, want := range map[string]string{
		"lok": "look", "bga": "bag", "cobmine": "combine", "Glas-Lense": "glass lens", "tale": "take",
		"tickle": "", "cat": "", "": "",
	} {
		if got := Nearest(typed, slices.Values(known)); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestDecode(t *testing.T) {
	for _, file := range []string{"é", "\ufeffé", "\xff\xfe\xe9\x00", "\xfe\xff\x00\xe9"} {
		if text, err := Decode([]byte(file)); text != "é" || err != nil {
			t.Errorf("Decode(%q) = %q, %v", file, text, err)
		}
	}
	for _, file := range []string{"caf\xe9!", "\ufeffcaf\xe9!"} {
		if text, err := Decode([]byte(file)); text != "caf" || !errors.Is(err, ErrEncoding) {
			t.Errorf("Decode(%q) = %q, %v", file, text, err)
		}
	}
}
