package judge

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

const (
	onlyFree     = "its calculation holds, but uses no number of the program"
	inIdentity   = "its formula holds for any value of the variables"
	holdsUntried = "its calculation holds, but a misprint of it was not tried"
)

// applyLinks lets the links of the text account for what the claims have left. A link
// that holds only through rounding, is skipped, or has an untraced operand, proves nothing.
func (a *account) applyLinks(t *tracer) {
	for _, blk := range a.text.blocks {
		if len(blk.links) == 0 {
			continue
		}
		unexplained, claimed := map[*check.Link]bool{}, a.endingInClaims(blk)
		for _, link := range blk.links {
			if link.Verdict == result.Fails && !a.any(blk, link.Left, isWrong) && !a.any(blk, link.Right, isWrong) {
				unexplained[link] = true
				a.reportLink(blk, link)
			}
		}
		for _, link := range blk.links {
			switch {
			case link.Verdict == result.Fails:
				a.blameLink(blk, link, unexplained[link])
			case a.isLeftBehind(blk, link):
				a.blameStale(blk, link)
			case link.Verdict != result.Holds:
				a.passOverLink(blk, link)
			case link.Left.From == link.Right.From && link.Uses == nil: // its operands are unknown
			case isIdentity(link):
				a.creditLink(blk, link, inIdentity)
			default:
				a.creditIfTraced(t, blk, link, claimed[link])
			}
		}
	}
}

func (a *account) creditIfTraced(t *tracer, blk *block, link *check.Link, claimed bool) {
	found := trail{from: fromChapter}
	if !claimed {
		found = t.trace(a, blk, link)
	}
	switch {
	case found.lost != nil:
		a.leaveUnproven(blk, link, "its calculation holds, but may be stale: no input, claim or earlier calculation gives "+strings.Join(found.lost, " or "))
		return
	case found.from == fromFree:
		a.creditLink(blk, link, onlyFree)
	default:
		a.creditLink(blk, link, "")
	}
	t.derive(a, blk, link, found.from)
}

// isLeftBehind recognises the 3a=36 that stays in a text after a has become 20. Alone it might be
// an equation, so it is skipped; but the program vouches for its names, and nothing for its result.
func (a *account) isLeftBehind(blk *block, link *check.Link) bool {
	if link.Verdict != result.Skipped || link.Kind != result.NamedLink || link.Uses == nil || link.Silence() != nil ||
		a.any(blk, link.Right, func(e *entry) bool { return e.strength != byRule }) {
		return false
	}
	return !slices.ContainsFunc(link.Uses, func(d *scope.Definition) bool {
		where := a.text.blockOf[d.Passage]
		return !a.isRecomputed(where, d.Meaning) || a.any(where, d.Meaning, isWrong)
	})
}

func (a *account) blameStale(blk *block, link *check.Link) {
	var names []string
	for _, d := range link.Uses {
		names = append(names, d.Text())
	}
	c := a.compareLink(blk, link)
	a.recordAll(blk.term(link.Right), evidence{strength: wrong, comparison: c})
	f := blk.Finding(link.Right.From, link.Right.To, result.WrongArithmetic,
		fmt.Sprintf("%s does not hold with %s", blk.Brief(link.Left.From, link.Right.To), strings.Join(names, " and ")),
		"the program agrees with those values; if the letters mean something else here, give this number a claim")
	f.Unfixed = "no claim says which number is right"
	a.findings = append(a.findings, f)
}

// passOverLink handles a link that is skipped or loose.
func (a *account) passOverLink(blk *block, link *check.Link) {
	silence := link.Silence()
	if silence == nil {
		a.leaveUnproven(blk, link, "its calculation proves nothing: "+link.Reason)
		return
	}
	for _, side := range link.Sides() {
		a.recordAll(blk.term(side), evidence{strength: ignored, reason: silence.Reason})
	}
}

// leaveUnproven notes why a link has not accounted for its numerals.
func (a *account) leaveUnproven(blk *block, link *check.Link, why string) {
	for _, side := range link.Sides() {
		for e := range a.entriesOf(blk, side) {
			if e.unproven == "" || link.Verdict == result.Holds {
				e.unproven = why
			}
		}
	}
}

// reportLink adds the finding of a link that fails. It spares a right side that claims vouch for.
func (a *account) reportLink(blk *block, link *check.Link) {
	suspect := link.Suspect
	if link.Kind == result.ArithmeticLink && a.isRecomputed(blk, link.Right) {
		suspect = link.Left
	}
	if link.Explain != nil {
		a.findings = append(a.findings, link.Explain(suspect))
	}
}

