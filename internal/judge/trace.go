package judge

import (
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// An origin is how far back a number can be traced. An equation with an untraced
// operand agrees only with itself, and would go on holding when it is stale.
type origin uint8

const (
	untraced    origin = iota
	fromFree           // to small whole numbers and powers of ten alone
	fromChapter        // to an input, or a claimed or cited number
)

// A tracer follows the operands of a chapter's links back to its claims.
type tracer struct {
	accounts []*account
	claims   []claim.Claim
	claimed  []float64          // sorted; gathered when first needed
	derived  map[float64]origin // the numbers of the links traced so far
	amounts  map[*block][]amount
}

func newTracer(accounts []*account, claims []claim.Claim) *tracer {
	return &tracer{accounts: accounts, claims: claims, derived: map[float64]origin{}, amounts: map[*block][]amount{}}
}

// An amount is a plainly written number, such as -0.5, 25% or 3×10⁴, in some side.
type amount struct {
	token   int     // its digits
	value   float64 // with its sign and scale
	half    float64 // of its last place, if it has digits enough to be known for a rounding
	negated bool    // the minus sign before it may be an operation
}

// leastRounded is the fewest significant digits at which a match by rounding is unlikely to be chance.
const leastRounded = 3

// isFree recognises the numbers that a formula has of itself: halves, squares, percentages.
func (m amount) isFree() bool {
	size := math.Abs(m.value)
	return size <= 10 && size == math.Trunc(size) || size == math.Pow10(int(math.Round(math.Log10(size))))
}

// amountsIn returns the amounts among the tokens from up to to.
func (t *tracer) amountsIn(blk *block, from, to int) []amount {
	all, known := t.amounts[blk]
	if !known {
		for _, chain := range blk.Chains {
			for _, side := range chain {
				all = blk.appendAmounts(all, side.Root)
			}
		}
		slices.SortFunc(all, func(a, b amount) int { return a.token - b.token })
		t.amounts[blk] = all
	}
	at := func(token int) int {
		i, _ := slices.BinarySearchFunc(all, token, func(m amount, token int) int { return m.token - token })
		return i
	}
	return all[at(from):at(to)]
}

func (blk *block) appendAmounts(all []amount, n *tex.Node) []amount {
	plain, ok := eval.Env{Tokens: blk.Tokens}.Plain(n)
	if !ok {
		for _, arg := range slices.Concat(n.Bounds, n.Args) {
			all = blk.appendAmounts(all, arg)
		}
		return all
	}
	digits := &blk.Tokens[plain.Token]
	r, err := eval.Env{Tokens: blk.Tokens}.Evaluate(&tex.Node{Op: tex.Literal, From: plain.Token, To: plain.Token + 1})
	if err != nil || !digits.IsQuantity() {
		return all
	}
	m := amount{token: plain.Token, value: number.Round(r.At(0).Float()*plain.Scale.Float(), 15)}
	if plain.Sign >= 0 {
		m.value = -m.value
	}
	m.negated = plain.Sign >= 0 && n.Op != tex.Group || plain.Sign < 0 && n.From > 0 && blk.Tokens[n.From-1].Is("-")
	if strings.Contains(digits.Key, ".") && significant(digits.Key) >= leastRounded {
		m.half = plain.Half.Float()
	}
	return append(all, m)
}

// gather lists what the program computed, and what the texts print where a claim took it.
func (t *tracer) gather() {
	t.claimed = []float64{}
	for _, c := range t.claims {
		for _, v := range c.Values {
			t.claimed = append(t.claimed, v.Array.Data...)
		}
	}
	for _, a := range t.accounts {
		for _, e := range a.entries {
			if e.isVouchedFor() {
				for _, m := range t.amountsIn(a.text.blocks[e.block], e.token, e.token+1) {
					t.claimed = append(t.claimed, m.value)
				}
			}
		}
	}
	t.claimed = slices.DeleteFunc(t.claimed, math.IsNaN)
	slices.Sort(t.claimed)
}

// lookUp traces an amount by its value.
func (t *tracer) lookUp(m amount) (best origin) {
	if m.isFree() {
		return fromFree
	}
	if t.claimed == nil {
		t.gather()
	}
	values := []float64{m.value}
	if m.negated {
		values = append(values, -m.value)
	}
	tolerance := compare.Tolerance{FromProgram: true, Allowed: number.Float(m.half)}
	for _, value := range values {
		at, _ := slices.BinarySearch(t.claimed, value)
		for _, near := range t.claimed[max(at-1, 0):min(at+1, len(t.claimed))] {
			if tolerance.Accepts(number.Float(value), number.Float(near)) {
				return fromChapter
			}
		}
		best = max(best, t.derived[value])
	}
	return best
}

// A trail is what tracing the operands of one link has found.
type trail struct {
	from origin   // the furthest that any operand goes back
	lost []string // the operands that go nowhere
}

// trace follows the operands of a link that holds, and the values of the names that it uses.
func (t *tracer) trace(a *account, blk *block, link *check.Link) trail {
	found := trail{from: fromFree}
	for _, d := range link.Uses {
		t.follow(&found, a, a.text.blockOf[d.Passage], d.Meaning)
	}
	isCalculation := link.Kind == result.ArithmeticLink || link.Kind == result.NamedLink
	switch {
	case computesRight(link): // its operands may stand on both sides of its result
		t.follow(&found, a, blk, &tex.Side{From: link.Left.From, To: max(link.Left.From, min(link.Left.To, link.Right.From))})
		t.follow(&found, a, blk, &tex.Side{From: min(link.Left.To, max(link.Left.From, link.Right.To)), To: link.Left.To})
	case link.Kind == result.NamedLink && link.Detects == nil: // only its shape holds, so any numbers might be put in
		t.follow(&found, a, blk, link.Left)
		t.follow(&found, a, blk, link.Right)
	case blk.isWrittenDown(link.Left) && !blk.isWrittenDown(link.Right) && !a.isDerived(blk, link.Left):
		t.follow(&found, a, blk, link.Right) // 76,800 = 320×240
	default:
		t.follow(&found, a, blk, link.Left)
		// Free numbers vouch for a result, but for no further operand: 1/2 = 12/24 may be stale.
		if isCalculation && found.from == fromFree && found.lost == nil && !blk.isWrittenDown(link.Right) && !blk.isInLowestTerms(link.Right) {
			t.follow(&found, a, blk, link.Right)
		}
	}
	return found
}

// follow adds the numbers of one side to a trail.
func (t *tracer) follow(found *trail, a *account, blk *block, side *tex.Side) {
	for _, m := range t.amountsIn(blk, side.From, side.To) {
		i, _ := a.within(blk.Passage, m.token, m.token)
		e := &a.entries[i]
		from := e.derived
		switch {
		case e.isVouchedFor():
			from = fromChapter
		case from == untraced && e.strength == ignored:
			from = fromFree
		case from == untraced:
			from = t.lookUp(m)
		}
		found.from = max(found.from, from)
		if from == untraced && len(found.lost) < maxListed && !slices.Contains(found.lost, a.numbers[i].Text) {
			found.lost = append(found.lost, a.numbers[i].Text)
		}
	}
}

func (e *entry) isVouchedFor() bool { return e.claimed && e.strength != wrong }

// derive lets later links use the numbers of a traced one.
func (t *tracer) derive(a *account, blk *block, link *check.Link, from origin) {
	for _, side := range link.Sides() {
		for _, m := range t.amountsIn(blk, side.From, side.To) {
			if i, _ := a.within(blk.Passage, m.token, m.token); pins(link, m.token) {
				t.derived[m.value], a.entries[i].derived = max(t.derived[m.value], from), max(a.entries[i].derived, from)
			}
		}
	}
}

// isDerived reports whether an earlier link of its chain has traced a side.
func (a *account) isDerived(blk *block, side *tex.Side) bool {
	return a.any(blk, side, func(e *entry) bool { return e.derived != untraced })
}

// isWrittenDown reports whether a side is a number, list or matrix with nothing left to work out.
func (blk *block) isWrittenDown(side *tex.Side) bool {
	return side.Root != nil && !slices.ContainsFunc(side.Root.Entries(), func(n *tex.Node) bool {
		_, plain := eval.Env{Tokens: blk.Tokens}.Plain(n)
		return !plain
	})
}

// isInLowestTerms recognises a fraction such as 7/12, which is a result rather than a division.
func (blk *block) isInLowestTerms(side *tex.Side) bool {
	n := side.Root
	for n != nil && (n.Op == tex.Group || n.Op == tex.Negative) {
		n = n.Args[0]
	}
	if n == nil || n.Op != tex.Fraction && !slices.Equal(n.Joins, []tex.Join{tex.Slash}) {
		return false
	}
	env := eval.Env{Tokens: blk.Tokens}
	_, isPlain := env.Plain(n.Args[0])
	below, isPlainBelow := env.Plain(n.Args[1])
	r, err := env.Evaluate(n)
	return isPlain && isPlainBelow && err == nil && r.At(0).IsExact() && r.At(0).Rat().Denom().String() == blk.Tokens[below.Token].Key
}

// isIdentity recognises a link that holds whatever its variables stand for, and so cannot go stale.
func isIdentity(link *check.Link) bool {
	switch link.Kind {
	case result.IdentityLink:
		return true
	case result.DerivativeLink, result.IntegralLink, result.SeriesLink, result.LimitLink, result.ComplexLink:
		return link.Right.Root != nil && !link.Right.Root.IsNumeric()
	}
	return false
}

// endingInClaims returns the links of arithmetic that lead to a side which the program recomputes.
// They are as good as claimed: were the program's value to change, their chain would break.
func (a *account) endingInClaims(blk *block) map[*check.Link]bool {
	links, held := map[*check.Link]bool{}, map[*tex.Side]bool{}
	for _, link := range slices.Backward(blk.links) {
		if link.Kind == result.ArithmeticLink && link.Verdict == result.Holds && (held[link.Right] || a.isRecomputed(blk, link.Right)) {
			links[link], held[link.Left] = true, true
		}
	}
	return links
}
