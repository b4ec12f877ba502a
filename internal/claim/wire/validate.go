package wire

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/result/wording"
)

// set turns the JSON into claims, and refuses what package verify could not have recorded.
func (d document) set() (*claim.Set, error) {
	var s claim.Set
	var errs [4]error
	s.Claims, errs[0] = entries("claims", d.Claims, claimEntry.claim)
	s.Checks, errs[1] = entries("checks", d.Checks, checkEntry.check)
	s.Figures, errs[2] = entries("figures", d.Figures, figureEntry.figure)
	s.Faults, errs[3] = entries("faults", d.Faults, faultEntry.fault)
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, err
	}
	return &s, nil
}

// entries converts a list. An error names the entry, as in "claims[2].values[0]: ...".
func entries[From, To any](key string, list []From, convert func(From) (To, error)) (converted []To, err error) {
	if len(list) > 0 {
		converted = make([]To, len(list))
	}
	for i, entry := range list {
		if converted[i], err = convert(entry); err != nil {
			m, nested := errors.AsType[*Malformed](err)
			if nested {
				m.Problem = fmt.Sprintf("%s[%d].%v", key, i, err)
			} else {
				m = &Malformed{Problem: fmt.Sprintf("%s[%d]: %v", key, i, err)}
			}
			if placed, ok := any(entry).(interface{ from() claim.Source }); ok {
				m.Source = placed.from()
			}
			return nil, m
		}
	}
	return converted, nil
}

func (p place) from() claim.Source { return p.Source.source() }

func (s source) source() claim.Source {
	return claim.Source{File: s.File, Line: max(s.Line, 0), Cell: max(s.Cell, 0)}
}

