package console

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/reckon/reckon/internal/result"
)

// Text prints every finding, then a summary. A verbose view first lists what was compared.
func Text(w io.Writer, results []*result.Chapter, v View) error {
	p := printer{bufio.NewWriter(w), v.Remembering()}
	if v.Verbose {
		for _, c := range results {
			p.listing(c)
		}
	}
	for _, c := range results {
		for _, f := range c.Findings {
			fmt.Fprintln(p, p.Finding(f))
		}
	}
	if !v.Lint {
		p.table(results)
	}
	fmt.Fprintln(p, p.Summary(results))
	return p.Flush()
}

// Remembering returns a view that works out each file's path once. It is for one goroutine.
func (v View) Remembering() View {
	paths, file := map[string]string{}, v.File
	v.Path = func(name string) string {
		if _, ok := paths[name]; !ok {
			paths[name] = file(name)
		}
		return paths[name]
	}
	return v
}

type printer struct {
	*bufio.Writer
	View
}

type color string

const (
	bold   color = "1"
	red    color = "1;31"
	green  color = "32"
	yellow color = "33"
)

func (v View) paint(c color, text string) string {
	if !v.Color {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[0m"
}

// Headline returns a finding's message, with the notebook cell that it is in.
func Headline(f result.Finding) string {
	if f.Cell > 0 {
		return fmt.Sprintf("%s (cell %d)", f.Message, f.Cell)
	}
	return f.Message
}

// Finding returns the lines for one finding: its place and message, the text
// at fault with carets under it, then the details.
func (v View) Finding(f result.Finding) string {
	var b strings.Builder
	tone, label := red, ""
	if f.Severity == result.Note {
		tone, label = yellow, "note: "
	}
	fmt.Fprintf(&b, "%s %s\n", v.paint(bold, Plain(v.Place(f.Position))+":"), v.paint(tone, label+Plain(Headline(f))))
	number := fmt.Sprintf("%5d", f.Line)
	margin := strings.Repeat(" ", len(number))
	if f.Excerpt != (result.Excerpt{}) {
		before, text, after := shorten(f.Excerpt)
		fmt.Fprintf(&b, "%s | %s%s%s\n", number, before, text, after)
		fmt.Fprintf(&b, "%s | %s%s\n", margin, strings.Repeat(" ", columns(before)), v.paint(tone, strings.Repeat("^", max(1, columns(text)))))
	}
	for _, detail := range f.Details {
		fmt.Fprintf(&b, "%s %s\n", margin, Plain(detail))
	}
	return b.String()
}

// shorten fits an excerpt to about one line of a terminal, where wrapping would misplace the carets.
func shorten(e result.Excerpt) (before, text, after string) {
	const room, least = 72, 12
	text, _, continues := strings.Cut(e.Text, "\n")
	if continues {
		e.After = ""
	}
	b, t, a := []rune(Plain(e.Before)), []rune(Plain(strings.TrimSuffix(text, "\r"))), []rune(strings.TrimRight(Plain(e.After), " "))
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

// columns returns the width of text on a terminal.
func columns(text string) (n int) {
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
