package measure

import (
	"math"
	"slices"
	"strconv"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/math/unit"
)

// A Conversion has the factor by which each node is multiplied to bring two sides to one unit.
// An empty one takes the numerals at face value.
type Conversion map[*tex.Node]number.Value

// A Plan is how two sides are to be compared.
type Plan struct {
	Sides       [2]Units
	Conversions []Conversion // the sides are equal if they are so under one of these; there is at least one
	Converted   bool         // the units differ, and were converted
	Unconverted bool         // they differ and could not be, so that sides which agree prove nothing
}

// Reconcile plans the comparison of two parsed sides. Values are brought to the unit of the result, if there is one.
func Reconcile(tokens []tex.Token, left, right *tex.Side) Plan {
	p := Plan{Sides: [2]Units{Of(tokens, left), Of(tokens, right)}, Conversions: faceValue}
	a, b := &p.Sides[0], &p.Sides[1]
	if a.Written != b.Written { // a side with no other unit may be in dollars
		a.orDollars(tokens)
		b.orDollars(tokens)
	}
	if b.Whole && a.Written && len(b.leading.Dimension) > 0 && !a.Measures(b.Unit) && a.Measures(b.leading) { // 5 km + 300 m = 5.3 km per day
		b.Unit, b.measures[0].Unit = b.leading, b.leading
	}
	all := slices.Concat(a.measures, b.measures)
	if !slices.ContainsFunc(all, func(m amount) bool { return !m.Equal(all[0].Unit) }) {
		if scale := lastScale(tokens, right.Root); scale > 0 && !left.Root.Has(tex.Scaled) { // in 2 + 3 = 5 million, both sides count millions
			p.Conversions = []Conversion{nil, {left.Root: new(number.Meter).PowerOfTen(scale)}}
		}
		return p
	}
	if !a.Written {
		a, b = b, a
	}
	var targets []unit.Unit
	switch {
	case a.Unclear || b.Unclear:
	case b.Written && !a.Measures(b.Unit), b.Written && a.mayCountByRate(b):
	case b.Written && (b.Whole || !a.Whole):
		targets = append(targets, b.Unit)
	case b.Written:
		targets = append(targets, a.Unit)
	case len(a.Dimension) == 0:
		targets = append(targets, unit.One())
	case !a.Mixed:
		return p // 100 km / 2 h = 50
	default:
		for _, m := range a.measures {
			if m.Measures(a.Unit) && !slices.ContainsFunc(targets, m.Equal) {
				targets = append(targets, m.Unit)
			}
		}
	}
	if p.Unconverted = targets == nil; p.Unconverted {
		return p
	}
	p.Converted, p.Conversions = true, nil
	for convention := range unit.Conventions {
		if convention == 0 || slices.ContainsFunc(all, func(m amount) bool { return m.Varies(convention) }) {
			for _, target := range targets {
				p.Conversions = append(p.Conversions, p.conversion(target, convention, all))
			}
		}
	}
	if b.Written && !a.Mixed && !b.Mixed && a.spellsFactor(tokens, a.Times(b.Unit, -1)) {
		p.Conversions = append(p.Conversions, nil)
	}
	return p
}

var faceValue = []Conversion{nil}

// lastScale returns the power of ten of the word, such as "million", that ends a plain side, or 0.
func lastScale(tokens []tex.Token, n *tex.Node) int {
	for n.Op == tex.Group || n.Op == tex.Negative || n.Op == tex.Measure {
		n = n.Args[0]
	}
	if n.Op != tex.Scaled || n.Doubt != tex.Certain {
		return 0
	}
	return tex.Scale(&tokens[n.To-1])
}

// orDollars gives a side such as $5 × 3 its unit.
func (u *Units) orDollars(tokens []tex.Token) {
	if !u.Written && slices.ContainsFunc(tokens[u.root.From:u.root.To], func(t tex.Token) bool { return t.Is("$") }) {
		u.Unit, u.Written, u.Whole = unit.Of(dollar), true, true
		u.measures = []amount{{u.root, u.Unit}}
	}
}

