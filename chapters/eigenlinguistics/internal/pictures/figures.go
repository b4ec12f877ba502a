package pictures

import (
	"fmt"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/plot"

	"github.com/reckon/reckon/figure"
)

// DrawBasis shows the mean and the leading eigenpictures of a model of the collection.
func (c Collection) DrawBasis(title string, m *Model) *plot.Plot {
	panels := []*plot.Plot{c.gray("mean", m.Mean())}
	for j := range min(5, len(m.Variances)) {
		shape := mat.NewDense(c.Height, c.Width, m.Eigenpicture(j))
		panels = append(panels, figure.Picture(fmt.Sprint("eigenpicture ", j+1), figure.Signed(shape)))
	}
	return c.arrange(title, 3, panels)
}

// DrawReconstructions shows a picture beside what each number of its weights rebuilds.
func (c Collection) DrawReconstructions(title string, m *Model, p Picture, weights []float64, components []int) *plot.Plot {
	panels := []*plot.Plot{c.gray("original", p.Levels())}
	for _, k := range components {
		panels = append(panels, c.gray(fmt.Sprint(k, " components"), m.Reconstruct(weights[:k])))
	}
	return c.arrange(title, 2, panels)
}

func (c Collection) gray(title string, levels []float64) *plot.Plot {
	return figure.Picture(title, figure.Grayscale(mat.NewDense(c.Height, c.Width, levels), 0, 255))
}

// arrange sizes the figure to the pictures' shape.
func (c Collection) arrange(title string, columns int, panels []*plot.Plot) *plot.Plot {
	const side, heading = 2.3, 0.38 // inches
	longer := float64(max(c.Width, c.Height))
	rows := (len(panels) + columns - 1) / columns
	p := figure.Panels(title, columns, panels...)
	figure.Size(p, float64(columns)*(max(side*float64(c.Width)/longer, 1.2)+0.2), heading+float64(rows)*(side*float64(c.Height)/longer+heading))
	return p
}
