package cluster

import (
	"errors"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
)

// note is a kind of message between nodes.
type note string

const (
	noteLetter  note = "letter"  // a character's id, a space, and an event for them
	noteLeft    note = "left"    // letters wait in the database
	noteWake    note = "wake"    // the key of a scene that has mail, or is newly the addressee's
	noteOust    note = "oust"    // a character of the addressee's must leave
	noteChanged note = "changed" // the shared state has
	noteRoll    note = "roll"    // a node has come or gone
	noteAsk     note = "ask"     // the inbox of a node that cannot reach the database, to be told if it is struck
	noteStruck  note = "struck"  // the addressee's epoch has been ended
)

// everyone is the inbox that all of a world's nodes share.
const everyone = "all"

// maxInFlight is how many letters are remembered, in case NATS says that no one was there to take them.
const maxInFlight = 4096

// bus is the connection to NATS. Its subjects are diorama.WORLD.INBOX.NOTE. No error of the library's
// that may name a server is passed on.
type bus struct {
	conn          *nats.Conn
	prefix        string
	subscriptions []*nats.Subscription

	posted   atomic.Uint64
	inFlight [maxInFlight]atomic.Pointer[posting] // by number
}

// posting is a letter that has set out.
type posting struct {
	number uint64
	body   []byte
}

var errAddress = errors.New("write the address of NATS as nats://USER:PASSWORD@HOST:4222, with any symbols in the password percent-encoded")

func dial(urls, world string, log *slog.Logger) (*bus, error) {
	const away = "NATS cannot be reached; until it can, news between nodes takes up to a second"
	for url := range strings.SplitSeq(urls, ",") {
		if scheme, _, found := strings.Cut(strings.TrimSpace(url), "://"); found && !slices.Contains([]string{"nats", "tls", "ws", "wss"}, scheme) {
			return nil, errAddress
		}
	}
	back := func(*nats.Conn) { log.Info("NATS is connected") }
	denied := sync.OnceFunc(func() { log.Error("NATS does not accept the user or the password") })
	conn, err := nats.Connect(urls,
		nats.Name("diorama"), nats.NoEcho(), nats.IgnoreAuthErrorAbort(), nats.NoCallbacksAfterClientClose(),
		nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.ReconnectWait(time.Second/2),
		nats.PingInterval(2*time.Second), nats.FlusherTimeout(time.Second),
		nats.ReconnectOnFlusherError(), // a write that times out is dropped, and may have held a subscription
		nats.ReconnectBufSize(-1),      // so that a message which cannot go now takes the other way
		nats.ConnectHandler(back), nats.ReconnectHandler(back),
		nats.DisconnectErrHandler(func(*nats.Conn, error) { log.Warn(away) }),
		// The library does not reconnect after an error of the server's that it does not know.
		nats.ClosedHandler(func(*nats.Conn) {
			log.Error("NATS has ended the connection for good; see its log, and restart this node")
		}),
		nats.ReconnectErrHandler(func(_ *nats.Conn, err error) {
			if errors.Is(err, nats.ErrAuthorization) {
				denied()
			}
		}),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			for _, known := range []error{nats.ErrAuthorization, nats.ErrPermissionViolation, nats.ErrSlowConsumer} {
				if errors.Is(err, known) {
					log.Warn("Messages between nodes are being lost", "error", known)
				}
			}
		}),
	)
	if err != nil {
		return nil, errAddress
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
		subscription, err := b.conn.Subscribe(prefix+"*", func(m *nats.Msg) {
			kind := strings.TrimPrefix(m.Subject, prefix)
			if number, err := strconv.ParseUint(kind, 10, 64); err != nil {
				hear(note(kind), m.Data)
			} else if p := b.inFlight[number%maxInFlight].Load(); p != nil && p.number == number {
				hear(noteLetter, p.body)
			}
		})
		if err != nil {
			return err
		}
		b.subscriptions = append(b.subscriptions, subscription)
	}
	return nil
}

// send publishes a message, which may be lost.
func (b *bus) send(inbox string, kind note, body []byte) {
	_ = b.conn.Publish(b.prefix+inbox+"."+string(kind), body) // the next beat makes up for it
}

// post reports whether a letter has set out. If its node is not connected, NATS says so to the subject for
// replies, which has the letter's number in place of a note, and the sender hears the letter itself.
func (b *bus) post(from, to string, body []byte) bool {
	p := &posting{b.posted.Add(1), body}
	b.inFlight[p.number%maxInFlight].Store(p)
	reply := b.prefix + from + "." + strconv.FormatUint(p.number, 10)
	return b.conn.IsConnected() && b.conn.PublishRequest(b.prefix+to+"."+string(noteLetter), reply, body) == nil
}

func (b *bus) close() { b.conn.Close() }
