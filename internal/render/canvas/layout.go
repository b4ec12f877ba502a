package canvas

import (
	"image/color"
	"math"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Layout holds the settings that a plot.Plot has no field for. It travels as
// the plot's TextHandler, so that a figure stays an ordinary plot.
type Layout struct {
	text.Handler
	Size        vg.Point
	Margin      float64 // the share of each axis's range that is added at both its ends
	EqualScales bool
}

// Configure returns the layout of p, to be changed in place.
func Configure(p *plot.Plot) *Layout {
	l := layoutOf(p)
	p.TextHandler = l
	return l
}

func layoutOf(p *plot.Plot) *Layout {
	if l, ok := p.TextHandler.(*Layout); ok {
		return l
	}
	return &Layout{Handler: p.TextHandler, Size: vg.Point{X: 6 * vg.Inch, Y: 4 * vg.Inch}}
}

// DrawIn draws p as a part of another plot. Only a plotter may call it.
func DrawIn(c draw.Canvas, p *plot.Plot) {
	if s := recorderUnder(c); s != nil {
		s.plot(p, c)
	} else {
		p.Draw(c)
	}
}

// plot draws a plot with its legend: in a free place among the data if there
// is one, and otherwise beside or below it.
func (s *recorder) plot(original *plot.Plot, c draw.Canvas) {
	p := *original
	legend := p.Legend
	if legend.XOffs != 0 || legend.YOffs != 0 || legend.Rectangle(c).Size().Y == 0 {
		s.data(p, c) // the author placed the legend, or there is none
		return
	}
	p.Legend = plot.NewLegend()
	const gap = 6
	size := legend.Rectangle(c).Size().Add(vg.Point{X: 2 * gap, Y: 2 * gap})

	start := len(s.marks)
	area := s.data(p, c)
	place, found := s.freePlace(start, area, size, legend.Top, legend.Left)
	if !found {
		s.marks = s.marks[:start]
		if size.X < c.Size().X/3 || size.Y > c.Size().Y/3 {
			area = s.data(p, draw.Crop(c, 0, -min(size.X, c.Size().X/3), 0, 0))
			place = vg.Point{X: max(area.Max.X, c.Max.X-size.X), Y: area.Max.Y - size.Y}
		} else {
			area = s.data(p, draw.Crop(c, 0, 0, size.Y, 0))
			place = vg.Point{X: area.Min.X, Y: c.Min.Y - gap}
		}
	}
	c.Rectangle = vg.Rectangle{Min: place, Max: place.Add(size)}
	if found && p.BackgroundColor != nil {
		s.SetColor(p.BackgroundColor) // hides the grid
		frame := draw.Crop(c, gap/2, -gap/3, gap/2, -gap/2).Path()
		s.Fill(frame)
		c.SetLineStyle(draw.LineStyle{Color: color.Gray{0xb8}, Width: 0.5}) // so that its markers are not read as data
		s.Stroke(frame)
	}
	legend.Top, legend.Left = true, true
	legend.Draw(draw.Crop(c, gap, 0, 0, -gap*3/4))
}

// data draws a plot with its labels, and returns the area inside its axes.
func (s *recorder) data(p plot.Plot, c draw.Canvas) vg.Rectangle {
	layout := layoutOf(&p)
	p.Title.Text = wrap(p.Title.Text, p.Title.TextStyle, c.Size().X)
	p.X.Label.Text = wrap(p.X.Label.Text, p.X.Label.TextStyle, c.Size().X*0.85)
	p.Y.Label.Text = wrap(p.Y.Label.Text, p.Y.Label.TextStyle, c.Size().Y*0.8)
	settle(&p.X, "x", layout.Margin, c.Size().X/60)
	settle(&p.Y, "y", layout.Margin, c.Size().Y/42)
	drawXLabel, drawYLabel := s.takeLabel(&p.X), s.takeLabel(&p.Y)
	if layout.EqualScales {
		c = equalize(&p, c)
	}
	area := p.DataCanvas(c).Rectangle
	if !(area.Size().X > 1 && area.Size().Y > 1) || p.Title.TextStyle.Height(p.Title.Text) > c.Size().Y {
		panic("the title and labels leave no room for the data")
	}
	start, outer := len(s.marks), s.labels
	s.labels = nil
	p.Draw(c)
	drawXLabel(vg.Point{X: (area.Min.X + area.Max.X) / 2, Y: c.Min.Y}, 0)
	drawYLabel(vg.Point{X: c.Min.X, Y: (area.Min.Y + area.Max.Y) / 2}, math.Pi/2)
	s.placeLabels(start, area)
	s.labels = outer
	return area
}

// takeLabel blanks the label of a logarithmic axis, and returns a function that
// draws it by the middle of the canvas's edge. Left to gonum, which takes the
// label to stand at the mean of the range, it would push the data aside.
func (s *recorder) takeLabel(a *plot.Axis) func(edge vg.Point, rotation float64) {
	label, style := a.Label.Text, a.Label.TextStyle
	if label == "" || !isLog(a.Scale) || a.Label.Position != draw.PosCenter {
		return func(vg.Point, float64) {}
	}
	a.Label.Text = strings.Repeat(" \n", strings.Count(label, "\n")) + " "
	return func(edge vg.Point, rotation float64) {
		inward := vg.Point{Y: style.FontExtents().Descent}
		if rotation != 0 {
			inward = vg.Point{X: style.Height(label) - inward.Y}
		}
		style.Rotation += rotation
		style.Handler.Draw(s, label, style, edge.Add(inward))
	}
}

// equalize makes a unit as long on one axis as on the other. It widens a range
// and then, as new ticks may have moved the axes, trims the canvas.
func equalize(p *plot.Plot, c draw.Canvas) draw.Canvas {
	slack := func() (x, y float64, area vg.Point) {
		area = p.DataCanvas(c).Size()
		x, y = float64(area.X)/(p.X.Max-p.X.Min), float64(area.Y)/(p.Y.Max-p.Y.Min)
		return x / min(x, y), y / min(x, y), area
	}
	x, y, area := slack()
	if !(area.X > 1 && area.Y > 1) {
		return c
	}
	settle(&p.X, "x", (x-1)/2, 0)
	settle(&p.Y, "y", (y-1)/2, 0)
	for range 2 {
		x, y, area = slack()
		dx, dy := area.X*vg.Length(1-1/x)/2, area.Y*vg.Length(1-1/y)/2
		c = draw.Crop(c, dx, -dx, dy, -dy)
	}
	return c
}

// wrap breaks the lines of s between words, to fit the width.
func wrap(s string, style text.Style, width vg.Length) string {
	if s == "" || style.Width(s) <= width {
		return s
	}
	var lines []string
	for paragraph := range strings.Lines(s) {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && style.Width(line+word) > width {
				lines, line = append(lines, strings.TrimSpace(line)), ""
			}
			line += word + " "
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	return strings.Join(lines, "\n")
}
