package tex

import (
	"slices"
	"strconv"
)

// Reach is a set of departures from the usual extent of an operator whose operand has no end marked.
type Reach uint8

const (
	OtherFactors  Reach = 1 << iota // d/dx (u)(v) takes in v; d/dx uv leaves it out
	OtherTerms                      // d/dx u + v and \sum k - 1 take in the last term; u + v|_a^b leaves u out
	ShortArgument                   // \sin x y is y \sin x
)

// reaches reports whether the given reach is in force, and notes that it matters.
func (p *parser) reaches(r Reach) bool {
	p.ambiguous |= r
	return p.Reach&r != 0
}

func isD(t *Token) bool {
	return (t.Kind == Letter || t.Kind == Word) && (t.Key == "d" || t.Key == "∂")
}

// startsDifferential reports whether the dx that an integral awaits comes next.
func (p *parser) startsDifferential() bool {
	t := p.peek()
	if !p.inIntegral {
		return false
	}
	next := p.ahead(1)
	if next.Kind == Open {
		next = p.ahead(2)
	}
	return isD(t) && next.Kind == Letter || t.Kind == Word && len(t.Key) == 2 && t.Key[0] == 'd'
}

func (p *parser) differential() *Node {
	from := p.pos
	if p.pos++; p.variable != "" {
		panic(unreadable("its integral has two differentials"))
	}
	if t := &p.tokens[from]; len(t.Key) == 2 {
		p.variable = t.Key[1:]
	} else {
		p.variable = p.symbol().Name
	}
	n := p.node(Differential, from)
	n.Name = p.variable
	return n
}

// A bounds is what stands below and above an operator, and the variable that it names, if it does.
type bounds struct {
	variable     string
	lower, upper *Node
}

// bounds reads _{x=a}^{b}, in either order.
func (p *parser) bounds() (b bounds) {
	defer func(saved nesting) { p.nesting = saved }(p.nesting)
	p.nesting = nesting{}
	for {
		switch {
		case b.lower == nil && p.accept("_"):
			b.lower = p.bound(&b.variable)
		case b.upper == nil && p.accept("^"):
			b.upper = p.bound(&b.variable)
		default:
			return b
		}
	}
}

func (p *parser) bound(variable *string) *Node {
	if p.peek().Kind != Open || p.ahead(1).Kind != Letter || p.ahead(2).Key != "=" {
		return p.argument()
	}
	*variable = p.ahead(1).Key
	p.pos += 3
	return p.braced()
}

// braced reads the rest of a group that is open.
func (p *parser) braced() *Node {
	inner := p.stacked()
	if p.peek().Kind != Close {
		p.unexpected()
	}
	p.pos++
	return inner
}

// operator returns a node that binds a variable in its body.
func (p *parser) operator(op Op, from int, variable string, body *Node, bounds ...*Node) *Node {
	n := p.node(op, from, body)
	n.Name, n.Bounds = variable, bounds
	return n
}

// integral reads what follows \int, up to the term that holds its differential.
func (p *parser) integral(from int) *Node {
	b := p.bounds()
	if (b.lower == nil) != (b.upper == nil) {
		panic(unreadable("its integral is over a region"))
	}
	outer := p.nesting
	p.inIntegral, p.variable = true, ""
	body := p.series(Sum, p.product, func() (Join, bool) {
		if p.variable != "" {
			return Plus, false
		}
		return p.plusOrMinus()
	})
	variable := p.variable
	if p.nesting = outer; variable == "" {
		panic(unreadable("its integral has no differential"))
	}
	if b.variable != "" && b.variable != variable {
		panic(unreadable("the bounds of its integral are for another variable"))
	}
	if b.lower == nil {
		return p.operator(Integral, from, variable, body)
	}
	return p.operator(Integral, from, variable, body, b.lower, b.upper)
}

// operand reads the product after \lim or \sum, and as many more terms as hold its variable.
func (p *parser) operand(variable string) *Node {
	body := p.product()
	if p.peek().IsOneOf("+-") && p.reaches(OtherTerms) {
		return p.series(Sum, first(body, p.product), p.plusOrMinus)
	}
	saved, terms := *p, 0
	sum := &Node{Op: Sum, From: body.From, Args: []*Node{body}}
	// Terms without the variable come in only if a later one has it.
	try(func() {
		for join, more := p.plusOrMinus(); more && len(sum.Args) < terms+4 && !p.startsOperator(); join, more = p.plusOrMinus() {
			term := p.product()
			if sum.Joins, sum.Args = append(sum.Joins, join), append(sum.Args, term); term.Mentions(variable) {
				saved, terms = *p, len(sum.Args)
			}
		}
	})
	if *p = saved; terms == 0 {
		return body
	}
	sum.Joins, sum.Args, sum.To = sum.Joins[:terms-1], sum.Args[:terms], sum.Args[terms-1].To
	return sum
}

