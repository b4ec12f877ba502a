package check

import (
	"cmp"
	"fmt"
	"math"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A Link is one thing that a text asserts of two sides, such as that they are equal, with the verdict on it.
type Link struct {
	Passage     *passage.Passage
	Scope       *scope.Scope
	Kind        result.LinkKind
	At          int // the token where it stands: its relation, if it has one
	Left, Right *tex.Side
	Chain       tex.Chain // the statement that it is part of
	Index       int       // of Right in Chain

	Verdict result.Verdict
	Excuse  string // the name of the excuse under which it is skipped
	Reason  string // why it is skipped or loose
	Doubt   Doubt  // about a link with variables that does not hold; the excuses weigh it
	Comparison
	Uses []*scope.Definition // those on which a link that holds rests

	// Explain words the finding of a link that fails or is loose, at the given side, which is usually Suspect.
	// It is nil if the finding of another link covers this one.
	Explain func(suspect *tex.Side) result.Finding
	Suspect *tex.Side
	Quiet   bool // it is loose, and worth a finding only to a strict reader

	// Detects, if set, reports whether a link that holds would fail were the last
	// digit of the numeral at a token one more, and also were it one less.
	Detects func(token int) bool
}

// Doubt is what keeps a link with variables from plainly being a misprint.
type Doubt uint8

const (
	Meant        Doubt = iota // there is evidence that it was meant to hold
	Slight                    // there is some, but an equation to solve could give as much
	Unsupported               // there is none
	Assumed                   // it holds under a relation, a modulus or the values that the text states
	PartOfDomain              // it holds for some values of its variables
)

// A Comparison is how the two sides of a link compare, in one reading of their notation.
type Comparison struct {
	Values     [2]number.Array
	Reading    eval.Reading
	Mismatched bool      // the shapes differ
	Differing  []int     // the entries that do not hold
	Allowed    []float64 // for each entry, the error that its printed digits allow
	Work       int
}

// Sides returns the left side and the right.
func (l *Link) Sides() [2]*tex.Side { return [2]*tex.Side{l.Left, l.Right} }

// Env takes the link's numerals at face value, and its notation in the usual meaning.
func (l *Link) Env() eval.Env { return eval.Env{Tokens: l.Passage.Tokens} }

// Plain returns a side as a plainly written number, if it is one.
func (l *Link) Plain(side *tex.Side) (eval.Plain, bool) { return l.Env().Plain(side.Root) }

// IsApproximate reports whether the link's relation is ≈.
func (l *Link) IsApproximate() bool { return l.Passage.Tokens[l.At].Key == "≈" }

// FirstDifference returns the values of the first entry that differs, or NaN if none does.
func (l *Link) FirstDifference() (left, right float64) {
	if len(l.Differing) == 0 {
		return math.NaN(), math.NaN()
	}
	return l.Values[0].At(l.Differing[0]).Float(), l.Values[1].At(l.Differing[0]).Float()
}

// Tokens returns the tokens of a side.
func (l *Link) Tokens(side *tex.Side) []tex.Token { return l.Passage.Tokens[side.From:side.To] }

// AnyNumeral reports whether test holds for a numeral of either side.
func (l *Link) AnyNumeral(test func(*tex.Token) bool) bool {
	for _, side := range l.Sides() {
		for i := side.From; i < side.To; i++ {
			if t := &l.Passage.Tokens[i]; t.IsQuantity() && test(t) {
				return true
			}
		}
	}
	return false
}

// AnyNode reports whether test holds for a node of either side.
func (l *Link) AnyNode(test func(*tex.Node) bool) bool {
	return l.Left.Root.Any(test) || l.Right.Root.Any(test)
}

// HasDecimals reports whether some numeral is not a whole number.
func (l *Link) HasDecimals() bool {
	return l.AnyNumeral(func(t *tex.Token) bool { return !t.IsInteger() })
}

// Silence returns the author's comment that declares the link false on purpose, if there is one.
func (l *Link) Silence() *manuscript.Silence {
	at := &l.Passage.Tokens[l.At]
	return l.Passage.Doc.SilenceAt(l.Passage.Spans[at.Span].Origin(int(at.From), int(at.To)).Start)
}

// Result returns the link as reports show it.
func (l *Link) Result() result.Link {
	p := l.Passage
	link := result.Link{Position: p.Mark(l.At, l.At+1).Position, Kind: l.Kind, Verdict: l.Verdict, Excuse: l.Excuse, Reason: l.Reason}
	if l.Verdict == result.Skipped {
		link.Command = cmp.Or(l.Left.Unknown, l.Right.Unknown)
	}
	relation := "against"
	if t := &p.Tokens[l.At]; t.Kind == tex.Relation {
		relation = t.Key
	}
	link.Text = p.Brief(l.Left.From, l.Left.To) + " " + relation + " " + p.Brief(l.Right.From, l.Right.To)
	return link
}

// Detail returns what a page needs to know of the link, but for its finding.
func (l *Link) Detail() *result.LinkDetail {
	detail := &result.LinkDetail{Mark: l.Passage.Mark(l.At, l.At+1)}
	for _, d := range l.Uses {
		if d.Side != nil { // the cells of a total have no statement to quote
			detail.Uses = append(detail.Uses, d.Text()+" ("+result.Place(d.Position())+")")
		}
	}
	return detail
}

// RestsOn words the line of a finding that says where something that it used was written. Here is the finding's file.
func RestsOn(text string, at manuscript.Position, here string) string {
	line := fmt.Sprintf("with %s, from line %d", text, at.Line)
	if at.File != here {
		line += " of " + at.File
	}
	return line
}
