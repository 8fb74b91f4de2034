package script

import (
	"slices"
	"strconv"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/syntax"
	"github.com/diorama-worlds/diorama/internal/world"
)

// This file reads from a script's text what its handlers do. There are no types to go by, only names,
// so what it finds is for Check alone and never keeps a world from loading.

// unknownIDs returns a fault for each id that is written into a handler and not defined.
func (d *description) unknownIDs() (faults Faults) {
	check := func(family, id string, place int) {
		if err := d.CheckID(family, id); err != nil {
			faults = append(faults, d.program.faultAt(d.program.origin(place), err.Error()))
		}
	}
	for _, call := range d.tree.Calls {
		for i, family := range d.families(call) {
			if i < len(call.ArgumentList) && family != "" {
				if id, ok := syntax.Text(d.tree.Value(call.ArgumentList[i])); ok {
					check(family, id, syntax.Place(call.ArgumentList[i]))
				}
			}
		}
	}
	for _, member := range d.tree.Members {
		if table, id, place := syntax.Member(member); id != "" {
			if family := d.table(table); family != "" {
				check(family, id, place)
			}
		}
	}
	return faults
}

// families returns what the arguments of a call to the API are the ids of, with "" for those that are none.
func (d *description) families(call *ast.CallExpression) []string {
	owner, method, _ := syntax.Member(call.Callee)
	if d.isBag(owner) && slices.Contains([]string{"add", "remove", "count"}, method) {
		return []string{"item"}
	}
	if scene, name, _ := syntax.Member(d.tree.Value(owner)); name == "cells" && d.isScene(scene) {
		return map[string][]string{"set": {"", "cell"}, "fill": {"", "", "cell"}}[method]
	}
	// If the script has a method of that name too, the call is the API's only if its owner plainly is.
	if _, own := d.tree.Defines(method); own && !d.isScene(owner) && !slices.Contains([]string{"player", "world"}, d.tree.Name(owner)) {
		return nil
	}
	switch method {
	case "emit", "ask":
		return []string{"event"}
	case "spawn":
		return []string{"kind"}
	case "play":
		return []string{"sound"}
	case "holding":
		return []string{"input"}
	case "teleport":
		return []string{"scene"}
	case "recipe":
		return []string{"ingredient", "ingredient", "item"}
	case "removeRecipe":
		return []string{"item"}
	}
	return nil
}

// table returns what one of the API's tables, such as world.scenes, holds by id, or "".
func (d *description) table(e ast.Expression) string {
	owner, name, _ := syntax.Member(d.tree.Value(e))
	switch holder := d.tree.Name(owner); {
	case holder == "world" && name == "scenes":
		return "scene"
	case holder == "world" && name == "items":
		return "item"
	case holder == "player" && name == "bags":
		return "bag"
	case name == "things" && d.isScene(owner):
		return "thing"
	}
	return ""
}

// entry returns the id in an expression such as world.scenes.tower, or "".
func (d *description) entry(e ast.Expression, family string) string {
	if table, id, _ := syntax.Member(d.tree.Value(e)); table != nil && d.table(table) == family {
		return id
	}
	return ""
}

func (d *description) isBag(e ast.Expression) bool {
	return d.tree.Name(e) == "bag" || d.entry(e, "bag") != ""
}

func (d *description) isScene(e ast.Expression) bool {
	return d.tree.Name(e) == "scene" || d.sceneOf(e) != ""
}

// sceneOf returns the id of the scene that an expression plainly stands for, or "".
func (d *description) sceneOf(e ast.Expression) string {
	if call, ok := d.tree.Value(e).(*ast.CallExpression); ok && len(call.ArgumentList) > 0 {
		if _, method, _ := syntax.Member(call.Callee); method == "scene" {
			id, _ := syntax.Text(d.tree.Value(call.ArgumentList[0]))
			return id
		}
	}
	return d.entry(e, "scene")
}

func (d *description) conduct() (c world.Conduct) {
	var (
		anything bool
		ids      = map[string]bool{}
		made     = map[*ast.CallExpression]bool{}
	)
	alterations := []string{"change", "move", "hide", "show", "remove", "walk", "patrol", "follow", "glide", "step", "ride"}
	for _, call := range d.tree.Calls {
		owner, method, _ := syntax.Member(call.Callee)
		if method == "teleport" {
			for _, argument := range call.ArgumentList {
				d.destination(argument, &c)
			}
		}
		c.Paints = c.Paints || method == "set" || method == "fill"
		if !slices.Contains(alterations, method) || d.isBag(owner) || slices.Contains([]string{"hud", "player"}, d.tree.Name(owner)) {
			continue
		}
		maker, _ := d.tree.Value(owner).(*ast.CallExpression)
		switch id := d.entry(owner, "thing"); {
		case d.tree.Name(owner) == "self":
			c.AltersSelf = true
		case id != "":
			ids[id] = true
		case maker != nil && slices.Contains([]string{"thing", "decoration", "portal", "spawn"}, d.tree.Name(maker.Callee)):
			made[maker] = true
		default:
			anything = true
		}
	}
	c.Alters = func(thing world.Declaration) bool {
		if named := anything || ids[thing.ID]; named || len(made) == 0 {
			return named
		}
		frames := d.frames(thing)
		return len(frames) > 0 && made[d.tree.CallAt(frames[0])]
	}
	return c
}

// destination notes what an argument of teleport may be.
func (d *description) destination(e ast.Expression, c *world.Conduct) {
	e = d.tree.Value(e)
	owner, property, _ := syntax.Member(e)
	id, _ := syntax.Text(e)
	choice, isChoice := e.(*ast.ConditionalExpression)
	_, isList := e.(*ast.ArrayLiteral)
	switch {
	case id != "":
		c.Scenes = append(c.Scenes, id)
	case d.sceneOf(e) != "":
		c.Scenes = append(c.Scenes, d.sceneOf(e))
	case property == "id" && d.sceneOf(owner) != "":
		c.Scenes = append(c.Scenes, d.sceneOf(owner))
	case isChoice && !c.AnyScene:
		for _, branch := range []ast.Expression{choice.Consequent, choice.Alternate} {
			if _, nested := d.tree.Value(branch).(*ast.ConditionalExpression); nested { // which may be this one again
				c.AnyScene, c.AnyPoint = true, true
			} else {
				d.destination(branch, c)
			}
		}
	case isList:
		var xyz [3]float64
		for i := range xyz {
			_, element := d.tree.Property(e, strconv.Itoa(i))
			n, ok := number(d.tree.Value(element))
			xyz[i], c.AnyPoint = n, c.AnyPoint || !ok
		}
		c.Points = append(c.Points, geom.Vec{X: xyz[0], Y: xyz[1], Z: xyz[2]})
	default:
		c.AnyScene, c.AnyPoint = c.AnyScene || property != "at", true
	}
}

func number(e ast.Expression) (float64, bool) {
	if negative, ok := e.(*ast.UnaryExpression); ok && negative.Operator == token.MINUS {
		n, ok := number(negative.Operand)
		return -n, ok
	}
	if literal, ok := e.(*ast.NumberLiteral); ok {
		n, err := strconv.ParseFloat(literal.Literal, 64)
		return n, err == nil && n <= geom.Far
	}
	return 0, false
}
