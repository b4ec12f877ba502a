package canvas

import (
	"bytes"
	"image"
	"image/color"

	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/draw"
)

// pixel is the side of a PNG's pixel, which makes 180 to the inch. Dividing by
// a power of two adds no rounding.
const pixel = 8

func (d *Drawing) png() ([]byte, error) {
	pixels := func(r image.Rectangle) image.Rectangle {
		r = r.Sub(d.page.Min)
		return image.Rectangle{r.Min.Div(pixel), r.Max.Div(pixel)}
	}
	img := image.NewRGBA(pixels(d.page))
	c := gg.NewContextForRGBA(img)
	c.SetColor(color.White)
	c.Clear()
	c.SetLineCapButt()
	trace := func(path []segment, m affine, shift int) {
		for _, s := range path {
			var x, y [3]float64
			for i, p := range s.points {
				x[i], y[i] = m.apply(float64(p.X+shift), float64(p.Y))
				x[i], y[i] = (x[i]-float64(d.page.Min.X))/pixel, (y[i]-float64(d.page.Min.Y))/pixel
			}
			switch s.verb {
			case 'M':
				c.MoveTo(x[0], y[0])
			case 'L':
				c.LineTo(x[0], y[0])
			case 'C':
				c.CubicTo(x[0], y[0], x[1], y[1], x[2], y[2])
			case 'Z':
				c.ClosePath()
			}
		}
	}
	for _, m := range d.marks {
		switch m := m.(type) {
		case *shape:
			trace(m.path, affine{a: 1, d: 1}, 0)
			m.pen.rasterize(c)
		case *lettering:
			for _, g := range m.glyphs {
				trace(g.path, m.matrix, g.x)
			}
			pen{color: m.color}.rasterize(c)
		case *raster:
			draw.NearestNeighbor.Scale(img, pixels(m.bounds), m.image, m.image.Bounds(), draw.Over, nil)
		}
	}
	var b bytes.Buffer
	err := c.EncodePNG(&b)
	return b.Bytes(), err
}

func (p pen) rasterize(c *gg.Context) {
	c.SetColor(p.color)
	if p.width == 0 {
		c.Fill()
		return
	}
	var dashes []float64
	for _, dash := range p.dashes {
		dashes = append(dashes, float64(dash)/pixel)
	}
	c.SetDash(dashes...)
	c.SetDashOffset(float64(p.dashOffset) / pixel)
	c.SetLineWidth(float64(p.width) / pixel)
	c.Stroke()
}
