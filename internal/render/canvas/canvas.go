// Package canvas renders gonum plots as SVG, PNG and PDF.
//
// A plot is first drawn as a list of shapes on a grid far coarser than rounding
// noise, with its text as glyph outlines. Every format encodes that list, so
// the three agree, need no fonts, and have the same bytes on every machine.
package canvas

import (
	"errors"
	"fmt"
	"image"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	border  vg.Length = 8 // blank space around a plot
	maxSide           = 40 * vg.Inch
)

// A Drawing is a plot that is ready to encode. It is safe for concurrent use.
type Drawing struct {
	bounds image.Rectangle
	marks  []mark
}

// Render draws p and encodes it as "svg", "png" or "pdf".
func Render(p *plot.Plot, format string) ([]byte, error) {
	d, err := Draw(p)
	if err != nil {
		return nil, err
	}
	return d.Encode(format)
}

// Draw lays out p, which it does not change. A plotter's panic is an error.
func Draw(p *plot.Plot) (d *Drawing, err error) {
	if p == nil {
		return nil, errors.New("the plot is nil")
	}
	defer func() {
		if cause := recover(); cause != nil {
			d, err = nil, fmt.Errorf("%v", cause)
		}
	}()
	size := layoutOf(p).Size
	if !(min(size.X, size.Y) >= vg.Inch && max(size.X, size.Y) <= maxSide) {
		return nil, fmt.Errorf("the figure is %g by %g inches; each side must be from 1 to %g", size.X/vg.Inch, size.Y/vg.Inch, maxSide/vg.Inch)
	}
	s := newRecorder()
	s.plot(p, draw.Crop(draw.NewCanvas(s, size.X, size.Y), border, -border, border, -border))

	// The drawing grows rather than cut off a long label.
	bounds := box(vg.Rectangle{Max: size})
	for _, m := range s.marks {
		if m, ok := m.(*lettering); ok {
			bounds = bounds.Union(m.bounds.Inset(-grid))
		}
	}
	if max(bounds.Dx(), bounds.Dy()) > units(maxSide) {
		return nil, fmt.Errorf("the figure's text spreads over more than %g inches", maxSide/vg.Inch)
	}
	return &Drawing{bounds, s.marks}, nil
}

// Encode returns the drawing as "svg", "png" or "pdf".
func (d *Drawing) Encode(format string) ([]byte, error) {
	switch format {
	case "svg":
		return d.svg()
	case "png":
		return d.png()
	case "pdf":
		return d.pdf(), nil
	}
	return nil, fmt.Errorf("unknown figure format %q; use svg, png or pdf", format)
}
