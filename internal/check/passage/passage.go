// Package passage turns a manuscript's blocks into paragraphs of tokens, in
// which prose and formulas run on as they do for a reader.
package passage

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
)

// A Passage is a heading, a block of code, a table's row, or a paragraph with
// the displayed formulas that follow it.
type Passage struct {
	Doc        *manuscript.Document
	Kind       manuscript.BlockKind
	Spans      []*manuscript.Span  // in a row, nil ends each cell
	Table      *Table              // of a row
	Within     []*manuscript.Block // the examples, exercises and other named blocks around it, outermost first
	Item       int                 // the place, from 1, of the outermost list item that holds it within the last of those; or 0
	Prev, Next *Passage            // in its section

	// Set by Read.
	Tokens []tex.Token
	Chains []tex.Chain
	Cells  []int // in a row, the Tab token that ends each cell

	// Set by Parse.
	places   []place
	symbolic map[*tex.Side]bool // whether each side asked about has a variable
}

// A Table lists its rows, the header first.
type Table struct{ Rows []*Passage }

// Split returns the passages of the blocks, not yet read.
func Split(doc *manuscript.Document, blocks []*manuscript.Block) []*Passage {
	var all []*Passage
	var last *Passage
	var within []*manuscript.Block
	item := 0
	add := func(kind manuscript.BlockKind, spans []*manuscript.Span) {
		p := &Passage{Doc: doc, Kind: kind, Spans: slices.Clip(spans), Within: within, Item: item}
		if last != nil && kind != manuscript.Heading {
			p.Prev, last.Next = last, p
		}
		all, last = append(all, p), p
	}
	var walk func(blocks []*manuscript.Block)
	walk = func(blocks []*manuscript.Block) {
		for i, b := range blocks {
			switch {
			case b.Kind == manuscript.Table:
				table := &Table{}
				for _, row := range b.Children {
					var spans []*manuscript.Span
					for _, cell := range row.Children {
						spans = append(append(spans, cell.Spans...), nil)
					}
					add(manuscript.Row, spans)
					last.Table, table.Rows = table, append(table.Rows, last)
				}
			case b.Kind == manuscript.Quote:
				outer, outerItem := within, item
				within, item = append(slices.Clip(within), b), 0
				walk(b.Children)
				within, item = outer, outerItem
			case b.Kind == manuscript.Item && item == 0:
				item = i + 1
				walk(b.Children)
				item = 0
			case len(b.Spans) == 0:
				walk(b.Children)
			case b.Spans[0].Kind == manuscript.Display && i > 0 && blocks[i-1].Kind == manuscript.Paragraph && last != nil:
				last.Spans = append(last.Spans, b.Spans...)
			default:
				add(b.Kind, b.Spans)
			}
		}
	}
	walk(blocks)
	return all
}

// tokenBuffers lets a passage keep no more room than its tokens take, since the judge keeps them all.
var tokenBuffers = sync.Pool{New: func() any { return new([]tex.Token) }}

// Read sets the passage's tokens and chains, unless they are set.
func (p *Passage) Read() {
	if p.Tokens != nil {
		return
	}
	buffer := tokenBuffers.Get().(*[]tex.Token)
	p.Tokens = (*buffer)[:0]
	var formulas []formula
	spaced := true
	for i, span := range p.Spans {
		from := len(p.Tokens)
		if span == nil {
			p.Cells = append(p.Cells, from)
			p.Tokens, spaced = append(p.Tokens, tex.Token{Kind: tex.Tab, Span: int32(i), Spaced: true}), true
			continue
		}
		isFormula := p.lex(i)
		if isFormula {
			formulas = append(formulas, formula{from, len(p.Tokens)})
		}
		if len(p.Tokens) > from {
			first := &p.Tokens[from]
			first.Spaced = spaced || first.Spaced && !isFormula || span.Kind == manuscript.Display
		}
		last, _ := utf8.DecodeLastRuneInString(span.Text)
		spaced = unicode.IsSpace(last) && !isFormula || span.Kind == manuscript.Display
	}
	*buffer, p.Tokens = p.Tokens, append(make([]tex.Token, 0, len(p.Tokens)), p.Tokens...)
	tokenBuffers.Put(buffer)
	prose := 0
	for _, f := range formulas {
		f = p.withSigns(f, prose)
		p.addChains(tex.ProseChains(p.Tokens, prose, f.from))
		p.addChains(tex.Chains(p.Tokens, f.from, f.to))
		prose = f.to
	}
	p.addChains(tex.ProseChains(p.Tokens, prose, len(p.Tokens)))
	for _, chain := range p.Chains {
		// A display stands apart from the text, unless the next one carries it on.
		if p.Spans[p.Tokens[chain[0].From].Span].Kind != manuscript.Display || p.token(chain[len(chain)-1].To).IsOneOf("+×") {
			chain.InContext(p.Tokens)
		}
	}
}

