package host

// Reached tells done, on a scene's goroutine, whether a connected player has met the world's goal.
// It is never called for one who is between scenes.
func (h *Host) Reached(name string, done func(reached bool)) {
	session := h.roster.named(name)
	if s := session.whereabouts(); s != nil {
		s.post(func() {
			if session.whereabouts() == s && session.player != nil {
				done(s.scene.Reached(session.player))
			}
		})
	}
}
