package significance

import (
	"slices"
	"strconv"

	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/tex"
)

// maxDistance is how many tokens may stand between a statistic's name and its p.
const maxDistance = 70

// readPValue reads "p < .05", "p-value = 2 × 0.02 = 0.04" and "a p-value of 0.04".
func readPValue(t printed.Text, at int) (p pValue, ok bool) {
	if !t.Is(at, "p") {
		end, ok := t.Match(at, "ns", "n . s")
		return pValue{Number: printed.Number{From: at, To: end, Digits: at, Value: 0.05, Half: 0.005}, relation: ">", inWords: true}, ok && t.Is(t.Previous(at), ",", ";", "(")
	}
	i, named := t.Match(at+1, "- value", "value", "- val")
	p.named = named
	if !t.Starts(at) || t.At(t.Previous(at)).Kind == tex.Accent {
		return p, false
	}
	if named {
		i = t.Skip(i, "is", "was", "of")
		i = t.Skip(i, "about", "approximately", "equal to")
	}
	p.relation = "="
	for _, r := range [...]struct{ phrase, relation string }{
		{"<", "<"}, {"≤", "≤"}, {"<=", "≤"}, {"less than", "<"}, {"= <", "<"}, {">", ">"}, {"≥", "≥"}, {">=", "≥"}, {"greater than", ">"},
	} {
		if end, found := t.Match(i, r.phrase); found {
			i, p.relation, named = end, r.relation, true
			break
		}
	}
	if p.Number, ok = readResult(t, i); !ok && named {
		p.Number, ok = t.Number(i)
	}
	if p.Percent {
		p.Value, p.Half, p.Percent = p.Value/100, p.Half/100, false
	}
	return p, ok && t.Ends(p.To) && p.Value >= 0 && (!p.Whole || p.Value <= 1 || p.Half < 0.5)
}

// readResult reads the number that ends "= 2.1" or "= (5-3)/0.95 = 2.1".
func readResult(t printed.Text, i int) (n printed.Number, ok bool) {
	for i = t.Next(i); t.At(i).Equates(); {
		n, ok = t.Number(i + 1)
		end := i + 1
		for end < i+maxDistance && continuesFormula(t, end) {
			end = max(end, t.Partner(end)) + 1
		}
		ok = ok && (t.Ends(n.To) || t.Is(n.To, ","))
		if i = t.Next(end); ok && t.Next(n.To) != i {
			break
		}
	}
	return n, ok
}

func continuesFormula(t printed.Text, i int) bool {
	switch token := t.At(i); token.Kind {
	case tex.Sign:
		return token.IsOperator() || token.IsOneOf("(_")
	case tex.Word:
		return token.Key == "min"
	default:
		return token.Kind == tex.Open || token.Kind < tex.Relation
	}
}

// statisticBefore reads the one statistic that a p-value belongs to, in its sentence.
// One that is called a p-value may stand in a short sentence of its own.
func statisticBefore(t printed.Text, p int, named bool) (found statistic, ok bool) {
	start := reportStart(t, p, named)
	for i := start; i < p; i++ {
		s, isStatistic := readStatistic(t, i)
		if !isStatistic || s.to > p {
			continue
		}
		i = s.to - 1
		s.completeFreedoms(t, reportStart(t, s.from, false), p)
		// In "t(28) = 2.2, r = .38, p = .04" the r is the size of an effect.
		if !ok || s.isPossible() || s.family != correlation {
			found, ok = s, true
		}
	}
	return found, ok && found.isPossible() && isOwnPValue(t, found, p, named)
}

// reportStart returns the first token that may be part of the same report as the i-th.
func reportStart(t printed.Text, i int, crossesStops bool) int {
	start := i
	for start > i-maxDistance && (!endsReport(t, start-1) || crossesStops && t.Is(start-1, ".")) {
		start--
	}
	return start
}

