package ridge

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/reckon/reckon/chapters/internal/linear"
)

// A Choice is the penalty that does best on held-out rows, with the sums of
// squared errors of every candidate.
type Choice struct {
	Rho               float64
	Training, HeldOut []float64
}

// ChoosePenalty fits d under each candidate, and scores the fit on other rows.
// Of candidates that tie, the first wins.
func (d Data) ChoosePenalty(candidates []float64, heldOut Data) (Choice, error) {
	if len(candidates) == 0 {
		return Choice{}, errors.New("there are no penalties to choose from")
	}
	if err := heldOut.check(); err != nil {
		return Choice{}, fmt.Errorf("held-out rows: %w", err)
	}
	if d.widths() != heldOut.widths() {
		return Choice{}, fmt.Errorf("the tables Z and Y have %v columns for training, but %v when held out", d.widths(), heldOut.widths())
	}
	if !heldOut.labelled() {
		return Choice{}, errors.New("the held-out rows need a label, and none may be infinite")
	}
	var c Choice
	for _, rho := range candidates {
		m, err := d.FitObserved(rho)
		if err != nil {
			return Choice{}, err
		}
		c.Training = append(c.Training, linear.SumOfSquares(d.Errors(m)))
		c.HeldOut = append(c.HeldOut, linear.SumOfSquares(heldOut.Errors(m)))
	}
	c.Rho = candidates[floats.MinIdx(c.HeldOut)]
	return c, nil
}

func (d Data) widths() (w [2]int) {
	_, w[0] = d.Z.Dims()
	_, w[1] = d.Y.Dims()
	return w
}

// labelled reports whether some labels are present, and all of those are finite.
func (d Data) labelled() bool {
	present := false
	for _, labels := range linear.Rows(d.Y) {
		for _, y := range labels {
			if math.IsInf(y, 0) {
				return false
			}
			present = present || !math.IsNaN(y)
		}
	}
	return present
}
