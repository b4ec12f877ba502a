package arithmetic

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

const (
	maxExactDigits = 3   // an input with more significant digits is likely to have been rounded
	maxSidesBack   = 4   // how far back along its chain an input is traced
	maxTermTokens  = 300 // the longest side whose terms are evaluated one by one
	maxRun         = 4   // the most neighbouring factors or addends that are tried as one term
)

// An origin is what the text shows of an input. Its zero value is that of an exact one.
type origin struct {
	rounded bool    // from a value that is not known, so it stands for half a unit either way
	lo, hi  float64 // or else from a value in this range, if hi is not 0
}

// spread returns the range of an input of known origin, as a factor of its printed value, if it is not exact.
func (o origin) spread(numeral string) (factor number.Value, inexact bool) {
	printed, _ := strconv.ParseFloat(numeral, 64)
	if printed == 0 || o.hi == 0 || o.hi-printed < 1e-12*printed && printed-o.lo < 1e-12*printed {
		return factor, false
	}
	return number.Int(1).Between(min(o.lo/printed, 1), max(o.hi/printed, 1)), true
}

// inputs tells which numerals of a link may have been rounded. A short one is exact unless the text shows otherwise.
type inputs struct {
	*check.Link
	env      eval.Env
	terms    map[int][]number.Value // of each side of the chain, once needed
	admitted func() bool            // whether the text puts a difference down to rounding
	given    func() map[string]bool // the numerals of the left side
	places   func() int             // the most decimal places of a long input
}

var roundingRemarks = scope.PhrasesOf(`rounding error*, round off, roundoff, to rounding, of rounding, from rounding, unrounded, not rounded,
	rounded value*, rounded figure*, rounded number*, are rounded, were rounded, before rounding, full precision`)

// evaluatesFit recognises 1.35 + 3.00(2.5) after the text has reported the 3.00. Its padding shows that a program's
// coefficients were cut to so many places.
func evaluatesFit(l *check.Link) bool {
	sum := l.Left.Root.Bare()
	return sum.Op == tex.Sum && sum.Has(tex.Product) && l.AnyNumeral(func(t *tex.Token) bool {
		return places(t.Key) > 1 && strings.HasSuffix(t.Key, "0") && t.Key[0] > '0' && l.Scope.ShowsInFormula(t.Key)
	})
}

func inputsOf(l *check.Link, env eval.Env) *inputs {
	return &inputs{Link: l, env: env, terms: map[int][]number.Value{},
		admitted: sync.OnceValue(func() bool {
			words := l.Scope.Words(scope.Sentence)
			_, later := words.After.Cut()
			next, _ := later.Cut()
			return l.IsApproximate() && isShortSum(l) || words.Mention(roundingRemarks) || next.Has(roundingRemarks) || evaluatesFit(l)
		}),
		given: sync.OnceValue(func() map[string]bool {
			given := map[string]bool{}
			for _, t := range l.Tokens(l.Left) {
				given[t.Key] = true
			}
			return given
		}),
		places: sync.OnceValue(func() (most int) {
			for _, t := range l.Tokens(l.Left) {
				if t.IsQuantity() && isLong(t.Key) {
					most = max(most, places(t.Key))
				}
			}
			return most
		}),
	}
}

// ranges returns the setting in which the link's inputs stand for all that they may, and factors for those whose origin is known.
func (in *inputs) ranges(env eval.Env) (eval.Env, map[*tex.Node]number.Value) {
	rounded, factors := map[int]bool{}, map[*tex.Node]number.Value{}
	in.AnyNode(func(n *tex.Node) bool {
		if n.Op != tex.Literal {
			return false
		}
		o := in.originOf(n.From)
		rounded[n.From] = o.rounded
		if factor, inexact := o.spread(in.Passage.Tokens[n.From].Key); inexact {
			factors[n] = factor
		}
		return false
	})
	env.Rounded = func(token int) bool { return rounded[token] }
	return env, factors
}

func (in *inputs) originOf(token int) origin {
	tokens := in.Passage.Tokens
	t := &tokens[token]
	if compare.IsOneDigit(t.Key) {
		return origin{}
	}
	if o, traced := in.trace(token); traced {
		return o
	}
	if lo, hi, found := in.Scope.Result(t.Key); found {
		return origin{lo: lo, hi: hi}
	}
	if t.IsInteger() {
		return origin{rounded: in.Scope.ShowsRounded(t.Key) && !strings.HasSuffix(t.Key, "0")}
	}
	if _, fromPlain := in.Plain(in.Left); token >= in.Right.From && !fromPlain && !in.given()[t.Key] { // it has been worked out, as in \sqrt{1/89} = 1/9.43
		return origin{rounded: true}
	}
	isPrice := token > 0 && tokens[token-1].Is("$")
	// The 0.0206 beside 2.7162 comes from the same table.
	return origin{rounded: isLong(t.Key) && !isPrice || in.Scope.ShowsRounded(t.Key) || places(t.Key) > maxExactDigits && places(t.Key) == in.places() || in.admitted()}
}

