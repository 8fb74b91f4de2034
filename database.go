package diorama

import (
	"context"
	"errors"
	"net/http"

	"github.com/diorama-worlds/diorama/internal/cluster"
	"github.com/diorama-worlds/diorama/internal/server"
	"github.com/diorama-worlds/diorama/internal/store"
)

// Database keeps a world in PostgreSQL and, with NATS, makes the process one node of a cluster. Neither
// connection string appears in any log or error.
type Database struct {
	// URL is the connection string of a database for this world alone.
	URL string
	// NATS is the URL of a NATS server, or several with commas between. Without it, one process at a
	// time serves the database.
	NATS string
	// Internal is the URL at which the other nodes reach this one's page. NATS needs it. Its host may
	// be 0.0.0.0, for the address that the machine reaches PostgreSQL from.
	Internal string
	// Advertise is the URL at which players reach it, if that differs.
	Advertise string
}

func (o Options) checkDatabase() error {
	switch d := o.Database; {
	case d.URL == "" && d.NATS != "":
		return errors.New("a cluster needs a database as well as NATS")
	case d.NATS == "" && d.Advertise != "":
		return errors.New("only a node of a cluster advertises an address; give it a database and NATS")
	case d.URL != "" && o.Key != "":
		return errors.New("a key encrypts a data folder, and cannot encrypt PostgreSQL; leave it out")
	case d.NATS != "" && o.Console:
		return errors.New("the console is not available on a node of a cluster")
	}
	return nil
}

// openDatabase opens the store, and has the server start its hosts as nodes if it is to.
func (w *World) openDatabase(ctx context.Context, serving *server.Options) (err error) {
	d := w.options.Database
	if w.store, err = store.OpenPostgres(ctx, d.URL); err != nil {
		return err
	}
	w.data, w.snapshots = "PostgreSQL", w.store.Archive()
	if d.NATS == "" {
		return nil
	}
	w.cluster, err = cluster.Join(ctx, w.store, cluster.Options{
		NATS: d.NATS, Internal: d.Internal, Advertise: d.Advertise, Log: w.options.Log,
		MembersChanged: func() {
			if s := w.running.Load(); s != nil {
				s.MembersChanged()
			}
		},
	})
	if err == nil {
		serving.Cluster, serving.Members = w.cluster, w.cluster.Addresses
	}
	return err
}

func (w *World) handler() http.Handler {
	if w.cluster == nil {
		return w.server
	}
	return w.cluster.Handler(w.server)
}
