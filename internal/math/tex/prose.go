package tex

// ProseChains finds the arithmetic in the running text tokens[from:to]. Every
// quantity in it belongs to one side. Tokens outside that range are context.
func ProseChains(tokens []Token, from, to int) []Chain {
	p := prose{tokens, from, to}
	var chains []Chain
	plainUntil := from // no equation starts before this
	for i := from; i < to; {
		end := i
		if p.startsOperand(i) {
			if i >= plainUntil {
				if end = p.expression(i, true, 0); !p.hasRelation(i, end) {
					plainUntil = end
				}
			}
			if i < plainUntil {
				end = p.expression(i, false, 0)
			}
		}
		if end == i {
			i++
			continue
		}
		chains = append(chains, p.chain(i, end))
		i = end
	}
	return chains
}

type prose struct {
	tokens   []Token
	from, to int
}

func (p prose) token(i int) *Token {
	if i < p.from || i >= p.to {
		return &blank
	}
	return &p.tokens[i]
}

func (p prose) startsOperand(i int) bool {
	switch t := &p.tokens[i]; t.Kind {
	case Word:
		return p.isSignWord(i)
	case Sign:
		if t.IsOneOf("-+") { // a sign, not a hyphen or a dash
			before := p.token(i - 1)
			return (!p.token(i+1).Spaced || t.Minus && before.Kind != Number) && (t.Spaced || i == p.from || before.Kind == Relation || before.IsOneOf(`([,:;"'~—±/&`))
		}
		return t.IsOneOf("($")
	default:
		return t.IsQuantity() || t.Kind == Function || t.Key == "√" || t.Key == "π"
	}
}

// isSignWord tells "falls to minus 5" from "7 minus 5".
func (p prose) isSignWord(i int) bool {
	before := p.token(i - 1)
	return p.token(i+1).IsQuantity() && signWords.Has(p.token(i)) && before.Kind != Number && !before.IsOneOf(")%")
}

// isCurrencyCode recognises the letters of -US$5.
func (p prose) isCurrencyCode(i int) bool {
	return p.token(i).Kind == Word && !p.token(i).Spaced && p.token(i+1).Is("$") && !p.token(i+1).Spaced
}

// maxProseDepth bounds the brackets of arithmetic in prose.
const maxProseDepth = 12

// expression returns the end of the arithmetic that starts at i. Only an equation
// has differences and factorials: elsewhere 3-5 is a range, and 5! a surprise.
func (p prose) expression(i int, equation bool, depth int) int {
	end := p.operand(i, equation, depth)
	for end > i {
		next := end
		switch t := p.token(end); {
		case t.Is("-") && !equation && depth == 0, t.IsOneOf("±∓"):
			return end
		case t.IsOperator(), t.Kind == Relation && equation && depth == 0, t.Is(",") && depth > 0:
			next++
		case p.isMixed(end), !t.Spaced && (t.Is("(") || t.Key == "√" || t.Key == "π" || t.Kind == Number):
		default:
			return end
		}
		after := p.operand(next, equation, depth)
		if after == next {
			break
		}
		end = after
	}
	return end
}

// isMixed recognises the fraction of "5 3/4" at i.
func (p prose) isMixed(i int) bool {
	return p.token(i-1).IsInteger() && isProper(p.token(i), p.token(i+2)) && p.token(i+1).Is("/") && !p.token(i+1).Spaced
}

// operand returns the end of the operand at start, or start if there is none.
func (p prose) operand(start int, equation bool, depth int) int {
	i := start
	for ; i < start+4 && (p.token(i).IsOneOf("-+$") || p.isSignWord(i) || p.isCurrencyCode(i) || p.token(i).Kind == Function || p.token(i).Key == "√"); i++ {
	}
	switch t := p.token(i); {
	case t.IsQuantity() || t.Key == "π":
		i++
	case (t.Is("(") || t.Kind == Open) && depth < maxProseDepth:
		inner := p.expression(i+1, true, depth+1)
		if closer := p.token(inner); inner == i+1 || !closer.Is(")") && closer.Kind != Close {
			return start
		}
		i = inner + 1
	default:
		return start
	}
	if Scale(p.token(i)) != 0 {
		i++
	}
	for p.token(i).IsOneOf("%°") || equation && p.isFactorial(i) {
		i++
	}
	if equation {
		return p.afterUnit(i)
	}
	return i
}

// afterUnit returns the end of the unit at i if more of the equation follows it, as in 12 cm + 5 cm, and else i.
// A unit of one letter stands after a space, since 2m is a product.
func (p prose) afterUnit(i int) int {
	t := p.token(i)
	if t.Kind != Word || len(t.Key) == 1 && !t.Spaced && !p.token(i-1).Is("°") || !IsUnit(t) && t.Key != "in" {
		return i
	}
	_, end := UnitAt(p.tokens[:p.to], i)
	next, later := p.token(end), p.token(end+1)
	if next.Spaced && (next.IsOperator() && later.Spaced || next.Equates()) || next.Is(")") && (later.IsOperator() || later.Equates()) {
		return end
	}
	return i
}

// isFactorial tells "5! = 120" from "it is 120! Next".
func (p prose) isFactorial(i int) bool {
	next := p.token(i + 1)
	return p.token(i).Is("!") && !p.token(i).Spaced &&
		(next.Kind == Relation || next.IsOperator() || next.Is(")") || !next.Spaced && (next.Kind == Number || next.Is("(")))
}

func (p prose) hasRelation(from, to int) bool {
	for i := from; i < to; i++ {
		if p.tokens[i].Kind == Relation {
			return true
		}
	}
	return false
}

func (p prose) chain(from, to int) Chain {
	side := &Side{From: from, Relation: -1, Prose: true}
	chain := Chain{side}
	for i := from; i < to; i++ {
		if p.tokens[i].Kind == Relation {
			side.To = i
			side = &Side{From: i + 1, Relation: i, Prose: true}
			chain = append(chain, side)
		}
	}
	side.To = to
	return chain
}
