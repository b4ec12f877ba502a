package lint

import (
	"github.com/reckon/reckon/internal/check/driver"
	"github.com/reckon/reckon/internal/check/outputs"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// A checked is what was found in one document, in any of its files.
type checked struct {
	doc      *manuscript.Document
	blocks   []*manuscript.Block // those to check
	links    []result.Link
	findings []result.Finding
	notebook *result.Notebook
}

func (c *checked) check(opt Options, notebooks *outputs.Checker) {
	doc, checkBlocks := c.doc, driver.Blocks
	if opt.OnDocument != nil {
		checkBlocks = opt.Memory.DetailedBlocks
	}
	c.links, c.findings = checkBlocks(doc, c.blocks, opt.Strict)
	notebook, stale := notebooks.Check(doc)
	c.notebook, c.findings = notebook, append(c.findings, stale...)
	for _, problem := range doc.Problems {
		if opt.Strict {
			c.findings = append(c.findings, result.ProblemFinding(doc, problem))
		} else {
			c.findings = append(c.findings, result.LintProblem(doc, problem))
		}
	}
}

// byFile returns an outcome for each file. A place that is read many times is reported once,
// and fails if it fails in any of its readings.
func byFile(documents []checked) []*result.Outcome {
	files := outcomes{byName: map[string]*result.Outcome{}, readings: map[string]int{}}
	for _, c := range documents {
		for _, f := range c.doc.Files {
			if files.readings[f.Name]++; !f.Partial {
				files.of(f.Name, c.doc)
			}
		}
	}
	for _, c := range documents {
		if c.notebook != nil {
			files.of(c.doc.Path, c.doc).Texts[0].Notebook = c.notebook
		}
		for _, link := range c.links {
			text := files.of(link.File, c.doc).Texts[0]
			text.Links = append(text.Links, link)
		}
		for _, f := range c.findings {
			outcome := files.of(f.File, c.doc)
			outcome.Findings = append(outcome.Findings, f)
		}
	}
	for _, outcome := range files.list {
		if text := outcome.Texts[0]; files.readings[outcome.Name] > 1 {
			text.Links = oncePerPlace(text.Links, func(l result.Link) (manuscript.Position, int) { return l.Position, gravity[l.Verdict] })
			outcome.Findings = oncePerPlace(outcome.Findings, func(f result.Finding) (manuscript.Position, int) {
				if f.Severity == result.Error {
					return f.Position, 1
				}
				return f.Position, 0
			})
		}
		result.Sort(outcome.Findings)
	}
	return files.list
}

// gravity orders the verdicts that the readings of one link may have.
var gravity = map[result.Verdict]int{result.Skipped: 0, result.Holds: 1, result.Loose: 2, result.Fails: 3}

type outcomes struct {
	list     []*result.Outcome
	byName   map[string]*result.Outcome
	readings map[string]int
}

// of returns the outcome for one of a document's files.
func (o *outcomes) of(name string, doc *manuscript.Document) *result.Outcome {
	if o.byName[name] == nil {
		o.byName[name] = &result.Outcome{Name: name, Texts: []*result.Text{{Part: &manuscript.Part{Document: doc}}}}
		o.list = append(o.list, o.byName[name])
	}
	return o.byName[name]
}

// oncePerPlace keeps the gravest item at each position.
func oncePerPlace[T any](items []T, describe func(T) (at manuscript.Position, gravity int)) (kept []T) {
	index := map[manuscript.Position]int{}
	for _, item := range items {
		at, gravity := describe(item)
		if i, seen := index[at]; !seen {
			index[at], kept = len(kept), append(kept, item)
		} else if _, earlier := describe(kept[i]); gravity > earlier {
			kept[i] = item
		}
	}
	return kept
}
