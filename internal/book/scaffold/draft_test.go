package scaffold

import (
	"go/token"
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
