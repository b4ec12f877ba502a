// Package figure draws a book's figures in one style.
//
// [New] returns an ordinary gonum plot, so any plotter can be added to it. The
// other functions add the usual things in one line each:
//
//	p := figure.New("The logistic curve", "t", "σ(t)")
//	figure.Curve(p, figure.Blue.Named("σ"), sigmoid, -6, 6)
//	figure.Point(p, figure.Rust, 2, sigmoid(2), "t = 2")
//
// They panic on bad data. In a chapter's figure, that becomes a finding.
package figure

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/reckon/reckon/internal/render/canvas"
)

// New returns an empty plot with a title, axis labels and a faint grid.
func New(title, xLabel, yLabel string) *plot.Plot {
	p := titled(title)
	p.X.Label.Text, p.Y.Label.Text = typeset(xLabel), typeset(yLabel)
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		letter(&axis.Label.TextStyle, 10.5)
		letter(&axis.Tick.Label, 9)
		axis.Label.Padding, axis.Padding, axis.Tick.Length = 4, 0, 4
		axis.Color, axis.Tick.Color = Gray.Color, Gray.Color
	}
	letter(&p.Legend.TextStyle, 9.5)
	p.Legend.Top, p.Legend.Padding, p.Legend.ThumbnailWidth = true, 2, 24
	rule := draw.LineStyle{Color: color.Gray{0xe8}, Width: 0.5}
	p.Add(&plotter.Grid{Vertical: rule, Horizontal: rule})
	canvas.Configure(p).Margin = 0.04
	return p
}

func titled(title string) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.Title.Padding = typeset(title), 8
	letter(&p.Title.TextStyle, 12)
	return p
}

func letter(style *text.Style, size vg.Length) {
	style.Font = font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
	style.Color, style.Handler = Black.Color, &measurer{Handler: style.Handler}
}

// typeset gives a negative number a true minus sign, as the ticks have. A zero
// loses its sign, which is rounding noise.
func typeset(s string) string {
	return negative().ReplaceAllStringFunc(s, func(match string) string {
		before, digits, _ := strings.Cut(match, "-")
		if strings.Trim(digits, "0.") == "" {
			return before + digits
		}
		return before + "−" + digits
	})
}

var negative = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|[\s(\[=≈,:])-\d[\d.]*`) })

// Save writes p as a report would, in the format that the path ends with: .svg,
// .png or .pdf. A chapter has no need of it.
func Save(p *plot.Plot, path string) error {
	data, err := canvas.Render(p, strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, data, 0o666)
}

// Size sets the size of a figure, in inches. The default is 6 by 4.
func Size(p *plot.Plot, width, height float64) {
	canvas.Configure(p).Size = vg.Point{X: vg.Length(width), Y: vg.Length(height)}.Scale(vg.Inch)
}

// EqualScales gives a unit the same length on both axes, so that circles are
// round and right angles are right.
func EqualScales(p *plot.Plot) { canvas.Configure(p).EqualScales = true }

// Log makes axes logarithmic: Log(&p.X, &p.Y).
func Log(axes ...*plot.Axis) {
	for _, axis := range axes {
		axis.Scale, axis.Tick.Marker = plot.LogScale{}, plot.LogTicks{}
	}
}

// Panels returns one figure that holds the plots, row by row, in so many columns.
func Panels(title string, columns int, plots ...*plot.Plot) *plot.Plot {
	if columns < 1 || len(plots) == 0 {
		panic(fmt.Sprintf("figure.Panels: %d plots in %d columns", len(plots), columns))
	}
	for i, p := range plots {
		if p == nil {
			panic(fmt.Sprintf("figure.Panels: plot %d is nil", i+1))
		}
	}
	rows := (len(plots) + columns - 1) / columns
	p := bare(title)
	p.Add(panels{draw.Tiles{Cols: columns, Rows: rows, PadX: 12, PadY: 12}, plots})
	Size(p, 7.5, 0.4+float64(rows)*min(3.2, 0.4+7.5/float64(columns)))
	return p
}

// bare returns a plot of the unit square with no axes.
func bare(title string) *plot.Plot {
	p := titled(title)
	p.HideAxes()
	p.X.Padding, p.X.Min, p.X.Max = 0, 0, 1
	p.Y.Padding, p.Y.Min, p.Y.Max = 0, 0, 1
	return p
}

type panels struct {
	tiles draw.Tiles
	plots []*plot.Plot
}

func (ps panels) Plot(c draw.Canvas, _ *plot.Plot) {
	for i, p := range ps.plots {
		panel := *p
		panel.Title.TextStyle.Font.Size *= 0.875
		panel.Title.Padding /= 2
		canvas.DrawIn(ps.tiles.At(c, i%ps.tiles.Cols, i/ps.tiles.Cols), &panel)
	}
}
