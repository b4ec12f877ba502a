package chart

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"github.com/reckon/reckon/figure"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// steps shows the error of finite differences against their step size.
type steps struct {
	curves []curve
	total  int
}

type curve struct {
	name   string
	points []claim.Step
}

const (
	curvesPerPanel = 4
	maxCurves      = 6 * curvesPerPanel
)

func newSteps(c *result.Outcome) steps {
	var failing, holding []curve
	for _, check := range c.Checks {
		points := slices.DeleteFunc(slices.Clone(check.Curve), func(s claim.Step) bool { return !plottable(s.Size) || !plottable(s.Error) })
		name := wording.Clip(check.Name, 36)
		switch {
		case len(points) < 2:
		case check.Verdict == result.Holds:
			holding = append(holding, curve{name, points})
		default:
			failing = append(failing, curve{name + " (" + string(check.Verdict) + ")", points})
		}
	}
	all := append(failing, holding...)
	return steps{all[:min(len(all), maxCurves)], len(all)}
}

// plottable keeps out what a logarithmic axis cannot hold.
func plottable(x float64) bool { return 1e-100 < x && x < 1e100 }

func (steps) Name() string { return "error-against-step" }

func (s steps) Caption() string {
	caption := "Error of a plain central difference against its step size. Filled markers are measured errors. " +
		"Hollow rings are not measurements: they show the floor of rounding noise, which rises as the step shrinks, " +
		"wherever the error lies below it."
	if len(s.curves) < s.total {
		caption += fmt.Sprintf(" The first %d of %d derivatives are shown.", len(s.curves), s.total)
	}
	return caption
}

func (s steps) Plot() *plot.Plot {
	var panels []*plot.Plot
	for curves := range slices.Chunk(s.curves, curvesPerPanel) {
		panels = append(panels, stepPanel(curves))
	}
	if len(panels) == 1 {
		figure.Size(panels[0], 6, 3.4)
		return panels[0]
	}
	return figure.Panels("", 2, panels...)
}

func stepPanel(curves []curve) *plot.Plot {
	p := figure.New("", "step size", "error")
	figure.Log(&p.X, &p.Y)
	least, most := math.Inf(1), 0.0
	for i, c := range curves {
		var all, measured, floor [2][]float64
		for _, s := range c.points {
			kind := &measured
			if s.Clipped {
				kind = &floor
			}
			for _, list := range []*[2][]float64{&all, kind} {
				list[0], list[1] = append(list[0], s.Size), append(list[1], s.Error)
			}
			least, most = min(least, s.Error), max(most, s.Error)
		}
		style := figure.Series(i)
		figure.Line(p, style.Named(c.name), all[0], all[1])
		if len(measured[0]) > 0 {
			figure.Points(p, style, measured[0], measured[1])
		}
		if style.Marker = (draw.RingGlyph{}); len(floor[0]) > 0 {
			figure.Points(p, style, floor[0], floor[1])
		}
	}
	p.Y.Min, p.Y.Max = least/3, most*3 // a constant error would leave the axis no range
	return p
}
