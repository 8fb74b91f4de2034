package transcript

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"log/slog"
	"math/rand/v2"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/diorama-worlds/diorama/internal/account"
	"github.com/diorama-worlds/diorama/internal/host"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/socket"
	"github.com/diorama-worlds/diorama/internal/store"
	"github.com/diorama-worlds/diorama/wire"
)

// commandTime is how long, on the simulated clock, a command may take with its walk.
const commandTime = 10 * time.Minute

// Rig is the real host with a fresh store in memory, on a simulated clock and with pipes for sockets.
type Rig struct {
	// Faults collects the script's failures.
	Faults []string

	program *script.Program
	store   *store.Store
	desk    *account.Desk
	host    *host.Host
	now     time.Time
	seed    uint64
	dice    map[string]*rand.PCG // by instance
	players []*Player
}

// Player is a text client of a Rig. What arrives collects in it until its user clears that.
type Player struct {
	Name   string
	Owner  bool         // joins by the owner's link
	Peer   *socket.Peer // nil while disconnected
	Lines  []string
	Events []*wire.Event
	Crowd  wire.Crowd

	rig      *Rig
	seq      uint64
	done     *wire.Done
	revision uint32
	frames   uint16
}

// Dawn returns the time at which a rig's clock starts.
func Dawn() time.Time { return time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC) }

// Chance returns the random numbers that an instance of a scene gets after [Rig.Seed].
func Chance(instance string, seed uint64) *rand.PCG {
	return rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(instance))), seed)
}

// NewRig starts a world.
func NewRig(ctx context.Context, program *script.Program) (*Rig, error) {
	st, err := store.InMemory(ctx)
	if err != nil {
		return nil, err
	}
	r := &Rig{store: st, desk: account.NewDesk(st.Key), now: Dawn(), dice: map[string]*rand.PCG{}}
	if err := r.start(program); err != nil {
		return nil, errors.Join(err, st.Close())
	}
	return r, nil
}

func (r *Rig) start(program *script.Program) (err error) {
	r.program = program
	r.host, err = host.Start(program, r.store, host.Options{
		Desk: r.desk, Log: slog.Default(), ByHand: true, Chance: r.chance,
		OnFault: func(err error) { r.Faults = append(r.Faults, err.Error()) },
	})
	return err
}

func (r *Rig) chance(instance string) rand.Source {
	r.dice[instance] = Chance(instance, r.seed)
	return r.dice[instance]
}

// Seed starts every scene's random numbers afresh. A rig starts with the seed 0.
func (r *Rig) Seed(seed uint64) {
	r.seed = seed
	for instance, dice := range r.dice {
		*dice = *Chance(instance, seed)
	}
}

// Close stops the world and forgets it.
func (r *Rig) Close() error { return errors.Join(r.host.Stop(""), r.store.Close()) }

// Restart stops the host and starts another on the same store, with this script or, if that is nil,
// the same. Those who were connected come back.
func (r *Rig) Restart(program *script.Program) error {
	if program == nil {
		program = r.program
	}
	if err := errors.Join(r.host.Stop(""), r.start(program)); err != nil {
		return err
	}
	connected := slices.DeleteFunc(slices.Clone(r.players), func(p *Player) bool { return p.Peer == nil })
	for _, p := range connected {
		p.Peer = nil
	}
	for _, p := range connected {
		if err := p.Connect(); err != nil {
			return err
		}
	}
	return r.Pass(wire.Tick)
}

// Pass lets time pass. A long time passes in longer steps.
func (r *Rig) Pass(d time.Duration) error {
	step := min(max(wire.Tick, d/10_000), 5*time.Second)
	for end := r.now.Add(d); r.now.Before(end); {
		r.now = r.now.Add(min(step, end.Sub(r.now)))
		if err := r.host.Step(r.now); err != nil {
			return err
		}
		for _, p := range r.players {
			if err := p.receive(); err != nil {
				return err
			}
		}
	}
	return nil
}

// Eval evaluates code in a scene, and returns its result as JSON.
func (r *Rig) Eval(scene, code string) (result string, err error) {
	r.host.Visit(host.Vantage{Scene: scene}, func(v host.Visit) (err error) {
		v.Script.Patient = true
		result, err = v.Script.Eval(v.Tx, "", code)
		return err
	}, func(failure error) { err = failure })
	if stepErr := r.Pass(wire.Tick); stepErr != nil {
		return "", stepErr
	}
	return cmp.Or(result, "null"), err
}

