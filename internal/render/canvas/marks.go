package canvas

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
)

// grid is the number of units in a point. Marks have whole coordinates in these
// units, and y grows downward from the plot's bottom edge, so it is mostly negative.
const grid = 20

// A mark is a *shape, a *lettering or a *raster.
type mark any

type shape struct {
	path []segment
	pen
}

// A pen strokes, or fills if it has no width.
type pen struct {
	color      color.NRGBA
	width      int
	dashes     []int
	dashOffset int
}

type lettering struct {
	text    string
	glyphs  []placedGlyph
	advance int    // the whole width, in font units
	em      int    // font units
	matrix  affine // from font units to the grid
	color   color.NRGBA
	bounds  image.Rectangle
}

type raster struct {
	image  image.Image
	bounds image.Rectangle
}

// A segment is one step of a path. Its verb is SVG's: M, L, C or Z.
type segment struct {
	verb   byte
	points []image.Point
}

// affine maps (x, y) to (a x + c y + e, b x + d y + f).
type affine struct{ a, b, c, d, e, f float64 }

func (m affine) apply(x, y float64) (float64, float64) {
	// The conversions forbid fused multiply-adds.
	return float64(m.a*x) + float64(m.c*y) + m.e, float64(m.b*x) + float64(m.d*y) + m.f
}

// times returns the map that applies n, then m.
func (m affine) times(n affine) affine {
	e, f := m.apply(n.e, n.f)
	return affine{m.a*n.a + m.c*n.b, m.b*n.a + m.d*n.b, m.a*n.c + m.c*n.d, m.b*n.c + m.d*n.d, e, f}
}

func (m affine) point(p vg.Point) image.Point {
	x, y := m.apply(float64(p.X), float64(p.Y))
	return image.Pt(Round(x), Round(y))
}

// cover returns the least rectangle that holds the image of r.
func (m affine) cover(r vg.Rectangle) image.Rectangle {
	return hull(m.point(r.Min), m.point(r.Max), m.point(vg.Point{X: r.Min.X, Y: r.Max.Y}), m.point(vg.Point{X: r.Max.X, Y: r.Min.Y}))
}

func hull(points ...image.Point) image.Rectangle {
	r := image.Rectangle{points[0], points[0]}
	for _, p := range points[1:] {
		r = image.Rect(min(r.Min.X, p.X), min(r.Min.Y, p.Y), max(r.Max.X, p.X), max(r.Max.Y, p.Y))
	}
	return r
}

var toGrid = affine{a: grid, d: -grid}

func box(r vg.Rectangle) image.Rectangle { return toGrid.cover(r) }

func units(l vg.Length) int { return Round(float64(l) * grid) }

// Round returns an integer nearest to x, or nearly so. Tidy data often lands
// on a half, where noise would decide, so the tie is moved to an untidy place.
func Round(x float64) int {
	if !(math.Abs(x) < 1e9) {
		panic(fmt.Sprintf("a coordinate is %.3g; the data must be finite, and near the axes' ranges", x))
	}
	return int(math.Floor(x + 0.5031831))
}
