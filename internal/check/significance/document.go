package significance

import (
	"slices"
	"strings"
	"sync/atomic"
	"weak"

	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/manuscript"
)

type search struct {
	doc   weak.Pointer[manuscript.Document]
	found bool
}

// lastSearch spares a document with many wrong tests a search for each.
var lastSearch atomic.Pointer[search]

// speaksOfOneSide reports whether a document mentions a one-sided test anywhere.
func speaksOfOneSide(doc *manuscript.Document) bool {
	last := lastSearch.Load()
	if last == nil || last.doc.Value() != doc {
		last = &search{weak.Make(doc), slices.ContainsFunc(doc.Blocks, blockSpeaksOfOneSide)}
		lastSearch.Store(last)
	}
	return last.found
}

func blockSpeaksOfOneSide(b *manuscript.Block) bool {
	return slices.ContainsFunc(b.Children, blockSpeaksOfOneSide) || slices.ContainsFunc(b.Spans, func(s *manuscript.Span) bool {
		return (strings.Contains(s.Text, "ided") || strings.Contains(s.Text, "ail")) && scope.PhrasingOf(s.Text).Has(oneSidedWords)
	})
}
