// Package driver makes the one pass over a text that both lint and check rely on.
package driver

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// Walk checks passages in reading order, and calls visit with each one and its links.
func Walk(passages []*passage.Passage, visit func(*passage.Passage, []*check.Link)) {
	var s *section
	for _, p := range passages {
		if s == nil || p.Prev == nil {
			s = &section{memo: check.Memo{}}
		}
		visit(p, s.links(p))
	}
}

// A section is what the checkers keep from one passage to the next.
type section struct {
	tracker scope.Tracker
	names   scope.Names
	memo    check.Memo
}

func (s *section) links(p *passage.Passage) []*check.Link {
	if !p.MayHoldMathematics() {
		return nil
	}
	if p.Read(); len(p.Tokens) == 0 {
		return nil
	}
	s.names.Enter(p)
	whole := check.Pass{Passage: p, Names: &s.names, Memo: s.memo}
	for i, chain := range p.Chains {
		s.names.Anticipate(i)
		pass := whole
		pass.Chain, pass.Scope, pass.Links = chain, s.tracker.At(p, chain), nil
		for _, c := range checkers {
			run(c.Statement, &pass)
		}
		whole.Links = append(whole.Links, pass.Links...)
		s.names.Learn(i)
	}
	whole.Scope = s.tracker.At(p, nil)
	for _, c := range checkers {
		run(c.Passage, &whole)
	}
	return whole.Links
}

// InternalError starts the reason of a link on which a checker has failed.
const InternalError = "reckon could not check this, through a fault of its own: "

// survive keeps a fault in one checker from costing the verdicts on the rest of a book. The statement is skipped, and says why.
func survive(checker func(*check.Pass) []*check.Link, pass *check.Pass) (links []*check.Link) {
	defer func() {
		if cause := recover(); cause != nil {
			whole := &tex.Side{To: len(pass.Passage.Tokens), Relation: -1}
			if pass.Chain != nil {
				whole.From, whole.To = pass.Chain[0].From, pass.Chain[len(pass.Chain)-1].To
			}
			l := &check.Link{Passage: pass.Passage, Scope: pass.Scope, Kind: result.ArithmeticLink, At: pass.Passage.Visible(whole.From), Left: whole, Right: whole}
			l.At = min(l.At, whole.To-1)
			excuse.NoValue(l, fmt.Sprint(InternalError, cause))
			links = []*check.Link{l}
		}
	}()
	return checker(pass)
}

// run adds a checker's links to those of the pass.
func run(checker func(*check.Pass) []*check.Link, pass *check.Pass) {
	if checker == nil {
		return
	}
	found := survive(checker, pass)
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
