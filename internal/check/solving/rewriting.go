package solving

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/check/mend"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// rewriting tests a line such as x² - 3x = x(x - 3) = 0, which rewrites one side in passing. The working shows which
// of its equations is being solved; so another, between sides in the same unknowns, was meant as an identity if one edit makes it one.
func rewriting(pass *check.Pass, l, next *line) *check.Link {
	s := l.first()
	var solved cases
	if l.step.holds() {
		solved = l.step.after
	} else if next != nil && next.step.holds() && next.step.from == l {
		solved = next.step.before
	}
	if len(s.chain) != 3 || len(s.forms) != 3 || len(l.statements) > 1 || solved == nil || l.step.blamed {
		return nil
	}
	for _, e := range s.forms {
		index := slices.IndexFunc(s.chain, func(side *tex.Side) bool { return side.From == e.members[1].side.From })
		left, right := e.members[0], e.members[1]
		if e.members == solved[0].members || s.chain[index-1].From != left.side.From || len(union(left.names, right.names)) > max(len(left.names), len(right.names)) ||
			min(len(left.names), len(right.names)) == 0 {
			continue
		}
		r := identityRepair(s, e)
		if r == nil {
			continue
		}
		link := newLink(pass, l, index)
		link.Verdict = result.Fails
		if excuse.Apply(link); link.Verdict == result.Fails {
			l.step.blamed = true
			explain(link, func() result.Finding {
				t, at := &trial{budget: new(testBudget)}, simplePoint(e.unknowns, 2)
				if t.judge(e, at, false) != sample.Differ {
					at = seeded(e.unknowns, 0)
				}
				return findingAt(l, r, "a side of the equation is wrongly rewritten: at "+describe(at)+", "+t.mismatch(e, at),
					"left:  "+s.passage.Brief(left.side.From, left.side.To), "right: "+s.passage.Brief(right.side.From, right.side.To))
			})
		}
		return link
	}
	return nil
}

// identityRepair looks for a slight edit that turns an equation into an identity, and not into the same thing twice.
func identityRepair(s *statement, e *equation) *repair {
	t := &trial{budget: new(editBudget)}
	for draw := range 2 * draws {
		if t.judge(e, seeded(e.unknowns, draw), false) == sample.Agree {
			return nil // |cos u| = cos u, where the text may assume as much
		}
	}
	for sort := mend.OfDigit; sort <= mend.OfSign; sort++ {
		for r := range repairs(s, e, e, sort, t.budget) {
			if t.isIdentity(r.edited) && tex.Spelling(r.edited.members[0].printed()) != tex.Spelling(r.edited.members[1].printed()) {
				return &r
			}
		}
	}
	return nil
}
