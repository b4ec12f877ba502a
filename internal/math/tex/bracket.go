package tex

// nesting is what the parser knows of the brackets and the integral that it is in.
type nesting struct {
	closer     string // the sign that would close the innermost bracket
	inMatrix   bool   // tabs and new lines end an entry
	inIntegral bool
	variable   string // of the integral, once its differential has been read
}

// enter starts a bracket, and returns what leave needs.
func (p *parser) enter(closer string) nesting {
	outer := p.nesting
	p.closer = closer
	return outer
}

// leave ends a bracket. A differential in it still counts, as in \int \frac{dx}{x}.
func (p *parser) leave(outer nesting) {
	outer.variable = p.variable
	p.nesting = outer
}

// enclosed reads a sum and the sign that closes it.
func (p *parser) enclosed(closer string) *Node {
	outer := p.enter(closer)
	inner := p.sum()
	if !p.accept(closer) {
		p.unexpected()
	}
	p.leave(outer)
	return inner
}

// bracket reads a group or a list, after its opening bracket.
func (p *parser) bracket(from int, closer string) *Node {
	outer := p.enter(closer)
	items := []*Node{p.stacked()}
	for p.accept(",") {
		items = append(items, p.sum())
	}
	if !p.accept(closer) {
		p.unexpected()
	}
	p.leave(outer)
	if len(items) == 1 {
		return p.node(Group, from, items...)
	}
	n := p.node(List, from, items...)
	n.Paired = p.looksGrouped(items)
	return n
}

// looksGrouped reports whether a list's items could be the thousands of one number.
func (p *parser) looksGrouped(items []*Node) bool {
	for i, item := range items {
		if i == 0 && item.Op == Negative {
			item = item.Args[0]
		}
		t := &p.tokens[item.From]
		digits := skipDigits(t.Key, 0)
		if item.Op != Literal || digits > 3 || i > 0 && (digits < 3 || t.Spaced) || i < len(items)-1 && !t.IsInteger() {
			return false
		}
	}
	return true
}

func (p *parser) matrix() *Node {
	from := p.pos
	environment := p.peek().Key
	if !isMatrix(environment) {
		panic(unreadable("the " + environment + " environment is not understood there"))
	}
	p.pos++
	outer := p.enter("")
	p.inMatrix = true
	n := &Node{Op: Matrix, From: from}
	for p.peek().Kind != End {
		if p.peek().Kind == Newline {
			p.pos++
			continue
		}
		start := len(n.Args)
		for n.Args = append(n.Args, p.stacked()); p.peek().Kind == Tab; n.Args = append(n.Args, p.stacked()) {
			p.pos++
		}
		if kind := p.peek().Kind; kind != Newline && kind != End {
			p.unexpected()
		}
		if start == 0 {
			n.Cols = len(n.Args)
		} else if len(n.Args)-start != n.Cols {
			panic(unreadable("the rows of its matrix differ in length"))
		}
	}
	if len(n.Args) == 0 {
		p.unexpected()
	}
	p.pos++
	p.leave(outer)
	n.To = p.pos
	switch environment {
	case "vmatrix":
		return p.node(Bars, from, n)
	case "Vmatrix":
		return p.node(Norm, from, n)
	}
	return n
}
