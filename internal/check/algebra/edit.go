package algebra

import (
	"slices"

	"github.com/reckon/reckon/internal/check/mend"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// A repair is an edit that makes a step hold.
type repair struct {
	mend.Edit
	side   int
	form   *form // as printed
	edited *form
}

// findMend looks for one small edit of either side, the right one first, that makes a failed trial agree.
func findMend(t *trial, sides []int, sorts mend.Sorts, budget *int) *repair {
	t.Budget = budget
	reach := tex.Reach(t.Reading / firstReach)
	var buffer []tex.Token
	for sort := mend.OfDigit; sort <= mend.OfFunction; sort++ {
		for _, side := range sides {
			if sorts&(1<<sort) == 0 {
				break
			}
			f := t.forms[side]
			var renumbered *form // another numeral leaves the tree as it is
			for e := range mend.Edits(sort, f.tokens(), t.forms[1-side].tokens()) {
				if *budget -= len(f.tokens()); *budget <= 0 {
					return nil
				}
				buffer = e.Apply(buffer[:0], f.tokens())
				edited := renumbered
				if edited == nil {
					edited = f.reread(buffer, reach)
				}
				if sort == mend.OfDigit || sort == mend.OfNumeral {
					renumbered = edited
				}
				if t.agreesWith(side, edited, budget) {
					return &repair{e, side, f, edited}
				}
			}
		}
	}
	return nil
}

// agreesWith reports whether the trial would agree with another form on one side.
func (t *trial) agreesWith(side int, f *form, budget *int) bool {
	x := t.expr(side, f)
	if !f.isReadable() || x.Root == nil || t.Witness != nil && !t.AgreesAtWitness(side, x) {
		return false
	}
	forms := t.forms
	forms[side] = f
	m := t.method
	m.known = nil // the edited tokens are about to be reused
	again := m.once(forms, t.Reading, budget)
	return again.Agreement == sample.Agree || again.Agreement == sample.Partly && !again.Counts
}

// isTrivial reports whether the mended step only says the same thing twice, as 3y² = 3y² does.
// Such an edit is no sign that the step was meant to hold.
func (m *repair) isTrivial(other *form) bool {
	parts := func(f *form) (keys []string) {
		for _, t := range f.tokens() {
			if t.Visible() && !t.IsOneOf("+·×()[]/^") && t.Key != "1" && t.Key != `\frac` {
				keys = append(keys, t.Key)
			}
		}
		slices.Sort(keys)
		return keys
	}
	return slices.Equal(parts(m.edited), parts(other))
}