// roughness is how far a factor between two systems of units is commonly rounded: 1.6 for 1.609, 2.2 for 2.205.
const roughness = 0.006

// crossesSystems reports whether a customary unit meets a metric one for the same thing. Time is common to both.
func crossesSystems(all []amount) bool {
	in := map[bool]map[string]bool{true: {}, false: {}}
	for _, m := range all {
		for base := range m.Dimension {
			if in[m.Customary][base] = true; base != "s" && in[!m.Customary][base] {
				return true
			}
		}
	}
	return false
}

func (p *Plan) conversion(target unit.Unit, convention int, all []amount) Conversion {
	c, meter := Conversion{}, number.Meter{}
	for _, side := range p.Sides {
		if !side.Written || side.Whole && side.Equal(target) {
			continue
		}
		whole := unit.One().Times(target, -1)
		if side.Whole {
			whole = whole.Times(side.Unit, 1)
		} else {
			for _, m := range side.measures {
				c[m.node] = m.Size(convention)
			}
		}
		factor := whole.Size(convention)
		if own, has := c[side.root]; has {
			factor = meter.Mul(factor, own)
		}
		if crossesSystems(all) {
			factor = factor.Between(factor.Float()*(1-roughness), factor.Float()*(1+roughness))
		}
		c[side.root] = factor
	}
	return c
}

// bareFactors returns the numerals that multiply or divide a side, and have no unit.
func (u *Units) bareFactors(tokens []tex.Token) (factors []float64) {
	var walk func(n *tex.Node)
	walk = func(n *tex.Node) {
		switch {
		case slices.ContainsFunc(u.measures, func(m amount) bool { return m.node == n }):
		case n.Op == tex.Product || n.Op == tex.Fraction || n.Op == tex.Group:
			for _, arg := range n.Args {
				walk(arg)
			}
		case n.Op == tex.Literal:
			x, _ := strconv.ParseFloat(tokens[n.From].Key, 64)
			factors = append(factors, x)
		case n.Op == tex.Power && len(n.Args) == 2:
			base, _ := strconv.ParseFloat(tex.Spelling(tokens[n.Args[0].From:n.Args[0].To]), 64)
			exponent, _ := strconv.ParseFloat(tex.Spelling(tokens[n.Args[1].From:n.Args[1].To]), 64)
			factors = append(factors, math.Pow(base, exponent))
		}
	}
	if len(u.measures) <= maxAmounts {
		walk(u.root)
	}
	return factors
}

// spellsFactor reports whether the side does the conversion itself, as 2 h × 60 = 120 min does.
func (u *Units) spellsFactor(tokens []tex.Token, ratio unit.Unit) bool {
	factors := u.bareFactors(tokens)
	for convention := range unit.Conventions {
		want := math.Abs(math.Log(ratio.Size(convention).Float()))
		for i := range factors {
			product, quotient := 0.0, 0.0 // as logarithms; 1000/3600 is a quotient
			for j, factor := range factors[i:min(i+4, len(factors))] {
				product += math.Log(factor)
				if quotient = product; j > 0 {
					quotient -= 2 * math.Log(factor)
				}
				if math.Abs(math.Abs(product)-want) < 0.03 || math.Abs(math.Abs(quotient)-want) < 0.03 {
					return true
				}
			}
		}
	}
	return false
}

// mayCountByRate recognises 3 days × 8 = 24 hours, whose factor counts the hours that are worked in a day.
func (u *Units) mayCountByRate(result *Units) bool {
	day := unit.Of(unit.Factor{Name: "day", Power: 1})
	root := u.root.Bare()
	return len(u.measures) == 1 && u.Measures(day) && !day.Size(0).Exceeds(u.Size(0)) && u.Size(0).Exceeds(result.Size(0)) &&
		root.Op == tex.Product && root.Joins[0] < tex.Slash
}
