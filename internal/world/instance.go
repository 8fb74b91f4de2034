package world

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-worlds/diorama/internal/words"
)

const maxCapacity = 100_000

// Whom an instance can be for.
const (
	perTeam   = "team"
	perGroup  = "group"
	perPlayer = "player"
)

// Instances says how a scene is repeated. The zero value is one scene for everyone.
type Instances struct {
	Capacity int    `json:"capacity"` // 0 for no limit
	Per      string `json:"per"`
}

func (i Instances) check() error {
	if pers := []string{perTeam, perGroup, perPlayer}; i.Per != "" && !slices.Contains(pers, i.Per) {
		return fmt.Errorf("instances can be per %s", words.List(pers, "or"))
	}
	if i.Capacity < 0 || i.Capacity > maxCapacity {
		return fmt.Errorf("the capacity of instances must be from 1 to %d", maxCapacity)
	}
	return nil
}

// Instance names one copy of a scene, which has its own state, things and players.
type Instance struct {
	Scene string `json:"scene"`
	// Party is whom it is for: "team:" and a name, "player:" and an id, or "" for anyone.
	Party string `json:"party,omitempty"`
	// Overflow counts the party's copies that were full.
	Overflow int `json:"overflow,omitempty"`
}

// Key is what an instance's records are saved under. That of a scene's first is its id, so a scene
// that is given a capacity keeps its state.
func (i Instance) Key() string {
	if i.Party == "" && i.Overflow == 0 {
		return i.Scene
	}
	return i.Scene + "#" + i.Party + "#" + strconv.Itoa(i.Overflow)
}

// InstanceAt returns the instance that has a key, if the script still has room for it.
func (d *Definition) InstanceAt(key string) (i Instance, defined bool) {
	if parts := strings.Split(key, "#"); len(parts) == 3 {
		i.Scene, i.Party = parts[0], parts[1]
		i.Overflow, _ = strconv.Atoi(parts[2]) // a failure shows in the key
	} else {
		i.Scene = key
	}
	def := d.Scenes[i.Scene]
	return i, def != nil && i.Key() == key && def.Instances.has(i)
}

func (i Instances) has(instance Instance) bool {
	kind, _, _ := strings.Cut(instance.Party, ":")
	switch {
	case instance.Overflow < 0 || instance.Overflow > 0 && i.Capacity == 0:
		return false
	case i.Per == perGroup || i.Per == perPlayer:
		return kind == perPlayer
	}
	return kind == "" || kind == i.Per
}

// partyOf returns whose instance a character belongs in. A group meets in its founder's, so that
// inviting a friend loses no progress.
func (i Instances) partyOf(c *Character, group string) string {
	founder, _, _ := strings.Cut(group, ":")
	switch {
	case i.Per == perTeam && c.Team != "":
		return perTeam + ":" + words.Key(c.Team)
	case i.Per == perGroup || i.Per == perPlayer:
		return perPlayer + ":" + cmp.Or(founder, c.ID)
	}
	return ""
}

// partyIn returns whose instance of a scene a player belongs in.
func (tx *Tx) partyIn(def *SceneDef, p *Player) string {
	var member memberRecord
	if def.Instances.Per == perGroup {
		member = readRecord[memberRecord](tx, memberKey+p.ID)
	}
	return def.Instances.partyOf(p.Character, member.Group)
}

// Relocate puts a character at the spawn of an instance that it was not in, or not bound for.
func (d *Definition) Relocate(c *Character, to Instance) {
	if c.Scene != to.Scene || c.Present || !c.Arriving {
		d.Scenes[to.Scene].atSpawn().apply(c)
	}
	c.Instance, c.Present, c.Zones, c.Dialogue, c.Prompt = to, false, nil, nil, nil
}

// rejoinParty sends a player whose team or group has changed to the instance that is now theirs.
func (tx *Tx) rejoinParty(p *Player) {
	if p.bound != nil {
		tx.bind(p, new(*p.bound))
	} else if def := tx.scene.Def; tx.partyIn(def, p) != p.Party {
		tx.bind(p, def.atSpawn())
	}
}

// SetTeam puts a player in a team, or with "" in none.
func (tx *Tx) SetTeam(player, team string) error {
	p, err := tx.player(player)
	if err != nil || p.Team == team {
		return err
	}
	if team != "" {
		if err := checkID(team); err != nil {
			return fmt.Errorf("a team's name is an id: %w", err)
		}
	}
	set(tx, &p.Team, team)
	tx.changeSides(p)
	tx.touch(p, newsSaved)
	tx.rejoinParty(p)
	return nil
}

// Instance returns which copy of its scene the transaction is in.
func (tx *Tx) Instance() Instance { return tx.scene.Instance }

// enrol lists the scene's instance among those that hear events from other scenes.
func (tx *Tx) enrol() {
	if s := tx.scene; s.key != s.Def.ID {
		tx.writeShared(instanceKey+s.key, "true")
	}
}

// instancesOf returns the keys of the instances of another scene that an event from this one is for:
// those of the same party, or else all that have started.
func (tx *Tx) instancesOf(def *SceneDef) []string {
	first, prefix := Instance{Scene: def.ID}, instanceKey+def.ID+"#"
	if ours := (Instance{Scene: def.ID, Party: tx.scene.Instance.Party}); ours.Party != "" && def.Instances.has(ours) {
		first, prefix = ours, prefix+ours.Party+"#"
	}
	var keys []string
	if def.Instances.Capacity > 0 || def.Instances.Per != "" && first.Party == "" {
		var version uint64
		keys, version = tx.scene.env.Ledger.Keys(prefix)
		tx.noteRead(AllKeys, version)
	}
	for i, key := range keys {
		keys[i] = strings.TrimPrefix(key, instanceKey)
	}
	keys = append(keys, first.Key())
	slices.Sort(keys)
	return slices.DeleteFunc(slices.Compact(keys), func(key string) bool {
		_, defined := tx.scene.World.InstanceAt(key)
		return !defined
	})
}

// NameOf returns what players call an instance of the scene.
func (d *SceneDef) NameOf(i Instance) string {
	if i.Overflow == 0 {
		return d.Name
	}
	return d.Name + " " + strconv.Itoa(i.Overflow+1)
}
