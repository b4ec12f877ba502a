package canvas

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
)

var red = color.NRGBA{R: 0xff, A: 0xff}

// linePlot returns a plain gonum plot of a red line through x0, y0, x1, y1 and so on.
func linePlot(coordinates ...float64) *plot.Plot {
	line := &plotter.Line{LineStyle: plotter.DefaultLineStyle}
	line.Color = red
	for xy := range slices.Chunk(coordinates, 2) {
		line.XYs = append(line.XYs, plotter.XY{X: xy[0], Y: xy[1]})
	}
	p := plot.New()
	p.Add(line)
	return p
}

func with(p *plot.Plot, change func(*plot.Plot)) *plot.Plot {
	change(p)
	return p
}

func mustDraw(t *testing.T, p *plot.Plot) *Drawing {
	t.Helper()
	d, err := Draw(p)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func (d *Drawing) texts() (all []*lettering) {
	for _, m := range d.marks {
		if l, ok := m.(*lettering); ok {
			all = append(all, l)
		}
	}
	return all
}

func (d *Drawing) redLine() (points []image.Point) {
	for _, m := range d.marks {
		if s, ok := m.(*shape); ok && s.color == red {
			for _, step := range s.path {
				points = append(points, step.points...)
			}
		}
	}
	return points
}

func TestWhatCannotBeDrawnIsAnError(t *testing.T) {
	for want, p := range map[string]*plot.Plot{
		"the plot is nil":              nil,
		"the plot is empty":            plot.New(),
		"the y axis runs from NaN":     linePlot(0, 0, 1, math.NaN()),
		"the x axis runs from -1e+308": linePlot(-1e308, 0, 1e308, 1),
		"the y axis is logarithmic":    with(linePlot(0, 0, 1, 1), func(p *plot.Plot) { p.Y.Scale = plot.LogScale{} }),
		"the font has no '✓' (U+2713)": with(linePlot(0, 0, 1, 1), func(p *plot.Plot) { p.Title.Text = "done ✓" }),
		`the font has no '\x1b'`:       with(linePlot(0, 0, 1, 1), func(p *plot.Plot) { p.Title.Text = "\x1b[31m" }),
		"leave no room":                with(linePlot(0, 0, 1, 1), func(p *plot.Plot) { p.Title.Text = strings.Repeat("a\n", 50) }),
		"each side must be from 1 to":  with(linePlot(0, 0, 1, 1), func(p *plot.Plot) { Configure(p).Size.X = 0 }),
		"the plotter's own panic": with(linePlot(0, 0, 1, 1), func(p *plot.Plot) {
			p.Add(plotter.NewFunction(func(float64) float64 { panic("the plotter's own panic") }))
		}),
	} {
		if _, err := Render(p, "svg"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
	if _, err := Render(linePlot(0, 0, 1, 1), "gif"); err == nil {
		t.Error("an unknown format is no error")
	}
}

func TestAnyRangeGetsDistinctTicksThatIgnoreNoise(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tidy := func() float64 { return float64(random.IntN(21)-10) * math.Pow10(random.IntN(25)-12) }
	for trial := range 2000 {
		a := plot.New().X
		a.Min = tidy()
		a.Max = a.Min + math.Abs(tidy())
		if trial%2 == 1 {
			a.Scale, a.Min = plot.LogScale{}, math.Abs(a.Min)+1e-9
			a.Max = a.Min * (1 + math.Abs(tidy()))
		}
		lo, hi, noisy := a.Min, a.Max, a
		noisy.Min, noisy.Max = lo*(1+2e-16), hi*(1-2e-16)
		labels := func(a plot.Axis) (all []string) {
			settle(&a, "x", 0, 6)
			if a.Min > lo || a.Max < hi {
				t.Errorf("%g to %g: the axis shrank to %g to %g", lo, hi, a.Min, a.Max)
			}
			for _, tick := range a.Tick.Marker.Ticks(a.Min, a.Max) {
				all = append(all, tick.Label)
			}
			return all
		}
		got := labels(a)
		if len(got) < 2 || len(got) > 12 || len(slices.Compact(slices.Clone(got))) < len(got) || !slices.Equal(got, labels(noisy)) {
			t.Errorf("%g to %g: the ticks are %v, and with noise %v", lo, hi, got, labels(noisy))
		}
	}
}

func TestTextStaysTextInSVG(t *testing.T) {
	const title = `σ </text><script>alert("&")</script>`
	svg, err := Render(with(linePlot(0, 0, 1, 1), func(p *plot.Plot) { p.Title.Text = title }), "svg")
	if err != nil {
		t.Fatal(err)
	}
	found := false
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if text, ok := token.(xml.CharData); ok && string(text) == title {
			found = true
		}
	}
	if !found || bytes.Contains(svg, []byte("<script")) || bytes.Contains(svg, []byte("font-family")) {
		t.Errorf("the title is not plain text over outlines in\n%s", svg)
	}
}

func TestGreekIsDrawnInEveryFormat(t *testing.T) {
	for _, format := range []string{"svg", "png", "pdf"} {
		draw := func(title string) []byte {
			b, err := Render(with(linePlot(0, 0, 1, 1), func(p *plot.Plot) { p.Title.Text, p.BackgroundColor = title, nil }), format)
			if err != nil {
				t.Fatal(err)
			}
			return b
		}
		sigma := draw("σ")
		if !bytes.Equal(sigma, draw("σ")) || bytes.Equal(sigma, draw("ρ")) {
			t.Errorf("%s: the bytes do not follow from the letter", format)
		}
		switch format {
		case "pdf":
			if bytes.Contains(sigma, []byte("Date")) || bytes.Contains(sigma, []byte("/BaseFont")) {
				t.Error("the PDF has a date, or needs a font")
			}
		case "png":
			if img, err := png.Decode(bytes.NewReader(sigma)); err != nil || img.At(0, 0) != (color.RGBA{0xff, 0xff, 0xff, 0xff}) {
				t.Errorf("the PNG has no white background: %v", err)
			}
		}
	}
}

func TestEqualScales(t *testing.T) {
	for _, size := range []vg.Point{{X: 500, Y: 200}, {X: 200, Y: 500}} {
		p := linePlot(0, 0, 1000, 30)
		Configure(p).EqualScales, Configure(p).Size = true, size
		if extent := hull(mustDraw(t, p).redLine()...); math.Abs(float64(extent.Dy())-0.03*float64(extent.Dx())) > 1.5 {
			t.Errorf("in %v, a line of slope 0.03 spans %v", size, extent.Size())
		}
	}
}

func TestLegendAndLabelsCoverNothing(t *testing.T) {
	for _, rows := range []int{1, 40} { // a diagonal leaves corners free, a zigzag none
		var zigzag []float64
		for i := range 100*rows + 1 {
			zigzag = append(zigzag, math.Abs(float64((i+100)%200-100)), float64(i))
		}
		p := linePlot(zigzag...)
		p.Legend.Top = true
		p.Legend.Add("the legend")
		if rows == 1 {
			for _, at := range []float64{0, 50, 50, 51, 100} {
				p.Add(Label{X: at, Y: at, Text: "label", Style: p.X.Tick.Label})
			}
		}
		d := mustDraw(t, p)
		texts := d.texts()
		if last := texts[len(texts)-1].text; last != "the legend" {
			t.Errorf("the last text is %q, not the legend", last)
		}
		for i, l := range texts {
			overlaps := func(m *lettering) bool { return m.bounds.Overlaps(l.bounds) }
			if !l.bounds.In(d.bounds) || slices.ContainsFunc(texts[:i], overlaps) ||
				slices.ContainsFunc(d.redLine(), func(p image.Point) bool { return p.In(l.bounds) }) {
				t.Errorf("%d rows: %q at %v is clipped or covers something", rows, l.text, l.bounds)
			}
		}
	}
}

func TestLongTextIsNotClipped(t *testing.T) {
	p := linePlot(0, 0, 1, 1)
	p.Title.Text = strings.Repeat("word ", 40) + strings.Repeat("w", 80)
	d := mustDraw(t, p)
	for _, l := range d.texts() {
		if !l.bounds.In(d.bounds) {
			t.Errorf("%q leaves the drawing", l.text)
		}
	}
}

func TestDashesFollowACorner(t *testing.T) {
	p := pen{dashes: []int{3 * pixel, 1 * pixel}, dashOffset: pixel}
	got := p.dashed(polyline{{0, 0}, {4, 0}, {4, 4}})
	want := []polyline{{{0, 0}, {2, 0}}, {{3, 0}, {4, 0}, {4, 2}}, {{4, 3}, {4, 4}}}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got the dashes %v, want %v", got, want)
	}
}
