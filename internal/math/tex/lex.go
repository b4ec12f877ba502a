package tex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A lexer appends the tokens of one source. This file has what prose and
// formulas share; lexmath.go has commands and braces.
type lexer struct {
	source string
	pos    int
	span   int32
	tokens []Token
	spaced bool
	latex  bool
	group          // the innermost open group
	outer  []group // those around it
}

// LexProse appends the tokens of running text.
func LexProse(tokens []Token, source string, span int32) []Token {
	l := lexer{source: source, span: span, tokens: tokens, group: group{text: true}}
	l.run()
	return l.tokens
}

// LexMath appends the tokens of a LaTeX formula. Spacing, sizes, colours and
// braces that change nothing for a reader leave no token.
func LexMath(tokens []Token, source string, span int32) []Token {
	l := lexer{source: source, span: span, tokens: tokens, latex: true}
	l.run()
	isDropped := func(t Token) bool { return t.Kind == dropped }
	kept := slices.DeleteFunc(l.tokens[len(tokens):], isDropped)
	italicUnits(kept, source)
	kept = slices.DeleteFunc(kept, isDropped)
	return l.tokens[:len(tokens)+len(kept)]
}

func (l *lexer) run() {
	for l.pos < len(l.source) {
		switch c := l.source[l.pos]; {
		case c <= ' ':
			l.pos++
			l.spaced = true
		case isLetter(c):
			l.letters()
		case startsNumeral(l.source, l.pos, !l.text):
			l.numeral()
		case l.latex && l.markup(c):
		default:
			l.other()
		}
	}
}

// emit appends a token that ends at end, and fills one awaited argument.
func (l *lexer) emit(kind Kind, key string, end int) *Token {
	t := Token{Key: key, From: int32(l.pos), To: int32(end), Span: l.span, Kind: kind, Spaced: l.spaced}
	if kind == Number {
		t.Role = max(l.role, l.argumentRole)
	}
	l.tokens = append(l.tokens, t)
	l.pos, l.spaced = end, false
	if l.awaited = max(l.awaited-1, 0); l.awaited == 0 {
		l.argumentRole = Quantity
	}
	return &l.tokens[len(l.tokens)-1]
}

// back returns the n-th last token of this source, or a blank one.
func (l *lexer) back(n int) *Token {
	if i := len(l.tokens) - n; i >= 0 && l.tokens[i].Span == l.span {
		return &l.tokens[i]
	}
	return &blank
}

var blank = Token{Kind: dropped, Spaced: true}

func (l *lexer) numeral() {
	if l.awaited > 0 { // \frac34 and x^23 take one digit at a time
		l.emit(Number, l.source[l.pos:l.pos+1], l.pos+1)
		return
	}
	end, key, role := scanNumeral(l.source, l.pos, l.latex)
	if !l.text && role == Quantity && at(l.source, end) == '.' && !strings.ContainsAny(key, ".e") {
		// A formula prints no spaces, so 0. 75 is one numeral.
		if digits := skipSpace(l.source, end+1); isDigit(at(l.source, digits)) && !strings.Contains(l.source[end:digits], "\n") {
			end = skipDigits(l.source, digits)
			key += "." + l.source[digits:end]
		}
	}
	if l.text && !l.spaced && l.endsName() {
		role = Name
	}
	t := l.emit(Number, key, end)
	t.Role = max(t.Role, role)
}

// endsName reports whether a numeral here would finish a name: N24, x_1, UTF-8.
func (l *lexer) endsName() bool {
	last := l.back(1)
	if int(last.To) != l.pos {
		return false
	}
	if last.IsOneOf("-_") && !last.Spaced {
		word := l.back(2)
		return word.Kind == Word && (last.Key == "_" || len(word.Key) > 1 && word.Key == strings.ToUpper(word.Key))
	}
	return last.Kind == Word && !currencyCodes.Has(last)
}

var currencyCodes = Words("usd eur gbp chf rs")

func (l *lexer) letters() {
	first, size := utf8.DecodeRuneInString(l.source[l.pos:])
	end := l.pos + size
	if !l.text || l.awaited > 0 {
		l.emit(Letter, l.source[l.pos:end], end)
		return
	}
	for end < len(l.source) {
		if c := l.source[end]; isLetter(c) {
			end++
		} else if r, n := utf8.DecodeRuneInString(l.source[end:]); c >= utf8.RuneSelf && continuesWord(r) && continuesWord(first) {
			end += n
		} else {
			break
		}
	}
	word := l.source[l.pos:end]
	switch {
	case word == "per" && endOfCent(l.source, end) > end:
		l.emit(Word, "percent", endOfCent(l.source, end))
	case (word == "x" || word == "X") && l.betweenOperands(end):
		l.emit(Sign, "×", end)
	case (l.upright || at(l.source, end) == '(') && functions[word] != "":
		l.emit(Function, functions[word], end)
	case word == "π" || l.upright && end == l.pos+size && l.isUprightSymbol(word, end):
		l.emit(Letter, word, end)
	default:
		l.emit(Word, word, end)
	}
}

