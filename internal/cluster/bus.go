package cluster

import (
	"errors"
	"log/slog"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
)

// note is a kind of message between nodes.
type note string

const (
	noteLetter  note = "letter"  // a character's id, a space, and an event for them
	noteWake    note = "wake"    // the key of a scene that has mail, or is newly the addressee's
	noteOust    note = "oust"    // a character of the addressee's must leave
	noteChanged note = "changed" // the shared state has
	noteRoll    note = "roll"    // a node has come or gone
	noteStruck  note = "struck"  // the addressee's epoch has been ended
)

// everyone is the inbox that all of a world's nodes share.
const everyone = "all"

// bus is the connection to NATS. Its subjects are diorama.WORLD.INBOX.NOTE. No error of the library's
// that may name a server is passed on.
type bus struct {
	conn          *nats.Conn
	prefix        string
	subscriptions []*nats.Subscription
}

func dial(urls, world string, log *slog.Logger) (*bus, error) {
	const away = "NATS cannot be reached; until it can, news between nodes takes up to a second"
	back := func(*nats.Conn) { log.Info("NATS is connected") }
	conn, err := nats.Connect(urls,
		nats.Name("diorama"), nats.NoEcho(), nats.IgnoreAuthErrorAbort(), nats.NoCallbacksAfterClientClose(),
		nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.ReconnectWait(time.Second/2),
		nats.PingInterval(2*time.Second), nats.FlusherTimeout(time.Second),
		nats.ReconnectBufSize(-1), // so that a message which cannot go now takes the other way
		nats.ConnectHandler(back), nats.ReconnectHandler(back),
		nats.DisconnectErrHandler(func(*nats.Conn, error) { log.Warn(away) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			for _, known := range []error{nats.ErrAuthorization, nats.ErrPermissionViolation, nats.ErrSlowConsumer} {
				if errors.Is(err, known) {
					log.Warn("Messages between nodes are being lost", "error", known)
				}
			}
		}),
	)
	if err != nil {
		return nil, errors.New("write the address of NATS as nats://USER:PASSWORD@HOST:4222, with any symbols in the password percent-encoded")
	}
	if !conn.IsConnected() {
		log.Warn(away)
	}
	return &bus{conn: conn, prefix: "diorama." + world + "."}, nil
}

// listen gives hear the messages for an inbox and for everyone, in place of the last listener. The
// library queues up to 64 MB of them for each, and drops the rest.
func (b *bus) listen(inbox string, hear func(note, []byte)) error {
	for _, old := range b.subscriptions {
		_ = old.Unsubscribe() // it fails only on a closed connection
	}
	b.subscriptions = nil
	for _, inbox := range []string{inbox, everyone} {
		prefix := b.prefix + inbox + "."
		subscription, err := b.conn.Subscribe(prefix+"*", func(m *nats.Msg) { hear(note(strings.TrimPrefix(m.Subject, prefix)), m.Data) })
		if err != nil {
			return err
		}
		b.subscriptions = append(b.subscriptions, subscription)
	}
	return nil
}

// send reports whether a message has set out. It may still be lost.
func (b *bus) send(inbox string, kind note, body []byte) bool {
	return b.conn.IsConnected() && b.conn.Publish(b.prefix+inbox+"."+string(kind), body) == nil
}

func (b *bus) close() { b.conn.Close() }
