package figure_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/plot"

	"github.com/reckon/reckon/figure"
	"github.com/reckon/reckon/internal/render/canvas"
)

func render(t testing.TB, p *plot.Plot, format string) []byte {
	t.Helper()
	b, err := canvas.Render(p, format)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func unchanged(x float64) float64 { return x }

func TestNoiseDoesNotShow(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	blur := func(x float64) float64 { return x*(1+4e-16*random.NormFloat64()) + 1e-26*random.NormFloat64() }
	for format, trials := range map[string]int{"svg": 10, "png": 1, "pdf": 10} {
		want := render(t, gallery(unchanged), format)
		for range trials {
			if !bytes.Equal(render(t, gallery(blur), format), want) {
				t.Errorf("noise in the last digit changes the %s", format)
			}
		}
		if bytes.Equal(render(t, gallery(func(x float64) float64 { return x * 1.01 }), format), want) {
			t.Errorf("a real change does not change the %s", format)
		}
	}
}

func TestNegativeNumbersInText(t *testing.T) {
	svg := string(render(t, gallery(unchanged), "svg"))
	p := figure.New("rank-2 at (-0.00, -0.05)", "x", "y")
	figure.Point(p, figure.Blue, 0, 0, "-3")
	svg += string(render(t, p, "svg"))
	for _, want := range []string{">at −0.5<", ">rank-2 at (0.00, −0.05)<", ">−3<"} {
		if !strings.Contains(svg, want) {
			t.Errorf("no text %s", want)
		}
	}
}

func TestBadDataPanicsWithItsCause(t *testing.T) {
	p, nan := figure.New("", "", ""), math.NaN()
	for want, draw := range map[string]func(){
		"figure.Curve: point 1 is (0, -Inf)":        func() { figure.Curve(p, figure.Blue, math.Log, 0, 1) },
		"figure.Line: 2 values of x, but 1 of y":    func() { figure.Line(p, figure.Blue, []float64{1, 2}, []float64{1}) },
		"figure.Points: there are no points":        func() { figure.Points(p, figure.Blue, nil, nil) },
		"figure.Label: point 1 is (NaN, 1)":         func() { figure.Label(p, figure.Blue, nan, 1, "a") },
		"figure.ErrorBars: 1 values of x, but 2":    func() { figure.ErrorBars(p, figure.Blue, nil, []float64{1}, []float64{1, 2}) },
		"figure.Signed: row 1, column 2 is NaN":     func() { figure.Signed(mat.NewDense(1, 2, []float64{1, nan})) },
		"figure.Panels: plot 2 is nil":              func() { figure.Panels("", 2, p, nil) },
		"figure.Picture: the image is empty":        func() { figure.Picture("", nil) },
		"figure.Grayscale: black is 1 and white is": func() { figure.Grayscale(mat.NewDense(1, 1, nil), 1, 1) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.HasPrefix(got, want) {
					t.Errorf("got the panic %q, want %q", got, want)
				}
			}()
			draw()
		}()
	}
}

func TestSeriesDifferInMoreThanColour(t *testing.T) {
	for i := range 6 {
		for j := range i {
			a, b := figure.Series(i), figure.Series(j)
			if a.Color == b.Color || a.Marker == b.Marker || fmt.Sprint(a.Dashes) == fmt.Sprint(b.Dashes) {
				t.Errorf("series %d and %d share a colour, a marker or a dash", i, j)
			}
		}
	}
}

func BenchmarkRender(b *testing.B) {
	for _, format := range []string{"svg", "png", "pdf"} {
		b.Run(format, func(b *testing.B) {
			for b.Loop() {
				p := figure.New("The logistic curve", "t", "σ(t)")
				figure.Curve(p, figure.Blue.Named("σ"), func(t float64) float64 { return 1 / (1 + math.Exp(-t)) }, -6, 6)
				figure.Point(p, figure.Rust, 0, 0.5, "the middle")
				render(b, p, format)
			}
		})
	}
}
