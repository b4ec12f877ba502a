// Package syntax writes claims as an author would type them, for drafts and for advice.
package syntax

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/result/wording"
)

// A Language is one in which chapters are written.
type Language uint8

const (
	Go Language = iota
	Python
)

// Name spells a function of package verify.
func (l Language) Name(inGo string) string {
	if l == Python {
		return strings.ToLower(inGo)
	}
	return inGo
}

// Claim writes the call that claims a table, if one is given, or else the hole of a locator. It is one line.
func (l Language) Claim(locator string, table *claim.Table) string {
	switch {
	case table == nil:
		return fmt.Sprintf("%s(%s, value)", l.Name("Says"), l.Literal(locator))
	case l == Python:
		return fmt.Sprintf("table(value, rows=[%s], columns=[%s])", l.list(table.Rows), l.list(table.Columns))
	}
	return fmt.Sprintf("Table([]string{%s}, []string{%s}, value)", l.list(table.Rows), l.list(table.Columns))
}

func (l Language) list(labels []string) string {
	literals := make([]string, len(labels))
	for i, label := range labels {
		literals[i] = l.Literal(label)
	}
	return strings.Join(literals, ", ")
}

// Literal writes text as a raw string where it can, so that LaTeX reads as it does on the page.
// Otherwise Go's escapes are Python's too.
func (l Language) Literal(text string) string {
	switch {
	case !strconv.CanBackquote(text) || wording.Plain(text) != text:
	case l == Go:
		return "`" + text + "`"
	case strings.Contains(text, `\`) && !strings.Contains(text, `"`) && !strings.HasSuffix(text, `\`):
		return `r"` + text + `"`
	}
	return strconv.Quote(text)
}
