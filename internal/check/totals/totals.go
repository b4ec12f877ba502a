// Package totals checks the rows and columns of totals in a table or an array, and the percentages beside its counts.
package totals

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// Checker is the checker of tables.
var Checker = check.Checker{Passage: func(pass *check.Pass) []*check.Link {
	p, text := pass.Passage, printed.Of(pass)
	var verdicts []*verdict
	around := pass.Scope
	if p.Table != nil {
		table := check.Remember(pass, tableKey{p.Table}, func() judgedTable { return judgeTable(p.Table) })
		verdicts, around = table.verdicts[p], table.around
	}
	links := linksOf(text, verdicts, around)
	for i := 0; i < len(p.Tokens); i++ {
		if t := &p.Tokens[i]; t.Kind == tex.Begin && (t.Key == "array" || t.Key == "tabular") && !text.Is(i-1, "(", "[", "|", "⦃") {
			g, end := readArray(text, i)
			if g.isLabelled() {
				around := text.Scope(i, end)
				links = append(links, linksOf(text, g.judge(func() scope.Words { return around.Words(scope.Exercise) }), around)...)
			}
			i = end - 1
		}
	}
	return links
}}

type tableKey struct{ *passage.Table }

type judgedTable struct {
	verdicts map[*passage.Passage][]*verdict
	around   *scope.Scope
}

func judgeTable(table *passage.Table) judgedTable {
	// The table stands as one token between the passages around it, so that the words in reach are its caption and notes.
	first, last := table.Rows[0], table.Rows[len(table.Rows)-1]
	whole := &passage.Passage{Doc: first.Doc, Spans: first.Spans, Prev: first.Prev, Next: last.Next}
	if whole.Read(); len(whole.Tokens) == 0 {
		return judgedTable{}
	}
	j := judgedTable{map[*passage.Passage][]*verdict{}, new(scope.Tracker).At(whole, nil)}
	for _, v := range readTable(table).judge(func() scope.Words { return j.around.Words(scope.Exercise) }) {
		j.verdicts[v.row.row] = append(j.verdicts[v.row.row], v)
	}
	return j
}

// isLabelled tells a table from a matrix or a column sum, which have no headings.
func (g grid) isLabelled() bool {
	isText := func(c *cell) bool { return c.kind == text }
	return len(g) > 1 && (slices.ContainsFunc(g[0], isText) || isText(g[len(g)-1][0]))
}

func linksOf(t printed.Text, verdicts []*verdict, around *scope.Scope) (links []*check.Link) {
	// A grand total has two verdicts and one link, which is the later.
	weight := func(v *verdict) int {
		return slices.Index([]result.Verdict{result.Holds, result.Loose, result.Fails}, v.Verdict)*2 + min(len(v.headline), 1)
	}
	slices.SortStableFunc(verdicts, func(a, b *verdict) int { return weight(a) - weight(b) })
	for _, v := range verdicts {
		inputs := printed.Side(v.stated.From, v.stated.To)
		if v.terms != nil {
			inputs = printed.Side(v.terms[0].From, v.terms[len(v.terms)-1].To)
		}
		l := t.Link(v.kind, inputs, v.computed, v.stated)
		l.Scope = around
		switch v.Verdict {
		case result.Holds:
			for _, c := range v.operands {
				l.Uses = append(l.Uses, &scope.Definition{Passage: c.row, Meaning: printed.Side(c.From, c.To)})
			}
			l.Detects = func(token int) bool {
				return v.tight && (token == v.stated.Digits || slices.ContainsFunc(v.terms, func(c *cell) bool { return c.Digits == token }))
			}
		case result.Loose:
			printed.Loosen(l, printed.RoundedInputs, v.headline)
		default:
			if printed.Fail(l, v.headline, v.details...); v.headline == "" {
				l.Explain = nil
			} else if v.suspect != nil {
				l.Right = printed.Side(v.suspect.From, v.suspect.To)
				l.Left, l.Suspect = l.Right, l.Right
			}
		}
		excuse.Apply(l)
		links = append(links, l)
	}
	return links
}
