package tex

import (
	"fmt"
	"slices"
	"strings"
)

// maxDepth bounds the nesting of a side.
const maxDepth = 100

// Parse sets the side's Root. A side that cannot be read gets an Opaque root,
// whose numerals can still be claimed one by one.
func (s *Side) Parse(tokens []Token) {
	if s.Root == nil {
		s.ParseAs(tokens, 0)
	}
}

// ParseAs is Parse with operators of another reach. It always sets Root anew.
func (s *Side) ParseAs(tokens []Token, reach Reach) {
	p := parser{tokens: tokens, pos: s.From, end: s.To, Reach: reach}
	s.Unreadable, s.Unknown = string(attempt(func() { s.Root = p.whole() })), ""
	if s.Ambiguous = p.ambiguous; s.Unreadable == "" {
		s.Root.From, s.Root.To = min(s.Root.From, s.From), max(s.Root.To, s.To)
		return
	}
	s.Root = opaque(tokens, s.From, s.To)
	if t := p.peek(); t.Kind == Command {
		s.Unknown = t.Key
	}
}

// unreadable carries the reason for giving up a side out of the recursion.
type unreadable string

// attempt parses, and returns why it gave up, if it did.
func attempt(parse func()) (reason unreadable) {
	defer func() {
		if cause := recover(); cause != nil {
			var gaveUp bool
			if reason, gaveUp = cause.(unreadable); !gaveUp {
				panic(cause)
			}
		}
	}()
	parse()
	return ""
}

func try(parse func()) bool { return attempt(parse) == "" }

// whole reads all the parser's tokens as one expression.
func (p *parser) whole() *Node {
	root := p.stacked()
	if p.peek() != &blank {
		p.unexpected()
	}
	return root
}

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
	nesting
	Reach
	ambiguous Reach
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
	n := p.series(Sum, p.term, p.plusOrMinus)
	for p.startsEvaluation() {
		n = p.evaluatedTerms(n)
	}
	return n
}

// evaluatedTerms reads the bar after a sum, and what follows it. The bar takes in
// the terms back to the last that has an operator of its own.
func (p *parser) evaluatedTerms(n *Node) *Node {
	p.pos++
	sum := &Node{Op: Sum, From: n.From, Args: []*Node{n}}
	if n.Op == Sum {
		sum = n
	}
	first := len(sum.Args) - 1
	isDone := func(n *Node) bool { return n.Op == Evaluated || n.Op == Integral }
	for first > 0 && !sum.Args[first-1].Any(isDone) && !p.reaches(OtherTerms) {
		first--
	}
	body := &Node{Op: Sum, From: sum.Args[first].From, To: n.To, Args: slices.Clone(sum.Args[first:]), Joins: slices.Clone(sum.Joins[first:])}
	if len(body.Args) == 1 {
		body = body.Args[0]
	} else if first > 0 && sum.Joins[first-1] == Minus { // the minus before them belongs to the first alone
		body.Args[0] = &Node{Op: Negative, From: body.From, To: body.Args[0].To, Args: []*Node{body.Args[0]}}
		sum.Joins[first-1] = Plus
	}
	last := p.evaluated(body)
	if p.startsDifferential() {
		last = &Node{Op: Product, From: last.From, Args: []*Node{last, p.differential()}, Joins: []Join{Beside}, To: p.pos}
	}
	sum.Args, sum.Joins = append(sum.Args[:first], last), sum.Joins[:first]
	for join, more := p.plusOrMinus(); more; join, more = p.plusOrMinus() {
		sum.Joins, sum.Args = append(sum.Joins, join), append(sum.Args, p.term())
	}
	if sum.To = sum.Args[len(sum.Args)-1].To; len(sum.Args) == 1 {
		return sum.Args[0]
	}
	return sum
}

// plusOrMinus takes the sign between two terms. Dots need none, and ± stays for the term, as its factor.
func (p *parser) plusOrMinus() (Join, bool) {
	if p.accept("+") || p.peek().IsOneOf("±∓") || p.peek().Is("…") && (p.ahead(1).IsOneOf("+-") || p.ahead(1) == &blank) && p.hasSum() {
		return Plus, true
	}
	return Minus, p.accept("-")
}

