package reader

import (
	"sort"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/manuscript/traced"
	"github.com/reckon/reckon/internal/manuscript/tree"
)

// A silenceComment is a "reckon: ignore" whose reach is not yet known.
type silenceComment struct {
	reason string
	at     int              // where it starts
	line   manuscript.Range // empty if it starts its line
}

// Comment takes note of the comment that starts at src.S[start] and says
// src.S[from:to]. It reports whether the comment is addressed to reckon.
func (r *State) Comment(src traced.Text, start, from, to int) bool {
	reason, ok := scan.SilenceReason(src.S[from:to])
	if !ok {
		return false
	}
	if reason == "" {
		r.Problem(src.Origin(start, to), `this comment silences nothing without a reason; write "reckon: ignore, REASON"`)
		return true
	}
	c := silenceComment{reason: reason, at: src.Origin(start, start).Start}
	if !scan.StartsLine(src.S, start) {
		const reach = 1 << 16 // keeps many comments on one line from costing its square
		first := max(0, start-reach)
		first += scan.LineStart(src.S[first:], start-first)
		last := to + scan.LineEnd(scan.Window(src.S, to, reach), 0)
		c.line = manuscript.Range{Start: src.Origin(first, first).Start, End: src.Origin(last-1, last).End}
	}
	r.silences = append(r.silences, c)
	return true
}

// A reach is the part of a span that lies in one file, and where a silence that starts with it ends.
type reach struct {
	*manuscript.Span
	Extent manuscript.Range
	end    int
}

func (r *State) reaches(list []reach, blocks []*manuscript.Block) []reach {
	for _, b := range blocks {
		first := len(list)
		for _, s := range b.Spans {
			for _, extent := range r.extentsByFile(s) {
				list = append(list, reach{s, extent, extent.End})
			}
		}
		list = r.reaches(list, b.Children)
		for i := first; i < len(list); i++ {
			inParagraph := tree.HasSpans(b) && list[i].Kind != manuscript.Display
			end := list[len(list)-1].Extent.End
			if (inParagraph || b.Kind == manuscript.Row || b.Kind == manuscript.Table && i == first) && r.Doc.Files.At(end) == r.Doc.Files.At(list[i].end) {
				list[i].end = max(list[i].end, end)
			}
		}
	}
	return list
}

// extentsByFile divides the extent of a span that runs through an include.
func (r *State) extentsByFile(s *manuscript.Span) (extents []manuscript.Range) {
	files := r.Doc.Files
	if files.At(s.Extent.Start) == files.At(s.Extent.End) {
		return []manuscript.Range{s.Extent}
	}
	index := map[*source.File]int{}
	for i := range len(s.Text) {
		at := s.Origin(i, i+1)
		if n, seen := index[files.At(at.Start)]; seen {
			extents[n] = manuscript.Range{Start: min(extents[n].Start, at.Start), End: max(extents[n].End, at.End)}
		} else {
			index[files.At(at.Start)], extents = len(extents), append(extents, at)
		}
	}
	return extents
}

func (r *State) resolveSilences() {
	if len(r.silences) == 0 {
		return
	}
	spans := r.reaches(nil, r.Doc.Blocks)
	sort.SliceStable(spans, func(i, j int) bool { return spans[i].Extent.End < spans[j].Extent.End })
	sort.SliceStable(r.silences, func(i, j int) bool { return r.silences[i].at < r.silences[j].at })
	endingAfter := func(at int) int {
		return sort.Search(len(spans), func(i int) bool { return spans[i].Extent.End > at })
	}
	for _, c := range r.silences {
		covered, file := c.line, r.Doc.Files.At(c.at).Extent()
		if covered == (manuscript.Range{}) {
			i := endingAfter(c.at)
			if i == len(spans) || spans[i].Extent.End > file.End { // only an include can follow
				r.Doc.Silences = append(r.Doc.Silences, manuscript.Silence{Range: manuscript.Range{Start: c.at, End: file.End}, Reason: c.reason})
				continue
			}
			covered = manuscript.Range{Start: c.at, End: spans[i].end}
			if spans[i].IsFormula() && spans[i].Extent.Start < c.at {
				covered = spans[i].Extent
			}
		} else if i := endingAfter(covered.Start); i < len(spans) && spans[i].IsFormula() && spans[i].Extent.End <= covered.End {
			covered.Start = min(covered.Start, spans[i].Extent.Start)
		}
		r.Doc.Silences = append(r.Doc.Silences, manuscript.Silence{Range: covered, Reason: c.reason})
	}
}

// isSilenced reports whether a comment that gives a reason follows a command on its line, or is the line before.
func isSilenced(file *source.File, command manuscript.Range) bool {
	const lineEnds = "\r\n"
	before := strings.TrimRight(file.Written(manuscript.Range{Start: command.Start - scan.MaxMark, End: command.Start}), " \t"+lineEnds)
	before = strings.TrimSpace(before[strings.LastIndexAny(before, lineEnds)+1:])
	after := file.Written(manuscript.Range{Start: command.End, End: command.End + scan.MaxMark})
	if end := strings.IndexAny(after, lineEnds); end >= 0 {
		after = after[:end]
	}
	for _, opener := range []string{"%", "<!--"} {
		_, following, _ := strings.Cut(after, opener)
		if reason, _ := scan.SilenceReason(following); reason != "" {
			return true
		}
		if preceding, ok := strings.CutPrefix(before, opener); ok {
			if reason, _ := scan.SilenceReason(preceding); reason != "" {
				return true
			}
		}
	}
	return false
}