func isWrong(e *entry) bool     { return e.strength == wrong }
func isUnclaimed(e *entry) bool { return e.strength < input }

func (blk *block) term(side *tex.Side) locate.Term {
	return locate.Term{Passage: blk.Passage, From: side.From, To: side.To, Node: side.Root}
}

// entriesOf yields the entries of the quantities in a side.
func (a *account) entriesOf(blk *block, side *tex.Side) iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		first, end := a.within(blk.Passage, side.From, side.To)
		for i := first; i < end; i++ {
			if e := &a.entries[i]; blk.isQuantity(e.token) && !yield(e) {
				return
			}
		}
	}
}

// any reports whether test holds for a quantity of the side.
func (a *account) any(blk *block, side *tex.Side, test func(*entry) bool) bool {
	for e := range a.entriesOf(blk, side) {
		if test(e) {
			return true
		}
	}
	return false
}

// isRecomputed reports whether a side has quantities, and the program gives them all.
func (a *account) isRecomputed(blk *block, side *tex.Side) bool {
	return blk.HasQuantity(side.From, side.To) && !a.any(blk, side, isUnclaimed)
}

// pins reports whether a link that holds says what the numeral at a token must be. One that a
// wide range of numbers would satisfy, such as 0.03 < 0.05, must show that it detects a misprint.
func pins(link *check.Link, token int) bool {
	if computesRight(link) && link.Right.From <= token && token < link.Right.To {
		return true
	}
	switch link.Kind {
	case result.InequalityLink, result.MatrixLink, result.CongruenceLink, result.TotalLink, result.ShareLink, result.IntervalLink, result.TestLink, result.SolutionLink:
		return link.Detects != nil && link.Detects(token)
	}
	return true
}

// computesRight recognises a total, a share, a test, and an interval that follows from its estimate.
// An estimate that is printed before its interval need only lie inside it.
func computesRight(link *check.Link) bool {
	switch link.Kind {
	case result.TotalLink, result.ShareLink, result.TestLink:
		return true
	}
	return link.Kind == result.IntervalLink && link.Left.From < link.Right.From
}

// hasValues reports whether a link's checker has said what its sides come to.
func hasValues(link *check.Link) bool { return len(link.Allowed) > 0 || link.Mismatched }

func (a *account) compareLink(blk *block, link *check.Link) *result.Comparison {
	c := a.comparison(blk.term(link.Right), result.Arithmetic)
	c.Holds, c.Allowed = link.Verdict == result.Holds, "none"
	if !hasValues(link) {
		c.Computed = blk.Brief(link.Left.From, link.Left.To)
		return c
	}
	if c.Computed = link.Values[0].Text(number.Digits); link.Mismatched {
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

// creditLink gives a status to the numerals of a link that holds. If there is a caveat, they are only consistent.
func (a *account) creditLink(blk *block, link *check.Link, caveat string) {
	var c *result.Comparison
	for _, side := range link.Sides() {
		first, end := a.within(blk.Passage, side.From, side.To)
		for i := first; i < end; i++ {
			if a.entries[i].strength >= byArithmetic || !blk.isQuantity(a.entries[i].token) || !pins(link, a.entries[i].token) {
				continue
			}
			if c == nil {
				c = a.compareLink(blk, link)
			}
			e := evidence{strength: consistent, reason: caveat, comparison: c}
			switch {
			case caveat != "":
			case link.Detects == nil:
				e.reason = holdsUntried
			case link.Work*(end-first) > maxTrialWork/4:
				e.reason = untried
			case link.Detects(a.entries[i].token):
				e.strength = byArithmetic
			default:
				e.reason = hiddenMisprint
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
		sound := soundEntries(link, side)
		first, end := a.within(blk.Passage, side.From, side.To)
		for i := first; i < end; i++ {
			token := a.entries[i].token
			for len(sound) > 0 && (sound[0] == nil || sound[0].To <= token) {
				sound = sound[1:]
			}
			if spare && !isUnclaimed(&a.entries[i]) || !blk.isQuantity(token) {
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

// soundEntries returns the written entries of a side of a failing link, with nil for those that differ.
func soundEntries(link *check.Link, side *tex.Side) []*tex.Node {
	count := link.Values[0].Len()
	if side.Root == nil || link.Mismatched || count < 2 || len(link.Differing) == 0 {
		return nil
	}
	sound := slices.Clone(side.Root.WrittenEntries(count))
	for _, entry := range link.Differing {
		if entry < len(sound) {
			sound[entry] = nil
		}
	}
	return sound
}
