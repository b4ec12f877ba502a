// Package markdown writes the pages of a report that are committed.
package markdown

import (
	"bytes"
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/render/console"
	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// Chapter returns a chapter's page.
func Chapter(c *outline.Chapter) []byte {
	var p page
	p.printf("# Proofs: %s\n\n**%s.** %s\n\n[All chapters](../README.md)", c.Title, c.Verdict(), c.Counts())
	for _, t := range c.Texts {
		p.printf(" · %s", code(t.Path))
	}
	p.printf("\n\n")

	if len(c.Findings) > 0 {
		p.printf("## Findings\n\n")
	}
	for _, f := range c.Findings {
		p.finding(f)
	}
	if len(c.Charts) > 0 {
		p.printf("## Agreement\n\n")
		p.figures(c.Charts)
	}
	for i, t := range c.Texts {
		prefix := ""
		if i > 0 {
			prefix = "Notes:"
		}
		for _, s := range t.Sections {
			p.section(prefix+" "+s.Label(), s)
		}
	}
	p.section("In no section", &c.Unplaced)
	return append(bytes.TrimRight(p.Bytes(), "\n"), '\n')
}

func (p *page) finding(f result.Finding) {
	label := "✗"
	if f.Severity == result.Note {
		label = "Note:"
	}
	p.printf("%s %s **%s**\n\n", label, link(outline.Place(f.Position), f.File, f.Line), console.Headline(f))
	// The terminal's account of it, less the headline.
	if lines := strings.Split(strings.TrimRight(console.View{}.Finding(f), "\n"), "\n"); len(lines) > 1 {
		p.fence(lines[1:])
	}
}

// link leads from a chapter's page, in the book's own reports folder, to a line of the book.
func link(label, file string, line int) markup {
	if !filepath.IsLocal(file) || !strings.Contains(file, "/") { // a bare name may be a text from outside the book
		return code(label)
	}
	address := outline.Address(file)
	if line > 0 {
		if path.Ext(file) != ".go" {
			address += "?plain=1"
		}
		address += "#L" + strconv.Itoa(line)
	}
	return format("[%s](../../%s)", label, markup(address))
}

func goLine(s claim.Source) markup {
	if s.File == "" {
		return ""
	}
	return link(path.Base(s.String()), s.File, s.Line)
}

func (p *page) section(label string, s *outline.Section) {
	var body page
	body.comparisons(s.Comparisons)
	body.uncompared(s.Numbers)
	body.checks(s.Checks)
	body.figures(s.Figures)
	if body.Len() > 0 {
		p.printf("## %s\n\n", label)
		p.Write(body.Bytes())
	}
}

func (p *page) comparisons(list []*result.Comparison) {
	if len(list) == 0 {
		return
	}
	p.table("Line:", "Claim", "Stated:", "Computed:", "Allowed error", "Verdict", "Go line")
	for i, c := range list {
		what := code(wording.Clip(c.Locator, 48))
		if c.Kind == result.Arithmetic {
			what = "arithmetic"
		} else if c.Locator != "" && i > 0 && list[i-1].Locator == c.Locator && list[i-1].Source == c.Source {
			what = "↳"
		}
		if c.Entry != "" {
			what = markup(strings.TrimSpace(string(format("%s %s", what, c.Entry))))
		}
		allowed := c.Allowed
		if c.Reason != "" {
			allowed += " (" + c.Reason + ")"
		}
		verdict := markup("✓")
		if !c.Holds {
			verdict = "**✗ wrong**"
		} else if c.Kind == claim.Input {
			verdict = "✓&nbsp;input"
		}
		p.row(c.Line, what, value(c.Stated), value(c.Computed), allowed, verdict, goLine(c.Source))
	}
	p.printf("\n")
}

// value shows LaTeX as code, since GitHub's mathematics would not keep it text.
func value(text string) markup {
	if text = wording.Clip(text, 120); strings.ContainsAny(text, `\^_{`) {
		return code(text)
	}
	return format("%s", text)
}

// uncompared lists the numbers that rest on the author's word, or on nothing.
func (p *page) uncompared(numbers []*result.Number) {
	numbers = slices.DeleteFunc(slices.Clone(numbers), func(n *result.Number) bool {
		return n.Status != result.Cited && n.Status != result.Unchecked && (n.Status != result.Ignored || n.Source.File == "")
	})
	if len(numbers) == 0 {
		return
	}
	p.table("Line:", "Not recomputed:", "Status", "Reason", "Go line")
	for _, n := range numbers {
		p.row(n.Line, value(n.Text), string(n.Status), cmp.Or(n.Reason, outline.Meanings[n.Status]), goLine(n.Source))
	}
	p.printf("\n")
}

func (p *page) checks(list []result.Check) {
	if len(list) == 0 {
		return
	}
	p.table("Check", "Verdict", "Detail", "Go line")
	for _, c := range list {
		verdict := markup("✓")
		if c.Verdict != result.Holds {
			verdict = format("**%s %s**", outline.Sign(c.Verdict), c.Verdict)
		}
		p.row(c.Name, verdict, c.Detail, goLine(c.Source))
	}
	p.printf("\n")
}

func (p *page) figures(list []outline.Figure) {
	for _, f := range list {
		p.printf("![%s](%s.svg)\n\n**Figure.** %s\n\n", strings.ReplaceAll(path.Base(f.Path), "-", " "), markup(outline.Address(f.Path)), f.Caption)
	}
}
