package typeset

import (
	"fmt"
	"testing"
)

func TestUnit(t *testing.T) {
	for source, want := range map[string]string{
		`\kilo\metre\per\hour`:            "[{km } {h -1}]",
		`\kilogram\per\cubic\metre`:       "[{kg } {m -3}]",
		`\per\second\tothe{4}`:            "[{s -4}]",
		`\metre\squared\per\second\cubed`: "[{m 2} {s -3}]",
		`kg.m^{-1}~s^2`:                   "[{kg } {m -1} {s 2}]",
		`\furlong\%`:                      "[{furlong } {% }]",
		`^ \`:                             "[]",
	} {
		if got := fmt.Sprint(Unit(source)); got != want {
			t.Errorf("%s reads as %s, want %s", source, got, want)
		}
	}
}
