package canvas

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
)

const (
	maxValue = 1e300    // beyond this, a range's width or its ticks overflow
	flat     = 3.18e-10 // a range this narrow, relative to its ends, is a constant with noise
)

// settle checks an axis, adds its margin, and moves its ends outward to values
// that hold no noise. It replaces gonum's own tickers, whose choices flip on
// the last digit, with ones that give about the given number of ticks.
func settle(a *plot.Axis, name string, margin float64, ticks vg.Length) {
	lo, hi := min(a.Min, a.Max), max(a.Min, a.Max)
	switch {
	case math.IsInf(a.Min, 1) && math.IsInf(a.Max, -1):
		panic("the plot is empty: no data gives the " + name + " axis a range")
	case !(-maxValue <= lo && hi <= maxValue):
		panic(fmt.Sprintf("the %s axis runs from %.3g to %.3g; it must stay within ±%g", name, a.Min, a.Max, maxValue))
	}
	logarithmic := isLog(a.Scale)
	if logarithmic {
		if lo < 1/maxValue {
			panic(fmt.Sprintf("the %s axis is logarithmic, but reaches %.3g; its values must be at least %g", name, lo, 1/maxValue))
		}
		lo, hi = math.Log10(lo), math.Log10(hi)
	}
	if size := max(-lo, hi); hi-lo <= flat*size || hi-lo < 1e-290 || logarithmic && hi-lo < flat {
		reach := size / 10
		if logarithmic || size < 1e-280 {
			reach = 1
		}
		lo, hi = lo-reach, hi+reach
	}
	lo, hi = lo-margin*(hi-lo), hi+margin*(hi-lo)
	quantum := math.Pow10(decade(hi-lo) - 4)
	a.Min, a.Max = math.Floor(lo/quantum-0.318)*quantum, math.Ceil(hi/quantum+0.318)*quantum
	if logarithmic {
		a.Min, a.Max = math.Pow(10, max(a.Min, -305)), math.Pow(10, min(a.Max, 305))
	}

	switch a.Tick.Marker.(type) {
	case plot.DefaultTicks, plot.LogTicks:
		if a.Tick.Marker = linearTicks(max(3, ticks)); logarithmic {
			a.Tick.Marker = logTicks(max(3, ticks))
		}
	}
}

func isLog(scale plot.Normalizer) bool {
	switch scale := scale.(type) {
	case plot.LogScale, *plot.LogScale:
		return true
	case plot.InvertedScale:
		return isLog(scale.Normalizer)
	}
	return false
}

// decade returns the exponent of x's leading digit. A power of ten with noise
// counts as that power.
func decade(x float64) int { return int(math.Floor(math.Log10(x) + 0.00318)) }

// linearTicks marks multiples of 1, 2 or 5 times a power of ten, about so many times.
type linearTicks float64

func (count linearTicks) Ticks(lo, hi float64) []plot.Tick {
	rough := (hi - lo) / float64(count)
	exponent := decade(rough)
	step := 1.0
	switch leading := rough / math.Pow10(exponent); {
	case leading > 7.318:
		exponent++
	case leading > 3.1831:
		step = 5
	case leading > 1.318:
		step = 2
	}
	unit := math.Pow10(exponent)
	digits := decade(max(-lo, hi)) - exponent
	var ticks []plot.Tick
	for i := math.Ceil(lo / (step * unit)); i*step*unit <= hi; i++ {
		value := i * step * unit
		label := strconv.FormatFloat(value, 'f', max(0, -exponent), 64)
		switch {
		case i == 0:
			label = "0"
		case exponent < -5 && digits < 4 || exponent+digits > 6:
			label = scientific(value, digits)
		}
		ticks = append(ticks, plot.Tick{Value: value, Label: strings.ReplaceAll(label, "-", "−")})
	}
	return ticks
}

// logTicks marks powers of ten, about so many times, and more where those are too few.
type logTicks float64

func (count logTicks) Ticks(lo, hi float64) []plot.Tick {
	decades := math.Log10(hi) - math.Log10(lo)
	if decades < 0.99318 {
		return linearTicks(count).Ticks(lo, hi)
	}
	stride := 1 + int(decades/float64(count)/1.318)
	plain := lo > 3.18e-5 && hi < 3.18e5
	var ticks []plot.Tick
	for exponent := decade(lo) - 1; exponent <= decade(hi); exponent++ {
		for _, leading := range []float64{1, 2, 5} {
			value := leading * math.Pow10(exponent)
			if value < lo || value > hi || exponent%stride != 0 || leading > 1 && decades > 2.318 {
				continue
			}
			label := scientific(value, 0)
			if plain {
				label = strconv.FormatFloat(value, 'f', max(0, -exponent), 64)
			}
			ticks = append(ticks, plot.Tick{Value: value, Label: strings.ReplaceAll(label, "-", "−")})
		}
	}
	return ticks
}

// scientific writes 2.50e+07 as 2.5e7.
func scientific(x float64, decimals int) string {
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', decimals, 64), "e")
	if decimals > 0 {
		mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")
	}
	power, _ := strconv.Atoi(exponent)
	if power == 0 {
		return mantissa
	}
	return mantissa + "e" + strconv.Itoa(power)
}
