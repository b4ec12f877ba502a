package verify

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/claim"
)

// Says claims that the section prints the values, one at each hole of the locator.
//
// A locator is the least text that finds the place, with {} wherever a
// quantity stands, {_} for one that another claim takes, and ... for words to
// skip. A value is a number or *big.Int, a slice of numbers, a slice of such slices, a decoded JSON array, a
// gonum vector or matrix, a string for a word, or a [Value]. Unless a Value
// says otherwise, the printed quantity must be exact.
func (s *Section) Says(locator string, values ...any) {
	c := claim.Claim{Locator: locator}
	for _, v := range values {
		c.Values = append(c.Values, valueOf(v))
	}
	s.add(c)
}

// Table claims the cells of the table that has these row labels and column
// headings, in whatever order it prints them. The cells are a value as for
// [Section.Says], with one row for each label; they may be words.
func (s *Section) Table(rows, columns []string, cells any) {
	s.add(claim.Claim{
		Table:  &claim.Table{Rows: slices.Clone(rows), Columns: slices.Clone(columns)},
		Values: []claim.Value{valueOf(cells)},
	})
}

// Cites accounts for quantities that cannot be recomputed, such as a count
// taken from another source. Reports show the reason.
func (s *Section) Cites(locator, reason string) { s.exempt(claim.Cited, locator, reason) }

// Ignores accounts for numerals that are not quantities, as in "a coordinate
// of 2". Reports show the reason.
func (s *Section) Ignores(locator, reason string) { s.exempt(claim.Ignored, locator, reason) }

func (s *Section) exempt(kind claim.Kind, locator, reason string) {
	if strings.TrimSpace(reason) == "" {
		misuse("a number that is %s needs a reason", kind)
	}
	s.add(claim.Claim{Locator: locator, Values: []claim.Value{{Kind: kind, Reason: reason}}})
}

func (s *Section) add(c claim.Claim) {
	c.Place, c.Source = s.place, caller()
	s.chapter.recorded.Claims = append(s.chapter.recorded.Claims, c)
}
