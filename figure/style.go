package figure

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Style is the look of one series, and its name in the legend.
type Style struct {
	Color  color.Color
	Dashes []vg.Length
	Marker draw.GlyphDrawer
	Name   string // no legend entry if empty
}

// The styles differ in dash and marker as well as in colour, so they stay apart
// for a colour-blind reader and in grey print.
var (
	Blue   = Style{Color: rgb(0x1f5fa8), Marker: draw.CircleGlyph{}}                                     // the first series, and what is positive
	Rust   = Style{Color: rgb(0xc0501a), Marker: draw.BoxGlyph{}, Dashes: []vg.Length{6, 3}}             // the second, and what is negative
	Teal   = Style{Color: rgb(0x2a9d8f), Marker: draw.PyramidGlyph{}, Dashes: []vg.Length{7, 2, 1.5, 2}} // the third
	Gold   = Style{Color: rgb(0xd9a100), Marker: diamond{}, Dashes: []vg.Length{3, 2}}                   // the fourth
	Purple = Style{Color: rgb(0x4d1d63), Marker: cross{}, Dashes: []vg.Length{12, 3}}                    // the fifth
	Gray   = Style{Color: rgb(0x767676), Marker: draw.RingGlyph{}, Dashes: []vg.Length{1.5, 2}}          // guides and context
	Black  = Style{Color: rgb(0x1a1a1a), Marker: draw.CircleGlyph{}}                                     // notes and emphasis
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Series returns the style of series i, counted from 0. After six, the colours
// come round again with other dashes and markers.
func Series(i int) Style {
	styles := []Style{Blue, Rust, Teal, Gold, Purple, Gray}
	s := styles[(i+i/len(styles))%len(styles)]
	s.Color = styles[i%len(styles)].Color
	return s
}

// Sign returns [Rust] for a negative x, and otherwise [Blue].
func Sign(x float64) Style {
	if x < 0 {
		return Rust
	}
	return Blue
}

// Named returns s with an entry in the legend.
func (s Style) Named(name string) Style {
	s.Name = name
	return s
}

// Solid returns s without its dashes.
func (s Style) Solid() Style {
	s.Dashes = nil
	return s
}

// Ring returns s with a hollow marker, wide enough to surround another at the same point.
func (s Style) Ring() Style {
	s.Marker = ring{}
	return s
}

func (s Style) line(width vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: s.Color, Width: width, Dashes: s.Dashes}
}

func (s Style) glyph(radius vg.Length) draw.GlyphStyle {
	return draw.GlyphStyle{Color: s.Color, Radius: radius, Shape: s.Marker}
}

// add puts the parts of a series in the plot, and in its legend.
func (s Style) add(p *plot.Plot, parts ...series) {
	var thumbnails []plot.Thumbnailer
	for _, part := range parts {
		p.Add(part)
		thumbnails = append(thumbnails, part)
	}
	if s.Name != "" {
		p.Legend.Add(typeset(s.Name), thumbnails...)
	}
}

type series interface {
	plot.Plotter
	plot.Thumbnailer
}

type ring struct{}

func (ring) DrawGlyph(c *draw.Canvas, s draw.GlyphStyle, at vg.Point) {
	var circle vg.Path
	circle.Move(at.Add(vg.Point{X: s.Radius}))
	circle.Arc(at, s.Radius, 0, 2*math.Pi)
	circle.Close()
	c.SetLineStyle(draw.LineStyle{Color: s.Color, Width: 1.2})
	c.Stroke(circle)
}

type diamond struct{}

func (diamond) DrawGlyph(c *draw.Canvas, s draw.GlyphStyle, at vg.Point) {
	across, up := vg.Point{X: s.Radius * 1.2}, vg.Point{Y: s.Radius * 1.2}
	c.FillPolygon(s.Color, []vg.Point{at.Add(across), at.Add(up), at.Sub(across), at.Sub(up)})
}

// cross is bolder than gonum's, to hold its own beside the filled markers.
type cross struct{}

func (cross) DrawGlyph(c *draw.Canvas, s draw.GlyphStyle, at vg.Point) {
	rising, falling := vg.Point{X: s.Radius, Y: s.Radius}, vg.Point{X: s.Radius, Y: -s.Radius}
	c.StrokeLines(draw.LineStyle{Color: s.Color, Width: s.Radius / 2},
		[]vg.Point{at.Sub(rising), at.Add(rising)}, []vg.Point{at.Sub(falling), at.Add(falling)})
}
