package judge

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result/wording"
)

// A correction is what a wrong number should say.
type correction struct {
	text    string // the whole entry; empty if it cannot be written in the same form
	edit    *manuscript.Edit
	unfixed string // why there is no edit
	advice  string // for a number that may be right, and claimed in the wrong way
}

// allDigitsLost is the reason not to write a zero, which is what broken code most often computes.
const allDigitsLost = "no digit would be left of it; if the code is right, correct it by hand"

// shortForm is the most significant digits that an exact value may newly take.
const shortForm = 6

// reprint writes the computed value in the precision and form of the printed one.
func (h hole) reprint(p *printed, t target) correction {
	kind := h.value.Kind
	if !isFinite(t.want) {
		return correction{unfixed: "the computed value is not a finite number"}
	}
	if t.wantsZero() {
		t.want = 0
	}
	if p.term.Word != nil {
		return reword(p.term, t, kind)
	}
	passage, f := p.term.Passage, p.plain
	var right correction
	if kind == claim.Exact && math.Abs(p.value.Float()-t.want) <= f.Half.Float() && t.whole == nil {
		right.advice = "the printed value is that, rounded; if rounding is meant, claim it with " + h.language.Name("Rounded")
	}
	digits, shift, ok := digitsFor(p, t, kind)
	if !ok {
		right.unfixed = "the value has no short form at this precision"
		return right
	}
	if significant(digits) == 0 && (t.want != 0 || significant(p.digits()) > 1) {
		right.unfixed = allDigitsLost
		return right
	}
	from, to := f.Token, f.Token+1
	digits = inFormOf(passage.Source(from, to), digits)
	switch negative := t.want < 0 && strings.Trim(digits, "0.") != ""; {
	case negative == (f.Sign >= 0):
	case p.hasBracketsForSign():
		right.unfixed = "its brackets may be a minus sign"
		right.advice = "a number in brackets is negative, as in accounts; if they are only punctuation, put them in the locator: ({})"
		return right
	case f.Sign >= 0 && f.Sign != from-1 || passage.Tokens[max(from-1, 0)].IsOneOf("+$") || p.term.Operand && !standsAlone(p.term):
		right.unfixed = "its sign changes, which may change the text around it"
		return right
	case negative:
		digits = "-" + digits
	default:
		from = f.Sign
	}
	span := passage.Spans[passage.Tokens[f.Token].Span]
	braced := func(text string, token int) string {
		if span.Kind != manuscript.Prose && len(text) > 1 && isBareArgument(passage.Tokens, token) {
			return "{" + text + "}"
		}
		return text
	}
	digits = braced(digits, f.Token)
	if shift != 0 {
		power, _ := strconv.Atoi(tex.Spelling(passage.Tokens[f.Power.From:f.Power.To]))
		digits += span.Text[passage.Tokens[f.Token].To:passage.Tokens[f.Power.From].From]
		digits, to = digits+braced(strconv.Itoa(power+shift), f.Power.From), f.Power.To
	}
	right.text = passage.Source(p.term.From, from) + digits
	if to < p.term.To {
		if passage.Tokens[to].Spaced {
			right.text += " "
		}
		right.text += passage.Source(to, p.term.To)
	}
	mark := passage.Mark(from, to)
	right.edit = &manuscript.Edit{Span: mark.Span, From: mark.From, To: mark.To, New: digits}
	if passage.Tokens[from].Span != passage.Tokens[to-1].Span {
		right.edit, right.unfixed = nil, "its parts are marked up apart"
	} else if doubt := h.mayBeRight(p, t); doubt != "" {
		right.edit, right.unfixed, right.advice = nil, "it may be right as it stands", doubt
	}
	return right
}

// mayBeRight gives advice on a number that is the computed one, but for its unit or for rounding to tens.
func (h hole) mayBeRight(p *printed, t target) string {
	tokens, f := p.term.Passage.Tokens, p.plain
	if zeros, fits := f.CoarselyFits(tokens, math.Abs(p.value.Float()-t.want)); fits && zeros > 0 && h.value.Kind == claim.Rounded {
		return "trailing zeros count as digits; if it is rounded more coarsely, claim it with " + h.language.Name("Within")
	}
	next := p.term.Passage.Visible(p.term.To)
	continues := p.node.Op == tex.Measure || next < len(tokens) && (tex.IsUnit(&tokens[next]) || tokens[next].Kind == tex.Number ||
		next+1 < len(tokens) && tokens[next+1].Kind == tex.Number && (tokens[next].Is("-") || tokens[next].Key == "to"))
	power := math.Round(math.Log10(t.want / p.value.Float()))
	for _, scale := range [2]float64{math.Pow(10, power), math.Pow(10, power-1)} {
		if continues && math.Abs(power) >= 2 && math.Abs(t.want/scale-p.value.Float()) <= f.Unit.Float() {
			return "the text after it may give it another unit or scale; if so, compute it in that"
		}
	}
	return ""
}

