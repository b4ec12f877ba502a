package canvas

import "math"

// The rasterizer would flatten curves and cut dashes itself, but its results
// change where the processor fuses a multiplication with an addition. The
// conversions to float64 in this file forbid that.

type vertex struct{ x, y float64 }

type polyline []vertex

func (a vertex) toward(b vertex, share float64) vertex {
	return vertex{a.x + float64(share*(b.x-a.x)), a.y + float64(share*(b.y-a.y))}
}

func (a vertex) distance(b vertex) float64 {
	return math.Sqrt(float64((b.x-a.x)*(b.x-a.x)) + float64((b.y-a.y)*(b.y-a.y)))
}

// flatten maps a path, shifted along x, to pixels.
func flatten(path []segment, m affine, shift int) (lines []polyline) {
	for _, s := range path {
		var v [3]vertex
		for i, p := range s.points {
			v[i].x, v[i].y = m.apply(float64(p.X+shift), float64(p.Y))
		}
		if s.verb == 'M' || lines == nil {
			lines = append(lines, polyline{v[0]})
		}
		line := &lines[len(lines)-1]
		switch from := (*line)[len(*line)-1]; s.verb {
		case 'L':
			*line = append(*line, v[0])
		case 'Z':
			*line = append(*line, (*line)[0])
		case 'C':
			pieces := 2 + int(math.Sqrt(from.distance(v[0])+v[0].distance(v[1])+v[1].distance(v[2])))
			for i := range pieces {
				t := float64(i+1) / float64(pieces)
				middle := v[0].toward(v[1], t)
				*line = append(*line, from.toward(v[0], t).toward(middle, t).toward(middle.toward(v[1].toward(v[2], t), t), t))
			}
		}
	}
	return lines
}

// dashed cuts a line into the pen's dashes.
func (p pen) dashed(line polyline) (dashes []polyline) {
	length := func(turn int) float64 { return float64(p.dashes[turn%len(p.dashes)]) / pixel }
	turn, left := 0, length(0)-float64(max(p.dashOffset, 0))/pixel // even turns are drawn
	for left <= 0 {
		turn++
		left += length(turn)
	}
	dash := polyline{line[0]}
	for _, to := range line[1:] {
		from := dash[len(dash)-1]
		for from.distance(to) > left {
			from = from.toward(to, left/from.distance(to))
			if turn%2 == 0 {
				dashes = append(dashes, append(dash, from))
			}
			turn++
			dash, left = polyline{from}, length(turn)
		}
		dash, left = append(dash, to), left-from.distance(to)
	}
	if turn%2 == 0 {
		dashes = append(dashes, dash)
	}
	return dashes
}
