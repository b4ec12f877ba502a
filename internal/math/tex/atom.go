package tex

import (
	"slices"
	"strings"
)

func (p *parser) atom() *Node {
	t := p.peek()
	from := p.pos
	switch t.Kind {
	case Number:
		return p.numeral()
	case Letter, Word, Accent:
		return p.named()
	case Function:
		return p.call()
	case Begin:
		return p.matrix()
	case Open:
		return p.argument()
	case Command:
		return p.command()
	}
	switch {
	case p.accept("("):
		return p.bracket(from, ")")
	case p.accept("["):
		return p.bracket(from, "]")
	case p.accept("⟨"):
		n := p.bracket(from, "⟩")
		if n.Op != List || len(n.Args[0].Entries()) > 1 {
			n.Doubt = AngleBrackets
		}
		return n
	case p.accept("⌊"):
		return p.node(Floor, from, p.enclosed("⌋"))
	case p.accept("⌈"):
		return p.node(Ceiling, from, p.enclosed("⌉"))
	case p.accept("|"):
		return p.node(Bars, from, p.enclosed("|"))
	case p.accept("‖"):
		inner, order := p.enclosed("‖"), ""
		if p.accept("_") {
			order = p.skipArgument()
		}
		n := p.node(Norm, from, inner)
		n.Name = order
		return n
	}
	p.unexpected()
	return nil
}

func (p *parser) literal() *Node {
	if strings.Count(p.peek().Key, ".") > 1 {
		p.unexpected()
	}
	p.pos++
	return p.node(Literal, p.pos-1)
}

// numeral reads a numeral with whatever completes it: a fraction, a bar or dots.
func (p *parser) numeral() *Node {
	t := p.peek()
	n := p.literal()
	next := p.ahead(0)
	switch {
	case t.IsInteger() && next.Kind == Number && strings.Contains(next.Key, "/"):
		return p.node(Mixed, n.From, n, p.literal())
	case t.IsInteger() && next.Spaced && p.ahead(1).Is("/") && isProper(next, p.ahead(2)):
		top := p.literal()
		p.pos++
		return p.node(Mixed, n.From, n, p.node(Fraction, top.From, top, p.literal()))
	case t.IsInteger() && next.Key == `\frac` && p.properFractionFollows():
		return p.node(Mixed, n.From, n, p.command())
	case t.IsInteger():
	case next.Key == `\bar` && !strings.ContainsAny(t.Key, "e/") &&
		(p.ahead(1).IsInteger() || p.ahead(1).Kind == Open && p.ahead(2).IsInteger() && p.ahead(3).Kind == Close):
		p.pos++
		return p.node(Repeating, n.From, n, p.argument().Bare())
	case p.accept("…"):
		return p.node(Unending, n.From, n)
	}
	return n
}

// properFractionFollows looks past a \frac for the fraction of a mixed number.
func (p *parser) properFractionFollows() bool {
	i := 1
	argument := func() *Token {
		if p.ahead(i).Kind == Open && p.ahead(i+2).Kind == Close {
			i += 3
			return p.ahead(i - 2)
		}
		i++
		return p.ahead(i - 1)
	}
	return isProper(argument(), argument()) && !p.ahead(i).Is("^")
}

// isProper reports whether top over bottom is a fraction of whole numbers, below one.
func isProper(top, bottom *Token) bool {
	return top.IsInteger() && bottom.IsInteger() &&
		(len(top.Key) < len(bottom.Key) || len(top.Key) == len(bottom.Key) && top.Key < bottom.Key)
}

// named reads a symbol with its accents, indices and primes, and any bracket that it is applied to.
func (p *parser) named() *Node {
	from := p.pos
	if p.peek().Key == `\mathbf` && p.isBoldNumber() {
		p.pos++
		return p.node(Group, from, p.argument())
	}
	p.skipArgument()
	for p.tokens[p.pos-1].Kind == Word && p.ahead(0).Kind == Word {
		p.pos++
	}
	for decorated := true; decorated; {
		switch start := p.pos; {
		case p.accept("_"):
			p.skipArgument()
		case p.accept("'"):
		case p.accept("^") && slices.Contains([]string{"*", "'", `\star`}, p.skipArgument()):
		default:
			p.pos, decorated = start, false
		}
	}
	symbol := p.node(Symbol, from)
	symbol.Name = Spelling(p.tokens[from:p.pos])
	if !p.ahead(0).Is("(") {
		return symbol
	}
	n := p.node(Apply, from, symbol, p.atom())
	n.Name = Spelling(p.tokens[from:p.pos])
	return n
}

