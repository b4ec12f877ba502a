package arith

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// Failures returns one finding for each fault among the links of one passage.
// Where a middle step disagrees with both neighbours, and they agree, that is one fault.
// A finding stands at the right side, unless trusted, which may be nil, vouches for that one.
func Failures(links []*Link, trusted func(*tex.Side) bool) []result.Finding {
	var findings []result.Finding
	for i := 0; i < len(links); i++ {
		l := links[i]
		if l.Verdict != result.Fails {
			continue
		}
		suspect := l.Right
		if l.Mismatched && l.Values[0].Len() > 1 || trusted != nil && trusted(l.Right) {
			suspect = l.Left
		}
		f := l.finding(suspect, result.WrongArithmetic, "the two sides differ")
		if i+1 < len(links) && links[i+1].Verdict == result.Fails && links[i+1].Left == l.Right {
			ends := *links[i+1]
			ends.Left = l.Left
			if ends.judge(l.env()); ends.Verdict == result.Holds || ends.Verdict == result.Loose {
				f.Details = append(f.Details, "the sides before and after this one agree with each other")
				i++
			}
		}
		findings = append(findings, f)
	}
	return findings
}

// Note returns the finding for a link that holds only if its inputs were rounded.
func (l *Link) Note() result.Finding {
	inputs := l.Left
	if _, plain := l.figure(l.Left); plain {
		inputs = l.Right
	}
	f := l.finding(inputs, result.RoundedInputs, "the sides agree only through rounding")
	f.Severity, f.Details = result.Note, append(f.Details, l.Reason)
	return f
}

// IsShortSum reports whether one side adds up short decimals, which a reader
// can do at a glance, and the other is the total.
func (l *Link) IsShortSum() bool {
	env := l.env()
	isLong := func(n *tex.Node) bool {
		f, ok := env.Figure(n)
		if !ok {
			return true
		}
		_, decimals, _ := strings.Cut(l.Passage.Tokens[f.Token].Key, ".")
		return len(decimals) > 2
	}
	sum, total := l.Left.Root.Bare(), l.Right.Root
	if sum.Op != tex.Sum {
		sum, total = total.Bare(), sum
	}
	return sum.Op == tex.Sum && !isLong(total) && !slices.ContainsFunc(sum.Args, isLong)
}

// maxListed bounds the entries that a finding lists.
const maxListed = 8

func (l *Link) finding(suspect *tex.Side, cause result.Cause, headline string) result.Finding {
	p := l.Passage
	at := suspect.Root
	var details []string
	switch {
	case l.Mismatched:
		headline += fmt.Sprintf(": %s against %s", l.Values[0].Shape, l.Values[1].Shape)
	case l.Values[0].Len() == 1:
		left, right := l.texts(0)
		headline += fmt.Sprintf(": %s against %s", left, right)
	default:
		var names []string
		for _, i := range l.Differing[:min(len(l.Differing), maxListed)] {
			left, right := l.texts(i)
			names = append(names, l.Values[1].Entry(i))
			details = append(details, fmt.Sprintf("%s: %s against %s", l.Values[1].Entry(i), left, right))
		}
		if headline += " at " + strings.Join(names[:min(len(names), 3)], "; "); len(l.Differing) > 3 {
			headline += fmt.Sprintf(" and %d more", len(l.Differing)-3)
		}
		if entries := Entries(at, l.Values[0].Len()); len(l.Differing) < len(entries) {
			at = entries[l.Differing[0]]
		}
	}
	for i, side := range l.sides() {
		line := [2]string{"left:  ", "right: "}[i] + p.Brief(side.From, side.To)
		if _, plain := l.figure(side); !plain {
			value := l.Values[i].Text(l.digits(0))
			if !l.Mismatched && l.Values[i].Len() == 1 {
				left, right := l.texts(0)
				value = [2]string{left, right}[i]
			}
			line += "  is " + value
		}
		details = append(details, line)
	}
	if f, plain := l.figure(l.Right); plain && cause == result.WrongArithmetic {
		if left, right := l.scalars(); left*right > 0 && math.Abs(left) > math.Abs(right) && math.Abs(left-right) < f.Unit.Float {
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

// Entries returns the entries of a side that writes out count of them, perhaps
// after a factor, as in \frac14\begin{pmatrix}...; or nil.
func Entries(root *tex.Node, count int) []*tex.Node {
	if entries := root.Entries(); len(entries) == count {
		return entries
	}
	var found []*tex.Node
	if root = root.Bare(); root.Op == tex.Product || root.Op == tex.Negative {
		for _, factor := range root.Args {
			if entries := factor.Entries(); len(entries) > 1 {
				if found != nil || len(entries) != count {
					return nil
				}
				found = entries
			}
		}
	}
	return found
}

// digits is how many significant digits show the difference at an entry, with some to spare.
func (l *Link) digits(entry int) int {
	if l.Mismatched {
		return 6
	}
	a, b := l.Values[0].Entries[entry], l.Values[1].Entries[entry]
	needed := math.Log10(max(math.Abs(a.Float), math.Abs(b.Float))/min(eval.Distance(a, b).Float, 1)) + 3
	if !(needed > 6) {
		return 6
	}
	return int(min(needed, 15))
}

// texts writes both sides' values at an entry, in percent or degrees if the right side is.
func (l *Link) texts(entry int) (left, right string) {
	a, b, digits := l.Values[0].Entries[entry], l.Values[1].Entries[entry], l.digits(entry)
	if l.Right.Root.Bare().Op == tex.Percent && l.reading&eval.PercentAsMark == 0 {
		return eval.Format(100*a.Float, digits) + "%", eval.Format(100*b.Float, digits) + "%"
	}
	if l.Right.Root.Bare().Op == tex.Degrees && l.reading&eval.DegreeAsMark == 0 {
		return eval.Format(a.Float*180/math.Pi, digits) + "°", eval.Format(b.Float*180/math.Pi, digits) + "°"
	}
	return a.Text(digits), b.Text(digits)
}
