package judge

import (
	"slices"

	"github.com/reckon/reckon/internal/arith"
	"github.com/reckon/reckon/internal/eval"
	"github.com/reckon/reckon/internal/locate"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/tex"
)

// applyArithmetic lets spelled-out arithmetic account for what the claims have
// left. A link that holds only through rounding, or is skipped, proves nothing.
func (a *account) applyArithmetic() {
	for _, pg := range a.reading.pages {
		var unexplained []*arith.Link
		for _, link := range pg.links {
			if link.Verdict == result.Fails && !a.any(pg, link.Left, isWrong) && !a.any(pg, link.Right, isWrong) {
				unexplained = append(unexplained, link)
			}
		}
		a.findings = append(a.findings, arith.Failures(unexplained, func(side *tex.Side) bool { return !a.any(pg, side, isUnclaimed) })...)
		for _, link := range pg.links {
			switch link.Verdict {
			case result.Holds:
				a.creditLink(pg, link)
			case result.Fails:
				a.blameLink(pg, link, slices.Contains(unexplained, link))
			default:
				if silence := link.Silence(); silence != nil {
					for _, side := range [2]*tex.Side{link.Left, link.Right} {
						a.admitAll(pg.term(side.Root), evidence{strength: ignored, reason: silence.Reason})
					}
				}
			}
		}
	}
}

func isWrong(s strength) bool     { return s == wrong }
func isUnclaimed(s strength) bool { return s < input }

func (pg *page) term(n *tex.Node) locate.Term {
	return locate.Term{Passage: pg.Passage, From: n.From, To: n.To, Node: n}
}

// any reports whether test holds for the evidence on a numeral of the side.
func (a *account) any(pg *page, side *tex.Side, test func(strength) bool) bool {
	first, end := a.within(pg.Passage, side.From, side.To)
	return slices.ContainsFunc(a.entries[first:end], func(e entry) bool { return test(e.strength) })
}

func (a *account) compareLink(pg *page, link *arith.Link) *result.Comparison {
	c := a.comparison(pg.term(link.Right.Root), result.Arithmetic)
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

func (a *account) creditLink(pg *page, link *arith.Link) {
	shows := link.Misprinter()
	var c *result.Comparison
	for _, side := range [2]*tex.Side{link.Left, link.Right} {
		first, end := a.within(pg.Passage, side.From, side.To)
		for i := first; i < end; i++ {
			if a.entries[i].strength >= byArithmetic || !pg.Tokens[a.entries[i].token].IsQuantity() {
				continue
			}
			if c == nil {
				c = a.compareLink(pg, link)
			}
			e := evidence{strength: consistent, reason: hiddenMisprint, comparison: c}
			if link.Work*(end-first) > maxTrialWork/4 {
				e.reason = untried
			} else if shows(a.entries[i].token) {
				e.strength, e.reason = byArithmetic, ""
			}
			a.admit(i, e)
		}
	}
}

// blameLink marks the numerals of a failing link, sparing those that a claim
// vouches for, unless no other explains the failure.
func (a *account) blameLink(pg *page, link *arith.Link, unexplained bool) {
	spare := !unexplained || a.any(pg, link.Left, isUnclaimed) || a.any(pg, link.Right, isUnclaimed)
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
		first, end := a.within(pg.Passage, side.From, side.To)
		for i := first; i < end; i++ {
			token := a.entries[i].token
			for len(sound) > 0 && (sound[0] == nil || sound[0].To <= token) {
				sound = sound[1:]
			}
			if spare && !isUnclaimed(a.entries[i].strength) || !pg.Tokens[token].IsQuantity() {
				continue
			}
			if c == nil {
				c = a.compareLink(pg, link)
			}
			if len(sound) > 0 && sound[0].From <= token {
				a.admit(i, evidence{strength: consistent, reason: "its own entry agrees, but another does not"})
			} else {
				a.admit(i, evidence{strength: wrong, comparison: c})
			}
		}
	}
}

// unproven says why arithmetic has not accounted for the numeral at a token, if it stands in some.
func (pg *page) unproven(token int) []string {
	at, _ := slices.BinarySearchFunc(pg.links, token, func(l *arith.Link, token int) int { return l.Right.To - token - 1 })
	if at == len(pg.links) || token < pg.links[at].Left.From {
		return nil
	}
	return []string{"its arithmetic proves nothing: " + pg.links[at].Reason}
}
