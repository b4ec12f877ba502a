// Package paginate divides linted documents into pages, and finds the page of each link and finding.
package paginate

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/render/report/site"
	"github.com/reckon/reckon/internal/result"
)

// Index arranges the documents of a run. Its outcomes say which files and findings it reports, and how gravely.
func Index(documents []result.Linted, outcomes []*result.Outcome) *site.LintIndex {
	p := paginator{LintIndex: &site.LintIndex{Outcomes: outcomes}, names: map[string]bool{}, files: map[string]bool{}, reported: map[findingKey]*result.Finding{}}
	for _, o := range outcomes {
		p.files[o.Name] = true
		for i, f := range o.Findings {
			p.reported[keyOf(f)] = &o.Findings[i]
		}
	}
	// A root that includes much of the text comes first, and before the workbooks that borrow from it.
	rank := func(d result.Linted) int {
		if n := len(d.Document.Files); 3*n > len(outcomes) {
			return -n
		}
		return -1
	}
	documents = slices.Clone(documents)
	slices.SortStableFunc(documents, func(a, b result.Linted) int { return rank(a) - rank(b) })
	for _, d := range documents {
		p.add(d)
	}
	for i := 1; i < len(p.Pages); i++ {
		p.Pages[i-1].Next, p.Pages[i].Previous = p.Pages[i], p.Pages[i-1]
	}
	p.listFindings()
	return p.LintIndex
}

type paginator struct {
	*site.LintIndex
	names    map[string]bool // of the pages
	files    map[string]bool // that the run reports on
	reported map[findingKey]*result.Finding
}

type findingKey struct {
	manuscript.Position
	message string
}

func keyOf(f result.Finding) findingKey { return findingKey{f.Position, f.Message} }

// add makes the pages of a document.
func (p *paginator) add(d result.Linted) {
	pages := directory{bySpan: map[*manuscript.Span]*site.LintPage{}, byFile: map[string][]entrance{}}
	whole, _ := d.Document.Part(manuscript.Selector{}) // which never fails
	runs := divide(checkedSections(whole, d.Blocks))
	for i, run := range runs {
		page := newPage(d.Document, run)
		if len(runs) == 1 || i == 0 && whole.Title != "" {
			page.Title = whole.Title
		}
		files := pages.enter(page)
		if slices.ContainsFunc(files, func(name string) bool { return p.files[name] }) {
			page.File = files[0]
			p.name(page)
			p.Pages = append(p.Pages, page)
		}
	}
	for _, l := range d.Links {
		if page := pages.find(l.Detail.Mark); page != nil && p.files[l.File] {
			page.Links = append(page.Links, l)
		}
	}
	if d.Notebook != nil {
		for _, t := range d.Notebook.Traces {
			if page := pages.find(t.Mark); page != nil {
				page.Traces = append(page.Traces, t)
			}
		}
	}
	findings := slices.Clone(d.Findings)
	result.Sort(findings)
	for _, f := range findings {
		if page, reported := pages.find(f.Mark), p.reported[keyOf(f)]; page != nil && reported != nil {
			shown := *reported
			shown.Mark = f.Mark // in this document's reading of the file
			page.Findings = append(page.Findings, shown)
		}
	}
}

// checkedSections leaves out those that a larger document shows.
func checkedSections(whole *manuscript.Part, blocks []*manuscript.Block) (sections []sized) {
	checked := map[*manuscript.Block]bool{}
	for _, b := range blocks {
		checked[b] = true
	}
	for _, s := range whole.Sections {
		if checked[s.Heading] || slices.ContainsFunc(s.Blocks, func(b *manuscript.Block) bool { return checked[b] }) {
			sections = append(sections, measure(s)...)
		}
	}
	return sections
}

// newPage takes its title from its first section that has one.
func newPage(doc *manuscript.Document, run []sized) *site.LintPage {
	part := &manuscript.Part{Document: doc}
	for _, s := range run {
		part.Sections = append(part.Sections, s.Section)
		if part.Title == "" && s.Title != "" {
			part.Title = strings.TrimSpace(s.Number + " " + s.Title)
		}
	}
	return &site.LintPage{Part: part}
}

// name names a page's file for its manuscript and its heading, which outlast most edits. Any file system can hold the name.
func (p *paginator) name(page *site.LintPage) {
	base := path.Base(page.File)
	page.Title = cmp.Or(page.Title, base)
	words := strings.FieldsFunc(strings.ToLower(base+" "+page.Sections[0].Title), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	stem := cmp.Or(fmt.Sprintf("%.80s", strings.Join(words, "-")), "text")
	page.Name = stem + ".html"
	for n := 2; p.names[page.Name]; n++ {
		page.Name = fmt.Sprintf("%s_%d.html", stem, n)
	}
	p.names[page.Name] = true
}

// listFindings lists each finding that the run reports once, with the first page that shows it.
func (p *paginator) listFindings() {
	listed := map[findingKey]bool{}
	for _, page := range p.Pages {
		slices.SortStableFunc(page.Findings, func(a, b result.Finding) int { return cmp.Compare(a.Severity, b.Severity) })
		for i, f := range page.Findings {
			if !listed[keyOf(f)] {
				listed[keyOf(f)], p.Findings = true, append(p.Findings, site.IndexedFinding{Finding: f, Page: page, Index: i})
			}
		}
	}
	var pageless []site.IndexedFinding
	for _, o := range p.Outcomes {
		for _, f := range o.Findings {
			if !listed[keyOf(f)] {
				pageless = append(pageless, site.IndexedFinding{Finding: f})
			}
		}
	}
	p.Findings = append(pageless, p.Findings...)
}
