// Package markdown writes the documents of a report that are committed.
package markdown

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/render/diagnostic"
	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// Proofs returns the document that lists a chapter's comparisons, checks and figures.
func Proofs(c *outline.Outline) []byte {
	var d document
	d.printf("# Proofs: %s\n\n**%s.** %s\n\n[All chapters](../README.md)", c.Title, c.Verdict(), c.Counts())
	for _, t := range c.Texts {
		d.printf(" · %s", code(t.Path))
	}
	d.printf("\n\n")

	if len(c.Findings) > 0 {
		d.printf("## Findings\n\n")
	}
	for _, f := range c.Findings {
		d.finding(f)
	}
	if len(c.Charts) > 0 {
		d.printf("## Agreement\n\n")
		d.figures(c.Charts)
	}
	for i, t := range c.Texts {
		prefix := ""
		if i > 0 {
			prefix = "Notes:"
		}
		for _, s := range t.Sections {
			d.section(prefix+" "+s.Label(), s, t.Path)
		}
	}
	d.section("In no section", &c.Unplaced, "")
	return append(bytes.TrimRight(d.Bytes(), "\n"), '\n')
}

func (d *document) finding(f result.Finding) {
	label := "✗"
	if f.Severity == result.Note {
		label = "Note:"
	}
	d.printf("%s %s **%s**\n\n", label, link(result.Place(f.Position), f.File, f.Line), f.Headline())
	if body := (diagnostic.Format{}).Body(f); body != "" {
		d.fence(strings.Split(strings.TrimRight(body, "\n"), "\n"))
	}
}

// link leads from a chapter's document, in the book's own reports folder, to a line of the book.
func link(label, file string, line int) markup {
	if !filepath.IsLocal(file) || !strings.Contains(file, "/") { // a bare name may be a text from outside the book
		return code(label)
	}
	address := outline.Address(file)
	if line > 0 {
		if !slices.Contains([]string{".go", ".py"}, path.Ext(file)) {
			address += "?plain=1"
		}
		address += "#L" + strconv.Itoa(line)
	}
	return format("[%s](../../%s)", label, markup(address))
}

func sourceLink(s claim.Source) markup {
	if s.File == "" {
		return ""
	}
	return link(path.Base(s.String()), s.File, s.Line)
}

// line gives a line's number, with its file unless that is the text's root.
func line(at manuscript.Position, root string) markup {
	if at.File == root {
		return format("%d", at.Line)
	}
	return link(fmt.Sprintf("%s:%d", path.Base(at.File), at.Line), at.File, at.Line)
}

func (d *document) section(label string, s *outline.Section, root string) {
	var body document
	body.comparisons(s.Comparisons, root)
	body.uncompared(s.Numbers, root)
	body.checks(s.Checks)
	body.figures(s.Figures)
	if body.Len() > 0 {
		d.printf("## %s\n\n", label)
		d.Write(body.Bytes())
	}
}

func (d *document) comparisons(list []*result.Comparison, root string) {
	if len(list) == 0 {
		return
	}
	d.table("Line:", "Claim", "Stated:", "Computed:", "Allowed error", "Verdict", "Source")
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
		d.row(line(c.Position, root), what, value(c.Stated), value(c.Computed), allowed, verdict, sourceLink(c.Source))
	}
	d.printf("\n")
}

// value shows LaTeX as code, since GitHub's mathematics would not keep it text.
func value(text string) markup {
	if text = wording.Clip(text, 120); strings.ContainsAny(text, `\^_{`) {
		return code(text)
	}
	return format("%s", text)
}

// uncompared lists the numbers that rest on the author's word, or on nothing.
func (d *document) uncompared(numbers []*result.Number, root string) {
	numbers = slices.DeleteFunc(slices.Clone(numbers), func(n *result.Number) bool {
		return n.Status != result.Cited && n.Status != result.Unchecked && (n.Status != result.Ignored || n.Source.File == "")
	})
	if len(numbers) == 0 {
		return
	}
	d.table("Line:", "Not recomputed:", "Status", "Reason", "Source")
	for _, n := range numbers {
		d.row(line(n.Position, root), value(n.Text), string(n.Status), cmp.Or(n.Reason, outline.Meanings[n.Status]), sourceLink(n.Source))
	}
	d.printf("\n")
}

func (d *document) checks(list []result.Check) {
	if len(list) == 0 {
		return
	}
	d.table("Check", "Verdict", "Detail", "Source")
	for _, c := range list {
		verdict := markup("✓")
		if c.Verdict != result.Holds {
			verdict = format("**%s %s**", outline.Sign(c.Verdict), c.Verdict)
		}
		d.row(c.Name, verdict, c.Detail, sourceLink(c.Source))
	}
	d.printf("\n")
}

func (d *document) figures(list []outline.Figure) {
	for _, f := range list {
		d.printf("![%s](%s.svg)\n\n**Figure.** %s\n\n", f.Caption, markup(outline.Address(f.Path)), f.Caption)
	}
}
