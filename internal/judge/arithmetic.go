package judge

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// applyArithmetic lets spelled-out arithmetic account for what the claims have
// left. A link that holds only through rounding, or is skipped, proves nothing.
func (a *account) applyArithmetic() {
	for _, blk := range a.text.blocks {
		unexplained := map[*check.Link]bool{}
		for _, link := range blk.links {
			if link.Verdict == result.Fails && !a.any(blk, link.Left, isWrong) && !a.any(blk, link.Right, isWrong) {
				unexplained[link] = true
				a.reportLink(blk, link)
			}
		}
		for _, link := range blk.links {
			switch link.Verdict {
			case result.Holds:
				a.creditLink(blk, link)
			case result.Fails:
				a.blameLink(blk, link, unexplained[link])
			default:
				if silence := link.Silence(); silence != nil {
					for _, side := range link.Sides() {
						a.recordAll(blk.term(side.Root), evidence{strength: ignored, reason: silence.Reason})
					}
				}
			}
		}
	}
}

// reportLink adds the finding of a link that fails. It spares a right side that claims vouch for.
func (a *account) reportLink(blk *block, link *check.Link) {
	suspect := link.Suspect
	if !a.any(blk, link.Right, isUnclaimed) {
		suspect = link.Left
	}
	if link.Explain != nil {
		a.findings = append(a.findings, link.Explain(suspect))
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

func (a *account) compareLink(blk *block, link *check.Link) *result.Comparison {
	c := a.comparison(blk.term(link.Right.Root), result.Arithmetic)
	c.Holds, c.Allowed, c.Computed = link.Verdict == result.Holds, "none", link.Values[0].Text(number.Digits)
	if link.Mismatched {
		return c
	}
	allowed := slices.Max(link.Allowed)
	if allowed > 0 {
		c.Allowed = "±" + number.Format(allowed, 3)
	}
	if left, right := link.Values[0].At(0), link.Values[1].At(0); link.Values[0].Len() == 1 {
		miss := number.Distance(left, right).Float()
		if miss <= left.Noise()+right.Noise() {
			miss = 0
		}
		plot(c, right.Float(), left.Float(), miss, max(allowed, compare.Tolerance{FromProgram: true}.Noise(number.Float(right.Float()))))
	}
	return c
}

func (a *account) creditLink(blk *block, link *check.Link) {
	var c *result.Comparison
	for _, side := range link.Sides() {
		first, end := a.within(blk.Passage, side.From, side.To)
		for i := first; i < end; i++ {
			if a.entries[i].strength >= byArithmetic || !blk.Tokens[a.entries[i].token].IsQuantity() {
				continue
			}
			if c == nil {
				c = a.compareLink(blk, link)
			}
			e := evidence{strength: consistent, reason: hiddenMisprint, comparison: c}
			if link.Detects == nil || link.Work*(end-first) > maxTrialWork/4 {
				e.reason = untried
			} else if link.Detects(a.entries[i].token) {
				e.strength, e.reason = byArithmetic, ""
			}
			a.record(i, e)
		}
	}
}

// blameLink marks the numerals of a failing link, sparing those that a claim
// vouches for, unless no other explains the failure.
func (a *account) blameLink(blk *block, link *check.Link, unexplained bool) {
	spare := !unexplained || a.any(blk, link.Left, isUnclaimed) || a.any(blk, link.Right, isUnclaimed)
	var c *result.Comparison
	for _, side := range link.Sides() {
		var sound []*tex.Node // entries that agree
		if count := link.Values[0].Len(); !link.Mismatched && count > 1 {
			sound = slices.Clone(side.Root.WrittenEntries(count))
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
	at, _ := slices.BinarySearchFunc(blk.links, token, func(l *check.Link, token int) int { return l.Right.To - token - 1 })
	if at == len(blk.links) || token < blk.links[at].Left.From {
		return nil
	}
	return []string{"its arithmetic proves nothing: " + blk.links[at].Reason}
}
