package tex

import "testing"

func TestAGroupedNumeralMayBreakAcrossLines(t *testing.T) {
	for source, want := range map[string]string{"197 800": "197800", "197\n   800": "197800", "1\t197\n800.5": "1197800.5", "197\n  80": "197", "197 ": "197"} {
		if got := LexMath(nil, source, 0)[0].Key; got != want {
			t.Errorf("%q: got %s, want %s", source, got, want)
		}
	}
}
