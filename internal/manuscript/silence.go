package manuscript

import (
	"sort"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A silenceComment is a "reckon: ignore" whose reach is not yet known.
type silenceComment struct {
	reason string
	at     int   // where it starts
	line   Range // empty if it starts its line
}

// silenceReason reads a comment's text as "reckon: ignore, REASON".
func silenceReason(text string) (reason string, ok bool) {
	for _, word := range []string{"reckon", "ignore"} {
		text = strings.TrimLeftFunc(text, isSeparator)
		if len(text) < len(word) || !strings.EqualFold(text[:len(word)], word) || isLetter(byteAt(text, len(word))) {
			return "", false
		}
		text = text[len(word):]
	}
	reason = strings.Join(strings.Fields(strings.TrimLeftFunc(text, isSeparator)), " ")
	if !strings.ContainsFunc(reason, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }) {
		return "", true
	}
	return strings.TrimRight(reason, "- "), true
}

func isSeparator(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune("%:;,.-–—_=", c) }

// comment takes note of the comment that starts at src.S[start] and says
// src.S[from:to]. It reports whether the comment is addressed to reckon.
func (r *reader) comment(src traced.Text, start, from, to int) bool {
	reason, ok := silenceReason(src.S[from:to])
	if !ok {
		return false
	}
	if reason == "" {
		r.problem(origin(src, start, to), `this comment silences nothing without a reason; write "reckon: ignore, REASON"`)
		return true
	}
	c := silenceComment{reason: reason, at: origin(src, start, start).Start}
	if !startsLine(src.S, start) {
		const reach = 1 << 16 // keeps many comments on one line from costing its square
		first := max(0, start-reach)
		first += lineStart(src.S[first:], start-first)
		last := to + lineEnd(window(src.S, to, reach), 0)
		c.line = Range{origin(src, first, first).Start, origin(src, last-1, last).End}
	}
	r.silences = append(r.silences, c)
	return true
}

// A reach is a span, and where a silence that starts with it ends.
type reach struct {
	*Span
	end int
}

func reaches(list []reach, blocks []*Block) []reach {
	for _, b := range blocks {
		first := len(list)
		for _, s := range b.Spans {
			list = append(list, reach{s, s.extent.End})
		}
		list = reaches(list, b.Children)
		for i := first; i < len(list); i++ {
			inParagraph := hasSpans(b) && list[i].Kind != Display
			if inParagraph || b.Kind == Row || b.Kind == Table && i == first {
				list[i].end = list[len(list)-1].extent.End
			}
		}
	}
	return list
}

func (r *reader) resolveSilences() {
	if len(r.silences) == 0 {
		return
	}
	spans := reaches(nil, r.doc.Blocks)
	sort.SliceStable(spans, func(i, j int) bool { return spans[i].extent.End < spans[j].extent.End })
	sort.SliceStable(r.silences, func(i, j int) bool { return r.silences[i].at < r.silences[j].at })
	endingAfter := func(at int) int {
		return sort.Search(len(spans), func(i int) bool { return spans[i].extent.End > at })
	}
	for _, c := range r.silences {
		covered := c.line
		if covered == (Range{}) {
			i := endingAfter(c.at)
			if i == len(spans) { // only an include can follow
				r.doc.Silences = append(r.doc.Silences, Silence{Range{c.at, len(r.doc.text)}, c.reason})
				continue
			}
			covered = Range{c.at, spans[i].end}
			if spans[i].isFormula() && spans[i].extent.Start < c.at {
				covered = spans[i].extent
			}
		} else if i := endingAfter(covered.Start); i < len(spans) && spans[i].isFormula() && spans[i].extent.End <= covered.End {
			covered.Start = min(covered.Start, spans[i].extent.Start)
		}
		r.doc.Silences = append(r.doc.Silences, Silence{covered, c.reason})
	}
}

// SilenceAt returns the silence that covers an offset, if one does.
func (d *Document) SilenceAt(offset int) *Silence {
	for i, s := range d.Silences {
		if s.Start <= offset && offset < s.End {
			return &d.Silences[i]
		}
	}
	return nil
}

func (s *Span) isFormula() bool { return s.Kind == Math || s.Kind == Display }
