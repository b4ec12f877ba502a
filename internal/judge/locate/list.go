package locate

import (
	"slices"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/math/tex"
)

// listFrom reads the list that starts at token i: 4, 1, and 9, or [[2,1],[1,2]]. It reads
// the whole of it, so that an entry too many is a finding.
func listFrom(p *passage.Passage, i int) (list Take, end int) {
	if list, end = nestedFrom(p, i); list.Rows > 0 {
		return list, end
	}
	list = Take{Cells: true}
	for isLast := false; ; {
		entry, ok := entryAt(p, i, list.Terms == nil)
		if !ok {
			return list, end
		}
		list.Terms, end = append(list.Terms, entry), entry.To
		if isLast {
			return list, end
		}
		i = p.Visible(end)
		hasComma := i < len(p.Tokens) && p.Tokens[i].Is(",")
		if hasComma {
			i = p.Visible(i + 1)
		}
		if isLast = i < len(p.Tokens) && p.Tokens[i].Key == "and"; isLast {
			i = p.Visible(i + 1)
		} else if !hasComma {
			return list, end
		}
	}
}

// entryAt returns the single number that starts at token i and ends its statement. Only a list's first may have a name.
func entryAt(p *passage.Passage, i int, isFirst bool) (Term, bool) {
	chain, at := p.SideOf(i)
	if chain == nil || at != len(chain)-1 || at > 0 && !isFirst {
		return Term{}, false
	}
	s := chain[at]
	t := Term{Passage: p, From: s.From, To: s.To, Node: s.Root}
	return t, p.Visible(s.From) == i && t.isScalar() && p.HasQuantity(s.From, s.To)
}

func (t Term) isScalar() bool {
	return t.Node != nil && t.Node.IsNumeric() && !t.Node.Has(tex.List) && !t.Node.Has(tex.Matrix)
}

// nestedFrom reads a matrix that is written as in code, with brackets around each row and around them all.
func nestedFrom(p *passage.Passage, i int) (matrix Take, end int) {
	skip := func(sign string) bool {
		found := i < len(p.Tokens) && p.Tokens[i].Is(sign)
		if found {
			end, i = i+1, p.Visible(i+1)
		}
		return found
	}
	if !skip("[") {
		return Take{}, 0
	}
	columns := 0
	for more := true; more; more = skip(",") {
		if !skip("[") {
			return Take{}, 0
		}
		for more := true; more; more = skip(",") {
			side := tex.Side{From: i}
			for i < len(p.Tokens) && !p.Tokens[i].IsOneOf(",[]") {
				i++
			}
			if side.To = i; !p.HasQuantity(side.From, side.To) {
				return Take{}, 0
			}
			side.Parse(p.Tokens)
			matrix.Terms = append(matrix.Terms, Term{Passage: p, From: side.From, To: side.To, Node: side.Root})
		}
		if matrix.Rows++; matrix.Rows == 1 {
			columns = len(matrix.Terms)
		}
		if !skip("]") || len(matrix.Terms) != matrix.Rows*columns {
			return Take{}, 0
		}
	}
	if matrix.Cells = true; !skip("]") || slices.ContainsFunc(matrix.Terms, func(t Term) bool { return !t.isScalar() }) {
		return Take{}, 0
	}
	return matrix, end
}

// maxListTokens bounds the search for the start of a list.
const maxListTokens = 400

// listStart returns the first token of the run of numerals and joining signs that reaches token i.
func listStart(p *passage.Passage, i int) int {
	floor := max(i-maxListTokens, 0)
	for i > floor {
		t := &p.Tokens[i-1]
		if chain, _ := p.SideOf(i - 1); chain == nil && t.Visible() && !t.IsOneOf(",[]") && t.Key != "and" {
			break
		}
		i--
	}
	return i
}

// lacksList reports whether a hole for a list has taken what is no list.
func (m Match) lacksList(wants []Want) bool {
	for i, take := range m.Takes {
		t := take.Terms[0]
		if wants[i].Sort == Numbers && wants[i].Count > 1 && !take.Cells && t.Node != nil {
			if nested, _ := nestedFrom(t.Passage, t.Passage.Visible(t.From)); t.isScalar() || nested.Rows > 0 {
				return true
			}
		}
	}
	return false
}

// asList puts the hole on the list that starts with the numeral at token i.
func (d draft) asList(i int, isOpen func(token int) bool) (draft, bool) {
	p, start := d.p, i
	if chain, at := p.SideOf(i); chain != nil {
		start = p.Visible(chain[at].From)
	}
	for range 2 {
		if before := p.VisibleBefore(start); before >= 0 && p.Tokens[before].Is("[") {
			start = before
		}
	}
	list, end := listFrom(p, start)
	// Two numbers with only a comma between them are seldom of one kind.
	if n := len(list.Terms); p.Table != nil || n < 2 || end <= i || n == 2 && list.Rows == 0 && p.Tokens[p.VisibleBefore(list.Terms[1].From)].Is(",") {
		return d, false
	}
	for j := start; j < end; j++ {
		if p.Tokens[j].IsQuantity() && !isOpen(j) {
			return d, false
		}
	}
	if chain, at := p.SideOf(start); chain != nil {
		start = min(start, chain[at].From)
	}
	d.from, d.to, d.left, d.right, d.isList, d.want.Count = start, end, start, end, true, len(list.Terms)
	return d, true
}