// isBoldNumber tells a result in bold face from a vector's name.
func (p *parser) isBoldNumber() bool {
	first := p.ahead(1)
	if first.Kind == Open {
		first = p.ahead(2)
	}
	return first.IsQuantity() || first.IsOneOf("-$")
}

// skipArgument passes over one argument without reading it as mathematics, and returns its spelling.
func (p *parser) skipArgument() string {
	for p.peek().Kind == Accent {
		p.pos++
	}
	start := p.pos
	for depth := 0; ; {
		switch p.peek().Kind {
		case dropped:
			p.unexpected()
		case Open:
			depth++
		case Close:
			depth--
		}
		if p.pos++; depth <= 0 {
			return Spelling(p.tokens[start:p.pos])
		}
	}
}

// argument reads a braced group, or the one token that a command takes without braces.
func (p *parser) argument() *Node {
	defer func(depth int) { p.depth = depth }(p.depth)
	p.descend()
	t := p.peek()
	from := p.pos
	switch t.Kind {
	case Number:
		return p.literal()
	case Letter:
		p.pos++
		return &Node{Op: Symbol, From: from, To: p.pos, Name: t.Key}
	case Open:
		p.pos++
		bar, inMatrix := p.bar, p.inMatrix
		p.bar, p.inMatrix = "", false
		inner := p.stacked()
		if p.peek().Kind != Close {
			p.unexpected()
		}
		p.pos++
		p.bar, p.inMatrix = bar, inMatrix
		return p.node(Group, from, inner)
	}
	return p.atom()
}

func (p *parser) command() *Node {
	from := p.pos
	name := p.peek().Key
	p.pos++
	switch name {
	case `\frac`:
		return p.node(Fraction, from, p.argument(), p.argument())
	case `\binom`:
		return p.node(Binomial, from, p.argument(), p.argument())
	case "√":
		if p.accept("[") {
			degree := p.enclosed("]")
			return p.node(Root, from, p.argument(), degree)
		}
		return p.node(Root, from, p.argument())
	case `\norm`:
		return p.node(Norm, from, p.argument())
	case `\sum`:
		if p.accept("_") {
			if index := p.skipArgument(); strings.Contains(index, "=") && !strings.HasSuffix(index, "=1") {
				break
			}
		}
		if p.accept("^") && p.argument().Bare().Op != Symbol {
			break
		}
		return p.node(Series, from, p.product())
	case `\underbrace`, `\overbrace`:
		inner := p.argument()
		if p.accept("_") || p.accept("^") {
			p.skipArgument()
		}
		n := p.node(Group, from, inner)
		if inner.Bare().Op == Sum {
			n.Doubt = BracedSum
		}
		return n
	}
	p.pos = from
	p.unexpected()
	return nil
}

// call reads a function with its base, power and argument: \log_2 8, \sin^2(x), \cos 2\pi.
func (p *parser) call() *Node {
	from := p.pos
	name := p.peek().Key
	p.pos++
	var base, power *Node
	if p.accept("_") {
		base = p.argument()
	}
	if p.accept("^") {
		power = p.argument()
		if Spelling(p.tokens[power.From:power.To]) == "-1" {
			name, power = "arc"+name, nil
		}
	}
	var argument *Node
	if t := p.peek(); t.IsOneOf("([") || t.Kind == Begin {
		argument = p.atom()
	} else {
		argument = p.series(Product, p.factor, func() (Join, bool) {
			if p.peek().IsOneOf("×·") && p.ahead(1).Key == "10" && p.ahead(2).Is("^") { // \log 1.8\times10^{-5}
				p.pos++
				return Times, true
			}
			return Beside, p.startsFactor() && p.peek().Kind != Function && p.peek().Kind != Begin
		})
	}
	n := p.node(Call, from, argument)
	if n.Name = name; base != nil {
		n.Args = append(n.Args, base)
	}
	if power != nil {
		return p.node(Power, from, n, power)
	}
	return n
}
