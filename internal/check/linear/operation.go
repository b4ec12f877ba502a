package linear

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// An operation is one row operation, as a label names it.
type operation struct {
	label    label
	from, to int
	line     int // the row beside which it stands, or -1

	target int // the row that it replaces, or -1 if it does not say
	swap   int // the row that changes places with target, or -1
	sum    []tex.Token
}

func (o operation) text() string { return o.label.Brief(o.from, o.to) }

var numerals = []string{"I", "II", "III", "IV", "V"}

// rowAt reads the name of a row at tokens[i], such as R_2, r2, "row 2" or II. It counts from 0, and end is i if there is none.
func rowAt(tokens []tex.Token, i int) (row, end int) {
	if i >= len(tokens) || tokens[i].Kind != tex.Letter && tokens[i].Kind != tex.Word {
		return 0, i
	}
	if key := tokens[i].Key; !slices.Contains([]string{"R", "r", "ρ", "L", "Z", "F", "row", "Row"}, key) {
		for end = i + 1; end < len(tokens) && tokens[i].Kind == tex.Letter && (tokens[end].Key == "I" || tokens[end].Key == "V") && end < i+3; {
			end++
		}
		if row = slices.Index(numerals, tex.Spelling(tokens[i:end])); row < 0 {
			return 0, i
		}
		return row, end
	}
	end = i + 1
	skip := func(test func(*tex.Token) bool) bool {
		found := end < len(tokens) && test(&tokens[end])
		if found {
			end++
		}
		return found
	}
	isPrime := func(t *tex.Token) bool { return t.Is("'") }
	skip(isPrime)
	skip(func(t *tex.Token) bool { return t.Is("_") })
	braced := skip(func(t *tex.Token) bool { return t.Kind == tex.Open })
	if !skip((*tex.Token).IsInteger) {
		return 0, i
	}
	row, _ = strconv.Atoi(tokens[end-1].Key)
	if braced && !skip(func(t *tex.Token) bool { return t.Kind == tex.Close }) || row < 1 {
		return 0, i
	}
	skip(isPrime)
	return row - 1, end
}

// onlyRow returns the row that tokens name, or -1 if they are anything more.
func onlyRow(tokens []tex.Token) int {
	if row, end := rowAt(tokens, 0); end > 0 && end == len(tokens) {
		return row
	}
	return -1
}

// operations reads the labels of a step on a matrix with so many rows. It returns nil unless it understands them all.
func operations(labels []label, rows int) (all []operation) {
	if len(labels) > maxRows {
		return nil
	}
	for _, l := range labels {
		lines := 1
		for i, t := range l.Tokens {
			if t.Kind == tex.Newline && i < len(l.Tokens)-1 {
				lines++
			}
		}
		line, start := 0, 0
		for i := 0; i <= len(l.Tokens); i++ {
			if i < len(l.Tokens) && !partsOperations(l.Tokens, i) {
				continue
			}
			o := operation{label: l, from: start, to: i, line: -1, target: -1, swap: -1}
			if l.isColumn && lines == rows {
				o.line = line
			}
			if o.trim(); o.from < o.to {
				if !o.read() || o.target >= rows || o.swap >= rows {
					return nil
				}
				all = append(all, o)
			}
			if start = i + 1; i < len(l.Tokens) && l.Tokens[i].Kind == tex.Newline {
				line++
			}
		}
	}
	return all
}

func partsOperations(tokens []tex.Token, i int) bool {
	switch t := &tokens[i]; t.Key {
	case "and":
		return !slices.ContainsFunc(tokens[max(0, i-5):i], isSwapWord)
	case ",", ";", "then", `\substack`, `\atop`:
		return true
	default:
		return t.Kind == tex.Newline || t.Kind == tex.Gap || t.Kind == tex.Begin || t.Kind == tex.End
	}
}

func isSwapWord(t tex.Token) bool {
	return t.Kind == tex.Word && slices.Contains([]string{"swap", "interchange", "exchange", "switch"}, strings.ToLower(t.Key))
}

// trim takes off the brackets around an operation, and the braces of the label that holds it.
func (o *operation) trim() {
	for o.from < o.to {
		tokens := o.label.Tokens[o.from:o.to]
		first, last, partner := &tokens[0], len(tokens)-1, partners(tokens)
		switch {
		case last > 0 && int(partner[0]) == last:
			o.from, o.to = o.from+1, o.to-1
		case !first.Visible() && partner[0] == 0:
			o.from++
		case tokens[last].Kind == tex.Tab, tokens[last].Kind == tex.Close && !closes(partner, last):
			o.to--
		default:
			return
		}
	}
}

func closes(partner []int32, last int) bool {
	for i, distance := range partner[:last] {
		if i+int(distance) == last {
			return true
		}
	}
	return false
}

