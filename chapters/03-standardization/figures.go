package main

import (
	"fmt"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/03-standardization/internal/axes"
	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/figure"
	. "github.com/reckon/reckon/verify"
)

func figures(c *Chapter) {
	c.Section("3.4").Figure("ellipses",
		"The rows at one Mahalanobis unit from the mean. Standardizing fits the ellipse into the unit square but leaves it tilted; only whitening makes it a circle.",
		ellipses)
	c.Section("3.4.1").Figure("two-routes",
		"One raw row, rotated and scaled in each order. Each route divides by the scales of the frame that it is in, so the two end at different points.",
		twoRoutes)
}

func ellipses() *plot.Plot {
	R := turn(degrees)
	named := axes.Transformed(linear.Diag(lambda), R)
	raw := linear.Diag(Must(axes.Scales(linear.Diag(lambda)))) // carries the unit circle to the raw ellipse
	reach := 1.15 * mat.Max(raw)

	panel := func(title, symbol string, M mat.Matrix) *plot.Plot {
		p := figure.New(title, symbol+"₁", symbol+"₂")
		figure.Line(p, figure.Gray, linear.Row{-1, 1, 1, -1, -1}, linear.Row{-1, -1, 1, 1, -1})
		var outline []linear.Row
		for angle := 0.0; angle <= 360; angle += 5 {
			outline = append(outline, linear.Times(linear.Row{1, 0}, turn(angle), M))
		}
		xy := linear.Columns(linear.Matrix(outline...))
		figure.Line(p, figure.Blue, xy[0], xy[1])
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = -reach, reach, -reach, reach
		figure.EqualScales(p)
		return p
	}
	p := figure.Panels("A covariance ellipse at each stage", 2,
		panel("Raw", "c", raw),
		panel("Rotated", "y", linear.Product(raw, R)),
		panel("Rotated, then standardized", "z", linear.Product(raw, R, Must(axes.Standardizer(named)))),
		panel("Rotated, then whitened", "w", linear.Product(raw, R, Must(axes.Whitener(named)))))
	figure.Size(p, 6, 6.2)
	return p
}

func twoRoutes() *plot.Plot {
	raw, R := linear.Diag(lambda), turn(degrees)
	p := figure.New("Two routes from one row", "first coordinate", "second coordinate")

	route := func(style figure.Style, first, second mat.Matrix, halfway, end string) {
		a, b := linear.Times(rawRow, first), linear.Times(rawRow, first, second)
		figure.Arrow(p, style, rawRow[0], rawRow[1], a[0], a[1])
		figure.Arrow(p, style.Named(""), a[0], a[1], b[0], b[1])
		figure.Point(p, style.Named(""), a[0], a[1], halfway)
		figure.Point(p, style.Named(""), b[0], b[1], fmt.Sprintf("%s: (%.3f, %.3f)", end, b[0], b[1]))
	}
	route(figure.Blue.Named("rotate, then scale"), R, Must(axes.Standardizer(axes.Transformed(raw, R))), "rotated", "scaled")
	route(figure.Rust.Named("scale, then rotate"), Must(axes.Standardizer(raw)), R, "scaled", "rotated")
	figure.Point(p, figure.Black, rawRow[0], rawRow[1], "raw row")
	figure.Point(p, figure.Gray, 0, 0, "mean")
	figure.EqualScales(p)
	return p
}
