package arithmetic

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// explain lets the links of one statement word their findings. Where a middle
// step disagrees with both neighbours, and they agree, that is one fault.
func explain(links []*check.Link, env eval.Env) {
	for i := 0; i < len(links); i++ {
		switch l := links[i]; l.Verdict {
		case result.Holds:
			l.Detects = func(token int) bool { return detects(*l, env, token) }
		case result.Loose:
			explainLoose(l)
		case result.Fails:
			var remarks []string
			if i+1 < len(links) && endsAgree(l, links[i+1]) {
				remarks = []string{"the sides before and after this one agree with each other"}
				i++
			}
			explainFailure(l, remarks)
		}
	}
}

func endsAgree(l, next *check.Link) bool {
	if next.Verdict != result.Fails || next.Left != l.Right {
		return false
	}
	ends := *next
	ends.Left = l.Left
	decide(&ends, l.Env())
	return ends.Verdict == result.Holds || ends.Verdict == result.Loose
}

func explainFailure(l *check.Link, remarks []string) {
	if l.Suspect = l.Right; l.Mismatched && l.Values[0].Len() > 1 {
		l.Suspect = l.Left
	}
	if isShortSum(l) && fitsRoundedInputs(l) {
		l.Suspect, remarks = calculation(l), append(remarks, "if the terms are rounded, write ≈")
	}
	l.Explain = func(suspect *tex.Side) result.Finding {
		f := finding(l, suspect, result.WrongArithmetic, "the two sides differ")
		f.Details = append(f.Details, remarks...)
		return f
	}
}

// fitsRoundedInputs reports whether a link that fails would not, had the text shown that its inputs were rounded.
func fitsRoundedInputs(l *check.Link) bool {
	in := inputsOf(l, l.Env())
	in.admitted = func() bool { return true }
	return !l.IsApproximate() && kindestReading(trial{Link: l, env: l.Env(), inputs: in}).verdict == result.Loose
}

// calculation returns the side that is not a plain number.
func calculation(l *check.Link) *tex.Side {
	if _, plain := l.Plain(l.Left); plain {
		return l.Right
	}
	return l.Left
}

func explainLoose(l *check.Link) {
	l.Suspect, l.Quiet = calculation(l), !isShortSum(l) || l.IsApproximate()
	l.Explain = func(inputs *tex.Side) result.Finding {
		f := finding(l, inputs, result.RoundedInputs, "the sides agree only through rounding")
		f.Severity, f.Details = result.Note, append(f.Details, l.Reason)
		return f
	}
}

// isShortSum reports whether one side adds up short decimals, which a reader
// can do at a glance, and the other is the total.
func isShortSum(l *check.Link) bool {
	env := l.Env()
	isLong := func(n *tex.Node) bool {
		f, ok := env.Plain(n)
		if !ok {
			return true
		}
		return places(l.Passage.Tokens[f.Token].Key) > 2
	}
	sum, total := l.Left.Root.Bare(), l.Right.Root
	if sum.Op != tex.Sum {
		sum, total = total.Bare(), sum
	}
	return sum.Op == tex.Sum && !isLong(total) && !slices.ContainsFunc(sum.Args, isLong)
}

// maxListed bounds the entries that a finding lists.
const maxListed = 8

func finding(l *check.Link, suspect *tex.Side, cause result.Cause, headline string) result.Finding {
	p := l.Passage
	at := suspect.Root
	var details []string
	switch {
	case l.Mismatched:
		headline += fmt.Sprintf(": %s against %s", l.Values[0].Shape(), l.Values[1].Shape())
	case l.Values[0].Len() == 1:
		left, right := texts(l, 0)
		headline += fmt.Sprintf(": %s against %s", left, right)
	default:
		var names []string
		for _, i := range l.Differing[:min(len(l.Differing), maxListed)] {
			left, right := texts(l, i)
			names = append(names, l.Values[1].Shape().Entry(i))
			details = append(details, fmt.Sprintf("%s: %s against %s", l.Values[1].Shape().Entry(i), left, right))
		}
		if headline += " at " + strings.Join(names[:min(len(names), 3)], "; "); len(l.Differing) > 3 {
			headline += fmt.Sprintf(" and %d more", len(l.Differing)-3)
		}
		if entries := at.WrittenEntries(l.Values[0].Len()); len(l.Differing) < len(entries) {
			at = entries[l.Differing[0]]
		}
	}
	for i, side := range l.Sides() {
		line := [2]string{"left:  ", "right: "}[i] + p.Brief(side.From, side.To)
		if _, plain := l.Plain(side); !plain {
			value := l.Values[i].Text(compare.Digits(l.Values[0], l.Values[1]))
			if !l.Mismatched && l.Values[i].Len() == 1 {
				left, right := texts(l, 0)
				value = [2]string{left, right}[i]
			}
			line += "  is " + value
		}
		details = append(details, line)
	}
	if f, plain := l.Plain(l.Right); plain && cause == result.WrongArithmetic {
		if left, right := l.FirstDifference(); left*right > 0 && math.Abs(left) > math.Abs(right) && math.Abs(left-right) < f.Unit.Float() {
			details = append(details, "the right side is cut short, not rounded")
		}
	}
	if a, b := l.Values[0], l.Values[1]; l.Mismatched && min(a.Len(), b.Len()) == 1 {
		details = append(details, "a determinant is written with bars, not brackets")
	}
	f := p.Finding(at.From, at.To, cause, headline, details...)
	f.Unfixed = "no claim says which side is right"
	return f
}

// texts writes both sides' values at an entry, in percent, millions or degrees if the right side is.
func texts(l *check.Link, entry int) (left, right string) {
	a, b := l.Values[0].At(entry), l.Values[1].At(entry)
	digits := compare.Digits(number.Single(a), number.Single(b))
	scale, mark := 100.0, "%"
	switch op := l.Right.Root.Bare().Op; {
	case op == tex.Degrees && l.Reading&eval.DegreeAsMark == 0:
		scale, mark = 180/math.Pi, "°"
	case op == tex.Scaled && l.Right.Root.Bare().Doubt == tex.Certain:
		word := &l.Passage.Tokens[l.Right.Root.Bare().To-1]
		scale, mark = math.Pow10(-tex.Scale(word)), " "+word.Key
	case op != tex.Percent || l.Reading&eval.PercentAsMark != 0:
		return a.Text(digits), b.Text(digits)
	}
	return number.Format(scale*a.Float(), digits) + mark, number.Format(scale*b.Float(), digits) + mark
}
