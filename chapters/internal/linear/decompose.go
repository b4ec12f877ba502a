package linear

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

const (
	// Noise is the share of a quantity's scale below which it is taken for rounding error.
	Noise = 1e-12

	epsilon = 0x1p-52 // the spacing of float64 at 1
)

// CheckFinite requires a matrix with entries, none of them NaN or infinite.
// gonum's decompositions would report success on NaN.
func CheckFinite(name string, m mat.Matrix) error {
	rows, cols := m.Dims()
	if rows == 0 || cols == 0 {
		return fmt.Errorf("%s is empty", name)
	}
	for i := range rows {
		for j := range cols {
			if x := m.At(i, j); math.IsNaN(x) || math.IsInf(x, 0) {
				return fmt.Errorf("%s has %v in row %d, column %d", name, x, i+1, j+1)
			}
		}
	}
	return nil
}

// Orthonormal reports whether the columns of m are perpendicular and of unit length.
func Orthonormal(m mat.Matrix) bool {
	_, cols := m.Dims()
	return mat.EqualApprox(Product(m.T(), m), Identity(cols), Noise)
}

// Eigen decomposes a symmetric matrix, largest eigenvalue first. Each column of
// vectors has the book's sign: its entry of greatest magnitude is positive.
func Eigen(symmetric mat.Matrix) (values Row, vectors *mat.Dense, err error) {
	if err := CheckFinite("the matrix", symmetric); err != nil {
		return nil, nil, err
	}
	n, cols := symmetric.Dims()
	if n != cols || mat.Norm(Difference(symmetric, symmetric.T()), 1) > Noise*mat.Norm(symmetric, 1) {
		return nil, nil, fmt.Errorf("the %d by %d matrix is not symmetric", n, cols)
	}
	var eigen mat.EigenSym
	if !eigen.Factorize(mat.NewSymDense(n, slices.Concat(Rows(symmetric)...)), true) {
		return nil, nil, errors.New("the eigenvalues did not converge")
	}
	var ascending mat.Dense
	eigen.VectorsTo(&ascending)

	vectors = mat.NewDense(n, n, nil)
	for j, v := range Columns(&ascending) {
		vectors.SetCol(n-1-j, Scaled(LeadingSign(v), v))
	}
	values = eigen.Values(nil)
	slices.Reverse(values)
	return values, vectors, nil
}

// LeadingSign returns the sign of a unit row's entry of greatest magnitude. Of entries that tie, the first counts.
func LeadingSign(v Row) float64 {
	greatest := floats.Norm(v, math.Inf(1))
	lead := slices.IndexFunc(v, func(x float64) bool { return math.Abs(x) > greatest-Noise })
	return math.Copysign(1, v[lead])
}

// SingularValues returns those of m, largest first.
func SingularValues(m mat.Matrix) (Row, error) {
	svd, err := factorize(m, mat.SVDNone)
	if err != nil {
		return nil, err
	}
	return svd.Values(nil), nil
}

// SingularVectors returns the thin decomposition m = U diag(values) Vᵀ, largest value first.
func SingularVectors(m mat.Matrix) (U, V *mat.Dense, values Row, err error) {
	svd, err := factorize(m, mat.SVDThin)
	if err != nil {
		return nil, nil, nil, err
	}
	U, V = new(mat.Dense), new(mat.Dense)
	svd.UTo(U)
	svd.VTo(V)
	return U, V, svd.Values(nil), nil
}

func factorize(m mat.Matrix, kind mat.SVDKind) (*mat.SVD, error) {
	if err := CheckFinite("the matrix", m); err != nil {
		return nil, err
	}
	var svd mat.SVD
	if !svd.Factorize(m, kind) {
		return nil, errors.New("the singular values did not converge")
	}
	return &svd, nil
}

// Rank counts the singular values that stand above rounding error, which is the
// largest of them times the longer side of m times the machine epsilon.
func Rank(m mat.Matrix) (int, error) {
	values, err := SingularValues(m)
	if err != nil {
		return 0, err
	}
	cutoff := values[0] * float64(max(m.Dims())) * epsilon
	return floats.Count(func(s float64) bool { return s > cutoff }, values), nil
}
