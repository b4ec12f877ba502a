// Package check is what the checkers share: the pass that each is handed, and the links that it returns.
// The list of checkers is in package driver.
package check

import (
	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A Checker tests one kind of mathematics. Either function may be nil.
type Checker struct {
	// Statement is called for each chain of a passage, in reading order.
	Statement func(*Pass) []*Link
	// Passage is called once all its statements have been, with a Pass that has no Chain.
	Passage func(*Pass) []*Link
}

// A Pass is one statement, the words around it, and what the text has named or assumed so far.
type Pass struct {
	Passage *passage.Passage
	Chain   tex.Chain
	Scope   *scope.Scope
	Names   *scope.Names // as they stand at this statement

	// Links has what earlier checkers returned for this statement or, if there is no Chain, for the passage.
	// A later link at the same token replaces one that was skipped, and no other.
	Links []*Link

	Memo Memo
}

// A Memo keeps what checkers have worked out, until the section ends.
type Memo map[any]any

// Remember returns what compute gave for a key, calling it once in a section. As with
// a context's values, a checker keeps its keys apart by giving them a type of its own.
func Remember[T any](p *Pass, key any, compute func() T) T {
	if _, known := p.Memo[key]; !known {
		p.Memo[key] = compute()
	}
	return p.Memo[key].(T)
}

// Link starts the link between the i-th side of the chain and the one before it.
func (p *Pass) Link(kind result.LinkKind, i int) *Link {
	right := p.Chain[i]
	return &Link{Passage: p.Passage, Scope: p.Scope, Kind: kind, At: right.Relation, Chain: p.Chain, Index: i, Left: p.Chain[i-1], Right: right}
}

// Verdicts returns, for each side of the chain and one past the last, the verdict
// that an earlier checker gave the link that ends there, or "" if none did.
func (p *Pass) Verdicts() []result.Verdict {
	verdicts, side := make([]result.Verdict, len(p.Chain)+1), 0
	for _, l := range p.Links {
		for side < len(p.Chain) && p.Chain[side].Relation < l.At {
			side++
		}
		if side < len(p.Chain) && p.Chain[side].Relation == l.At {
			verdicts[side] = l.Verdict
		}
	}
	return verdicts
}
