// Package measure brings the two sides of an equation to one unit.
package measure

import (
	"slices"

	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/math/unit"
)

// Units is how the units of one side are written.
type Units struct {
	unit.Unit      // of its value; for a sum, that of its first term
	Written   bool // it has a unit at all
	Whole     bool // one unit, at its end, is that of the whole side, as in 1/2 h
	Mixed     bool // it adds amounts in different units
	Unclear   bool // its value has no one unit, as when it adds metres to seconds

	root     *tex.Node
	measures []amount
	leading  unit.Unit // the first word of a unit that the prose gives: the km of "km per day"
}

// An amount is a node with its unit.
type amount struct {
	node *tex.Node
	unit.Unit
}

// Of returns the units of a parsed side. One that the prose gives after it counts.
func Of(tokens []tex.Token, side *tex.Side) Units {
	u := Units{root: side.Root}
	trailing := side.Word != nil && tex.IsUnit(side.Word)
	if !trailing && !side.Root.Has(tex.Measure) {
		return u
	}
	u.Written = true
	side.Root.Any(func(n *tex.Node) bool {
		if n.Op == tex.Measure {
			factors, _ := tex.UnitAt(tokens[:n.To], unitStart(tokens, n))
			u.measures = append(u.measures, amount{n, unitOf(tokens, n.Args[0], factors)})
		} else if n.Op == tex.Group && tokens[n.From].Is("$") && n.Args[0].Op != tex.Measure && !(trailing && n.To == side.To) {
			u.measures = append(u.measures, amount{n, unit.Of(dollar)})
		}
		return false
	})
	if trailing {
		last := side.Root
		for last.Op == tex.Sum || last.Op == tex.Product {
			last = last.Args[len(last.Args)-1]
		}
		factors, _ := tex.UnitAt(tokens, side.To)
		u.leading = unit.Of(factors[:min(len(factors), 1)]...)
		u.measures = append(u.measures, amount{last, unitOf(tokens, last.Bare(), factors)})
	}
	if first := u.measures[0]; len(u.measures) == 1 && first.node.To >= side.Root.To {
		u.Unit, u.Whole = first.Unit, true
		return u
	}
	byNode := map[*tex.Node]unit.Unit{}
	for _, m := range u.measures {
		byNode[m.node] = m.Unit
	}
	u.Unit, _ = u.derive(tokens, side.Root, byNode)
	return u
}

// Ratios returns the factors that would change one of the side's units for another everyday one.
func (u *Units) Ratios() []float64 {
	ratios := u.Unit.Ratios()
	for _, m := range u.measures[:min(len(u.measures), maxAmounts)] {
		if !m.Equal(u.Unit) {
			ratios = append(ratios, m.Ratios()...)
		}
	}
	return ratios
}

func unitStart(tokens []tex.Token, n *tex.Node) int {
	i := n.Args[0].To
	for i < n.To && !tokens[i].Visible() {
		i++
	}
	return i
}

var dollar = unit.Factor{Name: "dollar", Power: 1}

// unitOf returns the unit that follows an amount, with what the amount's own signs add: the C of 25°C is no coulomb.
func unitOf(tokens []tex.Token, amount *tex.Node, factors []unit.Factor) unit.Unit {
	switch {
	case amount.Op == tex.Degrees && len(factors) > 0:
		factors[0].Name = "°" + factors[0].Name
	case amount.From > 0 && tokens[amount.From-1].Is("$"): // $5 per hour, and $5 M, but not $5 profit
		factors = append(slices.DeleteFunc(factors, func(f unit.Factor) bool { return f.Power > 0 && len(f.Name) > 2 }), dollar)
	}
	return unit.Of(factors...)
}

// maxAmounts bounds the factors with units in one product, and so the size of its unit.
const maxAmounts = 32

// derive returns the unit of a node, and whether any is written in it.
func (u *Units) derive(tokens []tex.Token, n *tex.Node, own map[*tex.Node]unit.Unit) (derived unit.Unit, written bool) {
	var parts []unit.Unit
	bare := false
	power := 1
	for i, arg := range n.Args {
		if n.Op == tex.Fraction && i == 1 || n.Op == tex.Product && i > 0 && n.Joins[i-1] >= tex.Slash {
			power = -1
		} else if n.Op == tex.Product && i > 0 && n.Joins[i-1] != tex.Beside {
			power = 1
		}
		if part, written := u.derive(tokens, arg, own); written {
			parts = append(parts, unit.One().Times(part, power))
		} else {
			bare = true
		}
	}
	if named, has := own[n]; has {
		parts = append(parts, named)
	}
	if len(parts) == 0 {
		return unit.Unit{}, false
	}
	derived = parts[0]
	switch n.Op {
	case tex.Sum, tex.List, tex.Matrix:
		u.Unclear = u.Unclear || bare || slices.ContainsFunc(parts, func(p unit.Unit) bool { return !p.Measures(derived) })
		u.Mixed = u.Mixed || slices.ContainsFunc(parts, func(p unit.Unit) bool { return !p.Equal(derived) })
	case tex.Power:
		switch tex.Spelling(tokens[n.Args[1].From:n.Args[1].To]) {
		case "2":
			derived = unit.One().Times(derived, 2)
		case "3":
			derived = unit.One().Times(derived, 3)
		default:
			u.Unclear = u.Unclear || len(derived.Dimension) > 0
		}
	case tex.Root:
		var whole bool
		derived, whole = derived.SquareRoot()
		u.Unclear = u.Unclear || !whole || len(n.Args) > 1
	default:
		for _, part := range parts[1:min(len(parts), maxAmounts)] {
			derived = derived.Times(part, 1)
		}
		u.Unclear = u.Unclear || len(parts) > maxAmounts
	}
	if derived.IsOutsize() {
		u.Unclear, derived = true, unit.One()
	}
	return derived, true
}
