package linear

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// A term is one expression of a passage, which is parsed when first needed.
type term struct {
	tex.Side
	text    *passage.Passage
	partner []int32

	isCut bool
	cells []*tex.Side // row by row, if it is a matrix that is written out; nil for an empty cell
	cols  int
}

// A group is terms that the text equates.
type group []*term

// written returns the terms of the group that write out a matrix or a vector.
func (g group) written() group {
	return slices.DeleteFunc(slices.Clone(g), func(t *term) bool {
		return !slices.ContainsFunc(t.tokens(), func(t tex.Token) bool { return t.Kind == tex.Begin })
	})
}

func (t *term) tokens() []tex.Token { return t.text.Tokens[t.From:t.To] }

func (t *term) brief() string { return t.text.Brief(t.From, t.To) }

func (t *term) root() *tex.Node {
	t.Parse(t.text.Tokens)
	return t.Root.Bare()
}

// part returns some tokens of the term as a term.
func (t *term) part(from, to int) *term {
	return &term{text: t.text, partner: t.partner, Side: tex.Side{From: from, To: to, Relation: -1}}
}

// name returns the symbol that the term is, or "".
func (t *term) name() string {
	if t.To-t.From < 16 && t.root().Op == tex.Symbol {
		return t.root().Name
	}
	return ""
}

// grid cuts a matrix into its cells, or [A | b] into its blocks, and reports whether the term is either.
// Unlike the parser, it takes empty cells, and the ways in which books draw the bar of an augmented matrix.
func (t *term) grid() bool {
	if t.isCut {
		return t.cells != nil
	}
	t.isCut = true
	tokens, from, to := t.text.Tokens, t.From, t.To
	enclosed := func() bool { return to-from > 2 && from+int(t.partner[from]) == to-1 }
	bracketed := tokens[from].IsOneOf("([") && enclosed()
	if bracketed {
		from, to = from+1, to-1
	}
	if key := tokens[from].Key; tokens[from].Kind == tex.Begin && enclosed() && !strings.HasPrefix(strings.ToLower(key), "v") {
		if from++; tokens[from].Is("[") && strings.Trim(tex.Spelling(tokens[from:from+int(t.partner[from])+1]), "[]lcr|") == "" {
			from += int(t.partner[from]) + 1
		}
		t.cut(from, to-1, func(t *tex.Token) bool { return t.Kind == tex.Tab })
	} else if bracketed {
		if t.cut(from, to, isBar); t.cols < 2 {
			t.cells = nil
		}
	}
	return t.cells != nil
}

func isLetter(t tex.Token) bool { return t.Kind == tex.Letter }

func isBar(t *tex.Token) bool {
	return t.IsOneOf("|:") || t.Key == `\mid` || t.Key == `\vline` || t.Key == `\vrule` || t.Key == `\aug`
}

func (t *term) cut(from, to int, parts func(*tex.Token) bool) {
	tokens := t.text.Tokens
	var cells, row []*tex.Side
	for i, start := from, from; i <= to; i++ {
		if i < to && !parts(&tokens[i]) && tokens[i].Kind != tex.Newline {
			i += int(t.partner[i])
			continue
		}
		switch {
		case i == start:
			row = append(row, nil)
		case tokens[start].Key == `\mathbf` && i-start <= 4 && tokens[t.text.VisibleBefore(i)].Kind == tex.Number && !slices.ContainsFunc(tokens[start:i], isLetter):
			row = append(row, &tex.Side{From: start + 1, To: i}) // a pivot in bold face
		case i > start+1 || !isBar(&tokens[start]):
			row = append(row, &tex.Side{From: start, To: i})
		}
		if start = i + 1; i < to && tokens[i].Kind != tex.Newline {
			continue
		}
		if len(row) > 1 || len(row) == 1 && row[0] != nil {
			if cells != nil && len(row) != t.cols {
				return
			}
			cells, t.cols = append(cells, row...), len(row)
		}
		row = nil
	}
	if len(cells) > 0 && t.cols <= maxCols && len(cells)/t.cols <= maxRows {
		t.cells = cells
	}
}