// endsReport reports whether a token ends a sentence, or is the p of an earlier test.
func endsReport(t printed.Text, i int) bool {
	if t.Is(i, "p") {
		_, ok := readPValue(t, i)
		return ok
	}
	return t.EndsSentence(i) && !(t.Is(i-1, "d", "f") && t.Is(i, "."))
}

var (
	// leadingWords may stand between a statistic and its p: they join the two, or name what has no p of its own.
	leadingWords = tex.Words(`a an the and with which gives giving yields yielding so for on has corresponds corresponding to resulting in
		is was degrees degree of freedom df d f n one two sided tailed tail value we get find obtain thus hence ci partial cohen s
		r eta mse ms se sem sd g v η ηp min`)
)

// isOwnPValue reports whether only degrees of freedom, effect sizes and joining words part a statistic from a p-value.
func isOwnPValue(t printed.Text, s statistic, p int, named bool) bool {
	for i := s.to; i < p; i++ {
		switch token := t.At(i); {
		case token.Kind == tex.Word && !leadingWords.Has(token):
			return false
		case slices.Contains([]string{"F", "t", "U", "W", "β", "b", "ε"}, token.Key): // another statistic, or a correction
			return false
		case token.Is(")") && t.Partner(i) < s.from && t.Is(t.Next(i+1), "and", "with"):
			return false
		}
	}
	if s.family != normal {
		return true
	}
	// A z may be a coordinate or a redshift, and a p a proportion.
	before, _ := t.NumberBefore(s.from - 1)
	return !s.value.Whole && !t.Is(before.From-2, "y") && (named || t.At(s.to).IsOneOf(",;(") && !t.Is(s.to+1, "and"))
}

// readStatistic reads "t(28) = 2.2", "F_{2,27} = 4.1" or "χ² = 3.9".
func readStatistic(t printed.Text, at int) (s statistic, ok bool) {
	s.from = at
	i := at + 1
	switch t.At(at).Key {
	case "t", "T":
		s.family = student
	case "F":
		s.family = fisher
	case "z", "Z":
		s.family = normal
	case "r":
		s.family = correlation
	case "χ", "Δχ", "X", "Χ", "𝜒", "chi", "Chi", "G", "Q", "H":
		s.family = chiSquare
	default:
		return s, false
	}
	if !t.Starts(at) || t.At(at-1).Kind == tex.Accent {
		return s, false
	}
	i = s.readName(t, i)
	if i < 0 {
		return s, false
	}
	if t.Is(t.Next(i), "(", "[") {
		open := t.Next(i)
		if i = t.Partner(open) + 1; i == 0 {
			return s, false
		}
		s.df, s.bracketed = readFreedoms(t, open+1, i-1), true
	}
	if t.Is(at, "q", "h") && !s.bracketed {
		return s, false
	}
	if s.value, ok = readResult(t, i); !ok {
		if end, named := t.Match(i, "of", "is", "was"); named && t.Is(i-1, "statistic", "score", "value") {
			s.value, ok = t.Number(end)
		}
	}
	s.to = s.value.To
	s.bracketed = s.bracketed || t.At(at).Key == "z" && t.Is(s.to, ",") && t.At(s.to+1).Key == "p" && t.At(s.to+2).Kind == tex.Relation
	return s, ok && !s.value.Percent
}

