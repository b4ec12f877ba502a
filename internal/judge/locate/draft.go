package locate

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/math/tex"
)

// A draft is a locator that grows outward from its hole.
type draft struct {
	p           *passage.Passage
	want        Want
	from, to    int  // the hole
	left, right int  // the whole locator
	isWord      bool // the hole takes a number word
	isList      bool // or a list in prose
	coarse      bool // every other side with a numeral is passed over whole
}

// aim puts the hole on the largest quantity that holds token i.
func (d *draft) aim(i int) bool {
	p := d.p
	if word, end := numberWord(p, i); word != nil {
		d.from, d.to, d.left, d.right, d.isWord = i, end, i, end, true
		return true
	}
	chain, at := p.SideOf(i)
	if chain == nil {
		return false
	}
	d.left, d.right = chain[at].From, chain[at].To
	if !chain[at].Root.IsNumeric() {
		for _, n := range quantitiesOf(p, chain[at].Root, nil) {
			if n.From <= i && i < n.To {
				d.from, d.to = leadingSign(p, n.From, d.left), n.To
			}
		}
		return d.to > 0
	}
	joined := func(j int) bool {
		return p.Tokens[chain[j].Relation].Equates() && chain[j-1].Root.IsNumeric() && chain[j].Root.IsNumeric()
	}
	for j := at; j > 0 && joined(j); j-- {
		d.left = chain[j-1].From
	}
	for j := at + 1; j < len(chain) && joined(j); j++ {
		d.right = chain[j].To
	}
	d.from, d.to = d.left, d.right
	if n := chain[at].Root; len(chain) == 1 && p.Tokens[d.from].Is("(") && n.Op == tex.Group && (n.Bare().Op == tex.Literal || n.Bare().Op == tex.Percent) &&
		(p.Table == nil || d.from > 0 && p.Tokens[d.from-1].IsQuantity()) {
		d.from, d.to = n.Bare().From, n.Bare().To // only around a whole cell are brackets likely to be a minus sign
		return true
	}
	if p.Table != nil && p != p.Table.Rows[0] && cell(p, 0).Node == nil {
		d.aimAtRow()
	}
	return true
}

// aimAtRow widens the hole to a run of cells that hold numbers, after the row's label.
func (d *draft) aimAtRow() {
	for first := 1; first < len(d.p.Cells); first++ {
		from, _ := d.p.Cell(first)
		end, cells := cellsFrom(d.p, d.p.Visible(from), Want{Count: AnyCount})
		if len(cells) > 1 && from <= d.from && d.to <= end {
			d.from, d.to, d.left, d.right, d.want.Count = from, end, from, end, len(cells)
			return
		}
		first += len(cells)
	}
}

// column returns the locator for the column that the hole stands in, if the hole
// is one whole cell and the column has a heading and other numbers.
func (d *draft) column() string {
	p := d.p
	if p.Table == nil || p == p.Table.Rows[0] || len(p.Table.Rows) < 3 {
		return ""
	}
	column, _ := slices.BinarySearch(p.Cells, d.from)
	heading := wholeCell(p.Table.Rows[0], column)
	hasNumber := func(row *passage.Passage) bool { return row != p && cell(row, column).Node != nil }
	if c := cell(p, column); c.Node == nil || c.From != d.from || c.To != d.to || len(c.Node.Entries()) > 1 ||
		heading.From == heading.To || !slices.ContainsFunc(p.Table.Rows[1:], hasNumber) {
		return ""
	}
	return spell(heading.Passage, heading.From, heading.To) + " {}"
}

// quantitiesOf appends the largest parts of n that are made of numbers.
func quantitiesOf(p *passage.Passage, n *tex.Node, found []*tex.Node) []*tex.Node {
	if n.Op != tex.Group && n.IsNumeric() {
		if p.HasQuantity(n.From, n.To) {
			found = append(found, n)
		}
		return found
	}
	for _, arg := range slices.Concat(n.Bounds, n.Args) {
		found = quantitiesOf(p, arg, found)
	}
	return found
}

// unit returns the whole side that token i is part of, or else that token.
func (d *draft) unit(i int) (from, to int) {
	if chain, at := d.p.SideOf(i); chain != nil {
		return chain[at].From, chain[at].To
	}
	return i, i + 1
}

// withName widens the draft to the side that its own is related to, which usually names it.
func (d draft) withName() draft {
	if chain, at := d.p.SideOf(d.left); at > 0 {
		d.left = chain[at-1].From
	} else if chain, at := d.p.SideOf(d.right - 1); at+1 < len(chain) {
		d.right = chain[at+1].To
	}
	return d
}

// leadingSign returns the minus sign of the operand at token i, if it is no subtraction, and else i.
func leadingSign(p *passage.Passage, i, side int) int {
	sign := p.VisibleBefore(i)
	if sign >= side && p.Tokens[sign].Is("-") && (p.VisibleBefore(sign) < side || p.Tokens[sign-1].IsOneOf("([,")) {
		if chain, at := p.SideOf(i); slices.ContainsFunc(negated(p, chain[at].Root, sign), func(n *tex.Node) bool { return n.IsNumeric() }) {
			return sign
		}
	}
	return i
}

// maxSpelled is the most tokens of another side that are worth spelling out for its symbols.
const maxSpelled = 16

// String spells the draft as the author typed it, with {_} for other quantities.
func (d *draft) String() string {
	p := d.p
	var b strings.Builder
	written := d.left
	write := func(at int, text string) {
		if text != "" && p.Tokens[at].Spaced {
			b.WriteByte(' ')
		}
		b.WriteString(text)
	}
	put := func(from, to int, mark string) {
		write(written, spell(p, written, from))
		write(from, mark)
		written = to
	}
	for i := d.left; i < d.right; i = max(i+1, written) {
		chain, at := p.SideOf(i)
		word, end := numberWord(p, i)
		switch {
		case word != nil && i != d.from && end <= d.right && (d.isWord || word.isLarge()) && !isPartOfPhrase(p, i, end, false, false):
			put(i, end, "{_}")
		case i == d.from && (chain == nil || d.to >= chain[at].To):
			put(d.from, d.to, "{}")
		case chain == nil || i != chain[at].From || !p.HasQuantity(i, chain[at].To):
		case (d.from < i || d.from >= chain[at].To) && (d.coarse || chain[at].Root.IsNumeric() || chain[at].To-i > maxSpelled):
			put(i, chain[at].To, "{_}")
		default:
			for _, n := range quantitiesOf(p, chain[at].Root, nil) {
				if n.To == d.to {
					put(d.from, d.to, "{}")
				} else if exponent := p.Tokens[max(p.VisibleBefore(n.From), 0)].Is("^"); n.From >= written && !exponent {
					put(n.From, n.To, "{_}")
				}
			}
		}
	}
	put(d.right, d.right, "")
	return strings.TrimSpace(unbraced.Replace(b.String()))
}

var unbraced = strings.NewReplacer("{{}}", "{}", "{{_}}", "{_}")

// unmarked removes what a locator would take for a mark of its own.
var unmarked = strings.NewReplacer("{}", "", "{_}", "_", "...", "…")

// spell returns tokens as the author typed them, without their layout.
func spell(p *passage.Passage, from, to int) string {
	var runs []string
	for i := from; i <= to; i++ {
		if i == to || p.Tokens[i].Kind >= tex.Begin {
			if from < i {
				runs = append(runs, unmarked.Replace(p.Source(from, i)))
			}
			from = i + 1
		}
	}
	return strings.Join(runs, " ")
}