// isLong reports whether a numeral has too many significant digits to be taken as exact. In a growth factor such as 1.005, only the rate's count.
func isLong(numeral string) bool {
	numeral, _, _ = strings.Cut(numeral, "e")
	return len(strings.TrimLeft(strings.Replace(strings.TrimPrefix(numeral, "1.0"), ".", "", 1), "0")) > maxExactDigits
}

func places(numeral string) int {
	_, decimals, _ := strings.Cut(numeral, ".")
	return len(decimals)
}

// trace finds where the numeral, here or earlier in its chain, gives a term of the side before, or stands after ≈.
func (in *inputs) trace(token int) (o origin, traced bool) {
	tokens := in.Passage.Tokens
	t, own := &tokens[token], in.Index
	if own >= len(in.Chain) {
		return o, false
	}
	if token < in.Right.From {
		own--
	}
	for i := own; i > max(own-maxSidesBack, 0); i-- {
		side := in.Chain[i]
		if i < own && (side.To-side.From > maxTermTokens || !slices.ContainsFunc(in.Tokens(side), func(u tex.Token) bool { return u.Key == t.Key })) {
			continue
		}
		if o, traced = in.amongTerms(token, i-1); traced {
			return o, true
		}
		if tokens[side.Relation].Key == "≈" && !t.IsInteger() {
			return origin{rounded: true}, true
		}
	}
	return o, false
}

// amongTerms finds the terms of the i-th side of the chain that a numeral gives, exactly or rounded. One that is merely copied tells nothing.
func (in *inputs) amongTerms(token, i int) (o origin, found bool) {
	literal := &tex.Node{Op: tex.Literal, From: token, To: token + 1}
	f, plain := in.Env().Plain(literal)
	printed, err := in.Env().Evaluate(literal)
	if !plain || err != nil {
		return o, false
	}
	o.lo = math.Inf(1)
	for _, term := range in.termsOf(i) {
		if (compare.Tolerance{Allowed: f.Half}).Accepts(printed.At(0), term) {
			o.lo, o.hi, found = min(o.lo, term.Float()), max(o.hi, term.Float()), true
			if term.IsRanged() {
				return origin{rounded: true}, true
			}
		}
	}
	return o, found
}

// termsOf returns the sizes of the computed parts of the i-th side of the chain. Those that have a long input are ranged.
func (in *inputs) termsOf(i int) []number.Value {
	terms, known := in.terms[i]
	side := in.Chain[i]
	if known || side.To-side.From > maxTermTokens {
		return terms
	}
	env, work := in.env, 0
	env.Rounded = func(token int) bool {
		t := &env.Tokens[token]
		return !t.IsInteger() && (isLong(t.Key) || in.Scope.ShowsRounded(t.Key))
	}
	add := func(n *tex.Node) {
		if _, copied := env.Plain(n); copied || work > number.MaxWork/10 {
			return
		}
		v, err := env.Evaluate(n)
		for j := 0; err == nil && j < v.Len(); j++ {
			terms = append(terms, v.At(j).Abs())
		}
		work += v.Work
	}
	side.Parse(in.Passage.Tokens)
	side.Root.Any(func(n *tex.Node) bool {
		add(n)
		for from := 0; (n.Op == tex.Sum || n.Op == tex.Product) && from < len(n.Args); from++ {
			for to := from + 2; to <= min(from+maxRun, len(n.Args)); to++ {
				add(&tex.Node{Op: n.Op, From: n.From, To: n.To, Args: n.Args[from:to], Joins: n.Joins[from : to-1]})
			}
		}
		return false
	})
	in.terms[i] = terms
	return terms
}

// noteResults tells the scope what the plain results of a link stand for, since later links may take them as inputs.
func noteResults(l *check.Link) {
	entries := l.Right.Root.Entries()
	if l.Verdict != result.Holds && l.Verdict != result.Loose || len(entries) != l.Values[0].Len() {
		return
	}
	inexact := sync.OnceValue(func() bool {
		in := inputsOf(l, l.Env())
		return l.Verdict == result.Loose || l.Left.Root.Any(func(n *tex.Node) bool {
			if n.Op != tex.Literal {
				return false
			}
			o := in.originOf(n.From)
			_, inexact := o.spread(l.Passage.Tokens[n.From].Key)
			return o.rounded || inexact
		})
	})
	for i, entry := range entries {
		f, plain := eval.Env{Tokens: l.Passage.Tokens, Reading: l.Reading}.Plain(entry)
		if !plain {
			continue
		}
		numeral, exact := &l.Passage.Tokens[f.Token], compare.Tolerance{}.Accepts(l.Values[0].At(i), l.Values[1].At(i))
		switch {
		case exact && numeral.IsInteger():
		case !inexact():
			l.Scope.NoteResult(numeral.Key, l.Values[0].At(i).Size()/f.Scale.Float())
		case !exact:
			l.Scope.NoteRounded(numeral.Key)
		}
	}
}
