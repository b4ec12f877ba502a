package site

import (
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/result"
)

// A LintIndex is all that a run of lint found.
type LintIndex struct {
	Title    string
	Outcomes []*result.Outcome
	Failure  error // why some of the text was not read
	Pages    []*LintPage
	Findings []IndexedFinding // in the order of the pages
}

// An IndexedFinding is a finding, and where it is shown.
type IndexedFinding struct {
	result.Finding
	Page  *LintPage // nil if it is on none
	Index int       // among the page's findings
}

// LintIndex returns the page that lists every finding of a linted text, and then its pages.
func (s *Site) LintIndex(x *LintIndex) []byte {
	p := &proofPage{Site: s}
	tally := result.Sum(x.Outcomes...)
	summary := summarizeErrors(tally.Errors)
	state, verdict := summary.State, summary.Verdict()
	if x.Failure != nil && tally.Passed() {
		state, verdict = outline.Fails, "✗ Not all was read"
	}
	s.begin(&p.page, x.Title+" · "+verdict)
	p.printf(`<main class="index">
<header><p class="kicker">reckon lint</p><h1>%s</h1>
<p><span class="state %s">%s</span></p>`, x.Title, state, verdict)
	if x.Failure != nil {
		p.printf(`<pre class="notice" role="alert">%s</pre>`, x.Failure.Error())
	}
	p.stepLegend(tally.Links)
	for _, remark := range result.Remarks(x.Outcomes) {
		p.printf(`<p class="counts">%s</p>`, remark)
	}
	if len(x.Findings) > 0 && len(x.Pages) > 0 {
		p.put(`<p class="hint">A finding leads to its place in the text. <a href="#pages">All the pages</a> are listed below.</p>`)
	}
	p.put("</header>\n")
	p.indexedFindings(x.Findings)
	p.pageList(x.Pages)
	p.put("</main>\n")
	return p.end()
}

func summarizeErrors(errors int) outline.Summary {
	if errors == 0 {
		return outline.Summary{State: outline.Passes}
	}
	return outline.Summary{State: outline.Fails, Findings: errors}
}

// mostIndexed is how many findings of one severity the index shows. Their pages show them all.
const mostIndexed = 1000

// indexedFindings lists the errors, and then the notes, which are folded away if there are errors.
func (p *proofPage) indexedFindings(all []IndexedFinding) {
	if len(all) == 0 {
		return
	}
	bySeverity := map[result.Severity][]IndexedFinding{}
	for _, f := range all {
		bySeverity[f.Severity] = append(bySeverity[f.Severity], f)
	}
	p.put(`<section id="findings"><h2 class="label">Findings</h2>`, "\n")
	p.findingsByPage(bySeverity[result.Error])
	if notes := bySeverity[result.Note]; len(notes) > 0 {
		open := markup("")
		if len(notes) == len(all) && len(notes) <= mostOpenNotes {
			open = " open"
		}
		p.printf(`<details%s><summary>Notes, which do not fail the run (%d)</summary>`, open, len(notes))
		p.findingsByPage(notes)
		p.put("</details>")
	}
	p.put("</section>\n")
}

// mostOpenNotes is how many notes may stand unfolded before the list of pages.
const mostOpenNotes = 8

func (p *proofPage) findingsByPage(list []IndexedFinding) {
	p.put("<ol>\n")
	for i, f := range list[:min(len(list), mostIndexed)] {
		address := ""
		if f.Page != nil {
			address = fmt.Sprintf("%s#at-%d", f.Page.address(), f.Index+1)
			if i == 0 || list[i-1].Page != f.Page {
				p.printf("</ol><h3>%s</h3><ol>\n", f.Page.Title)
			}
		}
		p.findingAt(f.Finding, address)
	}
	p.put("</ol>")
	if len(list) > mostIndexed {
		p.printf(`<p class="hint">The pages show %d more.</p>`, len(list)-mostIndexed)
	}
}

// address leads from the index to the page.
func (l *LintPage) address() string { return outline.Address(PagesDir + "/" + l.Name) }

func (p *page) pageList(pages []*LintPage) {
	p.put(`<h2 class="label" id="pages">Pages</h2><ol class="pages">`, "\n")
	for _, l := range pages {
		p.printf(`<li><a href="%s">%s</a>`, l.address(), l.Title)
		if errors := result.Sum(&result.Outcome{Findings: l.Findings}).Errors; errors > 0 {
			p.printf(`<span class="state fails">%s</span>`, summarizeErrors(errors).Verdict())
		}
		parts, count := []string{l.File}, l.count()
		for _, v := range verdicts {
			if count[v] > 0 {
				parts = append(parts, fmt.Sprintf("%d %s", count[v], adjectives[v]))
			}
		}
		p.printf(`<p class="counts">%s</p></li>`+"\n", strings.Join(parts, " · "))
	}
	p.put("</ol>\n")
}
