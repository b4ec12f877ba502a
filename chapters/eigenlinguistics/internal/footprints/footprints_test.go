package footprints

import (
	"reflect"
	"testing"

	"github.com/reckon/reckon/chapters/internal/linear"
)

func TestPrintsFollowFromTheSeedAndResembleTheirFoot(t *testing.T) {
	const feet, prints = 6, 3
	c := Generate(1, feet, prints, 41, 31)
	if !reflect.DeepEqual(c, Generate(1, feet, prints, 41, 31)) || reflect.DeepEqual(c, Generate(2, feet, prints, 41, 31)) {
		t.Error("the prints do not follow from the seed")
	}
	total, pairs := map[bool]float64{}, map[bool]float64{}
	for i, a := range c.Pictures {
		for _, b := range c.Pictures[:i] {
			total[a.Subject == b.Subject] += linear.Distance(a.Levels(), b.Levels())
			pairs[a.Subject == b.Subject]++
		}
	}
	if same, other := total[true]/pairs[true], total[false]/pairs[false]; !(0 < same && same < 0.7*other) {
		t.Errorf("prints of one foot differ by %.0f, and of two feet by %.0f", same, other)
	}
}
