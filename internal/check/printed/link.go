package printed

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// Side returns the tokens from up to to as a side that has no tree.
func Side(from, to int) *tex.Side {
	return &tex.Side{From: from, To: to, Relation: -1, Root: &tex.Node{Op: tex.Opaque, From: from, To: to}}
}

// Link starts a link that holds, between the tokens that give a computed value and a printed number. It stands at that number.
func (t Text) Link(kind result.LinkKind, inputs *tex.Side, computed float64, stated Number) *check.Link {
	right := Side(stated.From, stated.To)
	l := &check.Link{
		Passage: t.Passage, Scope: t.Scope(min(inputs.From, right.From), max(inputs.To, right.To)), Kind: kind, Verdict: result.Holds,
		At: stated.Digits, Left: inputs, Right: right, Chain: tex.Chain{inputs, right}, Index: 1,
	}
	l.Values = [2]number.Array{number.Single(number.Float(computed)), number.Single(number.Float(stated.Value))}
	l.Allowed = []float64{stated.Half}
	return l
}

// Fail makes a link fail, with the words of its finding.
func Fail(l *check.Link, headline string, details ...string) {
	l.Verdict, l.Differing, l.Suspect = result.Fails, []int{0}, l.Right
	l.Explain = func(suspect *tex.Side) result.Finding {
		f := l.Passage.Finding(suspect.From, suspect.To, result.WrongArithmetic, headline, details...)
		f.Unfixed = "no claim says which number is right"
		return f
	}
}

// Loosen records that a link holds only through rounding, which just a strict reader is told.
func Loosen(l *check.Link, reason, headline string) {
	l.Verdict, l.Reason, l.Differing, l.Suspect, l.Quiet = result.Loose, reason, []int{0}, l.Right, true
	l.Explain = func(suspect *tex.Side) result.Finding {
		f := l.Passage.Finding(suspect.From, suspect.To, result.RoundedInputs, headline, reason)
		f.Severity = result.Note
		return f
	}
}

// RoundedInputs is the usual reason for Loosen.
const RoundedInputs = "it holds only if its inputs were rounded"

// A Reader returns the links of the statement that a token marks, if it marks one.
type Reader func(t Text, at int) []*check.Link

// Links returns what read finds at a token, with excuses applied. It reads again to try a misprint.
func (t Text) Links(read Reader, at int) []*check.Link {
	links := read(t, at)
	for _, l := range links {
		excuse.Apply(l)
		l.Detects = func(token int) bool {
			misprinted := t
			fails := func(l *check.Link) bool {
				excuse.Apply(l)
				return l.Verdict == result.Fails && min(l.Left.From, l.Right.From) <= token && token < max(l.Left.To, l.Right.To)
			}
			for _, delta := range [2]int{1, -1} {
				misprinted.Env.Misprinted, misprinted.Env.Misprint = token, delta
				if !slices.ContainsFunc(read(misprinted, at), fails) {
					return false
				}
			}
			return true
		}
	}
	return links
}

// Checker returns the checker that reads at each token that marks is true of. That test should be quick.
func Checker(marks func(*tex.Token) bool, read Reader) check.Checker {
	return check.Checker{Passage: func(pass *check.Pass) (links []*check.Link) {
		for i := range pass.Passage.Tokens {
			if t := &pass.Passage.Tokens[i]; t.Role != tex.Quoted && marks(t) {
				links = append(links, Of(pass).Links(read, i)...)
			}
		}
		return links
	}}
}
