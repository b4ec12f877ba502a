package algebra

import (
	"math"
	"slices"

	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// unendingMethods returns the ways to compare forms of which one at least ends in dots, the plainest first.
func unendingMethods(forms [2]*form, m method) (methods []method) {
	written, several := math.MaxInt, false
	for _, f := range forms {
		f.Root.Any(func(n *tex.Node) bool {
			if isUnending(n) {
				first := slices.IndexFunc(n.Args, func(term *tex.Node) bool { return term.Op == tex.Dots })
				written = min(written, first)
				// 1 + x + ... + x^n + ... is one series, but 1 + x + ... + 1 + 3x + ... is two.
				several = several || first < len(n.Args)-3
			}
			return false
		})
	}
	add := func(terms [2]int, taylor bool) {
		m.terms, m.taylor = terms, taylor
		methods = append(methods, m)
	}
	switch dotted := [2]bool{forms[0].Root.Any(isUnending), forms[1].Root.Any(isUnending)}; {
	case dotted[0] && dotted[1]:
		add([2]int{written, written}, false)
		add([2]int{eval.AllWritten, eval.AllWritten}, false)
	case forms[0].Root.Has(tex.Series) || forms[1].Root.Has(tex.Series):
		for _, count := range [...]int{written, written - 1, written + 1} { // a term may stand outside the sum
			terms := [2]int{count, eval.AllWritten}
			if dotted[0] {
				terms = [2]int{eval.AllWritten, count}
			}
			add(terms, false)
		}
	}
	add([2]int{}, false)
	if !several {
		add([2]int{}, true)
	}
	return methods
}

// taylor compares two sides as power series: towards the centre, their
// difference must shrink faster than the last term that is written out.
func taylor(pair sample.Pair) sample.Outcome {
	o := sample.Outcome{Pair: pair, Space: pair.Space(), Reason: "it is unclear what its dots stand for"}
	unknowns := slices.Compact(o.Unknowns(0))
	if len(unknowns) != 1 || o.HasFunctions() || o.IsWhole(unknowns[0]) || !slices.Equal(unknowns, slices.Compact(o.Unknowns(1))) {
		return o
	}
	centre := centreOf(pair, unknowns[0])
	for _, x := range [...]func(step float64) float64{
		func(step float64) float64 { return centre + step },
		func(step float64) float64 { return 2 / step }, // a series in 1/x
	} {
		var shares []float64
		for step := 0.23; step > 0.003; step /= 2 {
			at := o.Point(0)
			at.Set(unknowns[0], number.Single(number.Float(x(step))))
			if share, last, ok := shareOfLastTerm(pair, at); ok && last < 1 {
				shares = append(shares, share)
			}
		}
		if len(shares) < 2 {
			continue
		}
		switch before, last := shares[len(shares)-2], shares[len(shares)-1]; {
		case last <= 0.62*before && last < 0.5 || last < 1e-4:
			o.Agreement = sample.Agree
			return o
		case last >= 0.85*before && last > 0.01:
			o.Agreement = sample.Differ
			return o
		}
	}
	return o
}

// shareOfLastTerm returns the difference of the sides over the largest of their last written terms, and that term's size.
func shareOfLastTerm(pair sample.Pair, at *sample.Point) (share, last float64, ok bool) {
	value := func(side, terms int) (number.Value, bool) {
		env := pair.Env(side, at)
		env.Terms = terms
		r, err := pair.Evaluate(env, pair.Sides[side].Root)
		return r.At(0), err == nil && r.Len() == 1
	}
	var written [2]number.Value
	for i, side := range pair.Sides {
		if written[i], ok = value(i, eval.AllWritten); !ok {
			return 0, 0, false
		}
		if side.Root.Any(isUnending) {
			shorter, ok := value(i, eval.AllButLast)
			if !ok {
				return 0, 0, false
			}
			last = max(last, number.Distance(written[i], shorter).Float())
		}
	}
	return number.Distance(written[0], written[1]).Float() / last, last, written[0].Noise()+written[1].Noise() < 1e-5*last
}

// centreOf returns the 3 of a series in powers of x - 3, or else 0.
func centreOf(pair sample.Pair, variable string) (centre float64) {
	for _, side := range pair.Sides {
		side.Root.Any(func(series *tex.Node) bool {
			return isUnending(series) && series.Any(func(n *tex.Node) bool {
				if n == series || n.Op != tex.Sum || len(n.Args) != 2 || n.Args[0].Name != variable || n.Args[0].Op != tex.Symbol {
					return false
				}
				r, err := eval.Env{Tokens: side.Tokens}.Evaluate(n.Args[1])
				if centre = r.At(0).Float(); n.Joins[0] == tex.Plus {
					centre = -centre
				}
				return err == nil
			})
		})
	}
	return centre
}
