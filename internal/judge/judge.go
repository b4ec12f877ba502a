// Package judge holds a chapter's texts to its claims.
package judge

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/claim/syntax"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// An Input is what the judge needs to know of one chapter.
type Input struct {
	Name       string // the chapter's folder name
	Dir        string // that folder, as findings show it
	Manuscript *Text
	Notes      *Text // nil if the chapter has none
	Claims     *claim.Set
	Language   syntax.Language // of its program
	Floor      float64         // the least percentage of numbers that must be accounted for
}

// Claims holds the texts of one chapter to its claims. It changes nothing that c refers to.
func Claims(c Input) *result.Outcome {
	t := &judge{verdict: &result.Outcome{Name: c.Name}, claims: c.Claims.Claims}
	for _, r := range []*Text{c.Manuscript, c.Notes} {
		if r != nil {
			t.accounts = append(t.accounts, newAccount(r, c.Language))
		}
	}
	for _, fault := range c.Claims.Faults {
		t.reportAt(fault.Source, result.Fault, fault.Message, "the rest of this example did not run")
	}
	if len(c.Claims.Faults) == 0 && !claimsAnything(c.Claims) {
		t.reportAt(claim.Source{File: c.Dir}, result.Fault, "the chapter claims nothing", "tie a computed value to the text with "+c.Language.Name("Says")+"; reckon new drafts such claims as comments")
	}
	t.findSections()
	for i := range c.Claims.Claims {
		t.claim(&c.Claims.Claims[i])
	}
	for i := range c.Claims.Checks {
		t.check(&c.Claims.Checks[i])
	}
	t.figures(c.Claims.Figures)

	tracer := newTracer(t.accounts, c.Claims.Claims)
	var unchecked []result.Finding
	for _, a := range t.accounts {
		a.withdrawConflicts()
		a.withdrawWhereTextMoved()
		a.adviseStrays()
		a.applyLinks(tracer)
		a.withdrawBeyondGaps()
		if len(c.Claims.Faults) == 0 { // or else the fault is the cause
			unchecked = append(unchecked, a.unchecked()...)
		}
		t.verdict.Texts = append(t.verdict.Texts, a.close())
		t.verdict.Findings = append(t.verdict.Findings, a.findings...)
	}
	withdrawIfCodeIsInDoubt(t.verdict.Findings)
	t.reportRenamed(len(unchecked) > 0)
	t.enforceFloor(c, unchecked)
	result.Sort(t.verdict.Findings)
	t.verdict.Findings = slices.CompactFunc(t.verdict.Findings, func(a, b result.Finding) bool { // two claims, one misprint
		return a.Cause == result.WrongNumber && a.Position == b.Position && a.Message == b.Message
	})
	return t.verdict
}

// A judge holds one chapter's texts to its claims.
type judge struct {
	verdict  *result.Outcome
	accounts []*account // indexed by claim.Text
	claims   []claim.Claim
	sections map[claim.Place]*manuscript.Section // nil for one that has been reported as missing
	renames  []result.Finding                    // one for each section that was found by its locators
	misses   int                                 // locators that found nothing
}

func claimsAnything(c *claim.Set) bool {
	return len(c.Checks) > 0 || slices.ContainsFunc(c.Claims, func(c claim.Claim) bool { return !isExcuse(&c) })
}

func isExcuse(c *claim.Claim) bool {
	return len(c.Values) == 1 && (c.Values[0].Kind == claim.Cited || c.Values[0].Kind == claim.Ignored)
}

// reportAt adds a finding that stands in the chapter's code.
func (t *judge) reportAt(source claim.Source, cause result.Cause, message string, details ...string) {
	t.verdict.Findings = append(t.verdict.Findings, findingAt(source, cause, message, details...))
}

func findingAt(source claim.Source, cause result.Cause, message string, details ...string) result.Finding {
	f := result.Finding{Severity: result.Error, Cause: cause, Message: message, Details: details}
	f.File, f.Line, f.Cell = source.File, source.Line, source.Cell
	if f.Line > 0 {
		f.Column = 1
	}
	return f
}

// enforceFloor reports the unchecked numbers, unless the book tolerates so many.
func (t *judge) enforceFloor(c Input, unchecked []result.Finding) {
	count, quantities := t.verdict.Count(), 0
	for status, n := range count {
		if status != result.Ignored {
			quantities += n
		}
	}
	accounted := quantities - count[result.Unchecked]
	if len(unchecked) == 0 || 100*float64(accounted) >= c.Floor*float64(quantities) {
		return
	}
	t.verdict.Findings = append(t.verdict.Findings, unchecked...)
	if c.Floor < 100 {
		t.reportAt(claim.Source{File: c.Dir}, result.UncheckedNumber,
			fmt.Sprintf("%d of %d numbers are accounted for, which is below the floor of %v%%", accounted, quantities, c.Floor))
	}
}
