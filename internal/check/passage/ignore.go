package passage

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
)

// maxSmall is the largest whole number that is taken for part of a formula's shape, or for a rank or a size, rather than for a result.
const maxSmall = 10

var (
	ordinals   = tex.Words(`st nd rd th`)
	rankWords  = tex.Words(`percentile percentiles centile centiles quantile quantiles`)
	eraWords   = tex.Words(`century centuries edition ed`)
	shapeWords = tex.Words(`matrix matrices array table identity block grid system`)
	timesWords = tex.Words(`times fold`)
)

// Exemption says why the numeral at token i is no quantity by rule, or returns
// nothing if it may be one. The rules are narrow, since an exempt number is never questioned.
func (p *Passage) Exemption(i int) string {
	t := &p.Tokens[i]
	span := p.Spans[t.Span]
	switch {
	case p.Kind == manuscript.Heading && p.numbersHeading(i):
		return "in a heading"
	case t.Role == tex.Quoted && span.Kind == manuscript.Code:
		return "in code"
	case t.Role == tex.Quoted, isReference(span, t):
		return "in a link or reference"
	case t.Role == tex.Index, p.startsRange(i):
		return "an index"
	case t.Role == tex.Name, p.token(i+1).Key == "D" && !p.token(i+1).Spaced && p.integerAt(i, 1, 4),
		p.token(p.VisibleBefore(i)).Is("^") && p.token(p.VisibleBefore(i)-1).Kind == tex.Word: // 3D, m$^2$
		return "part of a name"
	case p.endsIndexName(i), p.isDimension(i):
		return "part of a name"
	case p.isOrdinal(i):
		return "an ordinal"
	case p.isShape(i):
		return "the shape of a matrix"
	case span.Kind == manuscript.Math || span.Kind == manuscript.Display:
		return p.exemptionInFormula(i)
	case p.IsLabel(i):
		return "a label"
	case p.isDate(i):
		return "a date"
	}
	return ""
}

var nothing = tex.Token{Kind: tex.Gap, Spaced: true}

func (p *Passage) token(i int) *tex.Token {
	if i < 0 || i >= len(p.Tokens) {
		return &nothing
	}
	return &p.Tokens[i]
}

func isCapital(t *tex.Token) bool {
	return t.Kind == tex.Word && unicode.IsUpper([]rune(t.Key)[0])
}

// integerAt reports whether token i is a plain whole number from low to high.
func (p *Passage) integerAt(i, low, high int) bool {
	t := p.token(i)
	n, err := strconv.Atoi(t.Key)
	return err == nil && low <= n && n <= high && int(t.To-t.From) == len(t.Key)
}

// isMeasured reports whether what follows the numeral at token i makes it an amount: 12.5 cm, 35 times, 4%.
func (p *Passage) isMeasured(i int) bool {
	after := p.token(i + 1)
	if after.Is("-") && !after.Spaced {
		after = p.token(i + 2) // 12-fold
	}
	isUnit := tex.IsUnit(after) && after.Key != "second" && after.Key != "per" && (len(after.Key) > 1 || after.Spaced)
	return isUnit || after.IsOneOf("%°×") || timesWords.Has(after) || tex.Scale(after) != 0
}

// numbersHeading tells the 3.1 of "3.1 Results" and the 2 of "Model 2" from the 93 of "Accuracy reaches 93%".
func (p *Passage) numbersHeading(i int) bool {
	const mostInSeries = 20
	if p.Tokens[i].Role != tex.Quantity {
		return true
	}
	if before := p.VisibleBefore(i); before < 0 || p.VisibleBefore(before) < 0 && p.Tokens[before].IsOneOf("(§") {
		return !p.token(i + 1).Is("%")
	}
	return !p.isMeasured(i) && (p.integerAt(i, 0, mostInSeries) || p.integerAt(i, firstModernYear, lastYear) || p.IsLabel(i))
}

// marketIndices are names that end in a number. A word in capitals is no sign of one: "AUC 93" is a result.
const marketIndices = " S&P500 S&P100 FTSE100 FTSE250 FTSE350 Fortune100 Fortune500 Fortune1000 Nasdaq100 NASDAQ100 Nikkei225 Russell1000 Russell2000 Russell3000 CAC40 DAX30 DAX40 Stoxx50 STOXX50 STOXX600 ASX200 Wilshire5000 "

// endsIndexName recognises the 500 of "S&P 500".
func (p *Passage) endsIndexName(i int) bool {
	last := i - 1
	if p.token(last).Is("-") {
		last--
	}
	name := p.token(last).Key
	if p.token(last-1).Key == "&" {
		name = p.token(last-2).Key + "&" + name
	}
	return name != "" && !p.isMeasured(i) && strings.Contains(marketIndices, " "+name+p.Tokens[i].Key+" ")
}

// isDimension recognises the 2 of \R^2, where \R is a macro that the text does not define.
func (p *Passage) isDimension(i int) bool {
	raised := p.VisibleBefore(i)
	space := p.token(p.VisibleBefore(max(raised, 0)))
	return p.token(raised).Is("^") && space.Kind == tex.Command && p.integerAt(i, 1, maxSmall) &&
		strings.Contains(` \R \C \Z \N \Q \F \RR \CC \ZZ \real \reals \Real \Reals \bbr \bbR `, " "+space.Key+" ")
}

// isReference recognises a link whose text is only the number of what it leads to.
func isReference(span *manuscript.Span, t *tex.Token) bool {
	if span.Target == "" || span.Kind != manuscript.Prose || strings.Trim(span.Text, "[]()§0123456789.,-– ") != "" {
		return false
	}
	return strings.Contains(span.Target, "#") || strings.ContainsAny(span.Text, "[§") || t.IsInteger() && len(t.Key) == 1
}

// isOrdinal recognises "the 2nd" and "the 19th century", but not a percentile or a rank that was computed.
func (p *Passage) isOrdinal(i int) bool {
	if suffix := p.token(i + 1); !ordinals.Has(suffix) || suffix.Spaced {
		return false
	}
	next := i + 2
	if p.token(next).Is("-") || p.token(next).Key == "of" {
		next++
	}
	for range 3 { // the 5th and 95th percentiles
		if rankWords.Has(p.token(next)) {
			return false
		}
		if !p.token(next).Is(",") && !listWords.Has(p.token(next)) || !ordinals.Has(p.token(next+2)) {
			break
		}
		next += 3
	}
	return p.integerAt(i, 0, maxSmall) || eraWords.Has(p.token(next)) || p.monthAt(next) || p.monthAt(i-1)
}

// startsRange recognises the 1 of "from 1 to K".
func (p *Passage) startsRange(i int) bool {
	return p.integerAt(i, 0, 1) && p.token(i-1).Key == "from" && p.token(i+1).Key == "to" && p.token(i+2).Kind == tex.Letter
}

// isShape recognises either numeral of "2×2 matrix". The size of a large one is a count.
func (p *Passage) isShape(i int) bool {
	if p.token(i - 1).Is("×") {
		i -= 2
	}
	return p.integerAt(i, 1, maxSmall) && p.token(i+1).Is("×") && p.integerAt(i+2, 1, maxSmall) && !p.token(i-1).IsOperator() &&
		(shapeWords.Has(p.token(i+3)) || p.token(i+3).Kind == tex.Word && shapeWords.Has(p.token(i+4)))
}
