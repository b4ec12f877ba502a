package linear

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A blame says what is wrong with a statement, and where.
type blame struct {
	message string
	details []string
	used    []*scope.Definition

	term      *term
	value     number.Array // of term
	mend      *mend        // of value, if one entry explains it
	row       int          // from 1, if the fault is in one row, but in any of several entries
	operation *operation   // if it is at fault, and not the term
	isGeneric bool         // the values depend on a parameter, so they are not shown
}

// link starts a link that holds, at a token, between the tokens from up to to and a term.
func (r *reader) link(at, from, to int, right *term) *check.Link {
	left := &tex.Side{From: from, To: to, Relation: -1}
	left.Parse(r.text.Tokens)
	right.root()
	return &check.Link{
		Passage: r.Passage, Scope: r.Scope.Around(min(from, right.From), max(to, right.To)), Kind: result.MatrixLink,
		At: at, Left: left, Right: &right.Side, Suspect: &right.Side, Verdict: result.Holds,
	}
}

// isReported reports whether another checker has a finding on a term.
func (r *reader) isReported(t *term) bool {
	holds := func(side *tex.Side) bool { return side != nil && side.From < t.To && t.From < side.To }
	return t.text == r.text && slices.ContainsFunc(r.Links, func(l *check.Link) bool {
		return l.Verdict == result.Fails && (holds(l.Left) || holds(l.Right))
	})
}

// fail makes a link fail, unless there is a doubt or an excuse. If b is nil, an earlier finding covers it.
func (r *reader) fail(l *check.Link, doubt string, b *blame) {
	if doubt == "" && l.Scope.Words(scope.Exercise).Mention(fieldWords) {
		doubt = "its entries may be taken modulo a number"
	}
	if l.Verdict = result.Fails; doubt != "" {
		l.Doubt = check.Unsupported
	}
	if excuse.Apply(l); doubt != "" && l.Silence() == nil {
		l.Reason = doubt
	}
	if b != nil && !r.isReported(b.term) {
		l.Explain = func(*tex.Side) result.Finding { return b.finding() }
	}
}

func (b *blame) finding() result.Finding {
	text, from, to, details := b.term.text, b.term.From, b.term.To, slices.Clone(b.details)
	if o := b.operation; o != nil {
		text, from, to = o.label.Passage, o.from, o.to
	} else if cols := b.value.Shape().Cols; b.row > 0 {
		from, _, _ = b.term.entry((b.row-1)*cols, b.value.Len())
		_, to, _ = b.term.entry(b.row*cols-1, b.value.Len())
		details = append(details, fmt.Sprintf("row %d is no combination of the rows of the first", b.row))
	} else if b.mend != nil {
		var isWritten bool
		from, to, isWritten = b.term.entry(b.mend.entry, b.value.Len())
		where := b.value.Shape().Entry(b.mend.entry)
		switch {
		case b.isGeneric:
			details = append(details, "it would hold with a change to "+where+" alone")
		case isWritten && !b.term.grid() && b.term.root().Op != tex.List:
			details = append(details, fmt.Sprintf("it would hold if %s came to %s", where, showNumber(b.mend.value)))
		default:
			details = append(details, fmt.Sprintf("it would hold with %s in %s", showNumber(b.mend.value), where))
		}
	}
	for _, d := range b.used {
		details = append(details, check.RestsOn(d.Text(), d.Position(), text.Mark(from, to).File))
	}
	f := text.Finding(from, to, result.WrongArithmetic, b.message, details...)
	f.Unfixed = "no claim says which side is right"
	return f
}

// shownDigits is how many digits of a number that is no short fraction a finding shows.
const shownDigits = 6

func showNumber(v number.Value) string {
	if num, den, ok := v.Small(); ok && den > 1 && den < 1000 && 1000%den != 0 && !v.IsRanged() {
		return fmt.Sprintf("%d/%d", num, den)
	}
	return v.Text(shownDigits)
}

// show writes an array with its fractions as such.
func show(a number.Array) string {
	var b strings.Builder
	for i := range a.Len() {
		if i > 0 && i%a.Shape().Cols == 0 && !a.IsVector() {
			b.WriteString("; ")
		} else if i > 0 {
			b.WriteString(", ")
		}
		b.WriteString(showNumber(a.At(i)))
	}
	return "(" + b.String() + ")"
}
