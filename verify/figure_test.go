package verify

import (
	"math"
	"strings"
	"testing"

	"gonum.org/v1/plot"

	"github.com/reckon/reckon/figure"
)

func TestFiguresAreDrawnOnRequestAndFailAlone(t *testing.T) {
	calls := 0
	logFrom := func(x float64) func() *plot.Plot {
		return func() *plot.Plot {
			calls++
			p := figure.New("log", "x", "y")
			figure.Curve(p, figure.Blue, math.Log, x, 2)
			return p
		}
	}
	examples := []func(*Chapter){func(c *Chapter) {
		s := c.Section("1")
		s.Figure("panics", "A caption.", logFrom(0))
		s.Figure("nil", "A caption.", func() *plot.Plot { return nil })
		s.Figure("empty", "A caption.", plot.New)
		s.Figure("good", "A caption.", logFrom(1))
	}}
	if record(examples, nil); calls != 0 {
		t.Error("a figure was drawn though no format was asked for")
	}
	figures := record(examples, []string{"svg", "pdf"}).Figures
	for i, want := range []string{"must be finite", "the plot is nil", "the plot is empty"} {
		if f := figures[i]; !strings.Contains(f.Failure, want) || f.Images != nil {
			t.Errorf("%s: got the failure %q, want %q and no image", f.Name, f.Failure, want)
		}
	}
	if f := figures[3]; f.Failure != "" || len(f.Images["svg"]) == 0 || len(f.Images["pdf"]) == 0 {
		t.Errorf("the good figure has the failure %q and %d images", f.Failure, len(f.Images))
	}
}
