package site

import (
	"cmp"
	"slices"
	"sort"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/result"
)

// LintPage returns a page of a linted text. The site's typesetter must make pieces of relations.
func (s *Site) LintPage(l *LintPage) []byte {
	m := stepMarker{Site: s, marks: map[*manuscript.Span][]stepMark{}, pieces: map[*manuscript.Span][]tex.Extent{},
		steps: &steps{LintPage: l, marked: map[*result.Number]*step{}, unmarked: map[*manuscript.Span][]*step{}}}
	findings := slices.Clone(l.Findings)
	m.markAll(findings)

	// A proof page marks numbers, so each mark is passed as one.
	text := &result.Text{Part: l.Part}
	var described []*step
	for _, section := range l.Sections {
		for span := range Spans(&manuscript.Part{Sections: []*manuscript.Section{section}}) {
			for _, mark := range m.marks[span] {
				text.Numbers = append(text.Numbers, result.Number{
					Mark: result.Mark{Span: span, From: mark.From, To: mark.To}, Section: section, Status: looks[mark.verdict].status})
				described = append(described, mark.step)
			}
		}
	}
	for i, step := range described {
		m.marked[&text.Numbers[i]] = step
	}
	return s.proofPage(outline.Arrange(&result.Outcome{Name: l.File, Texts: []*result.Text{text}, Findings: findings}), m.steps)
}

// A stepMarker finds each step a place in the typeset text.
type stepMarker struct {
	*Site
	*steps
	marks  map[*manuscript.Span][]stepMark   // in order, and none overlaps another
	pieces map[*manuscript.Span][]tex.Extent // of a formula, in order
}

type stepMark struct {
	tex.Extent
	*step
}

// mostMarked is how many numerals a finding may mark. More would hide which one is at fault.
const mostMarked = 3

// markAll marks the gravest steps first, since a place has one mark. It moves a finding
// that marks nothing itself to its link, where its card is.
func (m *stepMarker) markAll(findings []result.Finding) {
	type placed struct {
		result.Mark
		*step
	}
	var all []placed
	for i := range m.Links {
		l := &m.Links[i]
		all = append(all, placed{l.Detail.Mark, &step{verdict: l.Verdict, link: l, finding: l.Detail.Finding}})
	}
	traces := map[manuscript.Position]*step{}
	for i := range m.Traces {
		t := &m.Traces[i]
		traces[t.Position] = &step{verdict: t.Verdict, trace: t}
		all = append(all, placed{t.Mark, traces[t.Position]})
	}
	links := map[manuscript.Position]*step{} // by the position of their findings
	for _, p := range all {
		if p.finding != nil {
			links[p.finding.Position] = cmp.Or(links[p.finding.Position], p.step)
		}
	}

	for i := range findings {
		f := &findings[i]
		if s := links[f.Position]; s != nil {
			if !m.markNumerals(f.Mark, s) && s.link.Detail.Span != nil {
				f.Span, f.From, f.To = s.link.Detail.Span, s.link.Detail.From, s.link.Detail.To
			}
		} else if s := traces[f.Position]; s != nil {
			s.finding = f
		} else if f.Span != nil {
			s := &step{verdict: result.Fails, finding: f}
			if cmp.Or(f.Was, f.Severity) == result.Note {
				s.verdict = result.Loose
			}
			all = append(all, placed{f.Mark, s})
		}
	}
	slices.SortStableFunc(all, func(a, b placed) int { return slices.Index(verdicts, a.verdict) - slices.Index(verdicts, b.verdict) })
	for _, p := range all {
		if !m.mark(p.Mark, p.step) {
			m.unmarked[p.Span] = append(m.unmarked[p.Span], p.step)
		}
	}
}

// markNumerals marks what a finding blames, if that is narrow.
func (m *stepMarker) markNumerals(at result.Mark, s *step) bool {
	return len(m.places(at)) <= mostMarked && m.mark(at, s)
}

// mark reports whether the step has a mark within a stretch, once it has taken the places there that are free.
func (m *stepMarker) mark(at result.Mark, s *step) (marked bool) {
	for _, place := range m.places(at) {
		marks := m.marks[at.Span]
		i := sort.Search(len(marks), func(i int) bool { return marks[i].To > place.From })
		if i == len(marks) || marks[i].From >= place.To {
			m.marks[at.Span] = slices.Insert(marks, i, stepMark{place, s})
		}
		marked = marked || m.marks[at.Span][i].step == s
	}
	return marked
}

// places lists what can be marked within a stretch: all of it in prose, and in a formula its pieces.
func (m *stepMarker) places(at result.Mark) []tex.Extent {
	if at.Span == nil || at.From >= at.To {
		return nil
	}
	whole := []tex.Extent{{From: at.From, To: at.To}}
	if !at.Span.IsFormula() {
		return whole
	}
	pieces, known := m.pieces[at.Span]
	if !known {
		f := m.Typesetter.Formula(at.Span.Text, at.Span.Kind == manuscript.Display, nil)
		if f.Failure != "" {
			return whole // it is shown as its source
		}
		for _, piece := range f.Pieces {
			if piece.From < piece.To {
				pieces = append(pieces, piece.Extent)
			}
		}
		slices.SortFunc(pieces, func(a, b tex.Extent) int { return a.From - b.From })
		m.pieces[at.Span] = pieces
	}
	pieces = pieces[sort.Search(len(pieces), func(i int) bool { return pieces[i].To > at.From }):]
	return pieces[:sort.Search(len(pieces), func(i int) bool { return pieces[i].From >= at.To })]
}
