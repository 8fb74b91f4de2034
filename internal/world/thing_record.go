package world

import (
	"encoding/json"
	"strings"

	"github.com/diorama-worlds/diorama/wire"
)

// defOf returns the definition of a spawned thing, or nil if the script no longer has it.
func (s *Scene) defOf(r *thingRecord) *ThingDef {
	if r.Pile == nil {
		return s.World.kinds[r.Kind]
	}
	if it := s.World.Items[r.Pile.Item]; it != nil {
		return &ThingDef{Kind: wire.Thing_KIND_PILE, Appearance: Appearance{Name: it.Name, Description: it.Description}, verbs: []string{ActionTake}}
	}
	return nil
}

func (s *Scene) loadThing(id string, value []byte) error {
	var r thingRecord
	if err := json.Unmarshal(value, &r); err != nil {
		return err
	}
	if t := s.things[id]; t != nil {
		t.record = r
	} else if def := s.defOf(&r); def != nil {
		s.addThing(&Thing{ID: id, def: def, record: r})
	}
	return nil
}

func (s *Scene) loadViewer(ids string, value []byte) error {
	character, id, _ := strings.Cut(ids, ":")
	t, e := s.things[id], new(edit)
	if t == nil {
		return nil
	}
	if t.viewers == nil {
		t.viewers = map[string]*edit{}
	}
	t.viewers[character] = e
	return json.Unmarshal(value, e)
}

// thingChange names a record of a thing that must be saved: its own, or one viewer's.
type thingChange struct {
	thing  *Thing
	viewer string
}

// vanished reports whether nothing need be kept of a thing.
func (t *Thing) vanished() bool { return t.record.Removed && t.record.Number > 0 }

func (c thingChange) record(s *Scene) Record {
	t := c.thing
	r := Record{Scene: s.key, Key: thingKey + t.ID}
	if c.viewer != "" {
		if r.Key = viewerKey + c.viewer + ":" + t.ID; t.viewers[c.viewer] != nil {
			r.Value = encode(t.viewers[c.viewer])
		}
	} else if !t.vanished() {
		r.Value = encode(&t.record)
	}
	return r
}
