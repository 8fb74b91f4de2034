package peer

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/diorama-worlds/diorama/internal/mesh"
	"github.com/diorama-worlds/diorama/internal/version"
)

const (
	// Peers trade statuses when one changes, and otherwise every greetEvery. One that is not heard for
	// absentAfter is absent.
	greetEvery, absentAfter = 500 * time.Millisecond, 2 * time.Second
	// maxContacts is how many peers are remembered. The one that has been absent longest makes room.
	maxContacts = 24
	maxStatus   = 256 << 10 // bytes
)

// status is what a peer tells the others of itself. They act on the latest, so there are no requests to
// lose or repeat: a peer is admitted because it is in the epoch, and let go because it is leaving.
type status struct {
	Run, Sequence int64 // when the process started, and how many changes it has made since
	Version       string
	Addrs         []string
	Page          string
	Online        bool            // it is at the relay
	Present       map[id][]string // the others that it hears, with their addresses

	Epoch   epoch
	Applied uint64 // its database's index
	Heir    id
	Script  string // the one that it has loaded
	Eager   bool   // it has a script or a password to bring in, and asks to host
	Leaving bool
	Lead    lead
}

// lead is what a leader adds to its status.
type lead struct {
	Term    uint64 // 0 if it does not lead
	Serving bool
	Forks   []fork
	Members []id
	InStep  []id
	Pages   []string // that players have been told of
}

// report is a status as another peer heard it.
type report struct {
	status
	from id
}

type contact struct {
	addrs   []string
	status  status
	heard   time.Time
	tried   bool  // a greeting has been answered, or has failed
	failure error // of the last one
	forget  context.CancelFunc
}

func (c *contact) present() bool { return time.Since(c.heard) < absentAfter }

// circle is the peers that this one has ever met, whether or not they are in its Raft group. That is how
// peers of different epochs find each other again.
type circle struct {
	node     *mesh.Node
	client   *http.Client
	applied  func() uint64
	remember func(addrs map[id][]string)
	life     context.Context
	tasks    sync.WaitGroup
	// news is raised when another's status changes, and changed when this peer's does.
	news, changed signal

	mu       sync.Mutex
	mine     status
	contacts map[id]*contact
}

// tell changes this peer's status. It must replace slices, and not write to them.
func (c *circle) tell(change func(*status)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	before := c.mine
	if change(&c.mine); !reflect.DeepEqual(before, c.mine) {
		c.mine.Sequence++
		c.changed.raise()
	}
}

func (c *circle) status() status {
	c.mu.Lock()
	defer c.mu.Unlock()
	s := c.mine
	s.Addrs, s.Online, s.Applied, s.Present = c.node.Addrs(), c.node.Online(), c.applied(), map[id][]string{}
	for other, known := range c.contacts {
		if known.present() {
			s.Present[other] = known.addrs
		}
	}
	return s
}

// meet starts to greet peers, at these addresses if there are any.
func (c *circle) meet(peers map[id][]string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for other, addrs := range peers {
		c.contact(other, addrs)
	}
}

// contact returns nil for this peer itself, and for what is no peer's name. A peer that is present has
// the last word on its own addresses.
func (c *circle) contact(other id, addrs []string) *contact {
	node, err := mesh.ParseID(string(other))
	if err != nil || node == c.node.ID() || c.life.Err() != nil {
		return nil
	}
	known, old := c.contacts[other]
	if !old {
		if len(c.contacts) >= maxContacts {
			oldest := slices.MinFunc(slices.Collect(maps.Keys(c.contacts)), func(a, b id) int { return c.contacts[a].heard.Compare(c.contacts[b].heard) })
			c.contacts[oldest].forget()
			delete(c.contacts, oldest)
		}
		ctx, forget := context.WithCancel(c.life)
		known = &contact{forget: forget}
		c.contacts[other] = known
		c.tasks.Go(func() { c.keepInTouch(ctx, other, known) })
	}
	if moved := len(addrs) > 0 && !known.present() && !slices.Equal(addrs, known.addrs); moved || !old {
		known.addrs = addrs
		c.node.Introduce(node, addrs)
		book := map[id][]string{}
		for other, known := range c.contacts {
			book[other] = known.addrs
		}
		c.remember(book)
	}
	return known
}

