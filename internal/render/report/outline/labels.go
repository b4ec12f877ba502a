package outline

import (
	"net/url"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// Meanings explains each status, for a legend.
var Meanings = map[result.Status]string{
	result.Verified:   "recomputed; a misprint would be reported",
	result.Input:      "equal to an input of the program",
	result.Consistent: "in arithmetic that holds, but a misprint might not show",
	result.Cited:      "cannot be recomputed, for a stated reason",
	result.Ignored:    "not a quantity: a label, an index, a date",
	result.Wrong:      "disagrees, or is part of something that does",
	result.Unchecked:  "nothing accounts for it",
}

// Sign returns the character that stands for a verdict.
func Sign(v result.Verdict) string {
	switch v {
	case result.Holds:
		return "✓"
	case result.Fails:
		return "✗"
	}
	return "?"
}

// Address spells a relative path for a link, in HTML or in Markdown.
func Address(path string) string {
	parts := strings.Split(path, "/")
	for i, part := range parts {
		parts[i] = strings.ReplaceAll(url.QueryEscape(part), "+", "%20")
	}
	return strings.Join(parts, "/")
}

// readable spells a title's formulas in plain signs, for places where they cannot be typeset. Its heading may be nil.
func readable(title string, heading *manuscript.Block) string {
	if heading == nil {
		return title
	}
	for _, s := range heading.Spans {
		if s.IsFormula() && strings.Contains(s.Text, `\`) {
			title = strings.Replace(title, strings.Join(strings.Fields(s.Text), " "), tex.Spelling(tex.LexMath(nil, s.Text, 0)), 1)
		}
	}
	return title
}