// hasSum reports whether a plus sign comes shortly before the next token.
func (p *parser) hasSum() bool {
	return slices.ContainsFunc(p.tokens[max(p.pos-24, 0):p.pos], func(t Token) bool { return t.Is("+") })
}

func (p *parser) term() *Node {
	from := p.pos
	if !p.accept("…") {
		return p.product()
	}
	for p.accept(".") || p.accept("…") {
	}
	return p.node(Dots, from)
}

// timesOrOver takes the operator between two factors.
func (p *parser) timesOrOver() (Join, bool) {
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
}

func (p *parser) product() *Node {
	var last *Node
	count := 0
	n := p.series(Product, func() *Node { last, count = p.factor(), count+1; return last }, func() (Join, bool) {
		// A differential ends its integrand, unless it leads: \int dx\,x^2.
		if last.Op == Differential && !p.peek().Is("/") && (count > 1 || p.peek().Key == `\int` || isD(p.peek())) {
			return Beside, false
		}
		return p.timesOrOver()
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
		return p.tokens[before].Kind != Number || t.Spaced && p.isLoneArgument(before)
	case Letter, Function, Accent, Begin, Open, Word:
		return true
	case Command:
		return t.Key != `\over` && t.Key != `\choose`
	case Sign:
		return t.IsOneOf("([⌊⌈⟨⦃") || t.IsOneOf("|‖") && t.Key != p.closer && !p.startsEvaluation()
	}
	return false
}

// isLoneArgument recognises the last digit of x^2 and of \frac12.
func (p *parser) isLoneArgument(i int) bool {
	return i > 0 && (p.tokens[i-1].IsOneOf("^_") || p.tokens[i-1].Key == "√") || i > 1 && p.tokens[i-2].Key == `\frac`
}

func (p *parser) descend() {
	if p.depth++; p.depth > maxDepth {
		panic(unreadable(fmt.Sprintf("it is nested more than %d deep", maxDepth)))
	}
}

// EitherSign is the name of the symbol that ± multiplies by.
const EitherSign = "±"

func (p *parser) factor() *Node {
	defer func(depth int) { p.depth = depth }(p.depth)
	p.descend()
	p.peek()
	from := p.pos
	switch {
	case p.accept("-"):
		return p.node(Negative, from, p.factor())
	case p.accept("±"), p.accept("∓"):
		sign := &Node{Op: Symbol, From: from, To: p.pos, Name: EitherSign, Stem: EitherSign}
		operand := p.factor()
		if p.tokens[from].Is("∓") {
			operand = p.node(Negative, operand.From, operand)
		}
		n := p.node(Product, from, sign, operand)
		n.Joins = []Join{Times}
		return n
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
	case n.Op == Differential || n.Op == Integral:
	case n.Op == Group && p.tokens[n.From].Kind == Sign && p.startsBounds():
		return p.evaluated(n)
	case p.accept("^"):
		return p.raised(n)
	case n.Op == Group && p.accept("'"), n.Op == Derivative && p.tokens[p.pos-1].Is("'") && p.accept("'"):
		return p.operator(Derivative, n.From, p.variableOf(n), n)
	case t.Is("_") && n.Op == Power && n.Args[0].Op == Symbol && n.Args[0].Primes == 0 && p.ahead(1).Kind != Close: // x^2_1
		symbol, start := n.Args[0], p.pos
		symbol.Index = p.index()
		symbol.Name += Spelling(p.tokens[start:p.pos])
		symbol.Stem, n.To = symbol.Name, p.pos
		return n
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
	case t.Kind == Word && !n.HasVariable() && !p.ahead(1).Is("(") && !p.startsDifferential():
		return p.measure(n)
	}
	return nil
}

// startsBounds tells the bounds of [F(x)]_a^b from the subscript of [x]_B.
func (p *parser) startsBounds() bool {
	switch t := p.peek(); {
	case t.Is("^"):
		return p.isScripted(p.pos+1, "_")
	case t.Is("_"):
		return p.ahead(2).Kind != Close && p.isScripted(p.pos+1, "^") || p.ahead(1).Kind == Open && p.ahead(3).Key == "="
	}
	return false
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