// Release frees what Read has set.
func (p *Passage) Release() { p.Tokens, p.Chains, p.Cells = nil, nil, nil }

// A formula is a range of tokens.
type formula struct{ from, to int }

// withSigns extends a formula over a sign that the prose glues to it, as in -$0.5$, $25$% and $3$ million.
// The prose before it starts at the given token.
func (p *Passage) withSigns(f formula, prose int) formula {
	if first, sign := p.token(f.from), p.token(f.from-1); f.from > prose && first.IsQuantity() && !first.Spaced &&
		sign.Is("-") && sign.Spaced && p.token(f.from-2).Kind != tex.Number {
		f.from--
	}
	if sign := p.token(f.to); (sign.Is("%") && !sign.Spaced || tex.Scale(sign) != 0) &&
		p.Spans[sign.Span].Kind == manuscript.Prose && p.token(f.to-1).IsQuantity() {
		f.to++
	}
	return f
}

// lex appends the tokens of one span, and reports whether they are a formula.
func (p *Passage) lex(i int) bool {
	span, from := p.Spans[i], len(p.Tokens)
	if span.Kind == manuscript.Math || span.Kind == manuscript.Display {
		p.Tokens = tex.LexMath(p.Tokens, span.Text, int32(i))
		// The sign in "3 $\times$ 4" belongs to the prose around it.
		return len(p.Tokens) != from+1 || p.Tokens[from].Kind != tex.Sign && p.Tokens[from].Kind != tex.Relation
	}
	raised := span.Style&manuscript.Superscript != 0 && span.Kind == manuscript.Prose
	onNumber := raised && from > 0 && (p.Tokens[from-1].Kind == tex.Number || p.Tokens[from-1].Is(")"))
	if onNumber {
		p.Tokens = append(p.Tokens, tex.Token{Kind: tex.Sign, Key: "^", Span: int32(i)}, tex.Token{Kind: tex.Open, Span: int32(i)})
	}
	p.Tokens = tex.LexProse(p.Tokens, span.Text, int32(i))
	role := tex.Quantity
	switch {
	case onNumber:
		end := int32(len(span.Text))
		p.Tokens = append(p.Tokens, tex.Token{Kind: tex.Close, Span: int32(i), From: end, To: end})
	case span.Kind == manuscript.Image, span.Kind == manuscript.Code && p.Kind != manuscript.Verbatim && isDecimal(p.Tokens[from:]):
		// A picture's description is prose, and a lone decimal in code is a result.
	case span.Kind != manuscript.Prose:
		role = tex.Quoted
	case raised || span.Style&manuscript.Subscript != 0:
		role = tex.Index
	}
	for j := from; role != tex.Quantity && j < len(p.Tokens); j++ {
		p.Tokens[j].Role = role
	}
	return false
}

// isDecimal reports whether the tokens are one number with a decimal point, and perhaps its sign.
func isDecimal(tokens []tex.Token) bool {
	if len(tokens) == 2 && tokens[0].Is("-") {
		tokens = tokens[1:]
	}
	return len(tokens) == 1 && tokens[0].IsQuantity() && strings.Contains(tokens[0].Key, ".")
}

// MayHoldMathematics reports, without reading the passage, whether it has a formula or a digit outside code.
func (p *Passage) MayHoldMathematics() bool {
	return p.Kind != manuscript.Verbatim && slices.ContainsFunc(p.Spans, func(s *manuscript.Span) bool {
		return s != nil && (s.Kind == manuscript.Math || s.Kind == manuscript.Display || s.Kind == manuscript.Prose && strings.ContainsAny(s.Text, "0123456789=≈"))
	})
}

// Cell returns the range of tokens in a row's cell; it is empty if the row is too short.
func (p *Passage) Cell(column int) (from, to int) {
	if column >= len(p.Cells) {
		return len(p.Tokens), len(p.Tokens)
	}
	if column > 0 {
		from = p.Cells[column-1] + 1
	}
	return from, p.Cells[column]
}

// Source returns the tokens from up to to as the author typed them, on one line.
func (p *Passage) Source(from, to int) string {
	if to == from+1 && p.Tokens[from].Kind == tex.Number {
		return p.Spans[p.Tokens[from].Span].Text[p.Tokens[from].From:p.Tokens[from].To]
	}
	var b strings.Builder
	for from < to {
		last := from
		for last+1 < to && p.Tokens[last+1].Span == p.Tokens[from].Span {
			last++
		}
		if span := p.Spans[p.Tokens[from].Span]; span != nil {
			if p.Tokens[from].Spaced {
				b.WriteByte(' ')
			}
			b.WriteString(span.Text[p.Tokens[from].From:p.Tokens[last].To])
		}
		from = last + 1
	}
	return strings.Join(strings.Fields(b.String()), " ")
}
