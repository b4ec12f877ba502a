package inequality

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A bound is a positive number that an expression with variables is said to be below or above.
type bound struct {
	bounded, limit *tex.Side
	value          number.Value
	upper          bool
}

// boundOf reads a statement of two sides as a bound.
func boundOf(pass *check.Pass, chain tex.Chain) (b bound, ok bool) {
	tokens := pass.Passage.Tokens
	if len(chain) != 2 {
		return b, false
	}
	stated := orderAt(tokens, chain, 1) &^ equal
	b = bound{bounded: chain[0], limit: chain[1], upper: stated == below}
	if isNumeric(tokens, b.bounded) {
		b.bounded, b.limit, b.upper = b.limit, b.bounded, !b.upper
	}
	if stated != below && stated != above || !isNumeric(tokens, b.limit) || isNumeric(tokens, b.bounded) {
		return b, false
	}
	r, err := printed.Of(pass).Env.WithDecimalsRounded().Evaluate(b.limit.Root)
	if err != nil || r.Len() != 1 {
		return b, false
	}
	b.value = r.At(0)
	return b, b.value.Float() > 0
}

var concludes = scope.PhrasesOf(`so, hence, thus, therefore, \implies, \rightarrow, \iff, reciprocal*`)

// reciprocal checks a bound on 1/u that is drawn from the bound on u just before it. It may be weaker, but no stronger.
func reciprocal(pass *check.Pass) *check.Link {
	p := pass.Passage
	at, _ := slices.BinarySearchFunc(p.Chains, pass.Chain[0].From, func(c tex.Chain, from int) int { return c[0].From - from })
	isReciprocal := func(side *tex.Side) bool {
		return p.Tokens[side.From].Key == `\frac` || p.Tokens[side.From].Key == "1" && side.To > side.From+2
	}
	if at == 0 || !slices.ContainsFunc(pass.Chain, isReciprocal) {
		return nil
	}
	drawn, ok := boundOf(pass, pass.Chain)
	if at--; at > 0 && len(p.Chains[at]) == 1 && p.Tokens[p.Chains[at][0].From].Kind == tex.Word {
		at-- // \text{and so}
	}
	given, isBound := boundOf(pass, p.Chains[at])
	if !ok || !isBound || given.upper == drawn.upper {
		return nil
	}
	drawn.bounded.Parse(p.Tokens)
	spelling := func(from, to int) string { return tex.Spelling(p.Tokens[from:to]) }
	n := drawn.bounded.Root.Bare()
	if n.Op != tex.Fraction && (n.Op != tex.Product || !slices.Equal(n.Joins, []tex.Join{tex.Slash})) || spelling(n.Args[0].From, n.Args[0].To) != "1" {
		return nil
	}
	between := scope.PhrasingOf(p.Source(p.Chains[at][1].To, pass.Chain[0].From))
	if u := n.Args[1].Bare(); spelling(u.From, u.To) != spelling(given.bounded.From, given.bounded.To) || !between.Has(concludes) || len(between) > 40 {
		return nil
	}
	l := pass.Link(result.InequalityLink, 1)
	l.Left, l.Right, l.Verdict = printed.Side(given.limit.From, given.limit.To), drawn.limit, result.Holds
	implied := number.Float(1 / given.value.Float())
	l.Values, l.Allowed = [2]number.Array{number.Single(implied), number.Single(drawn.value)}, []float64{0}
	lo, hi := drawn.value.Bounds()
	if !printed.Exactly(implied.Float()).Meets(printed.Range{Lo: lo, Hi: hi}) && drawn.upper != (lo > implied.Float()) {
		follows, stated := compare.Texts(l.Values[0], l.Values[1])
		printed.Fail(l, fmt.Sprintf("the bound before this one gives %s for the reciprocal, not %s", follows, stated),
			"the bound before: "+p.Brief(p.Chains[at][0].From, p.Chains[at][1].To))
		excuse.Apply(l)
	}
	return l
}
