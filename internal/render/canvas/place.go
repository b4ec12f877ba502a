package canvas

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Label is a plotter that writes text beside a point, on the side where it
// covers the least.
type Label struct {
	X, Y  float64
	Text  string
	Style text.Style
}

type pendingLabel struct {
	Label
	at vg.Point
}

// DataRange implements plot.DataRanger.
func (l Label) DataRange() (xmin, xmax, ymin, ymax float64) { return l.X, l.X, l.Y, l.Y }

// Plot implements plot.Plotter.
func (l Label) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	at := vg.Point{X: x(l.X), Y: y(l.Y)}
	if !c.Contains(at) {
		return
	}
	if s := recorderUnder(c); s != nil {
		s.labels = append(s.labels, pendingLabel{l, at})
	} else {
		c.FillText(l.Style, at, l.Text)
	}
}

// sides are the directions in which a label may stand, best first.
var sides = []vg.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}

// placeLabels draws the pending labels clear of the marks from start on. One
// that has to stand far from its point is tied to it by a thin line.
func (s *recorder) placeLabels(start int, area vg.Rectangle) {
	if len(s.labels) == 0 {
		return
	}
	const near, far = 5.5, 18
	ink := inkOf(s.marks[start:], box(area))
	for _, l := range s.labels {
		half := vg.Point{X: l.Style.Width(l.Text), Y: l.Style.Height(l.Text) * 0.8}.Scale(0.5)
		var best struct{ centre, reach vg.Point }
		least := math.MaxInt
		for ring, distance := range []vg.Length{near, 9, far, 30} {
			for _, side := range sides {
				reach := side.Scale(distance / vg.Length(math.Sqrt(float64(side.Dot(side)))))
				centre := l.at.Add(reach).Add(vg.Point{X: side.X * half.X, Y: side.Y * half.Y})
				// Above or below its point, a label may slide along to stay inside the axes.
				if side.X == 0 {
					centre.X = max(area.Min.X+half.X+2, min(centre.X, area.Max.X-half.X-2))
				}
				cost := ring + ink.under(box(vg.Rectangle{Min: centre.Sub(half), Max: centre.Add(half)}))
				for along := vg.Length(near - 1); along < distance; along += cell / grid {
					cost += ink.under(hull(toGrid.point(l.at.Add(reach.Scale(along / distance))))) // what lies between
				}
				if cost < least {
					least, best.centre, best.reach = cost, centre, reach
				}
			}
		}
		drawn := len(s.marks)
		c := draw.Canvas{Canvas: s}
		if best.reach.Dot(best.reach) > (far-1)*(far-1) {
			c.StrokeLines(draw.LineStyle{Color: l.Style.Color, Width: 0.4}, []vg.Point{l.at, l.at.Add(best.reach.Scale(0.92))})
		}
		l.Style.XAlign, l.Style.YAlign = draw.XCenter, draw.YCenter
		c.FillText(l.Style, best.centre.Add(vg.Point{Y: l.Style.FontExtents().Descent * 0.8}), l.Text)
		ink.add(s.marks[drawn:])
	}
}

// freePlace looks along the edges of the area, from the given corner on, for a
// rectangle that none of the marks from start on touches. It returns its lower left corner.
func (s *recorder) freePlace(start int, area vg.Rectangle, size vg.Point, top, left bool) (vg.Point, bool) {
	ink := inkOf(s.marks[start:], box(area))
	room := area.Size().Sub(size)
	for _, share := range []vg.Point{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 0.5}, {Y: 0.5}, {X: 1, Y: 0.5}, {X: 0.5, Y: 1}} {
		if top {
			share.Y = 1 - share.Y
		}
		if !left {
			share.X = 1 - share.X
		}
		corner := area.Min.Add(vg.Point{X: share.X * room.X, Y: share.Y * room.Y})
		if ink.under(box(vg.Rectangle{Min: corner, Max: corner.Add(size)}).Inset(cell)) == 0 {
			return corner, true
		}
	}
	return vg.Point{}, false
}
