package locate

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/math/tex"
)

// Suggest returns a locator whose one hole takes the number at token i of p,
// and the tokens that the hole takes. Where it can, it matches nowhere else.
func (ix *Index) Suggest(p *passage.Passage, i int) (locator string, from, to int) {
	d := draft{p: p, want: Want{Sort: Numbers, Count: 1}}
	if !d.aim(i) {
		return "", i, i + 1
	}
	if locator = d.column(); locator != "" {
		return locator, d.from, d.to
	}
	// Words before a number usually name it; at the start of a clause, those after do.
	for range maxGrowth {
		if !(d.before < enough && d.growLeft(false) || d.before+d.after < enough && d.growRight(false)) {
			break
		}
	}
	shortest := d.String()
	for range maxGrowth {
		if locator = d.String(); ix.findsOnly(locator, d) {
			return locator, d.from, d.to
		}
		if strings.Count(locator, "{_}") > maxPassed || !(d.before <= d.after && d.growLeft(true) || d.growRight(true) || d.growLeft(true)) {
			break
		}
	}
	return shortest, d.from, d.to
}

const (
	enough    = 2  // words that make a locator readable
	maxGrowth = 16 // words and signs added in search of one that matches once
	maxPassed = 4  // other quantities in it
)

func (ix *Index) findsOnly(locator string, d draft) bool {
	l, err := Compile(locator)
	if err != nil || l.Holes != 1 {
		return false
	}
	if anchor, isRare := ix.anchor(l); anchor < 0 || !isRare {
		return false
	}
	matches := ix.Find(l, []Want{d.want})
	return len(matches) == 1 && matches[0].Passage == d.p && d.p.Visible(matches[0].Takes[0].Terms[0].From) == d.p.Visible(d.from)
}

// A draft is a locator that grows outward from its hole.
type draft struct {
	p             *passage.Passage
	want          Want
	from, to      int  // the hole
	left, right   int  // the whole locator
	before, after int  // words on each side of the hole
	isWord        bool // the hole takes a number word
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
				d.from, d.to, d.before = n.From, n.To, enough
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

// weight is how many words a token counts for, or -1 if it ends a clause.
func (d *draft) weight(i int) int {
	switch t := &d.p.Tokens[i]; {
	case t.IsOneOf(".,;?!"):
		return -1
	case t.Kind == tex.Word:
		return 1
	case t.Kind == tex.Sign || t.Kind == tex.Relation:
		if chain, _ := d.p.SideOf(i); chain == nil {
			return 0
		}
	}
	return enough
}

func (d *draft) growLeft(pastClause bool) bool {
	i := d.p.VisibleBefore(d.left)
	if i < 0 || !pastClause && (d.weight(i) < 0 || d.p.Tokens[i].IsQuantity() && d.p.Tokens[i+1].Kind != tex.Relation) {
		return false
	}
	d.left, _ = d.unit(i)
	if !d.p.HasQuantity(d.left, i+1) {
		d.before += max(d.weight(i), 0)
	}
	return true
}

func (d *draft) growRight(pastClause bool) bool {
	i := d.p.Visible(d.right)
	if i == len(d.p.Tokens) || !pastClause && (d.weight(i) < 0 || d.p.Tokens[i].IsQuantity()) {
		return false
	}
	_, d.right = d.unit(i)
	d.after += max(d.weight(i), 0)
	return true
}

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
		case d.from < i || d.from >= chain[at].To:
			put(i, chain[at].To, "{_}")
		default:
			for _, n := range quantitiesOf(p, chain[at].Root, nil) {
				if n.From == d.from {
					put(n.From, n.To, "{}")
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
