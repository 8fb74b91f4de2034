package tui

import (
	"context"
	"errors"
	"io"
	"testing"
	"testing/synctest"
	"time"
)

func TestPlainPlayGivesUpOnlyOnAnOutageThatLasts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancelCause(t.Context())
		p := &plain{stop: stop, err: io.Discard}
		p.onLink(errors.New("the host could not save"))
		p.onLink(errors.New("the world is restarting"))
		p.onLink(nil)
		if time.Sleep(2 * patience); ctx.Err() != nil {
			t.Fatalf("a player who was back was stopped: %v", context.Cause(ctx))
		}
		p.onLink(errors.New("the host went away"))
		if time.Sleep(2 * patience); ctx.Err() == nil {
			t.Error("the player waits for ever")
		}
	})
}