// readName passes over the square and the subscript of a name, and keeps degrees of freedom there. It returns -1 for another name.
func (s *statistic) readName(t printed.Text, i int) int {
	squared := false
	for range 2 {
		if end, ok := t.Match(i, "^ 2", "- squared", "- square", "squared", "square"); ok && !squared {
			i, squared = end, true
		} else if t.At(i).Key == "2" && !t.At(i).Spaced && s.family == chiSquare && !squared {
			i, squared = i+1, true
		} else if t.At(i).Is("_") {
			end := max(i+1, t.Partner(i+1)) + 1
			s.df, i = readFreedoms(t, i+1, end), end
			if s.df == nil && !t.Is(t.Previous(end), "obs", "stat", "df", "s", "t", "f", "0") || s.family == correlation {
				return -1
			}
		} else if t.At(i).Role == tex.Name && t.At(i).Kind == tex.Number && s.family != chiSquare { // a subscript that has lost its markup
			end := i + 1
			if s.family == fisher && t.Is(end, ",") {
				end += 2
			}
			s.df, i = readFreedoms(t, i, end), end
		} else if t.At(i).Role == tex.Index { // a subscript in prose
			from := i
			for t.At(i).Role == tex.Index {
				i++
			}
			s.df = readFreedoms(t, from, i)
		}
		for t.At(i).Kind == tex.Close {
			i++
		}
	}
	if squared != (s.family == chiSquare && !t.Is(s.from, "q", "h")) {
		return -1
	}
	if s.family == normal || s.family != chiSquare && len(s.df) == 1 && s.df[0] <= 3 {
		s.df = nil // it numbers the statistic
	}
	return t.Skip(i, "- statistic", "statistic", "- score", "score", "- value", "value")
}

// readFreedoms reads the "2, 27" of F(2, 27), and the 1 of "df = 1, N = 90".
func readFreedoms(t printed.Text, from, to int) (df []float64) {
	for i := t.Skip(from, "df =", "d f =", "( df ="); i < to; i++ {
		switch token := t.At(i); {
		case token.Kind == tex.Number:
			df = append(df, freedomsOf(t, i)...)
		case t.Is(i, "n") && df != nil:
			return df
		case token.Visible() && !token.IsOneOf(",;()"):
			return nil
		}
	}
	return df
}

// freedomsOf returns the value of a numeral, or the two of F(1,120), which the lexer reads as one.
func freedomsOf(t printed.Text, i int) []float64 {
	token := t.At(i)
	x, _ := strconv.ParseFloat(token.Key, 64)
	if t.Env.Misprinted == i && token.IsInteger() {
		x += float64(t.Env.Misprint)
	}
	if isAlone := !t.Is(i-1, ",") && !t.Is(i+1, ","); isAlone && int(token.To-token.From) == len(token.Key)+1 && (t.At(i-2).Key == "F" || t.At(i-3).Key == "F" || t.At(i-1).Key == "F") {
		first := float64(int(x / 1000))
		return []float64{first, x - 1000*first}
	}
	return []float64{x}
}

// completeFreedoms looks between start and p for "df = 9", "9 degrees of freedom", or the size of a correlation's sample.
func (s *statistic) completeFreedoms(t printed.Text, start, p int) {
	if s.bracketed {
		return
	}
	var before, after []float64
	for i := start; i < p; i++ {
		df := &after
		if i < s.from {
			df = &before
		} else if i < s.to {
			continue
		}
		if end, ok := t.Match(i, "df", "d f", "d . f .", "ν", "dof"); ok && t.At(i).Visible() {
			if t.At(end).Is("_") {
				end = max(end+1, t.Partner(end+1)) + 1
			} else if t.At(end).Kind == tex.Number {
				end++
			}
			if n, ok := readResult(t, end); ok {
				*df = append(*df, n.Value)
				if second, ok := t.Number(t.Skip(n.To, ",", "and")); ok && s.family == fisher && second.From > n.To {
					*df = append(*df, second.Value)
				}
				i = n.To - 1
				continue
			}
		}
		if _, ok := t.Match(i, "degrees of freedom", "degree of freedom", "df"); ok && t.At(i).Visible() {
			if n, ok := t.NumberBefore(i); ok {
				if first, ok := t.NumberBefore(n.From - 1); ok && s.family == fisher && t.Is(n.From-1, "and") {
					*df = append(*df, first.Value)
				}
				*df = append(*df, n.Value)
			}
		} else if s.family == correlation && t.Is(i, "n") && i >= s.to && *df == nil {
			if n, ok := readResult(t, i+1); ok {
				*df = append(*df, n.Value-2)
			}
		}
	}
	if after != nil {
		s.df = after
	} else if before != nil {
		s.df = before
	}
}
