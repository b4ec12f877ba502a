package judge

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// A printed is one entry of a printed quantity.
type printed struct {
	term   locate.Term // its text
	entry  int         // which entry of the claimed value it states
	name   string
	value  number.Value
	plain  *eval.Plain // set if it is plainly written down
	radius float64     // how far rounded operands could move it

	// Its value is entry at of node, which takes in any factor before its matrix.
	env    eval.Env
	node   *tex.Node
	at     int
	work   int // of evaluating node for each entry that shares it
	factor []*tex.Node
}

// digits returns the numeral of an entry that is plainly written down.
func (p *printed) digits() string { return p.env.Tokens[p.plain.Token].Key }

// fairReadings are the other meanings of notation that a claim may settle.
const fairReadings = eval.LeftToRight | eval.Thousands | eval.InDegrees | eval.CommonLog | eval.BinaryLog |
	eval.Choose | eval.BinomAsColumn | eval.DegreeAsMark | eval.Scientific

// holdNumbers holds each side of a chain, or a run of cells, to the claimed value.
func (h hole) holdNumbers(take locate.Take) {
	want := h.value.Array
	if take.Cells {
		rows := max(take.Rows, 1)
		if got := (claim.Shape{Rows: rows, Cols: len(take.Terms) / rows, List: take.Rows == 0}); !got.Fits(want.Shape) {
			h.wrongShape(take.Terms, got.String(), want.Shape.String())
			return
		}
		var entries []printed
		for i, term := range take.Terms {
			if p, ok := h.readScalar(term, i, want.Entry(i)); ok {
				entries = append(entries, p)
			}
		}
		h.holdEntries(entries, want.Shape, 0)
		return
	}
	// A spelled-out side must be as good as the finest result that the chain prints.
	var sides [][]printed
	unit := math.Inf(1)
	for _, term := range take.Terms {
		if len(take.Terms) == 1 {
			term = asInAccounts(term)
		}
		entries := h.readSide(term)
		sides = append(sides, entries)
		coarsest := 0.0
		for _, p := range entries {
			if p.plain != nil {
				coarsest = max(coarsest, p.plain.Unit.Float())
			}
		}
		if coarsest > 0 {
			unit = min(unit, coarsest)
		}
	}
	for _, entries := range sides {
		h.holdEntries(entries, want.Shape, unit)
	}
}

// asInAccounts reads a number that stands alone in round brackets as negative. Brackets
// that are only punctuation belong in the locator, and then the hole does not take them.
func asInAccounts(t locate.Term) locate.Term {
	if t.Node == nil || t.Operand || !isBracketed(t) {
		return t
	}
	if plain, ok := (eval.Env{Tokens: t.Passage.Tokens}).Plain(t.Node); ok && plain.Sign < 0 && !t.Passage.Tokens[plain.Token-1].Is("+") {
		t.Node = &tex.Node{Op: tex.Negative, From: t.Node.From, To: t.Node.To, Args: []*tex.Node{t.Node}}
	}
	return t
}

// isBracketed reports whether a term opens with a round bracket, whatever currency sign or layout is before it.
func isBracketed(t locate.Term) bool { return t.Passage.Tokens[t.Passage.Visible(t.From)].Is("(") }

// hasBracketsForSign reports whether asInAccounts has made an entry negative.
func (p *printed) hasBracketsForSign() bool {
	return p.plain.Sign >= 0 && p.term.Word == nil && !p.env.Tokens[p.plain.Sign].Is("-") && isBracketed(p.term)
}

func (h hole) wrongShape(terms []locate.Term, got, want string) {
	c := h.compare(terms[0])
	c.Computed, c.Allowed = want, "the same shape"
	details := []string{h.claimedAt()}
	if values := h.listedValues(); values != "" {
		details = []string{"computed " + values, h.claimedAt()}
	}
	h.reject(terms[0], c, "its shape is wrong", fmt.Sprintf("printed %s, should be %s", got, want), details...)
	for _, term := range terms[1:] {
		h.recordAll(term, evidence{strength: wrong, source: h.claim.Source, comparison: c})
	}
}

// listedValues words the first of the values that a hole is given.
func (h hole) listedValues() string {
	const most = 2 * maxListed
	data, values := h.value.Array.Data, slices.Clone(h.value.Words)
	for _, x := range data[:min(len(data), most+1)] {
		values = append(values, number.Format(x, 6))
	}
	if len(values) > most {
		values = append(values[:most], "…")
	}
	return strings.Join(values, ", ")
}

