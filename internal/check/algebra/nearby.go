package algebra

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/passage"
)

// An equation is two sides that a passage equates, neither with calculus in it.
type equation struct {
	sides   [2]*form
	passage *passage.Passage
	start   int // the token at which its statement does
}

type equationsKey struct{ *passage.Passage }

// equationsNear returns the equations of the statement's passage, of so many before it, and of the next: the nearest first.
func equationsNear(pass *check.Pass, before int) (found []equation) {
	add := func(p *passage.Passage) {
		found = append(found, check.Remember(pass, equationsKey{p}, func() []equation { return equationsIn(p) })...)
	}
	for p, i := pass.Passage, 0; p != nil && i <= before; p, i = p.Prev, i+1 {
		add(p)
	}
	if next := pass.Passage.Next; next != nil {
		add(next)
	}
	return found
}

// equationsIn reads a copy of a passage, since the driver may not have come to it, or may have released it.
func equationsIn(original *passage.Passage) (found []equation) {
	p := *original
	p.Read()
	for _, chain := range slices.Backward(p.Chains) {
		for i := 1; i < len(chain) && p.Tokens[chain[i].Relation].Key == "=" && i < 4; i++ {
			sides := [2]*form{formOf(p.Tokens, chain[0]), formOf(p.Tokens, chain[i])}
			if sides[0].isReadable() && sides[1].isReadable() && sides[0].operation() == nil && sides[1].operation() == nil {
				found = append(found, equation{sides, original, chain[0].From})
			}
		}
	}
	return found
}
