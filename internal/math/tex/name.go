package tex

import (
	"strconv"
	"strings"
)

// named reads a symbol with its accents, indices and primes, and any bracket that it is applied to.
func (p *parser) named() *Node {
	from := p.pos
	switch t := p.peek(); {
	case t.Key == `\mathbf` && p.isBoldNumber():
		p.pos++
		return p.node(Group, from, p.argument())
	case t.Key == `\bar` && p.isCompound(p.pos+1):
		p.pos++
		return p.node(Conjugate, from, p.argument())
	case p.startsDifferential():
		return p.differential()
	}
	symbol := p.symbol()
	if power := p.powerOfFunction(symbol); power != nil {
		return power
	}
	// A capital takes square brackets too, as in E[X].
	if t := p.ahead(0); !t.Is("(") && (!t.Is("[") || t.Spaced || !takesSquareBrackets(symbol.Name)) {
		return symbol
	}
	start := p.pos
	argument := p.event(symbol)
	if p.ahead(0).Is("_") && p.tokens[start].Is("[") { // the bounds of A[x^2]_0^1
		p.pos = start
		return symbol
	}
	n := p.node(Apply, from, symbol, argument)
	n.Name = Spelling(p.tokens[from:p.pos])
	return n
}

// event reads the bracket after a name. That of P(X = 1) or E[Y | X] need not be an expression.
func (p *parser) event(head *Node) (bracket *Node) {
	saved := *p
	if !takesSquareBrackets(head.Name) {
		return p.atom()
	}
	if try(func() { bracket = p.atom() }) {
		return bracket
	}
	*p = saved
	length := int(Partners(p.tokens[p.pos:min(p.end, p.pos+maxEvent)])[0]) + 1
	if length == 1 {
		return p.atom()
	}
	p.pos += length
	return opaque(p.tokens, saved.pos, p.pos)
}

// maxEvent is the most tokens in the bracket of a probability.
const maxEvent = 80

// powerOfFunction reads the rest of f^2(x), or returns nil.
func (p *parser) powerOfFunction(head *Node) *Node {
	if !strings.Contains("fg", head.Stem) || !p.ahead(0).Is("^") || !p.ahead(1).IsInteger() || !p.ahead(2).Is("(") {
		return nil
	}
	p.pos++
	exponent := p.literal()
	value := p.node(Apply, head.From, head, p.atom())
	value.Name = head.Name + Spelling(p.tokens[exponent.To:p.pos])
	return p.node(Power, head.From, value, exponent)
}

func takesSquareBrackets(name string) bool {
	return strings.HasSuffix(name, "E") || strings.HasSuffix(name, "P") || name == "Pr" || name == "V" || len(name) > 2 && isLetter(name[0]) && isLetter(name[1])
}

func (p *parser) symbol() *Node {
	from := p.pos
	n := &Node{Op: Symbol, From: from}
	if p.peek().Key == "Δ" && (p.ahead(1).Kind == Letter || p.ahead(1).Kind == Accent) {
		p.pos++ // Δx is one name
	}
	p.skipArgument()
	for p.tokens[p.pos-1].Kind == Word && p.ahead(0).Kind == Word {
		p.pos++
	}
	stem := Spelling(p.tokens[from:p.pos])
	for start := p.pos; ; start = p.pos {
		if p.ahead(0).Is("_") {
			n.Index = p.index()
		} else if primes := p.primes(); primes > 0 {
			n.Primes += primes
			continue
		} else if !p.superscriptOfName() {
			p.pos = start
			break
		}
		stem += Spelling(p.tokens[start:p.pos])
	}
	n.To, n.Name, n.Stem = p.pos, stem, stem
	if n.Primes > 0 {
		n.Name = Spelling(p.tokens[from:p.pos])
	}
	return n
}

// index passes over a subscript, and returns its tree if it counts, as n+1 does and "max" does not.
func (p *parser) index() (index *Node) {
	p.pos++
	start := p.pos
	p.skipArgument()
	letters := 0
	for i := start; i < p.pos; i++ {
		switch t := &p.tokens[i]; {
		case t.Kind == Letter && letters == 0:
			letters++
		case t.IsOneOf("+-"):
			letters = 0
		case !t.IsInteger() && t.Kind != Open && t.Kind != Close:
			return nil
		}
	}
	inner := parser{tokens: p.tokens, pos: start, end: p.pos, depth: p.depth}
	try(func() { index = inner.argument() })
	return index
}

// primes takes ', ^{\prime\prime}, or the ^{(4)} of a function, and returns the order of the derivative.
func (p *parser) primes() int {
	start := p.pos
	if p.ahead(0).Is("'") {
		p.pos++
		return 1
	}
	if p.ahead(0).Is("^") && p.ahead(1) != &blank {
		p.pos++
		mark := p.skipArgument()
		if mark != "" && strings.Trim(mark, "'") == "" {
			return len(mark)
		}
		if order, err := strconv.Atoi(strings.Trim(mark, "()")); err == nil && mark[0] == '(' && 0 < order && order < 100 && p.ahead(0).Is("(") {
			return order
		}
	}
	p.pos = start
	return 0
}

// superscriptOfName takes a superscript that is no power: that of x^*, x^{(k)} or f^{-1}(y).
func (p *parser) superscriptOfName() bool {
	if !p.ahead(0).Is("^") || p.ahead(1).Is("(") || p.ahead(1).Is("-") {
		return false
	}
	isFunction := strings.Contains("fgh", p.tokens[p.pos-1].Key)
	p.pos++
	mark := p.skipArgument()
	isLabel := len(mark) == 3 && mark[0] == '(' || strings.HasPrefix(mark, "(") && strings.HasSuffix(mark, ")") && isFunction
	return mark == "*" || mark == `\star` || isLabel || mark == "-1" && isFunction && p.ahead(0).Is("(")
}

// isBoldNumber tells a result in bold face from a vector's name.
func (p *parser) isBoldNumber() bool {
	first := p.ahead(1)
	if first.Kind == Open {
		first = p.ahead(2)
	}
	return first.IsQuantity() || first.IsOneOf("-$")
}

// isCompound reports whether the argument at token i holds more than a name.
func (p *parser) isCompound(i int) bool {
	if i >= p.end || p.tokens[i].Kind != Open {
		return false
	}
	for i++; i < p.end && p.tokens[i].Kind != Close && !p.tokens[i].Is("_"); i++ {
		if t := &p.tokens[i]; t.IsOneOf("+-·(^") || t.Kind == Command || t.Key == "i" && p.tokens[i-1].Kind == Number {
			return true
		}
	}
	return false
}
