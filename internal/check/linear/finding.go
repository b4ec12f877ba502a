package linear

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/manuscript"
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
	operation *operation   // if it is at fault, and not the term
	isGeneric bool         // the values depend on a parameter, so they are not shown
}

// link starts a link that holds, at a token of the passage. Its left term may be nil, or stand in another passage.
func (r *reader) link(at int, left, right *term) *check.Link {
	if left == nil || left.text != r.text {
		left = &term{text: r.text, Side: tex.Side{From: min(at, right.From), To: min(at, right.From) + 1}}
	}
	left.root()
	right.root()
	return &check.Link{
		Passage: r.Passage, Scope: r.Scope.Around(min(left.From, right.From), max(left.To, right.To)), Kind: result.MatrixLink,
		At: at, Left: &left.Side, Right: &right.Side, Suspect: &right.Side, Verdict: result.Holds,
	}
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
	if b != nil {
		l.Explain = func(*tex.Side) result.Finding { return b.finding() }
	}
}

func (b *blame) finding() result.Finding {
	text, from, to, details := b.term.text, b.term.From, b.term.To, slices.Clone(b.details)
	if o := b.operation; o != nil {
		text, from, to = o.label.Passage, o.from, o.to
	} else if b.mend != nil {
		var isWritten bool
		from, to, isWritten = b.term.entry(b.mend.entry, b.value.Len())
		where := b.value.Shape().Entry(b.mend.entry)
		switch {
		case b.isGeneric:
			details = append(details, "it would hold with a change to "+where+" alone")
		case isWritten && !b.term.grid():
			details = append(details, fmt.Sprintf("it would hold if %s came to %s", where, showNumber(b.mend.value)))
		default:
			details = append(details, fmt.Sprintf("it would hold with %s in %s", showNumber(b.mend.value), where))
		}
	}
	for _, d := range b.used {
		details = append(details, source(d.Text(), d.Position(), text.Mark(from, to).File))
	}
	f := text.Finding(from, to, result.WrongArithmetic, b.message, details...)
	f.Unfixed = "no claim says which side is right"
	return f
}

// source says where something that a finding rests on was written.
func source(text string, at manuscript.Position, here string) string {
	line := fmt.Sprintf("with %s, from line %d", text, at.Line)
	if at.File != here {
		line += " of " + at.File
	}
	return line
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
