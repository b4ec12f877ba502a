package site

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

var (
	//go:embed steps.css
	stepStyle string
	//go:embed steps.js
	stepScript string
)

// A LintPage is a stretch of a linted document, short enough for a browser, and what was found in it.
type LintPage struct {
	*manuscript.Part
	Name           string // of its file, in [PagesDir]
	File           string // of the manuscript, where it starts
	Links          []result.Link
	Traces         []result.Trace
	Findings       []result.Finding // errors first
	Previous, Next *LintPage
}

// PagesDir holds the pages of a linted text, beside the index.
const PagesDir = "pages"

// steps is what the page of a linted text shows where a chapter's page shows numbers.
type steps struct {
	*LintPage
	marked   map[*result.Number]*step
	unmarked map[*manuscript.Span][]*step // those with no place of their own in the typeset text
}

// A step is a link, a number traced to a notebook's output, or a finding that belongs to neither.
type step struct {
	verdict result.Verdict
	link    *result.Link
	trace   *result.Trace
	finding *result.Finding
}

// verdicts lists those of a link, the gravest first.
var verdicts = []result.Verdict{result.Fails, result.Loose, result.Holds, result.Skipped}

// looks gives each verdict the status whose line it is drawn with, and a sign for where it has no place to be drawn.
var looks = map[result.Verdict]struct {
	status        result.Status
	sign, meaning string
}{
	result.Holds:   {result.Verified, "✓", "worked out, and found right"},
	result.Fails:   {result.Wrong, "✗", "worked out, and found wrong"},
	result.Loose:   {result.Consistent, "~", "right only if its inputs were rounded, or its digits cut short"},
	result.Skipped: {result.Input, "?", "not checked, for the reason on its card; it may be right or wrong"},
}

func verdictClass(v result.Verdict) string { return string(looks[v].status) + " " + string(v) }

// describeStep writes the attributes of a step's element, from which details.js makes its card.
func (p *page) describeStep(s *step, id string) {
	p.printf(` class="n %s" data-status="%s" tabindex="0" role="button" aria-label="%[2]s"%s`, verdictClass(s.verdict), s.verdict, attribute("id", id))
	detail := func(name markup, value string) { p.put(attribute("data-"+name, value)) }
	var at manuscript.Position
	if l := s.link; l != nil {
		at = l.Position
		detail("step", l.Text)
		detail("kind", string(l.Kind))
		detail("excuse", l.Excuse)
		detail("uses", strings.Join(l.Detail.Uses, "\n"))
		if l.Verdict == result.Fails && s.finding == nil {
			detail("reason", "the finding of a step nearby covers this one")
		} else {
			detail("reason", l.Reason)
		}
	}
	if t := s.trace; t != nil {
		at = t.Position
		detail("stated", t.Printed)
		detail("output", fmt.Sprintf("%s, in cell %d", t.Output, t.OutputCell))
		detail("reason", t.Reason)
	}
	if f := s.finding; f != nil {
		at = f.Position
		detail("finding", f.Message)
		detail("code", strings.Join(f.Details, "\n"))
		if e := f.Fix; e != nil {
			detail("edit", e.Span.Text[e.From:e.To]+" → "+e.New)
		}
	}
	place := result.Place(at)
	if at.Cell > 0 {
		place += fmt.Sprintf(" (cell %d)", at.Cell)
	}
	detail("source", place)
}

// signs writes a sign for each step that has no place of its own in a span.
func (p *page) signs(unmarked []*step) {
	if len(unmarked) == 0 {
		return
	}
	p.put(`<span class="signs">`)
	for _, s := range unmarked {
		p.put("<span")
		p.describeStep(s, "")
		p.printf(">%s</span>", looks[s.verdict].sign)
	}
	p.put("</span>")
}

// count returns how many links and traced numbers have each verdict.
func (l *LintPage) count() map[result.Verdict]int {
	count := map[result.Verdict]int{}
	for i := range l.Links {
		count[l.Links[i].Verdict]++
	}
	for i := range l.Traces {
		count[l.Traces[i].Verdict]++
	}
	return count
}

// adjectives word a count of steps.
var adjectives = map[result.Verdict]string{result.Holds: "holding", result.Fails: "failing", result.Loose: "loose", result.Skipped: "skipped"}

// stepLegend draws each verdict's share of the steps, and says what the marks mean.
func (p *page) stepLegend(count map[result.Verdict]int) {
	if len(count) == 0 {
		p.put(`<p class="hint">No step here spells out anything to check.</p>`)
		return
	}
	var shares, counts, meanings page
	for _, v := range verdicts {
		if count[v] > 0 {
			shares.printf(`<i class="%s" style="flex-grow:%d"></i>`, verdictClass(v), count[v])
			counts.printf(`<span><span class="n %s">%d</span> %s</span> `, verdictClass(v), count[v], adjectives[v])
		}
		meanings.printf(`<dt><span class="n %s">%s</span></dt><dd>%s</dd>`, verdictClass(v), adjectives[v], looks[v].meaning)
	}
	p.printf(`<div class="meter" aria-hidden="true">%s</div><details class="legend"><summary>%s<span class="more">Legend</span></summary><dl class="meanings">%s</dl></details>`,
		markup(shares.String()), markup(counts.String()), markup(meanings.String()))
}

// stepHeader ends the header of a linted text's page.
func (p *page) stepHeader(l *LintPage) {
	count := l.count()
	if p.stepLegend(count); len(count) > 0 {
		p.put(`<p class="hint">Each step is marked at its sign. Point at, tap or tab to a mark to see why.</p>`)
	}
}

// pager leads to the pages before and after.
func (p *page) pager(l *LintPage) {
	if l.Previous == nil && l.Next == nil {
		return
	}
	p.put(`<nav class="pager" aria-label="Pages">`)
	if to := l.Previous; to != nil {
		p.printf(`<a rel="prev" href="%s">‹ %s</a>`, outline.Address(to.Name), wording.Clip(to.Title, 80))
	}
	if to := l.Next; to != nil {
		p.printf(`<a rel="next" href="%s">%s ›</a>`, outline.Address(to.Name), wording.Clip(to.Title, 80))
	}
	p.put("</nav>\n")
}
