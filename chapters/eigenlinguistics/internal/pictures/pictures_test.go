package pictures

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

func randomPictures(random lineartest.Source, n, pixels int) (pictures []Picture, table *mat.Dense) {
	var rows []linear.Row
	for i := range n {
		p := Picture{fmt.Sprint(i), make([]uint8, pixels)}
		for j := range p.Pixels {
			p.Pixels[j] = uint8(random.IntN(256))
		}
		pictures, rows = append(pictures, p), append(rows, p.Levels())
	}
	return pictures, linear.Matrix(rows...)
}

func TestProductsAreExact(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		pixels := 1 + random.IntN(3*stripPixels)
		a, A := randomPictures(random, 1+random.IntN(5), pixels)
		b, B := randomPictures(random, 1+random.IntN(5), pixels)
		if !mat.Equal(products(a, b), linear.Product(A, B.T())) || !mat.Equal(products(a, a), linear.Product(A, A.T())) {
			t.Errorf("the products of %d pixels are wrong", pixels)
		}
	})
	white := []Picture{{Pixels: bytes.Repeat([]byte{255}, 5000)}}
	lineartest.Near(t, "the greatest product", products(white, white).At(0, 0), 255*255*5000.0)
}

// The oracle is the direct method, which forms the pixel covariance.
func TestModelAgreesWithThePixelCovariance(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		n, pixels := 2+random.IntN(8), 2+random.IntN(12)
		train, X := randomPictures(random, n, pixels)
		test, T := randomPictures(random, 1, pixels)
		m, err := Fit(train)
		if err != nil {
			t.Fatal(err)
		}
		var covariance mat.SymDense
		stat.CovarianceMatrix(&covariance, X, nil)
		values, _, _ := linear.Eigen(&covariance)
		lineartest.Near(t, "the variances", linear.Scaled(1/values[0], m.Variances), linear.Scaled(1/values[0], values[:min(n-1, pixels)]))
		lineartest.Near(t, "the mean", m.Mean(), linear.Mean(X))

		e := m.Eigenpicture(0)
		lineartest.Near(t, "the eigenvector", linear.Scaled(1/values[0], linear.Times(e, &covariance)), e)
		v := linear.Scaled(1/values[0], random.Row(pixels))
		lineartest.Near(t, "the product with the covariance", m.TimesCovariance(v), linear.Times(v, &covariance))
		weights, _ := m.Reduce(test)
		w := floats.Dot(linear.Minus(T.RawRowView(0), m.Mean()), e)
		lineartest.Near(t, "the first weight", weights[0][0], w)
		lineartest.Near(t, "the reconstruction", m.Reconstruct(weights[0][:1]), linear.Plus(m.Mean(), linear.Scaled(w, e)))

		var distances []float64
		for _, known := range linear.Rows(X) {
			distances = append(distances, linear.Distance(known, T.RawRowView(0)))
		}
		if got, want := m.Identify(weights[0]), train[floats.MinIdx(distances)].Subject; got != want {
			t.Errorf("all the components choose picture %s, but the pixels choose %s", got, want)
		}
	})
}

func TestSplit(t *testing.T) {
	var c Collection
	for i, subject := range "aabab" {
		c.Pictures = append(c.Pictures, Picture{string(subject), []uint8{uint8(i)}})
	}
	for n, want := range []string{"[{a [0]} {a [1]} {b [2]}] [{a [3]} {b [4]}]", "[{a [0]} {b [2]}] [{a [1]} {a [3]} {b [4]}]"} {
		if got := fmt.Sprint(c.Split(n)); got != want {
			t.Errorf("Split(%d) = %s, want %s", n, got, want)
		}
	}
}

func TestDegeneratePictures(t *testing.T) {
	a, b, short := Picture{"a", []uint8{1, 2}}, Picture{"b", []uint8{3, 7}}, Picture{"c", []uint8{1}}
	for cause, train := range map[string][]Picture{"at least two": {a}, "all alike": {a, a, a}, "picture 2 has 1 pixels": {a, short}} {
		_, err := Fit(train)
		lineartest.Refused(t, err, cause)
	}
	m, _ := Fit([]Picture{a, b})
	_, err := m.Reduce([]Picture{short})
	lineartest.Refused(t, err, "not 2")
	_, err = m.Score(nil, nil, 2)
	lineartest.Refused(t, err, "the training pictures give 1")
}

func BenchmarkFit(b *testing.B) {
	train := make([]Picture, 130)
	source := rand.NewChaCha8([32]byte{})
	for i := range train {
		train[i].Pixels = make([]uint8, 320*240)
		source.Read(train[i].Pixels)
	}
	for b.Loop() {
		if _, err := Fit(train); err != nil {
			b.Fatal(err)
		}
	}
}