// first returns a source of operands that starts with one already read.
func first(read *Node, next func() *Node) func() *Node {
	return func() *Node {
		if n := read; n != nil {
			read = nil
			return n
		}
		return next()
	}
}

// startsOperator reports whether the next term has a \lim or \sum of its own.
func (p *parser) startsOperator() bool {
	for i := p.pos; i < p.end && !p.tokens[i].IsOneOf("+-"); i++ {
		if key := p.tokens[i].Key; key == `\lim` || key == `\sum` || key == `\prod` {
			return true
		}
	}
	return false
}

// limit reads what follows \lim.
func (p *parser) limit(from int) *Node {
	if !p.accept("_") || p.peek().Kind != Open || p.ahead(1).Kind != Letter {
		panic(unreadable("its limit names no variable"))
	}
	p.pos++
	variable := p.symbol().Name
	if p.peek().Key != "→" {
		p.unexpected()
	}
	start := p.pos + 1
	end := p.closing(start)
	approach, last := p.approach(start, end)
	inner := parser{tokens: p.tokens, pos: start, end: last, depth: p.depth}
	point := inner.whole()
	p.pos = end + 1
	n := p.operator(Limit, from, variable, p.operand(variable), point)
	n.Approach = approach
	return n
}

// closing returns the brace that closes the group in which token i stands.
func (p *parser) closing(i int) int {
	for depth := 0; i < p.end; i++ {
		if kind := p.tokens[i].Kind; kind == Open {
			depth++
		} else if kind == Close {
			if depth--; depth < 0 {
				return i
			}
		}
	}
	panic(unreadable("it is incomplete"))
}

// approach reads the ^+ or ^- that ends the point of a limit, and returns where the point itself ends.
func (p *parser) approach(start, end int) (sign int8, last int) {
	last = end - 1
	if p.tokens[last].Kind == Close {
		last--
	}
	if last <= start || !p.tokens[last].IsOneOf("+-") {
		return 0, end
	}
	if sign = 1; p.tokens[last].Is("-") {
		sign = -1
	}
	for last > start+1 && (p.tokens[last-1].Kind == Open || p.tokens[last-1].Is("^")) {
		last--
	}
	return sign, last
}

// indexed reads what follows \sum or \prod.
func (p *parser) indexed(op Op, from int) *Node {
	start := p.pos
	var b bounds
	if try(func() { b = p.bounds() }) && b.variable != "" && b.lower != nil && b.upper != nil {
		return p.operator(op, from, b.variable, p.operand(b.variable), b.lower, b.upper)
	}
	if p.pos = start; p.accept("_") && p.skipArgument() != "" && b.variable != "" && Spelling(p.tokens[b.lower.From:b.lower.To]) != "1" || op != Series || p.peek().Is("^") && b.upper != nil && b.upper.Bare().Op != Symbol {
		panic(unreadable("the range of its sum is not spelled out"))
	}
	if p.accept("^") {
		p.skipArgument()
	}
	return p.node(Series, from, p.product())
}

// leibniz reads \frac{d}{dx} with its operand, or \frac{d^2y}{dx^2}, after \frac. It returns nil for any other fraction.
func (p *parser) leibniz(from int) *Node {
	start := p.pos
	top := start + 1
	if p.ahead(0).Kind != Open {
		top = start
	}
	if top >= p.end || !isD(&p.tokens[top]) {
		return nil
	}
	topEnd, bottom := top+1, top+1
	if top > start {
		topEnd = p.closing(top)
		bottom = topEnd + 1
	}
	if bottom >= p.end || p.tokens[bottom].Kind != Open {
		return nil
	}
	end := p.closing(bottom + 1)
	below := parser{tokens: p.tokens, pos: bottom + 1, end: end}
	variables := below.differentials()
	above := parser{tokens: p.tokens, pos: top + 1, end: topEnd, depth: p.depth}
	if order := above.order(); len(variables) == 0 || order != len(variables) {
		if len(variables) > 0 || below.pos > bottom+2 {
			panic(unreadable("the order of its derivative is not plain"))
		}
		return nil
	}
	p.pos = end + 1
	var body *Node
	if above.peek() == &blank {
		body = p.differentiated()
	} else {
		body = above.whole()
	}
	for _, variable := range slices.Backward(variables) {
		body = p.operator(Derivative, from, variable, body)
	}
	return body
}