func (p place) place() claim.Place {
	where := claim.Place{Text: claim.Manuscript, Section: p.Section, Chapter: p.Chapter}
	if p.Notes {
		where.Text = claim.Notes
	}
	return where
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

func (e claimEntry) claim() (c claim.Claim, err error) {
	c = claim.Claim{Place: e.place.place(), Source: e.from(), Locator: e.Locator, Table: (*claim.Table)(e.Table)}
	if c.Values, err = entries("values", e.Values, value.value); err != nil {
		return c, err
	}
	exempt := slices.ContainsFunc(c.Values, func(v claim.Value) bool { return v.Kind == claim.Cited || v.Kind == claim.Ignored })
	switch {
	case exempt && len(c.Values) > 1:
		return c, errors.New("a cited or ignored value fills every hole, so it stands alone")
	case e.Table == nil:
	case e.Locator != "":
		return c, errors.New(`it has both "locator" and "table"`)
	case len(c.Values) != 1 || c.Values[0].Array.Len() == 0 && c.Values[0].Kind != claim.Words:
		return c, errors.New("a table takes one value, of numbers or of words, for all its cells")
	}
	return c, nil
}

// keysOf returns the keys that a kind of value must have, and those that it may have.
func keysOf(kind claim.Kind) (required, optional []string) {
	switch kind {
	case claim.Exact, claim.Rounded, claim.Input:
		return []string{"value"}, []string{"up_to_sign"}
	case claim.Within:
		return []string{"value", "tolerance", "reason"}, []string{"up_to_sign"}
	case claim.Formula, claim.Equation:
		return []string{"samples"}, nil
	case claim.Words:
		return []string{"words"}, nil
	case claim.Cited, claim.Ignored:
		return []string{"reason"}, nil
	}
	return nil, nil
}

func (v value) value() (c claim.Value, err error) {
	required, optional := keysOf(v.Kind)
	if required == nil {
		return c, fmt.Errorf(`"kind" is %q; it must be exact, rounded, within, input, formula, equation, words, cited or ignored`, v.Kind)
	}
	for _, key := range []struct {
		name  string
		given bool
	}{
		{"value", v.Value != nil}, {"words", !blank(strings.Join(v.Words, ""))}, {"samples", len(v.Samples) > 0},
		{"tolerance", v.Tolerance != 0}, {"reason", !blank(v.Reason)}, {"up_to_sign", v.UpToSign},
	} {
		if needed := slices.Contains(required, key.name); needed && !key.given {
			return c, fmt.Errorf("a value of kind %s needs %q", v.Kind, key.name)
		} else if key.given && !needed && !slices.Contains(optional, key.name) {
			return c, fmt.Errorf("a value of kind %s takes no %q", v.Kind, key.name)
		}
	}
	if v.Tolerance < 0 {
		return c, errors.New(`"tolerance" must be positive`)
	}
	c = claim.Value{Kind: v.Kind, Words: v.Words, Tolerance: v.Tolerance, UpToSign: v.UpToSign, Reason: v.Reason}
	if v.Value != nil {
		p, err := parseArray(v.Value)
		if err != nil {
			return c, fmt.Errorf(`"value" %w`, err)
		}
		if p.inexact != "" && (v.Kind == claim.Exact || v.Kind == claim.Input) {
			return c, fmt.Errorf("a list cannot hold every digit of %s; give that integer a hole of its own", wording.Clip(p.inexact, 40))
		}
		c.Array, c.Whole = p.Array, p.whole
	}
	c.Samples, err = entries("samples", v.Samples, func(s sample) (claim.Sample, error) { return s.sample(v.Kind) })
	for i, s := range c.Samples {
		if !slices.EqualFunc(s.Symbols, c.Samples[0].Symbols, func(a, b claim.Binding) bool { return a.Name == b.Name }) {
			return c, fmt.Errorf("samples[%d] must have the symbols of samples[0], in the same order", i)
		}
	}
	return c, err
}

func array(key string, data numbers) (claim.Array, error) {
	p, err := parseArray(data)
	if err != nil {
		err = fmt.Errorf("%q %w", key, err)
	}
	return p.Array, err
}

func (s sample) sample(kind claim.Kind) (c claim.Sample, err error) {
	c = claim.Sample{Error: float64(s.Error), Doubt: s.Doubt}
	if kind == claim.Formula {
		c.Want, err = array("want", s.Want)
	} else if s.Want != nil {
		err = errors.New(`the sides of an equation are held to each other, so it takes no "want"`)
	}
	if err := cmp.Or(err, checkBound(s.Error, s.Doubt)); err != nil {
		return c, err
	}
	c.Symbols, err = entries("symbols", s.Symbols, func(b binding) (claim.Binding, error) {
		a, err := array("value", b.Value)
		return claim.Binding{Name: b.Name, Value: a}, err
	})
	return c, err
}

// checkBound refuses a bound on an error that would let anything pass.
func checkBound(bound float, doubt string) error {
	if doubt == "" && (bound < 0 || math.IsInf(float64(bound), 0)) {
		return errors.New(`"error" must be finite and not negative, unless "doubt" says why it is not`)
	}
	return nil
}

func (e checkEntry) check() (c claim.Check, err error) {
	c = claim.Check{Place: e.place.place(), Source: e.from(), Name: e.Name, Kind: claim.Property}
	switch holds, equal, probed := e.Holds != nil, e.Got != nil || e.Want != nil, e.Probes != nil; {
	case holds && !equal && !probed:
		c.True = *e.Holds
	case equal && !holds && !probed && e.Want != nil:
		want, err := e.Want.value()
		if err == nil && want.Kind != claim.Exact && want.Kind != claim.Within {
			err = errors.New(`a check reads no text, so "want" must be exact or within`)
		}
		got, gotErr := array("got", e.Got)
		c.Got, c.Want = got, &want
		return c, cmp.Or(err, gotErr)
	case probed && !holds && !equal:
		var curveErr error
		c.Kind = claim.Derivative
		c.Probes, err = entries("probes", e.Probes, probe.probe)
		c.Curve, curveErr = entries("curve", e.Curve, step.step)
		return c, cmp.Or(err, curveErr)
	default:
		err = errors.New(`a check has either "holds", or "got" and "want", or "probes"`)
	}
	return c, err
}

func (p probe) probe() (claim.Probe, error) {
	if p.Coded == nil || p.Estimate == nil {
		return claim.Probe{}, errors.New(`a probe needs "coded" and "estimate"`)
	}
	return claim.Probe{Label: p.Label, Coded: float64(*p.Coded), Estimate: float64(*p.Estimate), Error: float64(p.Error), Doubt: p.Doubt}, checkBound(p.Error, p.Doubt)
}

func (s step) step() (claim.Step, error) {
	if !(0 < s.Size && s.Size < math.MaxFloat64) || s.Error < 0 {
		return claim.Step{}, errors.New(`"size" must be positive and finite, and "error" not negative`)
	}
	return claim.Step{Size: float64(s.Size), Error: float64(s.Error), Clipped: s.Clipped}, nil
}

func (e figureEntry) figure() (claim.Figure, error) {
	for format := range e.Images {
		if !slices.Contains([]string{"svg", "png", "jpeg", "pdf"}, format) {
			return claim.Figure{}, fmt.Errorf(`"images" has %q; its keys are svg, png, jpeg and pdf`, format)
		}
	}
	return claim.Figure{Place: e.place.place(), Source: e.from(), Name: e.Name, Caption: e.Caption, Images: e.Images, Failure: e.Failure}, nil
}

func (e faultEntry) fault() (claim.Fault, error) {
	return claim.Fault{Source: e.Source.source(), Message: cmp.Or(e.Message, "the program reports a fault")}, nil
}
