package outputs

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
)

// A mention is a number in the prose, with what the words around it say of it.
type mention struct {
	passage  *passage.Passage
	from, to int // its tokens, with any sign and scale
	numeral  int // the token of its digits
	sentence int // the token that starts its sentence
	cell     *cell

	x, unit float64 // its value, and that of its last digit: 0.57 and 0.01 for 57%
	written float64 // its digits alone: 57 for 57%
	digits  int     // significant ones
	whole   bool    // it has no point, exponent or scale
	percent bool

	qualifier
	previous, next *mention // in its passage, single digits apart
	partner        *mention // the other end of its range
	copied         bool     // see asCopied
	worked         bool     // it is the result of arithmetic that the text spells out

	nearbyNames map[string]bool // set when first needed
	byChance    bool            // an output gives it, though not the value that its sentence names

	// What finds it in an earlier version; set when first needed.
	words map[string]bool
	typed string
}

// A qualifier is a word such as "about" or "over" before a number.
type qualifier struct {
	word   string
	side   int  // 1 if the true value is greater, -1 if it is less
	close  bool // the true value is near
	strict bool // a value on the other side contradicts it, however near
}

var qualifiers = []struct {
	qualifier
	phrases string
}{
	{qualifier{side: 1, close: true, strict: true}, "just over,just above,a little over,a bit over,slightly over,slightly above,slightly more than,a little more than,a bit more than"},
	{qualifier{side: -1, close: true, strict: true}, "just under,just below,just short of,a little under,a bit under,slightly under,slightly below,slightly less than,a little less than,a bit less than"},
	{qualifier{side: -1, strict: true}, "no more than,not more than,no greater than,no higher than,not exceed"},
	{qualifier{side: 1, strict: true}, "no less than,not less than,no fewer than,no lower than"},
	{qualifier{side: 1, strict: true}, "over,above,more than,greater than,higher than,larger than,bigger than,at least,exceeds,exceed,exceeding,in excess of,upwards of,>,≥,>="},
	{qualifier{side: -1, strict: true}, "under,below,less than,fewer than,lower than,smaller than,at most,within,<,≤,<="},
	{qualifier{side: -1}, "up to"},
	{qualifier{side: -1, close: true}, "almost,nearly,not quite"},
	{qualifier{close: true}, "about,around,roughly,approximately,approx .,close to,near,some,circa,≈,~,∼"},
}

// mentions returns the plainly written numbers of a passage.
func mentions(p *passage.Passage) (found []*mention) {
	p.Parse()
	t, env := tokens(p.Tokens), eval.Env{Tokens: p.Tokens}
	sentence, scanned := 0, 0
	for _, chain := range p.Chains {
		worked := slices.ContainsFunc(chain, func(side *tex.Side) bool {
			_, plain := env.Plain(side.Root)
			return !plain && side.Root.Op != tex.Opaque && !side.Root.HasVariable() && len(entries(side)) == 1
		})
		for _, side := range chain {
			for _, node := range entries(side) {
				plain, ok := env.Plain(node)
				if !ok || plain.Unending || !t[plain.Token].IsQuantity() || p.Exemption(plain.Token) != "" {
					continue
				}
				evaluated, err := env.Evaluate(node)
				if err != nil {
					continue
				}
				for ; scanned < node.From; scanned++ {
					if t.endsSentence(scanned) {
						sentence = scanned + 1
					}
				}
				m := &mention{passage: p, from: node.From, to: node.To, numeral: plain.Token, sentence: sentence, worked: worked,
					x: evaluated.At(0).Float(), unit: plain.Unit.Float(), digits: significantDigits(t[plain.Token].Key), qualifier: t.qualifier(node.From)}
				scale := plain.Scale.Float()
				m.written, m.percent, m.whole = m.x/scale, scale == 0.01 && plain.Power == nil, scale == 1 && t[plain.Token].IsInteger()
				found = append(found, m)
			}
		}
	}
	for i, m := range found {
		if i > 0 && found[i-1].partner == nil {
			t.joinRange(found[i-1], m)
		}
	}
	found = slices.DeleteFunc(found, func(m *mention) bool { return m.x == 0 })
	var previous *mention
	for _, m := range found {
		if m.isSingleDigit() {
			continue
		}
		if m.previous = previous; previous != nil {
			previous.next = m
		}
		previous = m
	}
	return found
}

// entries returns the parts of a side that may each be one number: those of a list, or of 0.5 ± 0.1.
func entries(side *tex.Side) []*tex.Node {
	if sum := side.Root.Bare(); sum.Op == tex.Sum && len(sum.Args) == 2 {
		if margin := sum.Args[1]; margin.Op == tex.Product && margin.Args[0].Name == tex.EitherSign {
			return []*tex.Node{sum.Args[0], margin.Args[1]}
		}
	}
	return side.Root.Entries()
}