// endOfCent returns the end of the "cent" that makes "per cent" of the "per" before s[i], or i.
func endOfCent(s string, i int) int {
	rest := strings.TrimLeft(s[i:], " \t\r\n-~\u00a0")
	if after, found := strings.CutPrefix(rest, "cent"); found && !isLetter(at(after, 0)) {
		return len(s) - len(after)
	}
	return i
}

// isUprightSymbol tells the letter of \mathrm{d} or \mathrm{T} from a unit, as in 5\,\mathrm{m} or \mathrm{m/s}.
func (l *lexer) isUprightSymbol(letter string, end int) bool {
	before := l.back(2)
	isAmount := before.IsQuantity() || before.Is("°") || before.Kind == Word || before.Kind == Close && (l.back(3).Is("°") || l.back(3).IsQuantity())
	return l.opener == len(l.tokens)-1 && at(l.source, end) == '}' && (!isAmount || strings.Contains("deij", letter))
}

// continuesWord is false for scripts without spaces, where each character is a word.
func continuesWord(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsMark(r)) && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

// betweenOperands reports whether the letter that ends at end stands as in "28 x 28" or "28x28".
func (l *lexer) betweenOperands(end int) bool {
	rest := strings.TrimLeftFunc(l.source[end:], unicode.IsSpace)
	spaced := len(rest) < len(l.source)-end
	last := l.back(1)
	if rest == "" || last.Key == "0" && !spaced || spaced != l.spaced || !last.IsQuantity() && !last.IsOneOf(")%!") {
		return false
	}
	return startsNumeral(rest, 0, false) || spaced && (rest[0] == '(' || strings.IndexByte("-$", rest[0]) >= 0 && isDigit(at(rest, 1)))
}

func (l *lexer) other() {
	r, size := utf8.DecodeRuneInString(l.source[l.pos:])
	end := l.pos + size
	switch rest := l.source[l.pos:]; {
	case r >= utf8.RuneSelf && l.unicode(r, end):
	case strings.HasPrefix(rest, "..."):
		l.emit(Sign, "…", l.pos+3)
	case strings.HasPrefix(rest, "**") && l.back(1).Kind == Number && isDigit(at(rest, 2)):
		l.emit(Sign, "^", l.pos+2)
	case strings.HasPrefix(rest, "||"):
		l.emit(Sign, "‖", l.pos+2)
	case at(rest, 1) == '=' && strings.ContainsRune("<>:~=", r), strings.HasPrefix(rest, "=>"), strings.HasPrefix(rest, "->"),
		strings.HasPrefix(rest, "!=") && (l.spaced || l.back(1).Kind == Word):
		l.emit(Relation, rest[:2], l.pos+2)
	default:
		kind, key := signKey(r, l.source[l.pos:end])
		l.emit(kind, key, end).Minus = r == '−'
	}
}

const superscriptDigits = "⁰¹²³⁴⁵⁶⁷⁸⁹"

// unicode reads what starts with a character beyond ASCII, other than a sign.
func (l *lexer) unicode(r rune, end int) bool {
	switch {
	case unicode.IsSpace(r):
		l.pos, l.spaced = end, true
	case unicode.Is(unicode.Cf, r):
		l.pos = end
	case r == 'ᵀ':
		l.emit(Sign, "^", l.pos)
		l.emit(Letter, "T", end)
	case unicode.IsLetter(r):
		l.letters()
	case vulgarFractions[r] != "":
		l.emit(Number, vulgarFractions[r], end)
	case r == '⁻' || strings.ContainsRune(superscriptDigits, r):
		l.superscript()
	default:
		return false
	}
	return true
}

// superscript reads 10⁻⁴ as 10^{-4}.
func (l *lexer) superscript() {
	onWord := l.back(1).Kind == Word || l.back(1).IsOneOf(".,")
	l.emit(Sign, "^", l.pos)
	l.emit(Open, "", l.pos)
	if strings.HasPrefix(l.source[l.pos:], "⁻") {
		l.emit(Sign, "-", l.pos+len("⁻"))
	}
	digits, end := []rune(superscriptDigits), l.pos
	var key []byte
	for _, r := range l.source[l.pos:] {
		digit := slices.Index(digits, r)
		if digit < 0 {
			break
		}
		key, end = append(key, '0'+byte(digit)), end+utf8.RuneLen(r)
	}
	if len(key) > 0 {
		if t := l.emit(Number, string(key), end); onWord {
			t.Role = Name // m², or a footnote's mark
		}
	}
	l.emit(Close, "", l.pos)
}
