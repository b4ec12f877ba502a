package judge

import (
	"slices"

	"github.com/reckon/reckon/internal/check/arith"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// applyArithmetic lets spelled-out arithmetic account for what the claims have
// left. A link that holds only through rounding, or is skipped, proves nothing.
func (a *account) applyArithmetic() {
	for _, blk := range a.text.blocks {
		var unexplained []*arith.Link
		for _, link := range blk.links {
			if link.Verdict == result.Fails && !a.any(blk, link.Left, isWrong) && !a.any(blk, link.Right, isWrong) {
				unexplained = append(unexplained, link)
			}
		}
		a.findings = append(a.findings, arith.Failures(unexplained, func(side *tex.Side) bool { return !a.any(blk, side, isUnclaimed) })...)
		for _, link := range blk.links {
			switch link.Verdict {
			case result.Holds:
				a.creditLink(blk, link)
			case result.Fails:
				a.blameLink(blk, link, slices.Contains(unexplained, link))
			default:
				if silence := link.Silence(); silence != nil {
					for _, side := range [2]*tex.Side{link.Left, link.Right} {
						a.recordAll(blk.term(side.Root), evidence{strength: ignored, reason: silence.Reason})
					}
				}
			}
		}
	}
}

func isWrong(s strength) bool     { return s == wrong }
func isUnclaimed(s strength) bool { return s < input }

func (blk *block) term(n *tex.Node) locate.Term {
	return locate.Term{Passage: blk.Passage, From: n.From, To: n.To, Node: n}
}

// any reports whether test holds for the evidence on a numeral of the side.
func (a *account) any(blk *block, side *tex.Side, test func(strength) bool) bool {
	first, end := a.within(blk.Passage, side.From, side.To)
	return slices.ContainsFunc(a.entries[first:end], func(e entry) bool { return test(e.strength) })
}

func (a *account) compareLink(blk *block, link *arith.Link) *result.Comparison {
	c := a.comparison(blk.term(link.Right.Root), result.Arithmetic)
	c.Holds, c.Allowed, c.Computed = link.Verdict == result.Holds, "none", link.Values[0].Text(eval.Digits)
	if link.Mismatched {
		return c
	}
	allowed := slices.Max(link.Allowed)
	if allowed > 0 {
		c.Allowed = "±" + eval.Format(allowed, 3)
	}
	if left, right := link.Values[0].Entries[0], link.Values[1].Entries[0]; link.Values[0].Len() == 1 {
		miss := eval.Distance(left, right).Float
		if miss <= left.Radius+right.Radius {
			miss = 0
		}
		plot(c, right.Float, left.Float, miss, max(allowed, noise(right.Float, 0)))
	}
	return c
}

func (a *account) creditLink(blk *block, link *arith.Link) {
	shows := link.Misprinter()
	var c *result.Comparison
	for _, side := range [2]*tex.Side{link.Left, link.Right} {
		first, end := a.within(blk.Passage, side.From, side.To)
		for i := first; i < end; i++ {
			if a.entries[i].strength >= byArithmetic || !blk.Tokens[a.entries[i].token].IsQuantity() {
				continue
			}
			if c == nil {
				c = a.compareLink(blk, link)
			}
			e := evidence{strength: consistent, reason: hiddenMisprint, comparison: c}
			if link.Work*(end-first) > maxTrialWork/4 {
				e.reason = untried
			} else if shows(a.entries[i].token) {
				e.strength, e.reason = byArithmetic, ""
			}
			a.record(i, e)
		}
	}
}

// blameLink marks the numerals of a failing link, sparing those that a claim
// vouches for, unless no other explains the failure.
func (a *account) blameLink(blk *block, link *arith.Link, unexplained bool) {
	spare := !unexplained || a.any(blk, link.Left, isUnclaimed) || a.any(blk, link.Right, isUnclaimed)
	var c *result.Comparison
	for _, side := range [2]*tex.Side{link.Left, link.Right} {
		var sound []*tex.Node // entries that agree
		if count := link.Values[0].Len(); !link.Mismatched && count > 1 {
			sound = slices.Clone(arith.Entries(side.Root, count))
			for _, entry := range link.Differing {
				if sound != nil {
					sound[entry] = nil
				}
			}
		}
		first, end := a.within(blk.Passage, side.From, side.To)
		for i := first; i < end; i++ {
			token := a.entries[i].token
			for len(sound) > 0 && (sound[0] == nil || sound[0].To <= token) {
				sound = sound[1:]
			}
			if spare && !isUnclaimed(a.entries[i].strength) || !blk.Tokens[token].IsQuantity() {
				continue
			}
			if c == nil {
				c = a.compareLink(blk, link)
			}
			if len(sound) > 0 && sound[0].From <= token {
				a.record(i, evidence{strength: consistent, reason: "its own entry agrees, but another does not"})
			} else {
				a.record(i, evidence{strength: wrong, comparison: c})
			}
		}
	}
}

// unproven says why arithmetic has not accounted for the numeral at a token, if it stands in some.
func (blk *block) unproven(token int) []string {
	at, _ := slices.BinarySearchFunc(blk.links, token, func(l *arith.Link, token int) int { return l.Right.To - token - 1 })
	if at == len(blk.links) || token < blk.links[at].Left.From {
		return nil
	}
	return []string{"its arithmetic proves nothing: " + blk.links[at].Reason}
}