// differentials reads all of "dx^2 dy", and returns its variables once for each order, or nil.
func (p *parser) differentials() (variables []string) {
	for p.peek() != &blank {
		var name string
		switch t := p.peek(); {
		case t.Kind == Word && len(t.Key) == 2 && t.Key[0] == 'd':
			name, p.pos = t.Key[1:], p.pos+1
		case isD(t) && p.ahead(1).Kind == Letter:
			p.pos++
			name = p.symbol().Name
		default:
			p.pos = 0
			return nil
		}
		order := p.order()
		if order == 0 {
			return nil
		}
		variables = append(variables, slices.Repeat([]string{name}, order)...)
	}
	return variables
}

// maxOrder is the highest derivative that is read.
const maxOrder = 8

// order reads the power of a differential: 1 if it has none, and 0 if it is no small numeral.
func (p *parser) order() int {
	if !p.accept("^") {
		return 1
	}
	if order, err := strconv.Atoi(p.skipArgument()); err == nil && order <= maxOrder {
		return max(order, 0)
	}
	return 0
}

// differentiated reads the operand of \frac{d}{dx}: a bracket, or else the rest of the product.
func (p *parser) differentiated() *Node {
	saved := *p
	bracketed := p.peek().IsOneOf("([⦃")
	body := p.factor()
	if _, more := p.timesOrOver(); more && bracketed == p.reaches(OtherFactors) {
		saved.ambiguous = p.ambiguous
		*p = saved
		body = p.product()
	} else if more {
		p.pos = body.To
	}
	if p.peek().IsOneOf("+-") && !bracketed && p.reaches(OtherTerms) {
		saved.ambiguous = p.ambiguous
		*p = saved
		return p.sum()
	}
	return body
}

// startsEvaluation reports whether the bar of F(x)|_a^b comes next.
func (p *parser) startsEvaluation() bool {
	t := p.peek()
	return (t.IsOneOf("|]") && t.Key != p.closer) && (p.ahead(1).Is("_") || p.ahead(1).Is("^") && p.isScripted(p.pos+2, "_"))
}

// isScripted reports whether the argument at token i is followed by the given sign.
func (p *parser) isScripted(i int, sign string) bool {
	ahead := parser{tokens: p.tokens, pos: i, end: p.end}
	return try(func() { ahead.skipArgument() }) && ahead.ahead(0).Is(sign)
}

// evaluated reads the bounds at which body is evaluated.
func (p *parser) evaluated(body *Node) *Node {
	b := p.bounds()
	if b.variable == "" {
		b.variable = p.variableOf(body, b.lower, b.upper)
	} else if !body.Mentions(b.variable) && body.HasVariable() {
		panic(unreadable("its bounds are for another variable"))
	}
	if b.upper == nil {
		return p.operator(Evaluated, body.From, b.variable, body, b.lower)
	}
	return p.operator(Evaluated, body.From, b.variable, body, b.lower, b.upper)
}

// variableOf finds the variable that a bar or a prime is about: that of the last integral, or else the usual one.
func (p *parser) variableOf(body *Node, bounds ...*Node) string {
	var names []string
	body.Free(func(n *Node) { names = append(names, n.Stem) })
	slices.Sort(names)
	if names = slices.Compact(names); len(names) == 1 {
		return names[0]
	}
	const lookBack = 400
	for i := body.From - 1; i > max(body.From-lookBack, 0); i-- {
		if t := &p.tokens[i]; t.Kind == Letter && isD(&p.tokens[i-1]) && slices.Contains(names, t.Key) {
			return t.Key
		}
	}
	for _, name := range [...]string{"x", "t", "u", "θ", "y", "z"} {
		if slices.Contains(names, name) && !slices.ContainsFunc(bounds, func(b *Node) bool { return b != nil && b.Mentions(name) }) {
			return name
		}
	}
	panic(unreadable("it is unclear which of its letters is the variable"))
}
