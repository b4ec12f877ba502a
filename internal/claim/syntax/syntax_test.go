package syntax

import (
	"strconv"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/claim"
)

func TestClaim(t *testing.T) {
	table := &claim.Table{Rows: []string{"tea", `\mu`}, Columns: []string{"price"}}
	for want, got := range map[string]string{
		"Says(`\\sigma={}`, value)":                                Go.Claim(`\sigma={}`, nil),
		`says(r"\sigma={}", value)`:                                Python.Claim(`\sigma={}`, nil),
		`says("\"\\mu\" {}", value)`:                               Python.Claim(`"\mu" {}`, nil),
		"Table([]string{`tea`, `\\mu`}, []string{`price`}, value)": Go.Claim("", table),
		`table(value, rows=["tea", r"\mu"], columns=["price"])`:    Python.Claim("", table),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestALiteralStaysInsideItsComment(t *testing.T) {
	for _, locator := range []string{`\sigma({})`, "a`b {}", "a\npanic(1) {}", "\u202e{}", "\ufeff{}"} {
		got := Go.Literal(locator)
		if back, err := strconv.Unquote(got); err != nil || back != locator || strings.ContainsAny(got+Python.Literal(locator), "\n\u202e\ufeff") {
			t.Errorf("%q: got %s", locator, got)
		}
	}
}
