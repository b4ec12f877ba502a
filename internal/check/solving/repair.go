package solving

import (
	"iter"
	"slices"

	"github.com/reckon/reckon/internal/check/mend"
	"github.com/reckon/reckon/internal/math/tex"
)

// A repair is one small edit of an equation.
type repair struct {
	mend.Edit
	in     *statement
	member *member   // as printed
	edited *equation // valid until the next edit is tried
	copies bool      // it only makes one line a copy of the other
}

// isInLongNumber reports whether the edit changes one digit of three or more.
func (r *repair) isInLongNumber() bool {
	return r.Sort == mend.OfDigit && len(r.member.printed()[r.From].Key) > 3
}

// repairs yields the edits of one sort that leave a statement's equation with the same unknowns. Other lends its numerals.
func repairs(s *statement, e, other *equation, sort mend.Sort, budget *int) iter.Seq[repair] {
	return func(yield func(repair) bool) {
		lent := slices.Concat(other.members[0].printed(), other.members[1].printed())
		var buffer []tex.Token
		for side, m := range slices.Backward(e.members[:]) {
			for edit := range mend.Edits(sort, m.printed(), lent) {
				if *budget -= 3 * len(m.printed()); *budget <= 0 {
					return
				}
				buffer = edit.Apply(buffer[:0], m.printed())
				members := e.members
				if members[side] = s.notation.member(buffer, &tex.Side{To: len(buffer)}); members[side] == nil {
					continue
				}
				edited := e.between(members[0], members[1])
				if slices.Equal(edited.unknowns, e.unknowns) && !yield(repair{Edit: edit, in: s, member: m, edited: edited}) {
					return
				}
			}
		}
	}
}

// findRepair looks for an edit that makes a line follow: in the line itself and, if it is in doubt, in the one before.
func findRepair(l *line, doubtsBefore bool) *repair {
	s, budget := &l.step, editBudget
	t := &trial{budget: &budget, reading: s.reading}
	if l.join == attested {
		return nil
	}
	lines, forms := [2]*line{l, s.from}, [2]cases{s.after, s.before}
	// An edit is first tried at a solution of the other line.
	witnesses := [2]*solution{s.lost, s.added}
	for sort := mend.OfDigit; sort <= mend.OfFunction; sort++ {
		for i, c := range forms {
			if i == 1 && (!doubtsBefore || s.after.areValues()) {
				break
			}
			for k, e := range c {
				for r := range repairs(lines[i].statements[k], e, forms[1-i][0], sort, &budget) {
					if w := witnesses[i]; w != nil && len(e.unknowns) > 1 && !t.accepts(r.edited, *w) && !t.keepsSome(r.edited, forms[1-i]) || t.isIdentity(r.edited) {
						continue
					}
					mended := forms
					mended[i] = slices.Clone(c)
					mended[i][k] = r.edited
					if t.relate(mended[1], mended[0]).relation == follows {
						r.copies = r.edited.repeats(forms[1-i][0], 0) || e.repeats(forms[1-i][0], 1)
						return &r
					}
				}
			}
		}
	}
	return nil
}

// keepsSome reports whether a solution of an equation that is quick to solve satisfies a line.
func (t *trial) keepsSome(e *equation, other cases) bool {
	_, degree := e.pivot(e.unknowns)
	return degree == 1 && t.carry(cases{e}, other, seeded(e.unknowns, 0)).kept > 0
}