func (t tokens) endsSentence(i int) bool {
	return t[i].IsOneOf(".?!") && t.at(i+1).Spaced && t.at(i+1).Kind != tex.Number || t[i].Kind == tex.Tab
}

// phrase returns the visible tokens from up to to in lower case, with a space on each side of each.
func (t tokens) phrase(from, to int) string {
	var b strings.Builder
	for i := max(from, 0); i < min(to, len(t)); i++ {
		if t[i].Visible() {
			b.WriteString(" " + strings.ToLower(t[i].Key))
		}
	}
	return b.String() + " "
}

func (t tokens) qualifier(number int) qualifier {
	before := t.phrase(number-5, number)
	for _, q := range qualifiers {
		for phrase := range strings.SplitSeq(q.phrases, ",") {
			if rest, ok := strings.CutSuffix(before, phrase+" "); ok && strings.HasSuffix(rest, " ") {
				q.word = phrase
				return q.qualifier
			}
		}
	}
	return qualifier{}
}

// joinRange pairs the ends of "85 to 87%", "85–87%" and "between 85% and 87%", but not those of "rose from 85 to 87%".
func (t tokens) joinRange(low, high *mention) {
	switch joint := strings.TrimSpace(t.phrase(low.to, high.from)); {
	case joint == "and" && strings.Contains(t.phrase(low.from-2, low.from), " between "):
	case joint == "to", joint == "or", joint == "-", joint == "- -", joint == "–":
	default:
		return
	}
	if high.percent && !low.percent {
		low.x, low.unit, low.percent, low.whole = low.x/100, low.unit/100, true, false
	}
	if low.x < high.x && !(low.before().EndsWith(fromWord) && low.before().Has(changeWords)) {
		low.partner, high.partner = high, low
	}
}

func (m *mention) tokens() tokens { return m.passage.Tokens }

func (m *mention) isSingleDigit() bool { return m.whole && m.digits == 1 }

// offset returns where the numeral stands in its document.
func (m *mention) offset() int {
	t := m.tokens()[m.numeral]
	return m.passage.Spans[t.Span].Origin(int(t.From), int(t.To)).Start
}

// printed returns the number as the prose has it, with its qualifier.
func (m *mention) printed() string {
	text := m.passage.Brief(m.from, m.to)
	if m.side != 0 {
		return m.word + " " + text
	}
	return text
}

// sentenceReach bounds how many tokens of its sentence count as a number's context, on each side.
const sentenceReach = 25

// context returns the tokens of the number's sentence.
func (m *mention) context() (from, to int) {
	t := m.tokens()
	for to = m.to; to < min(len(t), m.to+sentenceReach) && !t.endsSentence(to); to++ {
	}
	return max(m.sentence, m.from-sentenceReach), to
}

func (m *mention) before() scope.Phrasing {
	from, _ := m.context()
	return scope.Phrasing(m.tokens().phrase(from, m.from))
}

func (m *mention) after() scope.Phrasing {
	_, to := m.context()
	return scope.Phrasing(m.tokens().phrase(m.to, to))
}

var (
	statingWords = scope.PhrasesOf("is, was, are, were, =, ≈, about, approximately, roughly, around, of, :")
	sizeWords    = scope.PhrasesOf(`decreas*, declin*, drop*, fall*, fell, reduc*, lower*, less, fewer, smaller, shorter, below, down, lose*, loss*, lost,
		negativ*, absolute, magnitude, size, differ*, gap, error*, mse, rmse, mae, cost*, deficit, off, away`)
	levelWords    = scope.PhrasesOf("confidence, credible, ci, cis, interval*, prediction, significance, level, hdi, hpd*, quantile*, percentile*, threshold, cutoff, pointwise")
	supposedWords = scope.PhrasesOf("suppose, assum*, imagine, what if, say, exercise")
	yearWords     = scope.PhrasesOf("in, from, to, through, until, since, before, after, between, and, year, –")
	fromWord      = scope.PhrasesOf("from")
	changeWords   = scope.PhrasesOf("increas*, rise*, rising, rose, rais*, improv*, grow*, grew, climb*, jump*, chang*, went, up, mov*")
	timeUnits     = scope.PhrasesOf("s, ms, µs, sec*, millisecond*, microsecond*, min*, hour*, times, x")
)

// mayOmitSign reports whether the number may stand for the size of a negative value, as in "falls by 0.16".
func (m *mention) mayOmitSign() bool {
	return m.x > 0 && (!m.before().EndsWith(statingWords) || m.before().Has(sizeWords) || m.after().Has(sizeWords))
}

// isSetting reports whether the author chose the number, as in "a 95% interval", or it may be a year.
func (m *mention) isSetting() bool {
	return m.percent && m.unit == 0.01 && m.after().StartsWith(levelWords) ||
		m.whole && 1900 <= m.x && m.x <= 2050 && m.before().EndsWith(yearWords)
}
