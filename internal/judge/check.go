package judge

import (
	"fmt"
	"math"
	"strings"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// check judges a property or a derivative.
func (t *judge) check(c *claim.Check) {
	verdict := result.Check{Name: c.Name, Kind: c.Kind, Source: c.Source, Curve: c.Curve, Verdict: result.Holds}
	_, verdict.Section = t.section(c.Place, c.Source)
	var faults []string
	switch {
	case c.Kind == claim.Derivative:
		verdict.Verdict, faults = probes(c.Probes)
		verdict.Detail = "agrees with finite differences in " + wording.Count(len(c.Probes), "probe")
	case c.Want != nil:
		if faults = differences(c.Got, c.Want); faults != nil {
			verdict.Verdict = result.Fails
		}
		verdict.Detail = wording.Count(c.Got.Len(), "value") + " equal but for float noise"
		if c.Want.Kind == claim.Within {
			verdict.Detail = fmt.Sprintf("%s within %s: %s", wording.Count(c.Got.Len(), "value"), number.Format(c.Want.Tolerance, 3), c.Want.Reason)
		}
	case !c.True:
		verdict.Verdict = result.Fails
	}
	if len(faults) > 0 {
		verdict.Detail = faults[0]
	}
	if extra := len(faults) - maxListed; extra > 0 {
		faults = append(faults[:maxListed], fmt.Sprintf("and %d more", extra))
	}
	switch verdict.Verdict {
	case result.Fails:
		t.reportAt(c.Source, result.FailedCheck, "the check fails: "+c.Name, faults...)
	case result.Inconclusive:
		t.reportAt(c.Source, result.FailedCheck, "the check is inconclusive: "+c.Name, faults...)
	}
	t.verdict.Checks = append(t.verdict.Checks, verdict)
}

func probes(all []claim.Probe) (result.Verdict, []string) {
	var wrong, doubts []string
	for _, p := range all {
		switch {
		case isFinite(p.Coded) && p.Doubt != "":
			doubts = append(doubts, p.Label+": "+p.Doubt)
		case !compare.Tolerance{}.Accepts(number.Float(p.Coded), number.Float(p.Estimate).Widened(p.Error)):
			if math.Abs(p.Estimate) <= p.Error {
				p.Estimate = 0
			}
			coded, estimate := tellApart(p.Coded, p.Estimate)
			wrong = append(wrong, fmt.Sprintf("%s: the code gives %s, finite differences give %s", p.Label, coded, estimate))
		}
	}
	switch {
	case wrong != nil:
		return result.Fails, wrong
	case doubts != nil:
		return result.Inconclusive, doubts
	case len(all) == 0:
		return result.Inconclusive, []string{"nothing was probed"}
	}
	return result.Holds, nil
}

func tellApart(a, b float64) (string, string) {
	return compare.Texts(number.Single(number.Float(a)), number.Single(number.Float(b)))
}

// differences lists the entries at which two computations disagree.
func differences(got claim.Array, value *claim.Value) (faults []string) {
	want := value.Array
	if !got.Fits(want.Shape) {
		return []string{fmt.Sprintf("got %s, want %s", got.Shape, want.Shape)}
	}
	oriented, scale := newOrientation(value, want.Shape), 0.0
	for i, x := range got.Data {
		oriented.observe(i, x)
		scale = max(scale, math.Abs(want.Data[i]))
	}
	// An entry that is small beside its neighbours carries their noise.
	tolerance := compare.Tolerance{FromProgram: true, Scale: scale}
	tolerance.Allowed = number.Float(value.Tolerance + tolerance.Noise(number.Int(0)))
	for i, x := range got.Data {
		if w := oriented.want(i); !tolerance.Accepts(number.Float(w), number.Float(x)) {
			a, b := tellApart(x, w)
			faults = append(faults, strings.TrimPrefix(fmt.Sprintf("%s: got %s, want %s", want.Entry(i), a, b), ": "))
		}
	}
	if faults != nil && scale < compare.ZeroNoise {
		faults = append(faults, "if both are meant to be zero, compare with an exact 0")
	}
	return faults
}
