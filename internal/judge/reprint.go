package judge

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/eval"
	"github.com/reckon/reckon/internal/locate"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/tex"
)

// A correction is what a wrong number should say.
type correction struct {
	text    string // the whole entry; empty if it cannot be written in the same form
	edit    *manuscript.Edit
	unfixed string // why there is no edit
	rounds  bool   // the claim is exact, and the text has its value rounded
}

// shortForm is the most significant digits that an exact value may newly take.
const shortForm = 6

// reprint writes the computed value in the precision and form of the printed one.
func reprint(p *printed, t target, kind claim.Kind) correction {
	if !isFinite(t.want) {
		return correction{unfixed: "the computed value is not a finite number"}
	}
	if t.wantsZero() {
		t.want = 0
	}
	if p.term.Word != nil {
		return reword(p.term, t)
	}
	passage, f := p.term.Passage, p.figure
	token := &passage.Tokens[f.Token]
	typed := passage.Source(f.Token, f.Token+1)
	mantissa, _, scientific := strings.Cut(token.Key, "e")
	_, fraction, _ := strings.Cut(mantissa, ".")
	value, decimals, format := t.want/f.Scale.Float, len(fraction), byte('f')
	if scientific {
		format = 'e'
	}
	write := func() string { return strconv.FormatFloat(math.Abs(eval.Round(value, 15)), format, decimals, 64) }
	holds := func() bool {
		x, _ := strconv.ParseFloat(write(), 64)
		return scientific && kind == claim.Rounded || t.admits(eval.Real(math.Copysign(x, value)*f.Scale.Float))
	}
	for exact := kind == claim.Exact || kind == claim.Input; !holds(); decimals++ {
		if t.cap /= 10; !exact || significant(write()) >= max(shortForm, significant(mantissa)) || decimals > 30 {
			return correction{
				unfixed: "the value has no short form at this precision",
				rounds:  exact && math.Abs(p.value.Float-t.want) <= f.Half.Float,
			}
		}
	}
	digits := inFormOf(typed, write())
	negative := value < 0 && strings.Trim(digits, "0.") != ""
	right := correction{rounds: kind == claim.Exact && math.Abs(p.value.Float-t.want) <= f.Half.Float}

	from, before := f.Token, passage.Source(p.term.From, f.Token)
	signChanges := negative != (f.Sign >= 0)
	switch {
	case !signChanges:
	case f.Sign >= 0 && f.Sign != f.Token-1 || passage.Tokens[max(f.Token-1, 0)].IsOneOf("+$") || p.term.Operand && !standsAlone(p.term):
		return correction{unfixed: "its sign changes, which may change the text around it"}
	case negative:
		digits = "-" + digits
	default:
		from, before = f.Sign, passage.Source(p.term.From, f.Sign)
	}
	right.text = before + digits + passage.Source(f.Token+1, p.term.To)
	mark := passage.Mark(from, f.Token+1)
	if mark.Span.Kind != manuscript.Prose && len(digits) > 1 && isBareArgument(passage.Tokens, f.Token) {
		digits = "{" + digits + "}"
	}
	if passage.Tokens[from].Span != token.Span {
		right.unfixed = "its sign and digits are marked up apart"
	} else {
		right.edit = &manuscript.Edit{Span: mark.Span, From: mark.From, To: mark.To, New: digits}
	}
	return right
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
func reword(term locate.Term, t target) correction {
	nearest := math.Round(t.want)
	words := locate.InWords(int(math.Min(math.Abs(nearest), 100)))
	if words == "" || !t.admits(eval.Real(nearest)) {
		return correction{unfixed: "the value has no short form in words"}
	}
	if nearest < 0 {
		words = "minus " + words
	}
	mark := term.Passage.Mark(term.From, term.To)
	if unicode.IsUpper(rune(mark.Span.Text[mark.From])) {
		words = strings.ToUpper(words[:1]) + words[1:]
	}
	if tokens := term.Passage.Tokens; tokens[term.From].Span != tokens[term.To-1].Span {
		return correction{text: words, unfixed: "its words are marked up apart"}
	}
	return correction{text: words, edit: &manuscript.Edit{Span: mark.Span, From: mark.From, To: mark.To, New: words}}
}

// A proposal is one claim's correction of one number.
type proposal struct {
	number, finding int
	text            string
	source          claim.Source
}

// settleDisputes withdraws the fix of a number on which two claims disagree,
// and keeps one finding where they agree.
func (a *account) settleDisputes() {
	first := map[int]proposal{}
	dispute := func(finding int, other claim.Source) {
		f := &a.findings[finding]
		f.Fix, f.Unfixed = nil, "two claims disagree about it"
		f.Details = append(f.Details, "the claim at "+other.String()+" gives another value")
	}
	for _, p := range a.fixes {
		earlier, seen := first[p.number]
		switch agreed := a.entries[p.number].agreed; {
		case seen && earlier.text == p.text:
			a.findings[p.finding].Cause = ""
		case seen:
			dispute(earlier.finding, p.source)
			dispute(p.finding, earlier.source)
		case agreed.Line > 0:
			dispute(p.finding, agreed)
			fallthrough
		default:
			first[p.number] = p
		}
	}
	a.findings = slices.DeleteFunc(a.findings, func(f result.Finding) bool { return f.Cause == "" })
}
