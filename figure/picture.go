package figure

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/reckon/reckon/internal/render/canvas"
)

// Picture returns a plot of an image, with square pixels and no axes.
func Picture(title string, img image.Image) *plot.Plot {
	if img == nil || img.Bounds().Empty() {
		panic("figure.Picture: the image is empty")
	}
	p := bare(title)
	p.Add(picture{img})
	return p
}

type picture struct{ image.Image }

func (pic picture) Plot(c draw.Canvas, _ *plot.Plot) {
	size := vg.Point{X: vg.Length(pic.Bounds().Dx()), Y: vg.Length(pic.Bounds().Dy())}
	size = size.Scale(min(c.Size().X/size.X, c.Size().Y/size.Y))
	corner := vg.Point{X: c.Center().X - size.X/2, Y: c.Max.Y - size.Y}
	frame := vg.Rectangle{Min: corner, Max: corner.Add(size)}
	c.DrawImage(frame, pic.Image)
	c.SetLineStyle(Gray.Solid().line(0.5))
	c.Stroke(frame.Path())
}

// shades is the most colours in an image of a matrix. More cannot be seen, and make larger files.
const shades = 63

// Grayscale returns an image with a pixel for each entry of m. Entries beyond
// the values for black and for white are clipped.
func Grayscale(m mat.Matrix, black, white float64) image.Image {
	if plotter.CheckFloats(black, white) != nil || black == white {
		panic(fmt.Sprintf("figure.Grayscale: black is %g and white is %g; they must be finite and differ", black, white))
	}
	return shade("Grayscale", m, black, white, blend(color.Black, color.White, shades))
}

// Signed returns an image with a pixel for each entry of m: blue if it is
// positive, rust if negative, and paler as it nears zero.
func Signed(m mat.Matrix) image.Image {
	limit := max(mat.Max(m), -mat.Min(m), math.SmallestNonzeroFloat64)
	palette := append(blend(Rust.Color, color.White, shades/2+1), blend(color.White, Blue.Color, shades/2+1)[1:]...)
	return shade("Signed", m, -limit, limit, palette)
}

func shade(function string, m mat.Matrix, first, last float64, palette color.Palette) image.Image {
	rows, cols := m.Dims()
	for i := range rows * cols {
		if x := m.At(i/cols, i%cols); math.IsNaN(x) || math.IsInf(x, 0) {
			panic(fmt.Sprintf("figure.%s: row %d, column %d is %g; it must be finite", function, i/cols+1, i%cols+1, x))
		}
	}
	img := image.NewPaletted(image.Rect(0, 0, cols, rows), palette)
	for i := range img.Pix {
		share := (m.At(i/cols, i%cols) - first) / (last - first)
		img.Pix[i] = uint8(canvas.Round(min(max(share, 0), 1) * (shades - 1)))
	}
	return img
}

// blend returns n colours in even steps from one to another.
func blend(from, to color.Color, n uint32) color.Palette {
	r0, g0, b0, _ := from.RGBA()
	r1, g1, b1, _ := to.RGBA()
	var palette color.Palette
	for i := range n {
		mix := func(a, b uint32) uint8 { return uint8((a*(n-1-i) + b*i) / (n - 1) >> 8) }
		palette = append(palette, color.RGBA{R: mix(r0, r1), G: mix(g0, g1), B: mix(b0, b1), A: 0xff})
	}
	return palette
}
