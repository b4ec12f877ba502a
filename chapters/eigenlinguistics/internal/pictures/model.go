package pictures

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
)

// A Model is the eigenpictures of a training set. With the centered pictures as
// the rows of X, it decomposes the small XXᵀ in place of XᵀX. If XXᵀa = μa,
// then Xᵀa/√μ is a unit eigenvector of XᵀX with the same μ.
type Model struct {
	Variances []float64 // the covariance's eigenvalues that are not zero, largest first

	train   []Picture
	recipes *mat.Dense // column j is a/√μ: how much of each training picture makes eigenpicture j
	overlap []float64  // each training picture's dot product with the mean
	weights *mat.Dense // of the training pictures
}

// Fit finds the eigenpictures of the training set, which it keeps.
func Fit(train []Picture) (*Model, error) {
	if len(train) < 2 {
		return nil, errors.New("at least two training pictures are needed")
	}
	if err := checkSizes(train, len(train[0].Pixels)); err != nil {
		return nil, err
	}
	gram := products(train, train)
	m := &Model{train: train, overlap: linear.Mean(gram)}
	centered := m.center(gram)
	var symmetric mat.Dense // but for rounding, it is so already
	symmetric.Add(centered, centered.T())
	symmetric.Scale(0.5, &symmetric)
	values, vectors, err := linear.Eigen(&symmetric)
	if err != nil {
		return nil, err
	}
	var recipes []linear.Row
	for j, a := range linear.Columns(vectors) {
		if values[j] > linear.Noise*mat.Trace(gram) {
			recipes = append(recipes, linear.Scaled(1/math.Sqrt(values[j]), a))
			m.Variances = append(m.Variances, values[j]/float64(len(train)-1))
		}
	}
	if recipes == nil {
		return nil, errors.New("the training pictures are all alike")
	}
	m.recipes = mat.DenseCopyOf(linear.Matrix(recipes...).T())
	m.weights = linear.Product(centered, m.recipes)
	return m, nil
}

// center turns dot products x·t with the training pictures into (x − mean)·(t − mean).
func (m *Model) center(products *mat.Dense) *mat.Dense {
	rows := linear.Rows(products)
	for _, row := range rows {
		floats.Sub(row, m.overlap)
		floats.AddConst(-floats.Sum(row)/float64(len(row)), row)
	}
	return linear.Matrix(rows...)
}

// Reduce returns a row for each picture, with its weight on every eigenpicture.
// The first k weights are its reduction to k components.
func (m *Model) Reduce(pictures []Picture) ([]linear.Row, error) {
	if len(pictures) == 0 {
		return nil, errors.New("there are no pictures to reduce")
	}
	if err := checkSizes(pictures, len(m.train[0].Pixels)); err != nil {
		return nil, err
	}
	return linear.Rows(linear.Product(m.center(products(pictures, m.train)), m.recipes)), nil
}

// Identify returns the subject of the training picture that is nearest in the given leading weights.
func (m *Model) Identify(weights []float64) string {
	distances := make([]float64, len(m.train))
	for i := range distances {
		for j, known := range m.weights.RawRowView(i)[:len(weights)] {
			distances[i] += (known - weights[j]) * (known - weights[j])
		}
	}
	return m.train[floats.MinIdx(distances)].Subject
}

// Score counts the pictures that their first k weights identify correctly.
func (m *Model) Score(pictures []Picture, weights []linear.Row, k int) (correct int, err error) {
	if k < 1 || k > len(m.Variances) {
		return 0, fmt.Errorf("%d components were asked for, but the training pictures give %d", k, len(m.Variances))
	}
	for i, p := range pictures {
		if m.Identify(weights[i][:k]) == p.Subject {
			correct++
		}
	}
	return correct, nil
}

// Kept returns the share of the training set's variance that k components keep.
func (m *Model) Kept(k int) float64 { return floats.Sum(m.Variances[:k]) / floats.Sum(m.Variances) }

// Mean returns the average training picture.
func (m *Model) Mean() []float64 { return m.Reconstruct(nil) }

// Eigenpicture returns the unit eigenvector j, counting from 0.
func (m *Model) Eigenpicture(j int) []float64 { return m.blend(mat.Col(nil, j, m.recipes), 0) }

// Reconstruct returns the mean plus the leading eigenpictures, each times its weight.
func (m *Model) Reconstruct(weights []float64) []float64 {
	shares := make([]float64, len(m.train))
	for i := range shares {
		shares[i] = floats.Dot(m.recipes.RawRowView(i)[:len(weights)], weights)
	}
	return m.blend(shares, 1)
}

// blend adds up shares of the centered training pictures, and a multiple of their mean.
func (m *Model) blend(shares []float64, means float64) []float64 {
	shift := (means - floats.Sum(shares)) / float64(len(shares))
	sum := make([]float64, len(m.train[0].Pixels))
	for i, p := range m.train {
		share := shares[i] + shift
		for j, level := range p.Pixels[:len(sum)] {
			sum[j] += share * float64(level)
		}
	}
	return sum
}

// Miss returns the root-mean-square difference between a picture and its reconstruction.
func (p Picture) Miss(reconstruction []float64) float64 {
	return linear.Distance(p.Levels(), reconstruction) / math.Sqrt(float64(len(p.Pixels)))
}

// TimesCovariance returns XᵀXv/(n − 1), straight from the pixels.
func (m *Model) TimesCovariance(v []float64) []float64 {
	shares := make([]float64, len(m.train))
	for i, p := range m.train {
		dot := 0.0
		for j, level := range p.Pixels[:len(v)] {
			dot += v[j] * float64(level)
		}
		shares[i] = dot / float64(len(m.train)-1)
	}
	return m.blend(shares, 0) // the centered pictures sum to zero, so the mean's part in each share cancels
}