// digitsFor returns the unsigned digits that would hold, and by how much a
// printed power of ten must change with them. Only an exact value may gain digits,
// or a rounded one for which one digit is too coarse.
func digitsFor(p *printed, t target, kind claim.Kind) (digits string, shift int, ok bool) {
	tokens, f := p.term.Passage.Tokens, p.plain
	if t.whole != nil && tokens[f.Token].IsInteger() && f.Scale.Float() == 1 {
		return strings.TrimPrefix(t.whole.Rat().RatString(), "-"), 0, true
	}
	mantissa, _, hasExponent := strings.Cut(tokens[f.Token].Key, "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	// A power of ten that is typed in plain digits follows the value, as that of 1.5e3 does.
	normalized := f.Power != nil && len(whole) == 1 && whole != "0" && t.want != 0 &&
		tokens[f.Token].Span == tokens[f.Power.From].Span && tokens[f.Power.To-1].To-tokens[f.Power.To-1].From == int32(len(tokens[f.Power.To-1].Key))
	format := byte('f')
	if hasExponent || normalized {
		format = 'e'
	}
	value := number.Round(t.want/f.Scale.Float(), 15)
	for decimals := len(fraction); ; decimals++ {
		digits = strconv.FormatFloat(math.Abs(value), format, decimals, 64)
		written, _ := strconv.ParseFloat(digits, 64)
		if kind == claim.Rounded {
			t.Allowed = compare.Rounding(digits, f.Half, number.Float(t.want))
		}
		if kind == claim.Rounded && !compare.IsOneDigit(digits) || t.accepts(number.Float(math.Copysign(written, value)*f.Scale.Float())) {
			break
		}
		if t.Cap /= 10; kind == claim.Within || significant(digits) >= max(shortForm, significant(mantissa)) || decimals > 30 {
			return "", 0, false
		}
	}
	if before, power, _ := strings.Cut(digits, "e"); normalized {
		digits = before
		shift, _ = strconv.Atoi(power)
	}
	return digits, shift, true
}

func significant(digits string) int {
	digits, _, _ = strings.Cut(digits, "e")
	return len(strings.TrimLeft(strings.ReplaceAll(digits, ".", ""), "0"))
}

// standsAlone reports whether brackets or commas set an operand apart, as in \sigma(2).
func standsAlone(t locate.Term) bool {
	tokens := t.Passage.Tokens
	parts := func(i int, signs string) bool {
		return i >= 0 && i < len(tokens) && (tokens[i].IsOneOf(signs) || tokens[i].Kind >= tex.Open)
	}
	return parts(t.From-1, "([,") && parts(t.To, ")],") || tokens[t.From].Is("(")
}

// isBareArgument recognises the digits of \sqrt2, x^2 and \frac12.
func isBareArgument(tokens []tex.Token, i int) bool {
	return i > 0 && (tokens[i-1].Kind == tex.Command || tokens[i-1].Is("^") || tokens[i-1].Kind == tex.Number ||
		tokens[i-1].Kind == tex.Close && len(tokens[i].Key) == 1)
}

// inFormOf gives plain digits the thousands marks, decimal mark and exponent style of a typed numeral.
func inFormOf(typed, digits string) string {
	if mantissa, exponent, scientific := strings.Cut(digits, "e"); scientific {
		power, _ := strconv.Atoi(exponent)
		at := strings.IndexAny(typed, "eE")
		old := strings.TrimLeft(typed[at+1:], "+-−")
		sign := typed[at+1 : len(typed)-len(old)]
		if wasNegative := strings.ContainsAny(sign, "-−"); power < 0 && !wasNegative {
			sign = "-"
		} else if power >= 0 && wasNegative {
			sign = ""
		}
		width := 1
		if old[0] == '0' {
			width = len(old)
		}
		return fmt.Sprintf("%s%c%s%0*d", mantissa, typed[at], sign, width, max(power, -power))
	}
	whole, fraction, _ := strings.Cut(digits, ".")
	mark, point := tex.GroupMark(typed), "."
	if mark == "" && strings.Contains(typed, "{,}") {
		point = "{,}"
	}
	for i := len(whole) - 3; i > 0 && mark != ""; i -= 3 {
		whole = whole[:i] + mark + whole[i:]
	}
	if whole == "0" && typed[0] == '.' {
		whole = ""
	}
	if fraction == "" {
		return whole
	}
	return whole + point + fraction
}

// reword corrects a number word.
func reword(term locate.Term, t target, kind claim.Kind) correction {
	nearest := math.Round(t.want)
	if kind == claim.Rounded {
		t.Allowed = compare.Rounding(fmt.Sprint(math.Abs(nearest)), number.Ratio(1, 2), number.Float(t.want))
	}
	words := locate.InWords(int(math.Min(math.Abs(nearest), 100)))
	if nearest == 0 && term.Word.Value > 9 {
		return correction{text: words, unfixed: allDigitsLost}
	}
	if words == "" || term.Word.Value >= 100 && term.From > 0 && term.Passage.Tokens[term.From-1].Key == "a" || !t.accepts(number.Float(nearest)) {
		return correction{unfixed: "the value has no short form in words"}
	}
	if nearest < 0 {
		words = "minus " + words
	}
	mark := term.Passage.Mark(term.From, term.To)
	if unicode.IsUpper(rune(mark.Span.Text[mark.From])) {
		words = wording.Capital(words)
	}
	if tokens := term.Passage.Tokens; tokens[term.From].Span != tokens[term.To-1].Span {
		return correction{text: words, unfixed: "its words are marked up apart"}
	}
	return correction{text: words, edit: &manuscript.Edit{Span: mark.Span, From: mark.From, To: mark.To, New: words}}
}