// entry returns the tokens of the i-th of count entries, or of the whole term if it does not write them out.
func (t *term) entry(i, count int) (from, to int, ok bool) {
	if t.grid() && len(t.cells) == count && t.cells[i] != nil {
		return t.cells[i].From, t.cells[i].To, true
	}
	if entries := t.root().WrittenEntries(count); entries != nil {
		return entries[i].From, entries[i].To, true
	}
	return t.From, t.To, false
}

// A setting says what the names in a term stand for, and notes those that were used.
type setting struct {
	lookup  func(name string) *scope.Definition // may be nil
	symbols map[string]number.Array             // these come first
	order   int                                 // of I, if it is known
	generic bool                                // a letter that names no matrix is a parameter, and takes a seeded value
	isGiven bool                                // the term is data, so that its one-place decimals are exact

	used       []*scope.Definition
	parameters []string
}

// value evaluates the term, with its decimals taken as rounded.
func (t *term) value(s *setting) (v number.Array, ok bool) {
	ok = number.Try(func() { v = t.evaluate(s) }) == nil
	return v, ok && v.Shape().Rows <= maxRows && v.Shape().Cols <= maxCols
}

func (t *term) evaluate(s *setting) number.Array {
	if !t.grid() {
		return s.evaluate(t.text.Tokens, &t.Side, 0)
	}
	blocks, order := make([]number.Array, len(t.cells)), s.order
	defer func() { s.order = order }()
	for i, cell := range t.cells {
		if blocks[i] = number.Single(number.Int(0)); cell != nil {
			blocks[i] = s.evaluate(t.text.Tokens, cell, 0)
		}
		if blocks[0].Len() > 1 {
			s.order = blocks[0].Shape().Rows
		}
	}
	if len(blocks) == t.cols && blocks[0].Len() > 1 {
		return beside(blocks...)
	}
	return number.Filled(number.Shape{Rows: len(blocks) / t.cols, Cols: t.cols}, func(i int) number.Value { return blocks[i].Scalar() })
}

func (s *setting) evaluate(tokens []tex.Token, side *tex.Side, reading eval.Reading) number.Array {
	if side.Parse(tokens); side.Unreadable != "" {
		number.Refuse("%s", side.Unreadable)
	}
	env := eval.Env{Tokens: tokens, Reading: reading, Imaginary: "i", Budget: maxWork, Symbols: s.symbols, Defined: s.defined}
	env.Rounded = func(i int) bool {
		_, places, isDecimal := strings.Cut(tokens[i].Key, ".")
		return isDecimal && (!s.isGiven || len(places) > 1)
	}
	result, err := env.Evaluate(side.Root)
	if err != nil {
		number.Refuse("%s", err.Reason)
	}
	return result.Array
}

func isIdentity(name string) bool {
	stem, _, _ := strings.Cut(strings.TrimPrefix(name, `\mathbf`), "_")
	return stem == "I"
}

func (s *setting) defined(name string) *eval.Definition {
	if isIdentity(name) {
		for _, d := range s.used {
			if shape := d.Value.Shape(); s.order == 0 && d.Body == nil && shape.Rows > 1 {
				return &eval.Definition{Value: number.Identity(shape.Rows)}
			}
		}
		if s.order > 0 {
			return &eval.Definition{Value: number.Identity(s.order)}
		}
		return nil
	}
	if name == "i" || name == "e" || name == "π" {
		return nil
	}
	isScalar := !isCapital(name) && !sample.IsVector(name) && name != tex.EitherSign && !strings.Contains(name, "(") && !strings.HasSuffix(name, "_")
	if s.lookup != nil {
		if d := s.lookup(name); d != nil && !(s.generic && isScalar && d.Value.Len() <= 1) {
			if !slices.Contains(s.used, d) {
				s.used = append(s.used, d)
			}
			return &d.Definition
		}
	}
	if !s.generic || !isScalar {
		return nil
	}
	if !slices.Contains(s.parameters, name) {
		s.parameters = append(s.parameters, name)
	}
	return &eval.Definition{Value: number.Single(number.Ratio(1009+int64(4000*sample.Fraction(name, 0)), 1009))}
}
