// Package inequality checks <, ≤, >, ≥ and ≠ between sides that are spelled out in numbers.
package inequality

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// Checker is the checker of inequalities.
var Checker = check.Checker{Statement: statement}

// An order is the set of ways in which a relation lets its left side stand to its right.
type order uint8

const (
	below order = 1 << iota
	equal
	above
)

var phrases = [...]string{below: "less than", below | equal: "at most", above: "greater than", above | equal: "at least", below | above: "different from"}

// orderAt returns the order that the relation before the i-th side of a chain states, or 0.
func orderAt(tokens []tex.Token, chain tex.Chain, i int) order {
	at := chain[i].Relation
	if tokens[at-1].Kind == tex.Relation || tokens[at+1].Kind == tex.Relation || tokens[at+1].Kind == tex.Command && tokens[at].Key == "≠" && strings.HasSuffix(tokens[at+1].Key, "mid") {
		return 0 // \not<, <<
	}
	if end := chain[i].To; tokens[at-1].Kind == tex.Newline && end < len(tokens) && tokens[end].Kind == tex.Tab {
		return 0 // the rows of \begin{cases} =0 & … \\ >0 & … are alternatives
	}
	switch tokens[at].Key {
	case "<", "≪":
		return below
	case "≤", "<=":
		return below | equal
	case ">", "≫":
		return above
	case "≥", ">=":
		return above | equal
	case "≠":
		return below | above
	case "=":
		return equal
	}
	return 0
}

// then returns what follows for a and c when a stands so to b, and b stands next to c.
func (o order) then(next order) order {
	if o == 0 || next == 0 || (o|next)&^equal == below|above {
		return 0
	}
	return (o|next)&^equal | o&next&equal
}

// statement links each side in numbers to the last such side before it, across any with variables.
func statement(pass *check.Pass) (links []*check.Link) {
	tokens, chain := pass.Passage.Tokens, pass.Chain
	ordered := false
	for i := 1; i < len(chain) && !ordered; i++ {
		ordered = orderAt(tokens, chain, i)&^equal != 0
	}
	if !ordered || chain[0].Prose && chain[0].From > 0 && tokens[chain[0].From-1].Key == ">" { // a path through menus
		return nil
	}
	last, stated := -1, order(0)
	for i, side := range chain {
		if i == last+1 && i > 0 {
			stated = orderAt(tokens, chain, i)
		} else if i > 0 {
			stated = stated.then(orderAt(tokens, chain, i))
		}
		if !isNumeric(tokens, side) {
			continue
		}
		if last >= 0 && stated&^equal != 0 {
			l := pass.Link(result.InequalityLink, i)
			l.Left = chain[last]
			if decide(l, stated, l.Env()) {
				links = append(links, l)
			}
		}
		last = i
	}
	if l := reciprocal(pass); l != nil {
		links = append(links, l)
	}
	return links
}

// isNumeric reports whether a side is made of numbers, and parses it if it may be.
func isNumeric(tokens []tex.Token, side *tex.Side) bool {
	if slices.ContainsFunc(tokens[side.From:side.To], func(t tex.Token) bool {
		return t.Kind == tex.Letter && t.Key != "π" && t.Key != "e" || t.Kind == tex.Number && t.Role == tex.Quoted
	}) {
		return false
	}
	side.Parse(tokens)
	return side.Root.IsNumeric() && !side.Root.Bare().IsConstant() || side.Root.Bare().Name == "π" || side.Root.Bare().Name == "e"
}

// An outcome is that of one reading of a link.
type outcome struct {
	values  [2]number.Value
	verdict result.Verdict
}

// decide gives a link its verdict, and reports whether its sides are real numbers.
func decide(l *check.Link, stated order, env eval.Env) bool {
	best := eval.Kindest(func(reading eval.Reading) (outcome, eval.Reading) {
		env.Reading = reading
		return judge(l, stated, env)
	}, func(other, best outcome) bool {
		return other.verdict == result.Holds || other.verdict == result.Loose && best.verdict == result.Fails
	}, func(o outcome) bool { return o.verdict == result.Holds })
	if best.verdict == result.Skipped {
		return false
	}
	l.Values, l.Allowed = [2]number.Array{number.Single(best.values[0]), number.Single(best.values[1])}, []float64{0}
	if l.Verdict = best.verdict; l.Verdict == result.Holds {
		return true
	}
	left, right := compare.Texts(l.Values[0], l.Values[1])
	headline := fmt.Sprintf("%s is not %s %s", left, phrases[stated], right)
	if l.Verdict == result.Loose {
		printed.Loosen(l, "it holds only if its numbers were rounded", headline)
	} else {
		p := l.Passage
		details := []string{"left:  " + p.Brief(l.Left.From, l.Left.To), "right: " + p.Brief(l.Right.From, l.Right.To)}
		for i, side := range l.Sides() {
			if _, plain := l.Plain(side); !plain {
				details[i] += "  is " + [2]string{left, right}[i]
			}
		}
		if l.Left != l.Chain[l.Index-1] {
			details = append(details, "no value of what stands between them meets both bounds")
		}
		printed.Fail(l, headline, details...)
	}
	excuse.Apply(l)
	return true
}

func judge(l *check.Link, stated order, env eval.Env) (o outcome, ambiguous eval.Reading) {
	o.verdict = result.Skipped
	for i, side := range l.Sides() {
		r, err := env.WithDecimalsRounded().Evaluate(side.Root)
		if ambiguous |= r.Ambiguous &^ eval.PercentAsMark; err != nil || r.Len() != 1 || !r.At(0).IsReal() {
			return o, ambiguous
		}
		o.values[i] = r.At(0)
	}
	a, b := o.values[0], o.values[1]
	actual := below
	if (compare.Tolerance{}).Accepts(a, b) {
		actual = equal
	} else if a.Exceeds(b) {
		actual = above
	}
	aLo, aHi := a.Bounds()
	bLo, bHi := b.Bounds()
	// Rounding keeps the order of two plain numbers, though it may make them equal.
	_, leftIsPlain := l.Plain(l.Left)
	_, rightIsPlain := l.Plain(l.Right)
	mayBeRounded := (a.IsRanged() || b.IsRanged()) && aLo < bHi && bLo < aHi && (actual == equal || !leftIsPlain && !rightIsPlain || isNear(a, b))
	switch {
	case stated&actual != 0:
		o.verdict = result.Holds
	case mayBeRounded, actual == equal && !(a.IsExact() && b.IsExact()):
		o.verdict = result.Loose
	default:
		o.verdict = result.Fails
	}
	return o, ambiguous
}

// isNear reports whether one side is the other, rounded to three digits or more. A shorter number, such as 0.05, is an exact bound.
func isNear(a, b number.Value) bool {
	return number.Distance(a, b).Float() < 0.005*a.Size()
}
