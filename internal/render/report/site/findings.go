package site

import (
	"cmp"
	"sort"
	"strconv"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// targets holds the ids of the places that findings link to.
type targets struct {
	findings []string // one for each finding; empty if its place is not on the page
	numbers  map[*result.Number]string
	spans    map[*manuscript.Span]string
	checks   map[claim.Source]string

	faulty      map[*manuscript.Span]bool // an error stands there
	covering    map[*result.Number]*result.Finding
	comparisons map[*result.Comparison]*result.Finding // of those that fail
}

// findingOn returns the finding that says why a number is wrong or unchecked. It may stand at another number of the same comparison.
func (t *targets) findingOn(n *result.Number) *result.Finding {
	if n.Status != result.Wrong && n.Status != result.Unchecked {
		return nil
	}
	return cmp.Or(t.covering[n], t.comparisons[n.Comparison])
}

// findTargets finds each finding's place: a number, or else a span, or else a check.
func (p *proofPage) findTargets() {
	t := targets{numbers: map[*result.Number]string{}, spans: map[*manuscript.Span]string{},
		checks: map[claim.Source]string{}, faulty: map[*manuscript.Span]bool{},
		covering: map[*result.Number]*result.Finding{}, comparisons: map[*result.Comparison]*result.Finding{}}
	failed, spans := p.failedChecks(), sync.OnceValue(p.spansByFile)
	for i, f := range p.outline.Findings {
		id, source := "at-"+strconv.Itoa(i+1), claim.Source{File: f.File, Line: f.Line, Cell: f.Cell}
		covered := p.covered(f.Mark)
		for _, n := range covered {
			t.covering[n] = cmp.Or(t.covering[n], &p.outline.Findings[i])
			if c := n.Comparison; c != nil && !c.Holds {
				t.comparisons[c] = cmp.Or(t.comparisons[c], t.covering[n])
			}
		}
		span := f.Span
		if span == nil {
			span = spanAt(f.Position, spans()[f.File])
		}
		t.faulty[span] = t.faulty[span] || f.Severity == result.Error
		if len(covered) > 0 {
			id = assignID(t.numbers, covered[0], id)
		} else if span != nil {
			id = assignID(t.spans, span, id)
		} else if failed[source] {
			id = assignID(t.checks, source, id)
		} else {
			id = ""
		}
		t.findings = append(t.findings, id)
	}
	p.targets = t
}

// assignID gives a place an id, unless it has one, and returns the one that it has.
func assignID[Place comparable](ids map[Place]string, place Place, id string) string {
	ids[place] = cmp.Or(ids[place], id)
	return ids[place]
}

func (p *proofPage) failedChecks() map[claim.Source]bool {
	failed := map[claim.Source]bool{}
	for _, s := range p.outline.Sections() {
		for _, c := range s.Checks {
			failed[c.Source] = failed[c.Source] || c.Verdict != result.Holds
		}
	}
	return failed
}

func (p *proofPage) covered(m result.Mark) []*result.Number {
	numbers := p.numbers[m.Span]
	first := sort.Search(len(numbers), func(i int) bool { return numbers[i].To > m.From })
	numbers = numbers[first:]
	return numbers[:sort.Search(len(numbers), func(i int) bool { return numbers[i].From >= m.To })]
}

// A placedSpan is a span and where it starts.
type placedSpan struct {
	*manuscript.Span
	start manuscript.Position
}

// spansByFile lists the spans on the page, in reading order.
func (p *proofPage) spansByFile() map[string][]placedSpan {
	files := map[string][]placedSpan{}
	for _, t := range p.outline.Texts {
		for s := range Spans(t.Part) {
			start := t.Position(s.Origin(0, len(s.Text)).Start)
			files[start.File] = append(files[start.File], placedSpan{s, start})
		}
	}
	return files
}

// spanAt returns the last of a file's spans that starts at or before a position.
func spanAt(at manuscript.Position, spans []placedSpan) *manuscript.Span {
	if at.Line == 0 || len(spans) == 0 {
		return nil
	}
	after := sort.Search(len(spans), func(i int) bool {
		return cmp.Or(cmp.Compare(spans[i].start.Line, at.Line), cmp.Compare(spans[i].start.Column, max(at.Column, 1))) > 0
	})
	return spans[max(after-1, 0)].Span
}

// shownFindings is how many stand before the text; the rest are folded away.
const shownFindings = 8

func (p *proofPage) findings() {
	all := p.outline.Findings
	if len(all) == 0 {
		return
	}
	p.put(`<section id="findings"><h2 class="label">Findings</h2><ol>`, "\n")
	for i, f := range all {
		if i == shownFindings {
			p.printf(`</ol><details><summary>%d more</summary><ol>`, len(all)-i)
		}
		p.finding(f, p.targets.findings[i])
	}
	p.put("</ol>")
	if len(all) > shownFindings {
		p.put("</details>")
	}
	p.put("</section>\n")
}

func (p *proofPage) finding(f result.Finding, target string) {
	if target != "" {
		target = "#" + target
	}
	p.findingAt(f, target)
}

// findingAt writes a finding that leads to an address, unless that is empty.
func (p *proofPage) findingAt(f result.Finding, address string) {
	headline := format("%s", f.Headline())
	if f.Severity == result.Note {
		headline = "Note: " + headline
	}
	if address != "" {
		headline = format(`<a href="%s">%s</a>`, address, headline)
	}
	p.printf(`<li class="%s"><p>%s</p><p class="place">%s</p>`, f.Severity, headline, result.Place(f.Position))
	if e := f.Excerpt; e != (result.Excerpt{}) {
		p.printf(`<pre class="excerpt">%s<mark>%s</mark>%s</pre>`, e.Before, wording.Clip(e.Text, 200), e.After)
	} else if line := p.line(claim.Source{File: f.File, Line: f.Line, Cell: f.Cell}); line != "" {
		p.printf(`<pre class="excerpt">%s</pre>`, wording.Clip(line, maxDetail))
	}
	if len(f.Details) > 0 {
		p.printf(`<pre>%s</pre>`, strings.Join(f.Details, "\n"))
	}
	p.put("</li>\n")
}
