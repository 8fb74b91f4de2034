package script

import (
	"errors"
	"math"
	"strings"

	"github.com/diorama-worlds/diorama/internal/board"
	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/world"
)

// check keeps the first error of a call's arguments.
func (a *arguments) check(err error) {
	if a.err == nil {
		a.err = err
	}
}

func (a *arguments) cell() board.Cell {
	c, err := world.CellOf(a.number(), a.number())
	a.check(err)
	return c
}

func (a *arguments) heading() board.Heading {
	h, err := world.HeadingNamed(a.text())
	a.check(err)
	return h
}

// count reads a number of something, rounded down. Infinity is as good as no limit.
func (a *arguments) count() int {
	n := a.number()
	if !(n >= 0) {
		a.expect("a number from 0 up", n)
		return 0
	}
	return int(min(n, math.MaxInt32))
}

// answerInGame does the calls that docs/games.md describes.
func answerInGame(tx *world.Tx, call string, a *arguments) (any, error) {
	switch call {
	case "hud.put":
		return nil, tx.PutGauge(a.text(), a.text(), a.json())
	case "hud.remove":
		return nil, tx.RemoveGauge(a.text(), a.text())
	case "hud.banner":
		return nil, tx.Banner(a.text(), a.json())

	case "player.allSeeing":
		return nil, tx.SetAllSeeing(a.text(), a.next() == true)
	case "player.badge":
		return nil, tx.SetBadge(a.text(), a.json())
	case "player.camera":
		return nil, tx.SetCamera(a.text(), a.text())
	case "player.holding":
		return tx.Holding(a.text(), a.text())
	case "player.near":
		return asJSON(tx.Near(a.text(), a.number()))
	case "player.face":
		player := a.text()
		toward, err := optional[geom.Vec](a)
		if err != nil || toward == nil {
			return nil, errors.New("face needs a point of three numbers")
		}
		return nil, tx.Face(player, *toward)

	case "thing.glide":
		return nil, tx.Glide(a.text(), a.json())
	case "thing.step":
		id, heading := a.text(), a.heading()
		if a.err != nil {
			return nil, a.err
		}
		return tx.Step(id, heading)

	case "rides":
		return asJSON(tx.Rides(), nil)
	case "ride.start":
		return tx.StartRide(a.holder(), a.json())
	case "ride.of":
		return tx.RideOf(a.holder())
	}
	switch family, _, _ := strings.Cut(call, "."); family {
	case "ride":
		return answerOfRide(tx, call, a)
	case "cells":
		return answerOfCells(tx, call, a)
	}
	return nil, errAtLoadOnly
}

var errAtLoadOnly = errors.New("this works only at the top of the script, not in a handler")

func answerOfRide(tx *world.Tx, call string, a *arguments) (any, error) {
	ride, err := tx.Ride(a.count())
	if err != nil {
		return nil, err
	}
	switch call {
	case "ride.rider":
		return ride.Rider(), nil
	case "ride.heading":
		return ride.Heading(), nil
	case "ride.speed":
		return ride.Speed(), nil
	case "ride.crashed":
		return ride.Crashed(), nil
	case "ride.free":
		return ride.Free(a.text(), a.count())
	case "ride.room":
		return ride.Room(a.text(), a.count())
	case "ride.steer":
		return nil, ride.Steer(a.text())
	case "ride.setSpeed":
		if speed := a.number(); a.err == nil {
			err = ride.SetSpeed(speed)
		}
	case "ride.end":
		ride.End()
	}
	return nil, err
}

func answerOfCells(tx *world.Tx, call string, a *arguments) (any, error) {
	cells, err := tx.Cells()
	if err != nil {
		return nil, err
	}
	switch call {
	case "cells.corners":
		return asJSON(cells.Corners(), nil)
	case "cells.get":
		return cells.Get(a.cell()), nil
	case "cells.blocked":
		return cells.Blocked(a.cell()), nil
	case "cells.occupant":
		return cells.Occupant(a.cell()), nil
	case "cells.seen":
		return cells.Seen(a.cell()), nil
	case "cells.next":
		return asJSON(a.cell().Along(a.heading(), 1).Centre(), nil)
	case "cells.way":
		return asJSON(cells.Way(a.cell(), a.cell(), a.count()), nil)
	case "cells.fill":
		if area, kind := board.Between(a.cell(), a.cell()), a.text(); a.err == nil {
			err = cells.Fill(area, kind)
		}
	case "cells.show":
		if area, seen := board.Between(a.cell(), a.cell()), a.next() == true; a.err == nil {
			cells.Show(area, seen)
		}
	case "cells.reset":
		cells.Reset()
	}
	return nil, err
}
