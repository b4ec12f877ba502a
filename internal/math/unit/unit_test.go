package unit

import (
	"strings"
	"testing"
)

func TestDefinitionsUseEarlierUnits(t *testing.T) {
	for line := range strings.Lines(table) {
		_, definition, _ := strings.Cut(line, "=")
		for field := range strings.FieldsSeq(definition) {
			if name, _, _ := strings.Cut(field, "^"); name != "|" && !strings.ContainsAny(name[:1], "0123456789") && !Known(name) {
				t.Errorf("%s: %s is not known", strings.TrimSpace(line), name)
			}
		}
	}
}

func TestSizes(t *testing.T) {
	for _, c := range []struct{ large, small, ratio string }{
		{"mile", "m", "1609.344"}, {"Kilometres", "cm", "100000"}, {"lbs", "g", "453.59237"}, {"gal", "mL", "3785.411784"},
		{"kWh", "MJ", "3.6"}, {"weeks", "hrs", "168"}, {"GiB", "bytes", "1073741824"}, {"MΩ", "ohms", "1000000"}, {"mph", "kph", "1.609344"},
	} {
		quotient := Of(Factor{c.large, 1}, Factor{c.small, -1})
		if got := quotient.Size(0).Text(12); got != c.ratio || len(quotient.Dimension) > 0 {
			t.Errorf("%s in %s: got %s %v, want %s", c.large, c.small, got, quotient.Dimension, c.ratio)
		}
	}
}

func TestOrdinaryWordsAreNoUnits(t *testing.T) {
	for word := range strings.FieldsSeq("a as is has his its pm am us gas miss plus camp damp cams picot Mrs dx dt ds") {
		if Known(word) {
			t.Errorf("%s is taken for a unit", word)
		}
	}
}
