package client_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

func redirect(address string) *wire.Event {
	return &wire.Event{Kind: &wire.Event_Redirect{Redirect: &wire.Redirect{Address: address}}}
}

func members(addresses ...string) *wire.Event {
	return &wire.Event{Kind: &wire.Event_Members{Members: &wire.Members{Addresses: addresses}}}
}

func TestARedirectMovesTheSocketUnseen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stage := newStage(t)
		player, host, _ := stage.join("http://a.test/", client.Options{OnLink: func(lost error) { t.Errorf("the player was told %v", lost) }})
		crossing, err := player.Send(player.Line("go portal"))
		must(t, err)
		sent, start := host.request().GetCommand(), time.Now()
		for address, want := range map[string]string{"http://b.test/": "b.test?", "http://c.test:81/?node=1": "c.test:81?node=1"} {
			host.send(redirect(address))
			if host, _ = stage.welcome(0); host.at != want || host.request().GetCommand().GetSeq() != sent.GetSeq() {
				t.Errorf("went to %s, want %s with the command", host.at, want)
			}
		}
		host.send(done(sent.GetSeq()))
		must(t, crossing.Wait(t.Context()))
		if waited := time.Since(start); waited > 0 {
			t.Errorf("the client idled for %v", waited)
		}
	})
}

func TestARedirectBeforeTheWelcomeIsFollowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stage := newStage(t)
		go func() {
			first := stage.challenge(1)
			first.request()
			first.send(redirect("?node=2"))
			if host, _ := stage.welcome(0); host.at != "a.test?node=2" {
				t.Errorf("went to %s", host.at)
			}
		}()
		conn, err := stage.dialer.Dial(t.Context(), "http://a.test/")
		must(t, err)
		player, err := conn.Join(t.Context(), client.Options{Key: newKey(t)})
		must(t, err)
		player.Close()
	})
}

func TestAFrozenHostIsLeftForAMemberInTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stage, back := newStage(t), make(chan struct{})
		_, host, _ := stage.join("http://a.test/", client.Options{OnLink: func(lost error) {
			if lost == nil {
				close(back)
			}
		}})
		host.send(members("http://b.test/", "ftp://c.test/"))
		frozen := time.Now()

		// At first another world answers for the member, and the host answers nothing.
		if impostor := stage.challenge(2); impostor.at != "b.test?" || <-impostor.packets != nil {
			t.Errorf("the client spoke to another world at %s", impostor.at)
		}
		if host, _ = stage.welcome(0); host.at != "a.test?" {
			t.Errorf("then went to %s", host.at)
		}
		if <-back; time.Since(frozen) > 2*time.Second {
			t.Errorf("back after %v", time.Since(frozen))
		}
	})
}

func TestADownloadFollowsThePlayerFromAFrozenHost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stage := newStage(t)
		defer stage.dialer.HTTPClient.CloseIdleConnections()
		player, host, _ := stage.join("http://a.test/", client.Options{})
		go func() {
			time.Sleep(time.Second)
			host.send(redirect("http://b.test/"))
			stage.welcome(0)
		}()
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
		defer cancel()
		if content, err := player.Fetch(ctx, "terrain"); string(content) != "b.test" {
			t.Errorf("got %q, %v", content, err)
		}
		synctest.Wait()
	})
}

func TestARelaysLinkNamesItsWorldAndIsNeverLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stage, link := newStage(t), "http://relay.test/"+wire.WorldPath(challengeOf(1).GetWorld())
		go stage.challenge(2)
		if _, err := stage.dialer.Dial(t.Context(), link); !errors.Is(err, client.ErrOtherWorld) {
			t.Errorf("another world at the link: %v", err)
		}
		_, host, _ := stage.join(link, client.Options{})
		host.send(members("http://b.test/"), redirect("http://b.test/"))
		if host, _ = stage.welcome(0); host.at != "relay.test?" {
			t.Errorf("went to %s", host.at)
		}
	})
}