// Player returns the player of that name, who is not connected at first.
func (r *Rig) Player(name string) *Player {
	for _, p := range r.players {
		if p.Name == name {
			return p
		}
	}
	r.players = append(r.players, &Player{Name: name, rig: r})
	return r.players[len(r.players)-1]
}

// Connect joins the world, unless the player is in it.
func (p *Player) Connect() error {
	if p.Peer != nil {
		return nil
	}
	seed := sha256.Sum256([]byte(p.Name))
	key, challenge := ed25519.NewKeyFromSeed(seed[:]), &wire.Challenge{}
	hello := &wire.Hello{Key: key[ed25519.SeedSize:], Signature: ed25519.Sign(key, challenge.JoinText()), Name: p.Name, Text: true}
	if p.Owner {
		hello.OwnerSignature = ed25519.Sign(account.OwnerKey(p.rig.store.Key), challenge.JoinText())
	}
	who, err := p.rig.desk.SignIn(p.rig.host.Journal, challenge, hello, nil)
	if err != nil {
		return err
	}
	var conn *socket.Conn
	conn, p.Peer = socket.Pipe()
	p.frames = 0
	p.rig.host.Join(conn, who, hello)
	return p.rig.Pass(wire.Tick)
}

// Disconnect drops the player's connection.
func (p *Player) Disconnect() error {
	if p.Peer != nil {
		p.Peer.HangUp()
		p.Peer = nil
	}
	// In one tick the host reads what was sent, and in the next it finds the line dead. A Connect
	// before that would wait for it for ever, on the one goroutine that moves the host.
	return p.rig.Pass(2 * wire.Tick)
}

// Reached reports whether the player has met the world's goal.
func (p *Player) Reached() (reached bool, err error) {
	p.rig.host.Reached(p.Name, func(met bool) { reached = met })
	err = p.rig.Pass(wire.Tick)
	return reached, err
}

// Type does a text command, as Do does.
func (p *Player) Type(line string) (ok bool, err error) {
	return p.Do(&wire.Command{Kind: &wire.Command_Line{Line: &wire.Line{Text: line, TradeRevision: p.revision}}})
}

// Send sends a command without waiting for it. One that has no number gets the next.
func (p *Player) Send(c *wire.Command) error {
	if c.GetSeq() == 0 {
		p.seq++
		c.Seq = p.seq
	}
	packet, err := wire.Pack(&wire.Request{Kind: &wire.Request_Command{Command: c}})
	if err == nil {
		p.Peer.Send(packet)
	}
	return err
}

// Do sends a command, lets time pass until it is over, and reports whether it was carried out.
func (p *Player) Do(c *wire.Command) (ok bool, err error) {
	p.done = nil
	err = p.Send(c)
	for began := p.rig.now; err == nil && p.done.GetSeq() != c.GetSeq(); {
		if p.Peer == nil || p.rig.now.Sub(began) > commandTime {
			return false, fmt.Errorf("%s's command was never finished", p.Name)
		}
		err = p.rig.Pass(wire.Tick)
	}
	return !p.done.GetRefused(), err
}

// Report sends a position, as a 3D client does.
func (p *Player) Report(epoch uint32, to wire.Pose) {
	p.Peer.Send(wire.Report{Frames: p.frames, Moved: true, Epoch: uint8(epoch), Pose: to}.Append(nil))
}

func (p *Player) receive() error {
	if p.Peer == nil || p.Peer.Stalled {
		return nil
	}
	before := p.frames
	for _, packet := range p.Peer.Receive() {
		if packet[0] != wire.PacketMessage {
			p.frames++
			if err := p.Crowd.Apply(packet, nil); err != nil {
				return err
			}
			continue
		}
		e := new(wire.Event)
		if err := proto.Unmarshal(packet[1:], e); err != nil {
			return err
		}
		p.Events, p.Lines = append(p.Events, e), append(p.Lines, e.GetLines().GetLines()...)
		switch e := e.GetKind().(type) {
		case *wire.Event_Scene:
			p.Crowd = wire.Crowd{}
		case *wire.Event_Done:
			p.done = e.Done
		case *wire.Event_Trade:
			p.revision = e.Trade.GetRevision()
		}
	}
	if p.Peer.Code != 0 {
		p.Lines, p.Peer = append(p.Lines, p.Peer.Reason), nil
	} else if p.frames != before {
		p.Peer.Send(wire.Report{Frames: p.frames}.Append(nil))
	}
	return nil
}
