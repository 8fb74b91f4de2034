package world

import (
	"slices"
	"strconv"

	"github.com/diorama-worlds/diorama/wire"
)

// Chat groups span scenes, so they are kept with the shared state.

const maxGroup = 100

func (tx *Tx) groupOf(character string) (member memberRecord, group groupRecord) {
	if member = readRecord[memberRecord](tx, memberKey+character); member.Group != "" {
		group = readRecord[groupRecord](tx, groupKey+member.Group)
	}
	return member, group
}

func (tx *Tx) showGroup(character string) {
	member, group := tx.groupOf(character)
	var shown wire.Group
	for _, m := range group.Members {
		shown.Members = append(shown.Members, m.Name)
	}
	if member.InvitedBy != nil {
		shown.InvitedBy = member.InvitedBy.Name
	}
	tx.post(character, &wire.Event{Kind: &wire.Event_Group{Group: &shown}})
}

func (tx *Tx) group(p *Player, step *wire.GroupStep) error {
	me := Acquaintance{p.ID, p.Name}
	member, group := tx.groupOf(p.ID)
	switch verb := step.GetVerb(); {
	case verb == wire.GroupStep_VERB_INVITE:
		return tx.invite(p, step.GetPlayer(), group)
	case verb == wire.GroupStep_VERB_LEAVE && group.Members == nil:
		return refuse("You are not in a group.")
	case verb == wire.GroupStep_VERB_LEAVE:
		tx.leaveGroup(me)
		return nil
	case verb != wire.GroupStep_VERB_JOIN && verb != wire.GroupStep_VERB_DECLINE:
		return errUnknown
	case member.InvitedBy == nil || slices.Contains(p.Blocked, member.InvitedBy.Name):
		return refuse("No one has invited you to a group.")
	}
	host := *member.InvitedBy
	tx.writeRecord(memberKey+p.ID, memberRecord{Group: member.Group})
	switch {
	case slices.Contains(group.Members, host):
		tx.notify(p, wire.Notice_TONE_SOCIAL, "You are in that group already.")
	case step.GetVerb() == wire.GroupStep_VERB_JOIN:
		return tx.joinGroup(me, host)
	default:
		tx.post(host.ID, Notice(wire.Notice_TONE_SOCIAL, p.Name+" declines your invitation."))
	}
	tx.showGroup(p.ID)
	return nil
}

func (tx *Tx) invite(p *Player, name string, group groupRecord) error {
	guest, err := tx.online(p, name)
	if err != nil {
		return err
	}
	if slices.Contains(group.Members, guest) {
		return refuse("%s is in your group already.", guest.Name)
	}
	member, _ := tx.groupOf(guest.ID)
	tx.writeRecord(memberKey+guest.ID, memberRecord{member.Group, &Acquaintance{p.ID, p.Name}})
	tx.notify(p, wire.Notice_TONE_SOCIAL, "You invite %s to your group.", guest.Name)
	tx.showGroup(guest.ID)
	return nil
}

// joinGroup puts a guest in the group that the host is in, or starts one for the two.
func (tx *Tx) joinGroup(guest, host Acquaintance) error {
	tx.leaveGroup(guest)
	member, group := tx.groupOf(host.ID)
	if len(group.Members) >= maxGroup {
		return refuse("That group is full.")
	}
	if group.Members == nil {
		member.Group, group.Members = host.ID+":"+strconv.FormatInt(tx.scene.nextSerial(), 36), []Acquaintance{host}
	}
	tx.setGroup(member.Group, append(group.Members, guest), nil, guest.Name+" joins the group.")
	return nil
}

// leaveGroup takes a character out of their group, if any. A group of one is no more.
func (tx *Tx) leaveGroup(leaver Acquaintance) {
	member, group := tx.groupOf(leaver.ID)
	if group.Members == nil {
		return
	}
	staying, going := slices.DeleteFunc(slices.Clone(group.Members), func(m Acquaintance) bool { return m.ID == leaver.ID }), []Acquaintance{leaver}
	if len(staying) == 1 {
		staying, going = nil, group.Members
	}
	tx.setGroup(member.Group, staying, going, leaver.Name+" leaves the group.")
}

func (tx *Tx) setGroup(id string, members, former []Acquaintance, news string) {
	tx.writeRecord(groupKey+id, groupRecord{members})
	for i, m := range slices.Concat(members, former) {
		member := readRecord[memberRecord](tx, memberKey+m.ID)
		if member.Group = id; i >= len(members) {
			member.Group = ""
		}
		tx.writeRecord(memberKey+m.ID, member)
		tx.post(m.ID, Notice(wire.Notice_TONE_SOCIAL, news))
		tx.showGroup(m.ID)
		if p := tx.scene.byID[m.ID]; p != nil && !p.leaving {
			tx.rejoinParty(p)
		}
	}
}
