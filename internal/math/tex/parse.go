package tex

import (
	"fmt"
	"strings"
)

// maxDepth bounds the nesting of a side.
const maxDepth = 100

// Parse sets the side's Root. A side that cannot be read gets an Opaque root,
// whose numerals can still be claimed one by one.
func (s *Side) Parse(tokens []Token) {
	if s.Root != nil {
		return
	}
	p := parser{tokens: tokens, pos: s.From, end: s.To}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case unreadable:
			s.Root, s.Unreadable = opaque(tokens, s.From, s.To), string(cause)
			if t := p.peek(); t.Kind == Command {
				s.Unknown = t.Key
			}
		default:
			panic(cause)
		}
	}()
	root := p.stacked()
	if p.peek() != &blank {
		p.unexpected()
	}
	root.From, root.To = min(root.From, s.From), max(root.To, s.To)
	s.Root = root
}

// unreadable carries the reason for giving up a side out of the recursion.
type unreadable string

func opaque(tokens []Token, from, to int) *Node {
	bag := &Node{Op: Opaque, From: from, To: to}
	for i := from; i < to; i++ {
		if tokens[i].Kind != Number {
			continue
		}
		n := &Node{Op: Literal, From: i, To: i + 1}
		if i+1 < to && tokens[i+1].Is("%") {
			n = &Node{Op: Percent, From: i, To: i + 2, Args: []*Node{n}}
		}
		if i > from && tokens[i-1].Is("-") && (i-1 == from || !endsOperand(&tokens[i-2])) {
			n = &Node{Op: Negative, From: i - 1, To: n.To, Args: []*Node{n}}
		}
		bag.Args = append(bag.Args, n)
	}
	return bag
}

func endsOperand(t *Token) bool {
	return t.Kind == Number || t.Kind == Letter || t.Kind == Close || t.Kind == End || t.IsOneOf(")]!%'")
}

type parser struct {
	tokens   []Token
	pos, end int
	depth    int
	bar      string // the bar that would close the innermost bracket
	inMatrix bool   // tabs and new lines end an entry
}

// peek returns the next token that matters, or blank at the end.
func (p *parser) peek() *Token {
	for ; p.pos < p.end; p.pos++ {
		t := &p.tokens[p.pos]
		if t.Kind != Gap && (p.inMatrix || t.Kind != Tab && t.Kind != Newline) && !p.alignsOperator() {
			return t
		}
	}
	return &blank
}

// alignsOperator reports whether the next token is one of the tabs of "&+&", which part no entries.
func (p *parser) alignsOperator() bool {
	is := func(tab int) bool {
		return tab >= 0 && tab+2 < p.end && p.tokens[tab].Kind == Tab && p.tokens[tab+1].IsOneOf("+-") && p.tokens[tab+2].Kind == Tab
	}
	return p.inMatrix && (is(p.pos) || is(p.pos-2))
}

func (p *parser) ahead(n int) *Token {
	if p.pos+n >= p.end {
		return &blank
	}
	return &p.tokens[p.pos+n]
}

// accept takes the next token if it is the given sign.
func (p *parser) accept(sign string) bool {
	if !p.peek().Is(sign) {
		return false
	}
	p.pos++
	return true
}

func (p *parser) unexpected() {
	switch t := p.peek(); {
	case t == &blank || !t.Visible():
		panic(unreadable("it is incomplete"))
	case t.Kind == Number:
		panic(unreadable("two numbers stand side by side"))
	default:
		panic(unreadable(t.Key + " is not understood there"))
	}
}

// node returns a node that ends at the last token taken.
func (p *parser) node(op Op, from int, args ...*Node) *Node {
	to := p.pos
	for to > from+1 && p.tokens[to-1].Kind >= Tab {
		to--
	}
	return &Node{Op: op, From: from, To: to, Args: args}
}

// stacked reads a sum, or two with \over or \choose between.
func (p *parser) stacked() *Node {
	top := p.sum()
	op := Fraction
	switch p.peek().Key {
	case `\choose`:
		op = Binomial
	case `\over`:
	default:
		return top
	}
	p.pos++
	return p.node(op, top.From, top, p.sum())
}

func (p *parser) sum() *Node {
	return p.series(Sum, p.product, func() (Join, bool) {
		if p.accept("+") {
			return Plus, true
		}
		return Minus, p.accept("-")
	})
}

func (p *parser) product() *Node {
	n := p.series(Product, p.factor, func() (Join, bool) {
		switch {
		case p.accept("×"), p.accept("*"):
			return Times, true
		case p.accept("·"):
			return Dot, true
		case p.accept("/"):
			return Slash, true
		case p.accept("÷"):
			return Divided, true
		}
		return Beside, p.startsFactor()
	})
	for i, join := range n.Joins {
		switch before, after := n.Args[i], n.Args[i+1]; {
		case n.Op != Product:
		case join == Slash && before.Op == Call && before.Args[0].Op != Group && after.Op != Call:
			n.Doubt = ArgumentExtent
		case join == Beside && after.Op == Group && p.tokens[after.From+1].Is("+") && after.Args[0].Op == Sum,
			join == Beside && after.Op == Group && p.tokens[after.From-1].Kind == Gap,
			join == Beside && after.Op == Group && p.tokens[after.From].Spaced && len(n.Args) == 2 && p.depth == 0 && p.peek() == &blank &&
				before.Op != Fraction && after.To-after.From <= 4:
			n.Doubt = Aside
		case join == Beside && before.Op == Percent:
			n.Doubt = PercentOperator
		case join == Beside && before.Op == List && after.Op == List:
			n.Doubt = AdjacentLists
		}
	}
	return n
}

