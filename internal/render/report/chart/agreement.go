// Package chart plots a verdict: how close each number and each derivative came.
package chart

import (
	"fmt"
	"math"

	"gonum.org/v1/plot"

	"github.com/reckon/reckon/figure"
	"github.com/reckon/reckon/internal/render/canvas"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// A Chart is a plot that is not drawn yet. Its fields are plain data, and equal charts look alike.
type Chart interface {
	Name() string
	Caption() string
	Plot() *plot.Plot
}

// Of returns the charts that a verdict has data for.
func Of(c *result.Outcome) []Chart {
	var charts []Chart
	if a := newAgreement(c); len(a) > 0 {
		charts = append(charts, a)
	}
	if s := newSteps(c); s.total > 0 {
		charts = append(charts, s)
	}
	return charts
}

// An agreement sets computed against stated values, in reading order.
type agreement []pair

type pair struct {
	stated, computed, share float64
	miss                    bool
	label                   string
}

const maxLabels = 6

func newAgreement(c *result.Outcome) agreement {
	var a agreement
	labels := 0
	for _, t := range c.Texts {
		for _, v := range t.Comparisons {
			if !v.Numeric {
				continue
			}
			p := pair{stated: v.StatedValue, computed: v.ComputedValue, share: v.Share, miss: !v.Holds}
			if p.miss && labels < maxLabels {
				labels++
				if p.label = wording.Clip(v.Stated, 14); v.Math && !isDecimal(v.Stated) {
					p.label = fmt.Sprintf("%.7g", v.StatedValue)
				}
			}
			a = append(a, p)
		}
	}
	return a
}

func (agreement) Name() string { return "computed-against-stated" }

func (agreement) Caption() string {
	return "Computed against stated. Left: values that agree lie on the diagonal. " +
		"Right: each error as a multiple of the error allowed, so that a miss in the last digit stands above the line too."
}

func (a agreement) Plot() *plot.Plot {
	both := figure.Panels("", 2, a.values(), a.errors())
	figure.Size(both, 7.5, 3.3)
	return both
}

func (a agreement) values() *plot.Plot {
	p := figure.New("Values", "stated", "computed")
	low, high := 0.0, compress(1)
	for _, v := range a {
		low = min(low, compress(v.stated), compress(v.computed))
		high = max(high, compress(v.stated), compress(v.computed))
	}
	p.X.Tick.Marker, p.Y.Tick.Marker = decades(low, high), decades(low, high)
	figure.Line(p, figure.Gray, []float64{low, high}, []float64{low, high})
	a.scatter(p, figure.Blue.Named("agrees"), figure.Rust.Named("disagrees"), (high-low)/300, (high-low)/300,
		func(i int) (x, y float64) { return compress(a[i].stated), compress(a[i].computed) })
	return p
}

// The axis of errors is in powers of ten, with a row of its own for no error.
const (
	noError       = -3.0
	smallestError = -2.4
	largestError  = 3.0
)

func (a agreement) errors() *plot.Plot {
	p := figure.New("Errors", "comparison, in reading order", "error ÷ allowed error")
	p.Y.Tick.Marker = plot.ConstantTicks{
		{Value: noError, Label: "0"}, {Value: -2, Label: "0.01"}, {Value: -1, Label: "0.1"}, {Value: 0, Label: "1"},
		{Value: 1, Label: "10"}, {Value: 2, Label: "100"}, {Value: largestError, Label: "≥1000"},
	}
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, float64(max(len(a), 4)), noError, 1.2
	figure.Horizontal(p, figure.Rust, 0)
	at := func(i int) (x, y float64) {
		switch v := a[i]; {
		case v.miss && !(v.share > 1 && v.share < 1e3):
			y = largestError
		case v.share > 0:
			y = max(math.Log10(v.share), smallestError)
		default:
			y = noError
		}
		return float64(i + 1), y
	}
	a.scatter(p, figure.Blue, figure.Rust, float64(len(a))/300, 0.02, at)
	for i, v := range a {
		if v.label != "" {
			x, y := at(i)
			figure.Label(p, figure.Rust, x, y, v.label)
		}
	}
	return p
}

// scatter draws the misses over the rest, and one marker for all that share a cell of dx by dy.
func (a agreement) scatter(p *plot.Plot, holds, misses figure.Style, dx, dy float64, at func(i int) (x, y float64)) {
	for layer, style := range []figure.Style{holds, misses} {
		var xs, ys []float64
		taken := map[[2]int]bool{}
		for i := range a {
			x, y := at(i)
			if cell := [2]int{canvas.Round(x / dx), canvas.Round(y / dy)}; a[i].miss == (layer == 1) && !taken[cell] {
				taken[cell] = true
				xs, ys = append(xs, x), append(ys, y)
			}
		}
		if len(xs) > 0 {
			figure.Points(p, style, xs, ys)
		}
	}
}