func (c *circle) keepInTouch(ctx context.Context, other id, known *contact) {
	for live := true; live; {
		changed := c.changed.wait()
		err := c.greet(ctx, other)
		c.mu.Lock()
		if known.failure = err; !known.tried {
			known.tried = true
			c.news.raise()
		}
		c.mu.Unlock()
		live = rest(ctx, changed, greetEvery)
	}
}

func (c *circle) greet(ctx context.Context, other id) error {
	ctx, cancel := context.WithTimeout(ctx, handshakeTime+time.Second)
	defer cancel()
	answer, err := c.call(ctx, other, "status", encode(c.status()), maxStatus)
	if err != nil {
		return err
	}
	return c.hear(other, bytes.NewReader(answer))
}

// call makes a request of a peer, and returns at most so many bytes of the answer.
func (c *circle) call(ctx context.Context, other id, path string, body []byte, limit int64) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, fmt.Sprintf("http://%s/%s", other, path), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header["Idempotency-Key"] = nil // so it is sent again if an idle stream has died
	response, err := c.client.Do(request)
	if err != nil {
		return nil, errors.Unwrap(err) // without the URL, which means nothing to anyone
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the peer answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	return io.ReadAll(io.LimitReader(response.Body, limit))
}

func (c *circle) serveStatus(w http.ResponseWriter, r *http.Request) {
	if err := c.hear(id(r.RemoteAddr), http.MaxBytesReader(w, r.Body, maxStatus)); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	_, _ = w.Write(encode(c.status()))
}

func (c *circle) hear(other id, text io.Reader) error {
	var s status
	if err := json.NewDecoder(text).Decode(&s); err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	known := c.contact(other, s.Addrs)
	if known == nil || s.Run == known.status.Run && s.Sequence < known.status.Sequence {
		return nil
	}
	if !known.present() || s.Run != known.status.Run || s.Sequence != known.status.Sequence {
		c.news.raise()
	}
	known.status, known.heard = s, time.Now()
	for third, addrs := range s.Present {
		c.contact(third, addrs)
	}
	return nil
}

// present returns what the peers that are present last said, in the order of their names.
func (c *circle) present() (reports []report) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, other := range slices.Sorted(maps.Keys(c.contacts)) {
		if known := c.contacts[other]; known.present() {
			reports = append(reports, report{known.status, other})
		}
	}
	return reports
}

// find returns a peer that is present and says a certain thing.
func (c *circle) find(says func(report) bool) (report, bool) {
	reports := c.present()
	if i := slices.IndexFunc(reports, says); i >= 0 {
		return reports[i], true
	}
	return report{}, false
}

// leader returns the latest of the other peers that say that they lead.
func (c *circle) leader() (report, bool) {
	leaders := slices.DeleteFunc(c.present(), func(r report) bool { return r.Lead.Term == 0 })
	if len(leaders) == 0 {
		return report{}, false
	}
	return slices.MaxFunc(leaders, func(a, b report) int {
		return cmp.Or(cmp.Compare(a.Epoch.Number, b.Epoch.Number), cmp.Compare(b.Epoch.Began, a.Epoch.Began), cmp.Compare(a.Lead.Term, b.Lead.Term))
	}), true
}

// canvassed reports whether every known peer has been tried.
func (c *circle) canvassed() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, known := range c.contacts {
		if !known.tried && !known.present() {
			return false
		}
	}
	return true
}

// refused reports whether every known peer, of which there is at least one, has another secret.
func (c *circle) refused() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, known := range c.contacts {
		if !errors.Is(known.failure, errStranger) {
			return false
		}
	}
	return len(c.contacts) > 0
}

// wait returns once all greetings have ended, which they do when the circle's life has.
func (c *circle) wait() {
	c.mu.Lock() // after which no more are started
	c.client.CloseIdleConnections()
	c.mu.Unlock()
	c.tasks.Wait()
}

func (s status) compatible() bool { return s.Version == version.Current }
