// Package outputs holds the prose of a notebook to its stored outputs, as they are and as they were.
// It runs none of the notebook's code.
package outputs

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/result"
)

// A Checker checks notebooks, and reads each repository's list of commits once.
// Its zero value is ready, and several goroutines may share it.
type Checker struct {
	NoHistory bool // leave git out

	repositories sync.Map // a function that returns the repository, by git.Repository
}

// Check holds a document to its outputs. It returns nil unless the document is a notebook with code.
func (c *Checker) Check(doc *manuscript.Document) (*result.Notebook, []result.Finding) {
	return c.check(doc, func(int) bool { return true })
}

// CheckPart returns those of Check's verdicts that stand in one chapter of a document.
func (c *Checker) CheckPart(part *manuscript.Part) (*result.Notebook, []result.Finding) {
	return c.check(part.Document, part.Covers)
}

func (c *Checker) check(doc *manuscript.Document, covers func(offset int) bool) (*result.Notebook, []result.Finding) {
	if len(doc.Files[0].Cells) == 0 {
		return nil, nil
	}
	known := valueCache{}
	now, err := readVersion(doc.Files[0].Text, known)
	if err != nil || !now.hasCode() {
		return nil, nil
	}
	if !now.hasRun() {
		return &result.Notebook{File: doc.Path, Gap: result.NoOutputs}, nil
	}
	all := now.mentions(doc)
	traced := map[*mention]match{}
	var untraced []*mention
	suspect := map[*mention]bool{}
	for _, m := range all {
		w := now.window(m.cell)
		sources := m.trace(now, m.cell)
		if len(sources) > 0 {
			traced[m] = sources[0]
			m.byChance = !m.names(sources[0].value()) && slices.ContainsFunc(w.nearest, func(c *cell) bool { return m.namedIn(c) != nil })
		}
		if (len(sources) == 0 || m.byChance) && covers(m.offset()) && m.mayBeResult(w) {
			untraced, suspect[m] = append(untraced, m), true
		}
	}
	changes, gap := c.changes(doc.Source(), now, known, untraced)
	r := report{notebook: result.Notebook{File: doc.Path, Gap: gap}}
	for _, m := range all {
		if change, ok := changes[m]; ok {
			r.changed(m, change, changes[m.partner].now.slot == change.now.slot)
		} else if found, ok := traced[m]; ok && covers(m.offset()) {
			r.trace(m, found, result.Holds, "")
		} else if suspect[m] {
			if found, ok := m.nearMiss(now, traced); ok && !m.isTimingOf(found.cell) && !m.echoes(now.cells[:m.cell.number]) {
				r.missed(m, found)
			}
		}
	}
	return &r.notebook, r.findings
}

// mentions returns the numbers in the notebook's own cells.
func (v *version) mentions(doc *manuscript.Document) (all []*mention) {
	for _, p := range passage.Split(doc, doc.Blocks) {
		if !p.MayHoldMathematics() {
			continue
		}
		for _, m := range mentions(p) {
			if at := p.Mark(m.numeral, m.numeral+1); at.File == doc.Files[0].Name && at.Cell > 0 {
				m.cell, all = v.cells[at.Cell-1], append(all, m)
			}
		}
	}
	return all
}

// A report collects the verdicts on one notebook.
type report struct {
	notebook result.Notebook
	findings []result.Finding
}

func (r *report) trace(m *mention, found match, verdict result.Verdict, reason string) {
	mark := m.passage.Mark(m.from, m.to)
	r.notebook.Traces = append(r.notebook.Traces, result.Trace{Position: mark.Position, Mark: mark,
		Printed: m.printed(), Output: m.shown(found), OutputCell: found.cell.number, Verdict: verdict, Reason: reason})
}

const eitherSide = "either side may be the wrong one: mend the sentence if the output is right, and the code if it is not"

// changed reports a value that has moved; once, if it has left a range.
func (r *report) changed(m *mention, c change, leftRange bool) {
	if leftRange {
		if m.from > m.partner.from {
			return
		}
		m.to = m.partner.to
	}
	until := "in the last commit"
	if c.until != "" {
		until = "until " + c.until[:7]
	}
	r.add(m, c.now, result.Fails, "", fmt.Sprintf("cell %d gave that %s, and now gives %s", c.now.cell.number, until, m.shown(c.now)), eitherSide)
}

func (r *report) missed(m *mention, found match) {
	gives := fmt.Sprintf("cell %d gives %s", found.cell.number, m.shown(found))
	switch found.fit {
	case cutShort:
		r.add(m, found, result.Loose, "cut short", gives, "the number was cut short, not rounded")
	case wrongSign:
		r.add(m, found, result.Fails, "", gives, "the signs differ", eitherSide)
	default:
		r.add(m, found, result.Fails, "", gives, "no output nearby gives the printed number, and this one comes close", eitherSide)
	}
}

// add reports a number that disagrees with a value, unless the author has silenced it.
func (r *report) add(m *mention, found match, verdict result.Verdict, reason, gives string, details ...string) {
	f := m.passage.Finding(m.from, m.to, result.StaleOutput, "printed "+m.printed()+"; "+gives, details...)
	if silence := m.passage.Doc.SilenceAt(m.offset()); silence != nil {
		r.trace(m, found, result.Skipped, "silenced: "+silence.Reason)
		return
	}
	if verdict == result.Loose {
		f.Severity = result.Note
	}
	f.Unfixed = "either the prose or the code may be wrong"
	r.trace(m, found, verdict, reason)
	r.findings = append(r.findings, f)
}

// shown words a value as the mention would have it, with a digit to spare, or more if it takes more to differ.
func (m *mention) shown(found match) string {
	v := found.value()
	if v.percent || v.whole || math.IsNaN(v.x) {
		return v.text
	}
	x, sign := v.x, ""
	if m.percent {
		x, sign = x*found.factor*100, "%"
	}
	digits := max(m.digits+1, 3)
	for digits < v.digits && number.Round(v.x*found.factor, digits) == number.Round(m.x, digits) {
		digits++
	}
	if sign == "" && v.digits <= digits {
		return v.text
	}
	if strings.ContainsAny(v.text, "eE") && sign == "" && (math.Abs(x) < 1e-3 || math.Abs(x) >= 1e6) {
		return strconv.FormatFloat(x, 'e', digits-1, 64)
	}
	return number.Format(x, digits) + sign
}
