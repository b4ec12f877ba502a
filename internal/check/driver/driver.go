// Package driver makes the one pass over a text that both lint and check rely on.
package driver

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/result"
)

// Walk checks passages in reading order, and calls visit with each one and its links.
func Walk(passages []*passage.Passage, visit func(*passage.Passage, []*check.Link)) {
	var tracker *scope.Tracker
	var memo check.Memo
	for _, p := range passages {
		if tracker == nil || p.Prev == nil {
			tracker, memo = &scope.Tracker{}, check.Memo{}
		}
		visit(p, links(p, tracker, memo))
	}
}

func links(p *passage.Passage, tracker *scope.Tracker, memo check.Memo) []*check.Link {
	if !p.MayHoldMathematics() {
		return nil
	}
	if p.Read(); len(p.Tokens) == 0 {
		return nil
	}
	whole := check.Pass{Passage: p, Memo: memo}
	for _, chain := range p.Chains {
		pass := check.Pass{Passage: p, Chain: chain, Scope: tracker.At(p, chain), Memo: memo}
		for _, c := range checkers {
			run(c.Statement, &pass)
		}
		whole.Links = append(whole.Links, pass.Links...)
	}
	whole.Scope = tracker.At(p, nil)
	for _, c := range checkers {
		run(c.Passage, &whole)
	}
	return whole.Links
}

// run adds a checker's links to those of the pass.
func run(checker func(*check.Pass) []*check.Link, pass *check.Pass) {
	if checker == nil {
		return
	}
	found := checker(pass)
	if len(found) == 0 {
		return
	}
	all := append(found, pass.Links...)
	slices.SortStableFunc(all, func(a, b *check.Link) int { return a.At - b.At })
	pass.Links = all[:0]
	for _, l := range all {
		if n := len(pass.Links) - 1; n < 0 || pass.Links[n].At != l.At {
			pass.Links = append(pass.Links, l)
		} else if l.Verdict != result.Skipped {
			pass.Links[n] = l // the earlier checker's
		}
	}
}
