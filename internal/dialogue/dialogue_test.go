package dialogue

import "testing"

type choice = Choice[struct{}]

func prepared(t *testing.T, speaker string, choices ...*choice) []*choice {
	t.Helper()
	Tree[struct{}]{Start: choices}.Prepare(speaker, func(err error, _ ...string) { t.Fatal(err) })
	return choices
}

// Keys are saved with characters, so the way that they are made can never change.
func TestKeysAreStable(t *testing.T) {
	c := prepared(t, "inn:host", &choice{Ask: "A map?", Answer: "My last.", Next: Start})[0]
	if c.Key != "yhqn2zqd3fsp" || c.OnceKey != "35o69ez6571mr" {
		t.Errorf("the keys are %s and %s", c.Key, c.OnceKey)
	}
}

func TestWhatChangesAKey(t *testing.T) {
	old := prepared(t, "host", &choice{Ask: "A map?", Answer: "Here."})[0]
	for name, c := range map[string]struct {
		now           *choice
		same, oneOnce bool
	}{
		"moved":      {prepared(t, "host", &choice{Ask: "Hello."}, &choice{Ask: "A  map?", Answer: "Here."})[1], true, true},
		"new answer": {prepared(t, "host", &choice{Ask: "A map?", Answer: "No."})[0], false, true},
		"new next":   {prepared(t, "host", &choice{Ask: "A map?", Answer: "Here.", Next: Start})[0], false, true},
		"a twin":     {prepared(t, "host", &choice{Ask: "A map?", Answer: "Here."}, &choice{Ask: "A map?", Answer: "Here."})[1], false, false},
		"another's":  {prepared(t, "cook", &choice{Ask: "A map?", Answer: "Here."})[0], false, false},
	} {
		if (c.now.Key == old.Key) != c.same || (c.now.OnceKey == old.OnceKey) != c.oneOnce {
			t.Errorf("%s: %+v, from %+v", name, c.now, old)
		}
	}
}

func TestOnlyWhatWasOnTheMenuIsFound(t *testing.T) {
	choices := prepared(t, "host", &choice{Ask: "Open."}, &choice{Ask: "Secret."})
	tree, place := Tree[struct{}]{Start: choices}, &Place{List: Start, Menu: []string{choices[0].Key}}
	if tree.Find(place, choices[0].Key) != choices[0] || tree.Find(place, choices[1].Key) != nil {
		t.Error("Find does not keep to the menu")
	}
}