// series reads operands as long as operators join them. It is flat, so that a long sum is not deep.
func (p *parser) series(op Op, operand func() *Node, operator func() (Join, bool)) *Node {
	first := operand()
	join, more := operator()
	if !more {
		return first
	}
	n := &Node{Op: op, From: first.From, Args: []*Node{first}}
	for ; more; join, more = operator() {
		n.Joins, n.Args = append(n.Joins, join), append(n.Args, operand())
	}
	n.To = n.Args[len(n.Args)-1].To
	return n
}

// startsFactor reports whether the next token multiplies by juxtaposition.
func (p *parser) startsFactor() bool {
	switch t := p.peek(); t.Kind {
	case Number:
		// 2 3 is no product, and neither is 2^10, which prints as 2¹0.
		before := p.pos - 1
		for p.tokens[before].Kind >= Tab {
			before--
		}
		return p.tokens[before].Kind != Number
	case Letter, Function, Accent, Begin, Open, Word:
		return true
	case Command:
		return t.Key != `\over` && t.Key != `\choose`
	case Sign:
		return t.IsOneOf("([⌊⌈⟨") || t.IsOneOf("|‖") && t.Key != p.bar
	}
	return false
}

func (p *parser) descend() {
	if p.depth++; p.depth > maxDepth {
		panic(unreadable(fmt.Sprintf("it is nested more than %d deep", maxDepth)))
	}
}

func (p *parser) factor() *Node {
	defer func(depth int) { p.depth = depth }(p.depth)
	p.descend()
	p.peek()
	from := p.pos
	switch {
	case p.accept("-"):
		return p.node(Negative, from, p.factor())
	case signWords.Has(p.peek()) && p.ahead(1).Kind == Number:
		p.pos++
		return p.node(Negative, from, p.factor())
	case p.peek().Kind == Word && p.ahead(1).Is("$"): // US$5
		p.pos++
		fallthrough
	case p.accept("+"), p.accept("$"):
		return p.node(Group, from, p.factor())
	}
	n := p.atom()
	for next := p.postfix(n); next != nil; next = p.postfix(n) {
		n = next
		p.descend()
	}
	return n
}

// postfix returns n with the next suffix applied, or nil if none follows.
func (p *parser) postfix(n *Node) *Node {
	switch t := p.peek(); {
	case p.accept("^"):
		return p.raised(n)
	case p.accept("!"):
		if p.peek().Is("!") {
			panic(unreadable("it has a double factorial"))
		}
		return p.node(Factorial, n.From, n)
	case p.accept("%"):
		return p.node(Percent, n.From, n)
	case p.accept("°"):
		return p.node(Degrees, n.From, n)
	case t.Is("_") && p.ahead(1).Kind == Open && p.ahead(2).Kind == Close: // only lowers the next power
		p.pos += 3
		return n
	case t.Is("_") && n.Op == Literal:
		panic(unreadable("a subscript may give its base"))
	case t.Is("_") && n.Op == Power && n.Args[0].Op == Norm:
		p.pos++
		n.Args[0].Name = p.skipArgument()
		n.To = p.pos
		return n
	case n.Op != Scaled && Scale(t) != 0 && !n.HasVariable():
		p.pos++
		if Scale(t) == -2 {
			return p.node(Percent, n.From, n)
		}
		scaled := p.node(Scaled, n.From, n)
		if len(t.Key) == 1 {
			scaled.Doubt = LetterScale
		}
		return scaled
	case t.Kind == Word && !n.HasVariable() && !p.ahead(1).Is("("):
		return p.measure(n)
	}
	return nil
}

// raised reads what follows a ^.
func (p *parser) raised(base *Node) *Node {
	start := p.pos
	if p.peek().Is("-") || p.peek().Is("(") { // only prose has 10^-3 and 2^(1/2)
		return p.node(Power, base.From, base, p.factor())
	}
	switch p.skipArgument() {
	case "T":
		return p.node(Transpose, base.From, base)
	case "°":
		return p.node(Degrees, base.From, base)
	}
	p.pos = start
	n := p.node(Power, base.From, base, p.argument())
	if base.Op == Power {
		n.Doubt = StackedPowers
	} else if base.Op == Call {
		n.Doubt = PowerOfCall
	}
	return n
}

// measure reads a unit, such as "m/s^2" or "dollars per day".
func (p *parser) measure(amount *Node) *Node {
	start := p.pos
	for {
		switch t := p.ahead(0); {
		case t.Kind == Word:
			p.pos++
		case t.IsOneOf("/-") && p.ahead(1).Kind == Word && !p.ahead(1).Spaced, t.Is("·") && p.ahead(1).Kind == Word && p.ahead(2).Kind != Number:
			p.pos++
		case t.Is("/") && p.ahead(1).Kind == Letter && (p.ahead(1).Key == "s" || p.ahead(1).Key == "h"):
			p.pos += 2
		case t.Is("^"):
			p.pos++
			p.skipArgument()
		default:
			n := p.node(Measure, amount.From, amount)
			n.Name = strings.ToLower(Spelling(p.tokens[start:p.pos]))
			if word := &p.tokens[start]; operatorWords.Has(word) || modifierWords.Has(word) || t.Kind == Number || t.Kind == Command {
				n.Doubt = OperatorWord
			}
			return n
		}
	}
}
