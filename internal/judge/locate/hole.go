package locate

import (
	"slices"
	"sort"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/math/tex"
)

// An offer is one hole's attempt to take something. It offers each thing that
// it can take until the rest of the locator accepts one.
type offer struct {
	Want
	p                     *passage.Passage
	passing               bool // the hole is {_}
	widely                bool // see [Index.Find]
	afterText, beforeText bool // a literal of the locator touches it there
	accept                func(end int, take Take) bool
}

// hole makes the offers of the hole at part k, from token i.
func (m *matcher) hole(k, i int, want Want, accept func(end int, take Take) bool) bool {
	parts := m.l.parts
	return offer{
		Want: want, p: m.p, accept: accept, passing: parts[k].kind == pass, widely: m.widely,
		afterText:  k > 0 && parts[k-1].kind == literal,
		beforeText: k+1 < len(parts) && parts[k+1].kind == literal,
	}.from(i)
}

func (o offer) direct() bool { return o.afterText || o.beforeText }

func (o offer) one(t Term) bool {
	t.Passage = o.p
	return o.accept(t.To, Take{Terms: []Term{t}})
}

func (o offer) from(i int) bool {
	p := o.p
	if o.Count > 1 && p.Table != nil {
		if end, cells := cellsFrom(p, i, o.Want); cells != nil && o.accept(end, Take{Terms: cells, Cells: true}) {
			return true
		}
	}
	if i == len(p.Tokens) {
		return false
	}
	if o.Sort == Words {
		end := i
		for range o.Width {
			end = min(p.Visible(end)+1, len(p.Tokens))
		}
		return o.direct() && o.Count == 1 && o.one(Term{From: i, To: end})
	}
	if word, end := numberWord(p, i); word != nil {
		return o.direct() && !isPartOfPhrase(p, i, end, o.afterText, o.beforeText) &&
			(o.Count <= 1 || o.Count == AnyCount) && o.one(Term{From: i, To: end, Word: word})
	}
	if o.widely && o.Count > 1 {
		if list, end := listFrom(p, i); len(list.Terms) > 1 {
			return o.accept(end, list)
		}
	}
	chain, at := p.SideOf(i)
	if chain == nil {
		return false
	}
	startsSide := p.Visible(chain[at].From) == i
	return startsSide && o.sides(chain[at:]) || o.operands(chain[at].Root, i) || startsSide && o.laterSides(chain, at)
}

// sides offers runs of whole sides: the longest first or, for {_}, which
// leaves as much as it can to be checked, the shortest.
func (o offer) sides(chain tex.Chain) bool {
	var terms []Term
	for _, s := range chain {
		if len(terms) > 0 && !o.p.Tokens[s.Relation].Equates() || o.Sort == Numbers && !s.Root.IsNumeric() && !(o.Garbled && s.Unreadable != "") {
			break
		}
		terms = append(terms, Term{Passage: o.p, From: s.From, To: s.To, Node: s.Root})
	}
	least := slices.IndexFunc(terms, o.isNotable)
	if least < 0 {
		return false
	}
	for extra := range len(terms) - least {
		n := len(terms) - extra
		if o.passing {
			n = least + 1 + extra
		}
		if o.accept(terms[n-1].To, Take{Terms: terms[:n]}) {
			return true
		}
	}
	return false
}

// isNotable is false for a mere name, unless the locator's text leads to it.
func (o offer) isNotable(t Term) bool {
	return o.afterText || o.passing && o.beforeText || o.p.HasQuantity(t.Node.From, t.Node.To) || o.Sort == Formula && t.Node.Op != tex.Symbol
}

// operands offers the parts of a side that start at token i, the largest first.
func (o offer) operands(root *tex.Node, i int) bool {
	for n := child(root, i); n != nil; n = child(n, i) {
		if o.p.Visible(n.From) == i && (o.Sort != Numbers || n.IsNumeric()) && o.one(Term{From: n.From, To: n.To, Node: n, Operand: true}) {
			return true
		}
	}
	return o.widely && slices.ContainsFunc(negated(o.p, root, i), func(n *tex.Node) bool {
		return n.IsNumeric() && o.one(Term{From: i, To: n.To, Node: n, Operand: true})
	})
}

// negated returns the term after the minus sign at token i, and then its first factors, each with that sign.
func negated(p *passage.Passage, root *tex.Node, i int) (signed []*tex.Node) {
	if !p.Tokens[i].Is("-") {
		return nil
	}
	next := p.Visible(i + 1)
	for n := child(root, next); n != nil; n = child(n, next) {
		if p.Visible(n.From) != next {
			continue
		}
		signed = append(signed, &tex.Node{Op: tex.Negative, From: i, To: n.To, Args: []*tex.Node{n}})
		if n.Op != tex.Product && n.Op != tex.Measure { // the sign of -2^x is not the base's
			break
		}
	}
	return signed
}

// laterSides passes over a symbolic side: in w = \sqrt{k/m} \approx 21.9, the number is still what w equals.
func (o offer) laterSides(chain tex.Chain, at int) bool {
	equated := func(i int) bool { return 0 < i && i < len(chain) && o.p.Tokens[chain[i].Relation].Equates() }
	return o.Sort == Numbers && o.afterText && equated(at) && equated(at+1) && !chain[at].Root.IsNumeric() &&
		o.from(o.p.Visible(chain[at+1].From))
}

// child returns the argument or bound of n that holds token i, or nil.
func child(n *tex.Node, i int) *tex.Node {
	args := n.Args
	if len(args) > 2 {
		args = args[sort.Search(len(args)-1, func(j int) bool { return args[j].To > i }):][:1]
	}
	if n.Bounds != nil {
		args = slices.Concat(args, n.Bounds)
	}
	for _, arg := range args {
		if arg.From <= i && i < arg.To {
			return arg
		}
	}
	return nil
}
