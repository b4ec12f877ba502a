package canvas

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"slices"

	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/draw"
	"gonum.org/v1/plot/vg"

	"github.com/reckon/reckon/internal/render/pngchunk"
)

// pixel is the side of a PNG's pixel, which makes 180 to the inch. Dividing by
// a power of two adds no rounding.
const pixel = 8

func (d *Drawing) png() ([]byte, error) {
	pixels := func(r image.Rectangle) image.Rectangle {
		r = r.Sub(d.bounds.Min)
		return image.Rectangle{r.Min.Div(pixel), r.Max.Div(pixel)}
	}
	img := image.NewRGBA(pixels(d.bounds))
	c := gg.NewContextForRGBA(img)
	c.SetColor(color.White)
	c.Clear()
	c.SetLineCapButt()
	toPixels := affine{a: 1.0 / pixel, d: 1.0 / pixel, e: float64(-d.bounds.Min.X) / pixel, f: float64(-d.bounds.Min.Y) / pixel}
	for _, m := range d.marks {
		switch m := m.(type) {
		case *shape:
			m.pen.rasterize(c, flatten(m.path, toPixels, 0))
		case *lettering:
			var outlines []polyline
			for _, g := range m.glyphs {
				outlines = append(outlines, flatten(g.path, toPixels.times(m.matrix), g.x)...)
			}
			pen{color: m.color}.rasterize(c, outlines)
		case *raster:
			draw.NearestNeighbor.Scale(img, pixels(m.bounds), m.image, m.image.Bounds(), draw.Over, nil)
		}
	}
	var b bytes.Buffer
	err := c.EncodePNG(&b)
	return pngchunk.Insert(b.Bytes(), "pHYs", resolution()), err
}

// resolution returns the pixels to the metre across and down, by which a PNG is printed at the figure's size.
func resolution() []byte {
	const metre, inMetres = 1000 * vg.Millimeter, 1
	perMetre := binary.BigEndian.AppendUint32(nil, uint32((units(metre)+pixel/2)/pixel))
	return slices.Concat(perMetre, perMetre, []byte{inMetres})
}

func (p pen) rasterize(c *gg.Context, lines []polyline) {
	for _, line := range lines {
		parts := []polyline{line}
		if len(p.dashes) > 0 {
			parts = p.dashed(line)
		}
		for _, part := range parts {
			c.MoveTo(part[0].x, part[0].y)
			for _, v := range part[1:] {
				c.LineTo(v.x, v.y)
			}
		}
	}
	c.SetColor(p.color)
	if p.width == 0 {
		c.Fill()
	} else {
		c.SetLineWidth(float64(p.width) / pixel)
		c.Stroke()
	}
}
