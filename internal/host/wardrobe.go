package host

import (
	"crypto/subtle"

	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/internal/asset"
	"github.com/diorama-worlds/diorama/wire"
)

// UploadPath starts the address that a player posts an avatar to. Their character's id and their
// session's ticket follow, with a slash between.
const UploadPath = "upload/"

func (s *session) wardrobe(profile *wire.Profile) *wire.Event {
	world := s.host.program.World
	wardrobe := &wire.Wardrobe{Profile: profile, Avatars: world.Wardrobe}
	if world.Uploads {
		wardrobe.Upload, wardrobe.UploadLimit = UploadPath+s.who.ID+"/"+s.ticket, asset.MaxUpload
	}
	return &wire.Event{Kind: &wire.Event_Wardrobe{Wardrobe: wardrobe}}
}

// Dressed implements [world.Client].
func (s *session) Dressed(profile *wire.Profile) {
	s.stage.crowd.Redress(s.slot, encodeProfile(profile))
	s.Tell(s.wardrobe(profile))
}

func encodeProfile(profile *wire.Profile) []byte {
	encoded, _ := proto.Marshal(profile) // the name is clean
	return encoded
}

// StartUpload lets a connected player upload one file at a time. It returns what to call when that is
// over, or nil if they may not.
func (h *Host) StartUpload(character, ticket string) (finish func()) {
	h.roster.mu.RLock()
	s := h.roster.byID[character]
	h.roster.mu.RUnlock()
	if s == nil || !h.program.World.Uploads || subtle.ConstantTimeCompare([]byte(ticket), []byte(s.ticket)) != 1 || s.uploading.Swap(true) {
		return nil
	}
	return func() { s.uploading.Store(false) }
}
