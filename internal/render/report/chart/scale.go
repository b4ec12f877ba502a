package chart

import (
	"fmt"
	"math"
	"strings"

	"gonum.org/v1/plot"
)

// compress is linear near zero and logarithmic far from it, so one axis takes every finite value.
func compress(x float64) float64 { return math.Asinh(x) }

// decades ticks a compressed axis at zero and at powers of ten.
func decades(low, high float64) plot.ConstantTicks {
	ticks := plot.ConstantTicks{{Value: 0, Label: "0"}}
	for _, sign := range []float64{1, -1} {
		last := 0.0
		for power := range 309 {
			at := compress(sign * math.Pow10(power))
			if at < low || at > high {
				break
			}
			if math.Abs(at-last) < (high-low)/13 || power > 2 && math.Abs(at-last) < (high-low)/7 {
				continue // the labels would touch
			}
			label := fmt.Sprintf("1e%d", power)
			if power < 4 {
				label = fmt.Sprint(math.Pow10(power))
			}
			if sign < 0 {
				label = "−" + label
			}
			ticks, last = append(ticks, plot.Tick{Value: at, Label: label}), at
		}
	}
	return ticks
}

func isDecimal(s string) bool { return strings.Trim(s, "0123456789.,-−%") == "" }