func (o *operation) read() bool {
	tokens := slices.DeleteFunc(slices.Clone(o.label.Tokens[o.from:o.to]), isTab)
	if isSwapWord(tokens[0]) {
		var rows []int
		for _, t := range tokens {
			if n, err := strconv.Atoi(t.Key); err == nil {
				rows = append(rows, n-1)
			}
		}
		if len(rows) != 2 || namesColumns(o.label) {
			return false
		}
		o.target, o.swap = rows[0], rows[1]
		return min(o.target, o.swap) >= 0
	}
	for i, t := range tokens {
		left, right := onlyRow(tokens[:i]), onlyRow(tokens[i+1:])
		switch t.Key {
		case "↔", "⇒", "⟷", "⇄", `\longleftrightarrow`, `\leftrightarrows`, `\rightleftarrows`, `\rightleftharpoons`, "←", "→", "↦", "=", ":=", "≔", ":", `\longleftarrow`, `\longmapsto`:
		default:
			continue
		}
		switch {
		case left >= 0 && right >= 0:
			o.target, o.swap = left, right
			return t.Key != "=" && t.Key != ":="
		case left >= 0:
			o.target, o.sum = left, tokens[i+1:]
		case right >= 0:
			o.target, o.sum = right, tokens[:i]
		}
		return len(o.sum) > 0
	}
	o.target, o.sum = o.line, tokens
	return true
}

// namesColumns recognises a label such as C_2 - C_1.
func namesColumns(l label) bool {
	for i, t := range l.Tokens {
		if strings.HasPrefix(strings.ToLower(t.Key), "col") || strings.Contains("CcK", t.Key) && t.Key != "" && i+1 < len(l.Tokens) && (l.Tokens[i+1].Is("_") || l.Tokens[i+1].IsInteger()) {
			return true
		}
	}
	return false
}

// weights returns the multiple of each row in the operation's sum.
func (o operation) weights(s setting, rows int) number.Array {
	var tokens []tex.Token
	s.symbols = map[string]number.Array{}
	for i := 0; i < len(o.sum); i++ {
		t := o.sum[i]
		if r, end := rowAt(o.sum, i); end > i {
			if r >= rows {
				number.Refuse("there is no such row")
			}
			t = tex.Token{Kind: tex.Letter, Key: string(rune('Ⅰ' + r))}
			s.symbols[t.Key], i = row(number.Identity(rows), r), end-1
		}
		tokens = append(tokens, t)
	}
	weights := s.evaluate(tokens, &tex.Side{To: len(tokens)}, eval.LeftToRight) // 1/3 R is a third of R
	if weights.Len() != rows {
		number.Refuse("it is no combination of rows")
	}
	return weights
}

// An outcome is what some operations make of a matrix.
type outcome struct {
	factor  number.Array // multiplies the matrix from the left
	product number.Array
	makers  []*operation // for each row, the last operation that changed it, or nil
	wrong   []int        // the entries in which the printed result differs
}

// isNear reports whether the printed result is right, or has one wrong entry in a row that was operated on, or in any.
func (o *outcome) isNear(inAnyRow bool) bool {
	return len(o.wrong) == 0 || len(o.wrong) == 1 && (inAnyRow || o.makers[o.wrong[0]/o.product.Shape().Cols] != nil)
}

// carryOut applies operations to a, all at once or in turn, whichever comes nearer to the printed result.
func carryOut(m *number.Meter, all []operation, s setting, a, printed number.Array) outcome {
	atOnce := apply(m, all, s, a, printed, false)
	if len(all) > 1 && atOnce.wrong != nil {
		if inTurn := apply(m, all, s, a, printed, true); len(inTurn.wrong) < len(atOnce.wrong) {
			return inTurn
		}
	}
	return atOnce
}

func apply(m *number.Meter, all []operation, s setting, a, printed number.Array, inTurn bool) outcome {
	n := a.Shape().Rows
	out := outcome{factor: number.Identity(n), makers: make([]*operation, n)}
	source := out.factor
	set := func(target int, weights number.Array, o *operation) {
		if differing(weights, row(number.Identity(n), target)) == nil {
			return
		}
		old, made := out.factor, m.Product(weights, source)
		out.makers[target], out.factor = o, number.Matrix(n, n, func(i, j int) number.Value {
			if i == target {
				return made.At(j)
			}
			return old.Cell(i, j)
		})
	}
	for i := range all {
		o := &all[i]
		if inTurn {
			source = out.factor
		}
		if o.swap >= 0 {
			// A column names a swap beside both of its rows.
			if before := out.makers[o.target]; before == nil || before.swap < 0 || before != out.makers[o.swap] {
				set(o.target, row(number.Identity(n), o.swap), o)
				set(o.swap, row(number.Identity(n), o.target), o)
			}
			continue
		}
		weights, target := o.weights(s, n), o.target
		if target < 0 {
			target = likeliestTarget(weights, m.Product(m.Product(weights, source), a), a, printed)
		}
		set(target, weights, o)
	}
	out.product = m.Product(out.factor, a)
	out.wrong = differing(out.product, printed)
	return out
}

// likeliestTarget tells which row a sum such as -2R₁ + R₂ replaces: one that has changed, and is most like the sum.
func likeliestTarget(weights, sum, before, after number.Array) (target int) {
	best := math.MinInt
	for i := range weights.Len() {
		score := -2 * len(differing(sum, row(after, i)))
		if differing(row(before, i), row(after, i)) == nil {
			score -= 2 * maxCols
		}
		if agree(weights.At(i), number.Int(1)) {
			score++
		}
		if !weights.At(i).IsZero() && score > best {
			target, best = i, score
		}
	}
	return target
}
