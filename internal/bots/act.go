package bots

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// act does actions at a steady rate until ctx ends. It does not wait for one before it sends the
// next, since a slow host would then be spared the very load that shows it to be slow.
func (s *swarm) act(ctx context.Context, player *client.Client) {
	every := time.Duration(float64(time.Second) / s.config.Rate)
	due := time.Now().Add(rand.N(every))
	timer := time.NewTimer(time.Until(due))
	for {
		select {
		case <-ctx.Done():
			return
		case <-timer.C:
		}
		action, sent := s.config.Actions[rand.N(len(s.config.Actions))], time.Now()
		if pending, err := player.Send(&wire.Command{Kind: &wire.Command_Act{Act: action}}); err != nil {
			s.noteAction(sent, err)
		} else {
			s.actors.Go(func() { s.noteAction(sent, pending.Wait(ctx)) })
		}
		due = due.Add(every)
		timer.Reset(time.Until(due))
	}
}

func (s *shared) noteAction(sent time.Time, err error) {
	switch {
	case !s.measuring.Load():
	case err != nil:
		s.failed.Add(1)
	default:
		s.acted.add(time.Since(sent))
	}
}
