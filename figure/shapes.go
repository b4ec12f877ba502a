package figure

import (
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Arrow draws an arrow from (x0, y0) to (x1, y1).
func Arrow(p *plot.Plot, s Style, x0, y0, x1, y1 float64) {
	s.add(p, arrow{s.stroke(pairs("Arrow", []float64{x0, x1}, []float64{y0, y1}))})
}

type arrow struct{ *plotter.Line }

func (a arrow) Plot(c draw.Canvas, p *plot.Plot) {
	tail, tip := locate(c, p, a.XYs[0]), locate(c, p, a.XYs[1])
	shaft := tip.Sub(tail)
	length := vg.Length(math.Hypot(float64(shaft.X), float64(shaft.Y)))
	if length < 0.01 {
		return // it has no direction
	}
	head := shaft.Scale(min(8/length, 0.6))
	neck, barb := tip.Sub(head), vg.Point{X: -head.Y, Y: head.X}.Scale(0.4)
	c.StrokeLines(a.LineStyle, c.ClipLinesXY([]vg.Point{tail, neck})...)
	if c.Contains(tip) {
		c.FillPolygon(a.Color, []vg.Point{tip, neck.Add(barb), neck.Sub(barb)})
	}
}

// Bars draws a bar from zero to each height. To name the bars, stand them at
// 0, 1, 2 and so on, and call the plot's NominalX.
func Bars(p *plot.Plot, s Style, xs, heights []float64) {
	b := bars{Style: s, tops: pairs("Bars", xs, heights)}
	sorted := slices.Compact(slices.Sorted(slices.Values(xs)))
	spacing := 1.0
	for i := 1; i < len(sorted); i++ {
		if gap := sorted[i] - sorted[i-1]; i == 1 || gap < spacing {
			spacing = gap
		}
	}
	if !slices.ContainsFunc(xs, func(x float64) bool { return x != math.Trunc(x) }) && spacing <= 4 {
		spacing = 1 // the whole numbers between may be another series' places
	}
	b.halfWidth = 0.35 * spacing
	s.add(p, b)
}

type bars struct {
	Style
	tops      plotter.XYs
	halfWidth float64
}

func (b bars) DataRange() (xmin, xmax, ymin, ymax float64) {
	xmin, xmax, ymin, ymax = plotter.XYRange(b.tops)
	return xmin - b.halfWidth, xmax + b.halfWidth, min(ymin, 0), max(ymax, 0)
}

func (b bars) Plot(c draw.Canvas, p *plot.Plot) {
	for _, top := range b.tops {
		foot := plotter.XY{X: top.X - b.halfWidth, Y: max(0, p.Y.Min)}
		top.X += b.halfWidth
		c.FillPolygon(b.Color, c.ClipPolygonXY(corners(locate(c, p, foot), locate(c, p, top))))
	}
}

func (b bars) Thumbnail(c *draw.Canvas) { c.FillPolygon(b.Color, corners(c.Min, c.Max)) }

func corners(a, b vg.Point) []vg.Point { return []vg.Point{a, {X: b.X, Y: a.Y}, b, {X: a.X, Y: b.Y}} }

// ErrorBars draws the interval from low[i] to high[i] at each xs[i].
func ErrorBars(p *plot.Plot, s Style, xs, low, high []float64) {
	lows, highs := pairs("ErrorBars", xs, low), pairs("ErrorBars", xs, high)
	pairs("ErrorBars", low, high)
	s.add(p, errorBars{s.Solid().line(thinLine), lows, highs})
}

type errorBars struct {
	style     draw.LineStyle
	low, high plotter.XYs
}

func (e errorBars) DataRange() (xmin, xmax, ymin, ymax float64) {
	return plotter.XYRange(slices.Concat(e.low, e.high))
}

func (e errorBars) Plot(c draw.Canvas, p *plot.Plot) {
	for i := range e.low {
		e.draw(&c, locate(c, p, e.low[i]), locate(c, p, e.high[i]))
	}
}

func (e errorBars) Thumbnail(c *draw.Canvas) {
	x := c.Center().X
	e.draw(c, vg.Point{X: x, Y: c.Min.Y + 1}, vg.Point{X: x, Y: c.Max.Y - 1})
}

func (e errorBars) draw(c *draw.Canvas, low, high vg.Point) {
	serif := vg.Point{X: 3}
	c.StrokeLines(e.style, c.ClipLinesXY([]vg.Point{low, high},
		[]vg.Point{low.Sub(serif), low.Add(serif)}, []vg.Point{high.Sub(serif), high.Add(serif)})...)
}

// Horizontal draws a thin guide line across the plot at y.
func Horizontal(p *plot.Plot, s Style, y float64) {
	pairs("Horizontal", nil, []float64{y})
	s.add(p, guide{Line: plotter.Line{LineStyle: s.line(thinLine)}, at: y})
}

// Vertical draws a thin guide line up the plot at x.
func Vertical(p *plot.Plot, s Style, x float64) {
	pairs("Vertical", []float64{x}, []float64{0})
	s.add(p, guide{Line: plotter.Line{LineStyle: s.line(thinLine)}, at: x, vertical: true})
}

type guide struct {
	plotter.Line
	at       float64
	vertical bool
}

func (g guide) DataRange() (xmin, xmax, ymin, ymax float64) {
	if g.vertical {
		return g.at, g.at, math.Inf(1), math.Inf(-1)
	}
	return math.Inf(1), math.Inf(-1), g.at, g.at
}

func (g guide) Plot(c draw.Canvas, p *plot.Plot) {
	g.XYs = plotter.XYs{{X: p.X.Min, Y: g.at}, {X: p.X.Max, Y: g.at}}
	if g.vertical {
		g.XYs = plotter.XYs{{X: g.at, Y: p.Y.Min}, {X: g.at, Y: p.Y.Max}}
	}
	g.Line.Plot(c, p)
}

func (g guide) Thumbnail(c *draw.Canvas) { g.Line.Thumbnail(c) }

func locate(c draw.Canvas, p *plot.Plot, point plotter.XY) vg.Point {
	return vg.Point{X: c.X(p.X.Norm(point.X)), Y: c.Y(p.Y.Norm(point.Y))}
}
