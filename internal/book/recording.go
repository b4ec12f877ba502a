package book

import (
	"slices"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// A Recording is what came of running a chapter's program: its claims, or the
// faults that kept it from making any.
type Recording struct {
	Claims *claim.Chapter
	Faults []result.Finding
}

// Judge holds the texts to the recording. After a fault no number is judged,
// since calling every one unchecked would bury the cause.
func (t *Texts) Judge(r Recording) *result.Chapter {
	if faults := slices.Concat(r.Faults, t.faults); len(faults) > 0 {
		verdict := &result.Chapter{Name: t.chapter.Name, Findings: faults}
		for _, part := range t.Parts {
			verdict.Texts = append(verdict.Texts, &result.Text{Chapter: part})
		}
		return verdict
	}
	c := judge.Case{Name: t.chapter.Name, Dir: t.chapter.Dir(), Manuscript: t.readings[claim.Manuscript], Claims: r.Claims, Floor: t.chapter.Floor}
	if len(t.readings) > int(claim.Notes) {
		c.Notes = t.readings[claim.Notes]
	}
	return judge.Chapter(c)
}

// Fault returns the finding for a chapter that cannot be judged.
func Fault(file string, line, column int, message string, details ...string) result.Finding {
	f := result.Finding{Severity: result.Error, Cause: result.Fault, Message: message, Details: details}
	f.Position = manuscript.Position{File: file, Line: line, Column: column}
	return f
}
