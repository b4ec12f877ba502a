package canvas

import (
	"image"
	"image/color"
)

// cell is the side of a square of an inkMap.
const cell = 3 * grid / 2

// What it costs to cover one cell.
const (
	shapeCost   = 2
	textCost    = 8
	outsideCost = 20
)

// An inkMap tells which cells of an area are drawn on.
type inkMap struct {
	origin image.Point
	cost   *image.Gray
}

func inkOf(marks []mark, area image.Rectangle) inkMap {
	ink := inkMap{area.Min, image.NewGray(image.Rect(0, 0, area.Dx()/cell+1, area.Dy()/cell+1))}
	ink.add(marks)
	return ink
}

func (ink inkMap) cells(r image.Rectangle) image.Rectangle {
	r = r.Sub(ink.origin)
	return image.Rectangle{r.Min.Div(cell), r.Max.Div(cell).Add(image.Pt(1, 1))}
}

func (ink inkMap) under(r image.Rectangle) int {
	all := ink.cells(r)
	inside := all.Intersect(ink.cost.Rect)
	cost := outsideCost * (all.Dx()*all.Dy() - inside.Dx()*inside.Dy())
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		for _, c := range ink.cost.Pix[ink.cost.PixOffset(inside.Min.X, y):][:inside.Dx()] {
			cost += int(c)
		}
	}
	return cost
}

func (ink inkMap) cover(r image.Rectangle, cost uint8) {
	r = ink.cells(r).Intersect(ink.cost.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := ink.cost.Pix[ink.cost.PixOffset(r.Min.X, y):][:r.Dx()]
		for x := range row {
			row[x] = max(row[x], cost)
		}
	}
}

func (ink inkMap) add(marks []mark) {
	for _, m := range marks {
		switch m := m.(type) {
		case *lettering:
			ink.cover(m.bounds, textCost)
		case *raster:
			ink.cover(m.bounds, shapeCost)
		case *shape:
			if !isBackdrop(m.color) {
				ink.addShape(m)
			}
		}
	}
}

// isBackdrop reports whether c is as pale as a grid or a background.
func isBackdrop(c color.NRGBA) bool { return min(c.R, c.G, c.B) >= 0xe0 }

func (ink inkMap) addShape(s *shape) {
	var all []image.Point
	for _, step := range s.path {
		if step.verb == 'Z' {
			step.points = all[:1]
		}
		for _, to := range step.points {
			if s.width > 0 && step.verb != 'M' && len(all) > 0 {
				ink.addLine(all[len(all)-1], to, s.width)
			}
			all = append(all, to)
		}
	}
	if s.width == 0 {
		ink.cover(hull(all...), shapeCost)
	}
}

func (ink inkMap) addLine(from, to image.Point, width int) {
	extent := hull(from, to)
	steps := min(max(extent.Dx(), extent.Dy())/cell+1, units(maxSide)/cell)
	for i := range steps + 1 {
		at := from.Add(to.Sub(from).Mul(i).Div(steps))
		ink.cover(hull(at).Inset(-width/2), shapeCost)
	}
}
