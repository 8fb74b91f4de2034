package bots

import (
	"context"
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

// link is a bot's connection, which comes back by itself when it is lost. Only close may block.
type link interface {
	// poll returns the events that have come since the last call, in a slice that it may reuse.
	// It has the use of buffer meanwhile.
	poll(now time.Time, buffer []byte) []*wire.Event
	report(from *wire.Place, pose wire.Pose, now time.Time)
	traffic() client.Traffic
	close()
}

// fullLink is the real client, which decodes everything and costs two goroutines.
type fullLink struct {
	*client.Client
	// inbox holds 256 events. When it is full the client stops reading, until the run is over.
	inbox  chan *wire.Event
	events []*wire.Event
}

// joinFull joins with the real client, which lasts no longer than ctx.
func joinFull(ctx context.Context, address string, o client.Options) (link, error) {
	l, onEvent := &fullLink{inbox: make(chan *wire.Event, 256)}, o.OnEvent
	o.OnEvent = func(event *wire.Event) {
		onEvent(event)
		switch event.GetKind().(type) {
		case *wire.Event_Scene, *wire.Event_Things, *wire.Event_Place, *wire.Event_Pace:
			select {
			case l.inbox <- event:
			case <-ctx.Done():
			}
		}
	}
	joining, cancel := context.WithTimeout(ctx, joinLimit)
	defer cancel()
	conn, err := client.Dial(joining, address)
	if err != nil {
		return nil, err
	}
	if l.Client, err = conn.Join(joining, o); err != nil {
		return nil, err
	}
	go func() {
		if <-l.Done(); ctx.Err() == nil {
			o.OnLink(l.Err())
		}
	}()
	return l, nil
}

func (l *fullLink) poll(time.Time, []byte) []*wire.Event {
	for l.events = l.events[:0]; len(l.inbox) > 0; {
		l.events = append(l.events, <-l.inbox)
	}
	return l.events
}

func (l *fullLink) report(from *wire.Place, pose wire.Pose, _ time.Time) { l.Report(from, pose) }
func (l *fullLink) traffic() client.Traffic                              { return l.Traffic() }
func (l *fullLink) close()                                               { l.Close() }

// outages keeps track of the links that have been lost.
type outages struct {
	mu                  sync.Mutex
	down                map[*bot]bool // every bot that was ever dropped, and whether it still is
	reason              error         // of the first
	firstLost, lastBack time.Time
}

func (o *outages) note(b *bot, lost error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.down == nil {
		o.down, o.reason, o.firstLost = map[*bot]bool{}, lost, time.Now()
	}
	if o.down[b] = lost != nil; lost == nil {
		o.lastBack = time.Now()
	}
}
