// Package arith checks spelled-out arithmetic, link by link, with no code from the book.
package arith

import (
	"math"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A Link is one = or ≈ between two sides that are spelled out in numbers.
type Link struct {
	Passage     *passage.Passage
	Chain       tex.Chain
	Index       int // of Right in Chain
	Left, Right *tex.Side
	Verdict     result.Verdict
	Reason      string // why it is skipped or loose
	Comparison

	surroundings *surroundings // read when first needed
	decimals     bool          // some numeral is not a whole number
}

// Links judges each link of a passage that has been read.
func Links(p *passage.Passage) []*Link {
	var links []*Link
	for _, chain := range p.Chains {
		for i := 1; i < len(chain); i++ {
			left, right := chain[i-1], chain[i]
			if p.Tokens[right.Relation].Equates() && isSpelledOut(p.Tokens, left) && isSpelledOut(p.Tokens, right) {
				link := &Link{Passage: p, Chain: chain, Index: i, Left: left, Right: right}
				link.decimals = link.anyNumeral(func(t *tex.Token) bool { return !t.IsInteger() })
				link.judge(link.env())
				links = append(links, link)
			}
		}
	}
	return links
}

// isSpelledOut reports whether a side is made of numbers, and parses it if so.
func isSpelledOut(tokens []tex.Token, side *tex.Side) bool {
	numbers := false
	for i := side.From; i < side.To; i++ {
		switch t := &tokens[i]; {
		case t.IsQuantity():
			numbers = true
		case t.Kind != tex.Letter:
		case t.Key == "π" || t.Key == "e":
			numbers = true
		case i == side.From || t.Key != "T" && t.Key != "F":
			return false
		}
	}
	if !numbers {
		return false
	}
	side.Parse(tokens)
	return side.Root.Op == tex.Opaque || side.Root.IsNumeric()
}

func (l *Link) sides() [2]*tex.Side { return [2]*tex.Side{l.Left, l.Right} }

// env takes the link's numerals at face value, and its notation in the usual meaning.
func (l *Link) env() eval.Env { return eval.Env{Tokens: l.Passage.Tokens} }

func (l *Link) judge(env eval.Env) {
	for _, side := range l.sides() {
		if side.Unreadable != "" {
			l.Verdict, l.Reason = result.Skipped, side.Unreadable
			return
		}
	}
	usual := l.compare(env)
	l.Comparison = usual
	// Notation with several meanings is wrong only if it is wrong in all of them.
	for other := range usual.ambiguous.Alternatives() {
		if l.verdict == result.Holds || !l.admits(other, &usual) {
			continue
		}
		env.Reading = other
		if c := l.compare(env); rank[c.verdict] > rank[l.verdict] || c.verdict == result.Fails && l.verdict == result.Fails && c.gap() < l.gap()/10 {
			l.Comparison = c
		}
	}
	l.Verdict, l.Reason = l.verdict, l.reason
	if l.Verdict == result.Fails || l.Verdict == result.Loose {
		if doubt := l.doubt(); doubt != "" {
			l.Verdict, l.Reason = result.Skipped, doubt
		}
	}
}

// rank prefers the reading that is kindest to the author.
var rank = map[result.Verdict]int{result.Skipped: 0, result.Fails: 1, result.Loose: 2, result.Holds: 3}

// admits reports whether a reading is plausible here. A percent sign is a
// mere mark in 12/48×100 = 25% and 18/3 = 6%, but 1/4 = 0.25% is a misprint.
func (l *Link) admits(reading eval.Reading, usual *Comparison) bool {
	if reading&(eval.Choose|eval.BinomAsColumn) != 0 && usual.verdict != result.Skipped && !usual.Mismatched {
		return false
	}
	if reading&eval.PercentAsMark == 0 {
		return true
	}
	for i, side := range l.sides() {
		if _, plain := l.figure(side); plain || usual.Values[i].Len() != 1 {
			continue
		}
		root := side.Root.Bare()
		if root.Op == tex.Sum && !has(root, tex.Fraction) || root.Op == tex.Product && l.hasNumeral(side, "100") ||
			!has(root, tex.Percent) && math.Abs(usual.Values[i].Entries[0].Float) > 1 {
			return true
		}
	}
	return false
}

func has(n *tex.Node, op tex.Op) bool { return n.Any(func(n *tex.Node) bool { return n.Op == op }) }

func (l *Link) hasNumeral(side *tex.Side, key string) bool {
	return side.Root.Any(func(n *tex.Node) bool { return n.Op == tex.Literal && l.Passage.Tokens[n.From].Key == key })
}

func (l *Link) approximate() bool { return l.Passage.Tokens[l.Right.Relation].Key == "≈" }

// Misprinter returns a function that reports whether the link would fail if the
// last digit of the numeral at a token were one more, and also if it were one less.
func (l *Link) Misprinter() (shows func(token int) bool) {
	trial := *l
	return func(token int) bool {
		for _, delta := range [2]int{1, -1} {
			if trial.judge(eval.Env{Tokens: l.Passage.Tokens, Misprint: delta, Misprinted: token}); trial.Verdict != result.Fails {
				return false
			}
		}
		return true
	}
}

// Result returns the link as reports show it.
func (l *Link) Result() result.Link {
	p := l.Passage
	link := result.Link{Position: p.Mark(l.Right.Relation, l.Right.Relation+1).Position, Verdict: l.Verdict, Reason: l.Reason}
	link.Text = p.Brief(l.Left.From, l.Left.To) + " " + p.Tokens[l.Right.Relation].Key + " " + p.Brief(l.Right.From, l.Right.To)
	return link
}

// Silence returns the author's comment that declares the link false on purpose, if there is one.
func (l *Link) Silence() *manuscript.Silence {
	relation := &l.Passage.Tokens[l.Right.Relation]
	return l.Passage.Doc.SilenceAt(l.Passage.Spans[relation.Span].Origin(int(relation.From), int(relation.To)).Start)
}
