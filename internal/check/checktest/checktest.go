// Package checktest runs small texts through the checkers, for their tests.
package checktest

import (
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/check/driver"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/result"
)

// Check returns the links and findings of a Markdown text.
func Check(t testing.TB, text string, strict bool) ([]result.Link, []result.Finding) {
	t.Helper()
	doc, err := read.Bytes("a.md", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return blocks(t, doc, strict)
}

// blocks fails the test where a checker has panicked.
func blocks(t testing.TB, doc *manuscript.Document, strict bool) ([]result.Link, []result.Finding) {
	t.Helper()
	links, findings := driver.Blocks(doc, doc.Blocks, strict)
	for _, l := range links {
		if strings.HasPrefix(l.Reason, driver.InternalError) {
			t.Errorf("%s: %s", l.Text, l.Reason)
		}
	}
	return links, findings
}

// Lines splits a list of cases, in which ⏎ stands for a line break.
func Lines(cases string) []string {
	var all []string
	for line := range strings.Lines(cases) {
		if line = strings.TrimSpace(line); line != "" {
			all = append(all, strings.ReplaceAll(line, "⏎", "\n"))
		}
	}
	return all
}

// Plant resolves each ⟦right¦wrong⟧ in a text.
func Plant(text string, wrong bool) string {
	for {
		before, rest, found := strings.Cut(text, "⟦")
		if !found {
			return text
		}
		choices, after, _ := strings.Cut(rest, "⟧")
		choice, misprint, _ := strings.Cut(choices, "¦")
		if wrong {
			choice = misprint
		}
		text = before + choice + after
	}
}

// Misprints tests cases that each plant a misprint with ⟦right¦wrong⟧. In the
// right text every link of the given kind must hold, and no link fail; the wrong text must get a finding.
func Misprints(t *testing.T, kind result.LinkKind, cases string) {
	t.Helper()
	for _, c := range Lines(cases) {
		links, _ := Check(t, Plant(c, false), true)
		for _, link := range links {
			if link.Kind == kind && link.Verdict != result.Holds || link.Verdict == result.Fails {
				t.Errorf("%s: %s: %s %s", c, link.Text, link.Verdict, link.Reason)
			}
		}
		if !slices.ContainsFunc(links, func(l result.Link) bool { return l.Kind == kind }) {
			t.Errorf("%s: no %s link was found: %+v", c, kind, links)
		}
		links, findings := Check(t, Plant(c, true), false)
		if !slices.ContainsFunc(findings, func(f result.Finding) bool { return f.Severity == result.Error }) {
			t.Errorf("%s: the misprint passes: %+v", c, links)
		}
	}
}

// Traps tests cases that are right as they stand, so that none may get a finding.
func Traps(t *testing.T, cases string) {
	t.Helper()
	for _, c := range Lines(cases) {
		_, findings := Check(t, c, false)
		for _, f := range findings {
			t.Errorf("%s: column %d: %s", c, f.Column, f.Message)
		}
	}
}

// Survives is the body of a fuzz test: any text is checked without a panic, and each finding has a place.
func Survives(t *testing.T, text string) {
	doc, err := read.Bytes("a.md", []byte(text))
	if err != nil {
		return
	}
	_, findings := blocks(t, doc, true)
	for _, f := range findings {
		if f.Line < 1 || f.Column < 1 || f.Message == "" {
			t.Errorf("%q has the finding %+v", text, f)
		}
	}
}
