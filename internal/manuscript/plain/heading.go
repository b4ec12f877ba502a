package plain

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
)

// A Heading is a line such as "11.3.1 Title", with any lines that it wraps onto.
type Heading struct {
	Start, text, End int // text is past any # marks
	Level            int
	number           []int

	opens, closes bool // a blank line, or an end of the file, comes before; after
	capital       bool // the title does not start in lower case
	ListLike      bool // it is numbered "3."
	afterStop     bool // the line before could end a paragraph
}

// maxTitle is the length of the longest bare heading, in bytes.
const maxTitle = 160

// Headings finds the headings of a text that has no markup for them. A wrapped
// line of prose may start with a number too, so a heading must stand apart or
// carry the number that comes next.
func Headings(s string) []Heading {
	var candidates, headings []Heading
	for at := 0; at < len(s); at = scan.LineEnd(s, at) + 1 {
		if h, ok := headingCandidate(s, at); ok {
			candidates = append(candidates, h)
		}
	}
	var last []int
	lastEnd := -1
	for i, h := range candidates {
		if h.Start < lastEnd {
			continue
		}
		h.opens = h.opens || h.Start == lastEnd+1
		if h.text > h.Start || h.fits(last, candidates[i+1:]) {
			headings = append(headings, h)
			last, lastEnd = h.number, h.End
		}
	}
	return headings
}

// fits reports whether a candidate is a heading, given the last heading's number and the later candidates.
func (h Heading) fits(last []int, later []Heading) bool {
	apart, dotted := h.opens && h.closes, len(h.number) > 1
	leads := slices.ContainsFunc(later[:min(len(later), 3)], func(next Heading) bool {
		return next.capital && len(next.number) > 1 && next.number[0] == h.number[0] && follows(next.number, h.number)
	})
	switch {
	case !h.capital:
		return apart && dotted && follows(h.number, last)
	case h.ListLike && !apart:
		return leads && h.opens && (last == nil || follows(h.number, last))
	case follows(h.number, last):
		return apart || dotted && (h.opens || h.afterStop || leads) || leads && (h.opens || h.afterStop)
	case last == nil:
		return apart && (dotted || h.Start == 0 || h.number[0] == 1) || leads && (h.opens || h.afterStop) ||
			dotted && h.opens && h.number[len(h.number)-1] == 1
	}
	skipsAhead := dotted && h.number[0] == last[0] && slices.Compare(h.number, last) > 0
	return apart && skipsAhead || leads && (h.opens || h.afterStop && (skipsAhead || !dotted))
}

// follows reports whether number comes straight after last, as 3.2.1, 3.3, 4 and 4.1 come after 3.2.
func follows(number, last []int) bool {
	if last == nil {
		return false
	}
	i := 0
	for i < len(number) && i < len(last) && number[i] == last[i] {
		i++
	}
	if i == len(number) {
		return false
	}
	if i < len(last) {
		if number[i] != last[i]+1 {
			return false
		}
		i++
	}
	return !slices.ContainsFunc(number[i:], func(n int) bool { return n > 1 })
}

func headingCandidate(s string, start int) (h Heading, ok bool) {
	first := scan.Skip(s, start, scan.IsBlank)
	if c := scan.ByteAt(s, first); !scan.IsDigit(c) && !scan.OneOf(c, "#CS") {
		return h, false
	}
	h = Heading{Start: start, text: start, End: scan.LineEnd(s, start)}
	if s[first] == '#' {
		h.text = scan.SkipByte(s, first, '#')
		h.Level = h.text - first
		return h, h.Level <= 6 && scan.ByteAt(s, h.text) == ' ' && scan.AfterBlankLine(s, start) && h.End-start <= maxTitle
	}
	line := s[first:h.End]
	number, title := manuscript.SplitNumber(line)
	if len(line) > maxTitle || !scan.IsDigit(scan.ByteAt(number, 0)) || title == "" && scan.IsDigit(line[0]) {
		return h, false
	}
	for part := range strings.SplitSeq(number, ".") {
		n, _ := strconv.Atoi(part)
		h.number = append(h.number, n)
	}
	initial, _ := utf8.DecodeRuneInString(strings.TrimLeft(title, `"'“‘(`))
	if title != "" && !unicode.IsLetter(initial) && initial != '$' {
		return h, false
	}
	h.Level, h.capital = len(h.number), !unicode.IsLower(initial)
	h.ListLike = len(h.number) == 1 && scan.OneOf(scan.ByteAt(line, len(number)), ".)")
	h.opens = scan.AfterBlankLine(s, start)
	before, _ := utf8.DecodeLastRuneInString(strings.TrimRight(s[:start], scan.Whitespace))
	h.afterStop = strings.ContainsRune(`.?!:$)]}"”’`, before)
	if !h.wrap(s) {
		return h, false
	}
	text := strings.TrimSpace(s[first:h.End])
	return h, !scan.OneOf(text[len(text)-1], ".,;") && !strings.Contains(title, " = ")
}

// wrap extends a heading over the lines that continue it: all up to a near blank
// line if they make no sentence, or else those that start in lower case. It
// reports false if they show the first line to be the start of a sentence.
func (h *Heading) wrap(s string) bool {
	lower, end := h.End, h.End
	for end < len(s) && !scan.EndsLine(s, end+1) {
		next := scan.Window(s, end+1, maxTitle+1)
		next = next[:scan.LineEnd(next, 0)]
		line := strings.TrimSpace(next)
		initial, _ := utf8.DecodeRuneInString(line)
		runsOn := lower == end && unicode.IsLower(initial)
		if end+len(next)-h.Start > maxTitle || strings.HasSuffix(line, ".") || strings.Contains(line, ". ") {
			h.End = lower
			return !runsOn
		}
		if number, _ := manuscript.SplitNumber(line); strings.HasSuffix(line, ":") || strings.ContainsAny(line, "$=|") || strings.Contains(number, ".") {
			h.End = lower
			return true
		}
		if end += 1 + len(next); runsOn {
			lower = end
		}
	}
	if strings.ContainsAny(s[lower:end], "0123456789") {
		end = lower // in doubt, a number is prose, where it must be accounted for
	}
	h.End, h.closes = end, end == len(s) || scan.EndsLine(s, end+1)
	return true
}
