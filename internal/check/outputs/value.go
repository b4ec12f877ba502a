package outputs

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/math/tex"
)

// A value is a number in an output.
type value struct {
	x       float64 // as it is written: 57.6 for 57.6%
	half    float64 // half a unit of its last digit
	digits  int     // significant ones
	text    string
	whole   bool // it is written with no point or exponent
	percent bool

	// With its place among the values, these find it again in another run.
	row    string // the words and any row number of its line
	label  string // the last word before it on its line
	column string // the name above it
}

// readValues returns the results in the text of an output.
func readValues(text string) (values []value) {
	var rows [][]value
	var head header
	for line := range strings.Lines(withoutEscapes(text)) {
		line = strings.TrimRight(line, "\r\n")
		line = line[strings.LastIndexAny(line, "\r\b")+1:] // what was written over is gone
		if isChatter(line) {
			continue
		}
		if row := readLine(line, head); len(row) > 0 {
			rows = append(rows, row)
		} else if len(strings.Fields(line)) > 1 && letters(line) != "" && len(line) <= widestTable {
			head = header(line)
		}
	}
	numbered := 0
	for _, row := range rows {
		if startsWithRowNumber(row) {
			numbered++
		}
	}
	for _, row := range rows {
		if startsWithRowNumber(row) && (numbered > 1 || row[0].x == 0) {
			for i := range row[1:] {
				row[i+1].row += " " + row[0].text
			}
			row = row[1:]
		}
		values = append(values, row...)
	}
	return values
}

// widestTable is the length of the longest line that may be a table's.
const widestTable = 500

// lineStart is the label of a value that nothing comes before.
const lineStart = "^"

func startsWithRowNumber(row []value) bool {
	return len(row) > 1 && row[0].whole && row[0].label == lineStart
}

var (
	escapeCodes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("\x1b\\[[0-9;?]*[A-Za-z]") })
	// numpy writes 1.e-05, and Julia 1.5f-3.
	oddExponents = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d)(?:\.e|(\.\d+)f)([-+]?\d)`) })
)

func withoutEscapes(text string) string {
	if !strings.Contains(text, "\x1b") {
		return text
	}
	return escapeCodes().ReplaceAllString(text, "")
}

// wrappers come and go between versions of a library, as in np.float64(0.5).
var wrappers = tex.Words(`np float int array tensor dtype`)

// notNumbers hold a value's place.
var notNumbers = tex.Words(`nan na inf`)

func readLine(line string, head header) (values []value) {
	if strings.Contains(line, ".e") || strings.Contains(line, "f0") || strings.Contains(line, "f-") {
		line = oddExponents().ReplaceAllString(line, "${1}${2}e${3}")
	}
	t := tokens(tex.LexProse(nil, line, 0))
	var words []string
	label := lineStart
	for i := range t {
		if t[i].Kind == tex.Word && !wrappers.Has(&t[i]) && !notNumbers.Has(&t[i]) {
			word := strings.ToLower(t[i].Key)
			if !t.touches(i) || !t.at(i-1).Is("-") || t.at(i-2).Kind != tex.Word { // R-squared is one word
				label = ""
			}
			label, words = label+word, append(words, word)
		} else if t[i].Role == tex.Name && !wrappers.Has(t.at(i-1)) { // Lag1
			words = append(words, t[i].Key)
		}
		if v, ok := t.value(i, line); ok {
			if v.label = label; head != "" && len(line) <= widestTable {
				v.column = head.over(line, int(t[i].From), int(t[i].To))
			}
			values = append(values, v)
		}
		if label == lineStart {
			label = ""
		}
	}
	row := strings.Join(words, " ")
	for i := range values {
		values[i].row = row
	}
	return values
}

// tokens are those of a line or a passage.
type tokens []tex.Token

var noToken = tex.Token{Kind: tex.Gap, Spaced: true}

func (t tokens) at(i int) *tex.Token {
	if i < 0 || i >= len(t) {
		return &noToken
	}
	return &t[i]
}

// touches reports whether token i follows the one before it with no space.
func (t tokens) touches(i int) bool { return i > 0 && !t.at(i).Spaced }

// value returns the result at token i of a line, if there is one.
func (t tokens) value(i int, line string) (v value, ok bool) {
	if notNumbers.Has(&t[i]) {
		return value{x: math.NaN(), text: t[i].Key}, true
	}
	if !t[i].IsQuantity() {
		return v, false
	}
	x, err := strconv.ParseFloat(t[i].Key, 64)
	if err != nil || t.isPartOfSomething(i) {
		return v, false
	}
	mantissa, exponent, _ := strings.Cut(t[i].Key, "e")
	_, fraction, _ := strings.Cut(mantissa, ".")
	power, _ := strconv.Atoi(exponent)
	v = value{x: x, half: math.Pow10(power-len(fraction)) / 2, digits: significantDigits(t[i].Key), whole: t[i].IsInteger(), text: line[t[i].From:t[i].To]}
	if t.at(i-1).Is("-") && t.touches(i) && !(t.touches(i-1) && t.at(i-2).Kind == tex.Number) {
		v.x, v.text = -v.x, "-"+v.text
	}
	if t.at(i + 1).Is("%") {
		v.percent, v.text = true, v.text+"%"
	}
	isQuantileName := v.percent && v.whole && i == 0 && t.at(2).Kind != tex.Word && len(t) > 2 // "25%  3.5" in describe()
	return v, !isQuantileName
}

func significantDigits(key string) int {
	mantissa, _, _ := strings.Cut(key, "e")
	return len(strings.TrimLeft(strings.Replace(mantissa, ".", "", 1), "0"))
}

// isPartOfSomething recognises a numeral in a date, a time of day, an address, a size or a position.
func (t tokens) isPartOfSomething(i int) bool {
	before, after := t.at(i-1), t.at(i+1)
	switch {
	case !t[i].IsInteger():
		return before.Is("<") && t.touches(i) // R's <2e-16
	case before.IsOneOf(":-/") && t.touches(i) && t.touches(i-1) && t.at(i-2).Kind == tex.Number,
		after.IsOneOf(":-/") && t.touches(i+1) && t.touches(i+2) && t.at(i+2).Kind == tex.Number:
		return true
	case t.touches(i+1) && (after.Kind == tex.Word || after.Is("-") && t.at(i+2).Key == "element"):
		return true // 0x7f3a, 1st, 3-element Vector
	}
	// R's [1], [2,] and [,3]; Python's [3] is a list, and stands alone.
	return (before.Is("[") || before.Is(",") && t.at(i-2).Is("[")) && (after.Is("]") || after.Is(",") && t.at(i+2).Is("]")) && len(t) > 3 &&
		!slices.ContainsFunc(t[:i], func(t tex.Token) bool { return t.Kind == tex.Word })
}
