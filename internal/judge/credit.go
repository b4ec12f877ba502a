package judge

import (
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/result"
)

// maxTrialWork bounds the work of trying a misprint of each numeral of one side.
const maxTrialWork = 2_000_000

const (
	hiddenMisprint = "a misprint of it would not change the result enough to show"
	untried        = "its expression is too large to try each misprint"
)

// credit gives a status to the numerals of an entry that holds.
func (h hole) credit(p *printed, t target, c *result.Comparison) {
	e := evidence{strength: recomputed, reason: h.value.Reason, source: h.claim.Source, comparison: c}
	if h.value.Kind == claim.Input {
		e.strength = input
	}
	if p.term.Word != nil || p.plain != nil && !p.plain.Unending && h.value.Kind != claim.Within && t.Noise(p.value) < p.plain.Half.Float() && p.term.To-p.term.From <= 2 {
		h.recordAll(p.term, e) // a plain number, whose misprint always shows
		return
	}
	for _, term := range p.terms() {
		h.tryMisprints(term, p.work, e, p.env, func(env eval.Env) bool {
			r, err := env.Evaluate(p.node)
			return err != nil || r.Len() <= p.at || !t.accepts(r.At(p.at))
		})
	}
}

// terms returns the entry's text and that of any factor before its matrix.
func (p *printed) terms() []locate.Term {
	terms := []locate.Term{p.term}
	for _, n := range p.factor {
		terms = append(terms, locate.Term{Passage: p.term.Passage, From: n.From, To: n.To, Node: n})
	}
	return terms
}

// tryMisprints accepts e for each numeral of a term if its last digit, one
// more or one less, would show. Any other numeral is merely consistent.
func (h hole) tryMisprints(t locate.Term, work int, e evidence, env eval.Env, shows func(eval.Env) bool) {
	first, end := h.numbersOf(t)
	weak := e
	weak.strength, weak.reason = consistent, hiddenMisprint
	if work*(end-first) > maxTrialWork {
		weak.reason = untried
		h.recordAll(t, weak)
		return
	}
	for i := first; i < end; i++ {
		if h.entries[i].strength >= e.strength && h.entries[i].agreed.Line > 0 {
			continue
		}
		up, down := env, env
		up.Misprinted, up.Misprint, down.Misprinted, down.Misprint = h.entries[i].token, 1, h.entries[i].token, -1
		if shows(up) && shows(down) {
			h.record(i, e)
		} else if t.Passage.Tokens[h.entries[i].token].IsQuantity() {
			h.record(i, weak)
		}
	}
}