// envOf returns the setting and the tree of a term. A number word is read as its numeral.
func envOf(t locate.Term) (eval.Env, *tex.Node) {
	if t.Word == nil {
		return eval.Env{Tokens: t.Passage.Tokens}, t.Node
	}
	tokens := tex.LexMath(nil, fmt.Sprint(t.Word.Value), 0)
	side := tex.Side{To: len(tokens)}
	side.Parse(tokens)
	return eval.Env{Tokens: tokens}, side.Root
}

// evaluate returns a term's value in the reading of its notation that comes
// closest to want. It reports a term that has no value, or another shape.
func (h hole) evaluate(t locate.Term, want claim.Array) (eval.Env, eval.Result, bool) {
	env, node := envOf(t)
	type outcome struct {
		eval.Result
		err      *number.Error
		reading  eval.Reading
		distance float64
	}
	best := eval.Kindest(func(reading eval.Reading) (o outcome, ambiguous eval.Reading) {
		env.Reading, o.reading, o.distance = reading, reading, math.Inf(1)
		if o.Result, o.err = env.Evaluate(node); o.err == nil && o.Shape().Fits(want.Shape) {
			o.distance = 0
			for i, x := range want.Data {
				o.distance = min(max(o.distance, math.Abs(o.At(i).Float()-x)), math.MaxFloat64)
			}
		}
		return o, o.Ambiguous & fairReadings
	}, func(other, best outcome) bool { return other.distance < best.distance }, func(o outcome) bool { return o.distance == 0 })
	env.Reading = best.reading
	switch err := best.err; {
	case err != nil:
		c := h.compare(t)
		h.reject(t, c, "it has no value", fmt.Sprintf("%s has no value: %s", t.Passage.Brief(t.From, t.To), whyNoValue(t, err)), h.claimedAt())
	case !best.Shape().Fits(want.Shape):
		h.wrongShape([]locate.Term{t}, best.Shape().String(), want.Shape.String())
	default:
		return env, best.Result, true
	}
	return env, best.Result, false
}

func whyNoValue(t locate.Term, err *number.Error) string {
	if t.Node.Op == tex.Opaque {
		chain, at := t.Passage.SideOf(t.From)
		return chain[at].Unreadable
	}
	return err.Reason
}

// readScalar reads a table's cell.
func (h hole) readScalar(t locate.Term, entry int, name string) (printed, bool) {
	t = asInAccounts(t)
	env, r, ok := h.evaluate(t, claim.Scalar(h.value.Array.Data[entry]))
	if !ok {
		return printed{}, false
	}
	p := printed{term: t, entry: entry, name: name, value: r.At(0), env: env, node: t.Node, work: r.Work}
	h.measure(&p)
	return p, true
}

// readSide splits a side into its entries, so that each can be blamed alone.
func (h hole) readSide(t locate.Term) []printed {
	want := h.value.Array
	env, r, ok := h.evaluate(t, want)
	if !ok {
		return nil
	}
	_, root := envOf(t)
	var nodes, factor []*tex.Node
	if want.Len() > 1 {
		nodes = root.WrittenEntries(want.Len())
	}
	matrix := -1
	if bare := root.Bare(); nodes != nil && len(root.Entries()) == 1 {
		matrix = slices.IndexFunc(bare.Args, func(n *tex.Node) bool { return len(n.Entries()) > 1 })
		factor = slices.Delete(slices.Clone(bare.Args), matrix, matrix+1)
	}
	var rough eval.Result
	if nodes == nil && want.Len() > 1 && h.value.Kind == claim.Rounded {
		rough, _ = env.WithDecimalsRounded().Evaluate(root)
	}
	entries := make([]printed, want.Len())
	for i := range entries {
		p := printed{term: t, entry: i, name: want.Entry(i), value: r.At(i), env: env, node: root, at: i, work: r.Work * want.Len()}
		switch {
		case nodes != nil:
			p.term.From, p.term.To, p.term.Node = nodes[i].From, nodes[i].To, nodes[i]
			p.node, p.at, p.work, p.factor = nodes[i], 0, r.Work/len(nodes), factor
			if matrix >= 0 {
				scaled := *root.Bare()
				scaled.Args = slices.Insert(slices.Clone(factor), matrix, nodes[i])
				p.node = &scaled
			}
			h.measure(&p)
		case want.Len() == 1:
			h.measure(&p)
		case rough.Len() == want.Len():
			p.radius = rough.At(i).Spread()
		}
		entries[i] = p
	}
	return entries
}

// measure finds the precision of an entry whose node is a scalar.
func (h hole) measure(p *printed) {
	if f, ok := p.env.Plain(p.node); ok {
		p.plain = &f
	} else if h.value.Kind == claim.Rounded {
		if r, err := p.env.WithDecimalsRounded().Evaluate(p.node); err == nil {
			p.radius = r.At(0).Spread()
		}
	}
}
