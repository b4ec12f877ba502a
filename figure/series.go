package figure

import (
	"fmt"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/reckon/reckon/internal/render/canvas"
)

const (
	boldLine vg.Length = 1.6
	thinLine vg.Length = 0.9
)

// Curve draws f between two values of x. Call [Log] first, if at all, so that
// the samples are spread evenly along the axis.
func Curve(p *plot.Plot, s Style, f func(float64) float64, from, to float64) {
	const intervals = 200
	_, logarithmic := p.X.Scale.(plot.LogScale)
	xs, ys := make([]float64, intervals+1), make([]float64, intervals+1)
	for i := range xs {
		switch share := float64(i) / intervals; {
		case i == intervals:
			xs[i] = to
		case logarithmic:
			xs[i] = from * math.Pow(to/from, share)
		default:
			xs[i] = from + share*(to-from)
		}
		ys[i] = f(xs[i])
	}
	s.add(p, s.stroke(pairs("Curve", xs, ys)))
}

// Line joins the points (xs[i], ys[i]). Here and in the other functions, nil xs
// stand for 1, 2, 3 and so on.
func Line(p *plot.Plot, s Style, xs, ys []float64) { s.add(p, s.stroke(pairs("Line", xs, ys))) }

// Points puts a marker at each (xs[i], ys[i]).
func Points(p *plot.Plot, s Style, xs, ys []float64) { s.add(p, s.scatter(pairs("Points", xs, ys))) }

// LinePoints is [Line] and [Points] together, with one entry in the legend.
func LinePoints(p *plot.Plot, s Style, xs, ys []float64) {
	points := pairs("LinePoints", xs, ys)
	s.add(p, s.stroke(points), s.scatter(points))
}

// Point puts a marker at (x, y) with a [Label], unless that is empty.
func Point(p *plot.Plot, s Style, x, y float64, label string) {
	s.add(p, s.scatter(pairs("Point", []float64{x}, []float64{y})))
	Label(p, s, x, y, label)
}

// Label writes beside (x, y), inside the axes, where it covers the least data
// and the fewest other labels.
func Label(p *plot.Plot, s Style, x, y float64, label string) {
	pairs("Label", []float64{x}, []float64{y})
	if label == "" {
		return
	}
	style := text.Style{Handler: plot.DefaultTextHandler}
	letter(&style, 9.5)
	style.Color = s.Color
	p.Add(canvas.Label{X: x, Y: y, Text: typeset(label), Style: style})
}

func (s Style) stroke(points plotter.XYs) *plotter.Line {
	return &plotter.Line{XYs: points, LineStyle: s.line(boldLine)}
}

func (s Style) scatter(points plotter.XYs) *plotter.Scatter {
	radius := vg.Length(3)
	if len(points) > 24 {
		radius = 2
	}
	if _, hollow := s.Marker.(ring); hollow {
		radius += 3
	}
	return &plotter.Scatter{XYs: points, GlyphStyle: s.glyph(radius)}
}

// pairs copies the data given to the named function, which must be finite and pair off.
func pairs(function string, xs, ys []float64) plotter.XYs {
	switch {
	case len(ys) == 0:
		panic(fmt.Sprintf("figure.%s: there are no points", function))
	case xs != nil && len(xs) != len(ys):
		panic(fmt.Sprintf("figure.%s: %d values of x, but %d of y", function, len(xs), len(ys)))
	}
	points := make(plotter.XYs, len(ys))
	for i, y := range ys {
		x := float64(i + 1)
		if xs != nil {
			x = xs[i]
		}
		if plotter.CheckFloats(x, y) != nil {
			panic(fmt.Sprintf("figure.%s: point %d is (%.6g, %.6g); it must be finite", function, i+1, x, y))
		}
		points[i] = plotter.XY{X: x, Y: y}
	}
	return points
}
