// Package diagnostic lays a finding out in fixed-width text, as a compiler does.
package diagnostic

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// A Format says how to show findings. The zero value gives plain text.
type Format struct {
	Path result.Paths

	// These may add colour: to the position, and to the headline and carets.
	Place, Highlight func(text string) string
}

// Finding returns the lines for one finding: its place and headline, then its [Format.Body].
func (d Format) Finding(f result.Finding) string {
	headline := wording.Plain(f.Headline())
	if f.IsOld() {
		headline = "old: " + headline
	} else if f.Severity == result.Note {
		headline = "note: " + headline
	}
	return apply(d.Place, wording.Plain(d.Path.Place(f.Position))+":") + " " + apply(d.Highlight, headline) + "\n" + d.Body(f)
}

// Body returns the text at fault with carets under it, then the details.
func (d Format) Body(f result.Finding) string {
	var b strings.Builder
	number := fmt.Sprintf("%5d", f.Line)
	margin := strings.Repeat(" ", len(number))
	if f.Excerpt != (result.Excerpt{}) {
		before, text, after := shorten(f.Excerpt)
		fmt.Fprintf(&b, "%s | %s%s%s\n", number, before, text, after)
		fmt.Fprintf(&b, "%s | %s%s\n", margin, strings.Repeat(" ", Columns(before)), apply(d.Highlight, strings.Repeat("^", max(1, Columns(text)))))
	}
	for _, detail := range f.Details {
		fmt.Fprintf(&b, "%s %s\n", margin, wording.Plain(detail))
	}
	return b.String()
}

func apply(style func(string) string, text string) string {
	if style == nil {
		return text
	}
	return style(text)
}

// shorten fits an excerpt to about one line of a terminal, where wrapping would misplace the carets.
func shorten(e result.Excerpt) (before, text, after string) {
	const room, least = 72, 12
	text, _, continues := strings.Cut(e.Text, "\n")
	if continues {
		e.After = ""
	}
	b, t, a := []rune(wording.Plain(e.Before)), []rune(wording.Plain(strings.TrimSuffix(text, "\r"))), []rune(strings.TrimRight(wording.Plain(e.After), " "))
	if len(t) > room {
		t, a = append(t[:room-3], []rune("...")...), nil
	}
	spare := max(room-len(t), 2*least)
	if keep := max(spare*2/3, spare-len(a)); len(b) > keep {
		b = append([]rune("..."), b[len(b)-keep+3:]...)
	}
	if keep := spare - len(b); len(a) > keep {
		a = append(a[:keep-3], []rune("...")...)
	}
	return string(b), string(t), string(a)
}

// Columns returns the width of text on a terminal.
func Columns(text string) (n int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}
