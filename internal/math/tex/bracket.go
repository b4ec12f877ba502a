package tex

// enclosed reads a sum and the sign that closes it.
func (p *parser) enclosed(closer string) *Node {
	bar := p.bar
	p.bar = closer
	inner := p.sum()
	if !p.accept(closer) {
		p.unexpected()
	}
	p.bar = bar
	return inner
}

// bracket reads a group or a list, after its opening bracket.
func (p *parser) bracket(from int, closer string) *Node {
	bar := p.bar
	p.bar = ""
	items := []*Node{p.stacked()}
	for p.accept(",") {
		items = append(items, p.sum())
	}
	if !p.accept(closer) {
		p.unexpected()
	}
	p.bar = bar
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
	bar, inMatrix := p.bar, p.inMatrix
	p.bar, p.inMatrix = "", true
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
	p.bar, p.inMatrix, n.To = bar, inMatrix, p.pos
	switch environment {
	case "vmatrix":
		return p.node(Bars, from, n)
	case "Vmatrix":
		return p.node(Norm, from, n)
	}
	return n
}
