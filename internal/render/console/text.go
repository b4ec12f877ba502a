package console

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// Text prints every finding, then a summary. A verbose view first lists what was compared.
func Text(w io.Writer, results []*result.Outcome, v View) error {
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

type printer struct {
	*bufio.Writer
	View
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
	fmt.Fprintf(&b, "%s %s\n", v.paint(bold, wording.Plain(v.Place(f.Position))+":"), v.paint(tone, label+wording.Plain(Headline(f))))
	number := fmt.Sprintf("%5d", f.Line)
	margin := strings.Repeat(" ", len(number))
	if f.Excerpt != (result.Excerpt{}) {
		before, text, after := shorten(f.Excerpt)
		fmt.Fprintf(&b, "%s | %s%s%s\n", number, before, text, after)
		fmt.Fprintf(&b, "%s | %s%s\n", margin, strings.Repeat(" ", columns(before)), v.paint(tone, strings.Repeat("^", max(1, columns(text)))))
	}
	for _, detail := range f.Details {
		fmt.Fprintf(&b, "%s %s\n", margin, wording.Plain(detail))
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
