package tex

import (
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
	case p.accept("⦃"):
		n := p.bracket(from, "⦄")
		if n.Op == List || n.Args[0].Op == Literal || n.Args[0].Op == Symbol {
			panic(unreadable("its braces may hold a set"))
		}
		return n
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
		return &Node{Op: Symbol, From: from, To: p.pos, Name: t.Key, Stem: t.Key}
	case Open:
		p.pos++
		outer := p.enter("")
		p.inMatrix = false
		inner := p.braced()
		p.leave(outer)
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
		if derivative := p.leibniz(from); derivative != nil {
			return derivative
		}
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
	case `\root`:
		degree := p.argument()
		if p.peek().Key == `\of` {
			p.pos++
			return p.node(Root, from, p.argument(), degree)
		}
	case `\infty`:
		return p.node(Infinity, from)
	case `\sum`:
		return p.indexed(Series, from)
	case `\prod`:
		return p.indexed(Products, from)
	case `\int`:
		return p.integral(from)
	case `\lim`:
		return p.limit(from)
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
	if t := p.peek(); t.IsOneOf("([⦃|") || t.Kind == Begin || t.Kind == Open {
		argument = p.atom()
	} else {
		var last *Node
		argument = p.series(Product, func() *Node { last = p.factorOfArgument(); return last }, func() (Join, bool) {
			if p.peek().IsOneOf("×·") && p.ahead(1).Key == "10" && p.ahead(2).Is("^") { // \log 1.8\times10^{-5}
				p.pos++
				return Times, true
			}
			next := p.peek()
			more := p.startsFactor() && next.Kind != Function && next.Kind != Begin && !p.startsDifferential() && !isOperator[next.Key]
			// After a variable, only a letter that touches it is plainly more of the argument.
			return Beside, more && (!last.HasVariable() || (next.Kind == Letter && !next.Spaced && next.Key != "e") != p.reaches(ShortArgument))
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

var isOperator = map[string]bool{`\int`: true, `\sum`: true, `\prod`: true, `\lim`: true}

// factorOfArgument leaves the bracket of \sin x(1+x) out of a function's argument.
func (p *parser) factorOfArgument() *Node {
	if t := p.peek(); t.Kind == Letter && p.ahead(1).Is("(") && !strings.Contains("fgh", t.Key) && !p.reaches(ShortArgument) {
		return p.symbol()
	}
	return p.factor()
}
