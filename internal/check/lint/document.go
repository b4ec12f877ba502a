package lint

import (
	"github.com/reckon/reckon/internal/check/driver"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// document checks one text.
func document(doc *manuscript.Document, strict bool) *result.Outcome {
	text := &result.Text{Part: &manuscript.Part{Document: doc}}
	outcome := &result.Outcome{Name: doc.Path, Texts: []*result.Text{text}}
	text.Links, outcome.Findings = driver.Blocks(doc, doc.Blocks, strict)
	for _, problem := range doc.Problems {
		f := result.ProblemFinding(doc, problem)
		if !strict {
			f.Severity = result.Note // what could not be read is skipped, not wrong
		}
		outcome.Findings = append(outcome.Findings, f)
	}
	result.Sort(outcome.Findings)
	return outcome
}
