package scaffold

import (
	"go/token"
	"strconv"
	"strings"
	"testing"
)

func TestIdentifiersAreValidAndDistinct(t *testing.T) {
	taken := map[string]bool{}
	for _, c := range [][2]string{
		{"The long run", "longRunClaims"},
		{"A long run", "longRunClaims2"},
		{"3D théorie des jeux répétés", "theorieDesJeuxClaims"},
		{"func", "funcClaims"},
		{"行列", "sectionClaims"},
		{"", "sectionClaims2"},
	} {
		if got := identifier(c[0], taken); got != c[1] || !token.IsIdentifier(got) {
			t.Errorf("%q: got %s, want %s", c[0], got, c[1])
		}
	}
}

func TestLocatorStaysInsideItsComment(t *testing.T) {
	for _, locator := range []string{`\sigma({})`, "a`b {}", "a\npanic(1) {}", "\u202e{}", "\ufeff{}"} {
		got := literal(locator)
		if back, err := strconv.Unquote(got); err != nil || back != locator || strings.ContainsAny(got, "\n\u202e\ufeff") {
			t.Errorf("%q: got %s", locator, got)
		}
	}
}
