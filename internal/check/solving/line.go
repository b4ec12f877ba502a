package solving

import (
	"iter"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/math/unit"
)

// A statement is a chain that poses an equation, or some part of one.
type statement struct {
	passage  *passage.Passage // a copy, which keeps its tokens
	source   *passage.Passage // the passage itself
	notation notation
	chain    tex.Chain
	from, to int
	// forms are the equations between its sides, the one that it ends in first: a = b = c gives a = c, a = b and b = c.
	forms    []*equation
	numbered bool // it is the x_1 = 2 of an equation in x
}

func (s *statement) isDisplayed() bool {
	span := s.passage.Spans[s.passage.Tokens[s.from].Span]
	return span != nil && span.Kind == manuscript.Display
}

func (s *statement) text() string { return s.passage.Brief(s.from, s.to) }

// wordsSince spells what parts the statement from an earlier one, if that is close by in the same passage.
func (s *statement) wordsSince(before *statement) string {
	if before.passage != s.passage || s.from < before.to || s.from > before.to+8 {
		return ""
	}
	return tex.Spelling(s.passage.Tokens[before.to:s.from])
}

// followsAnd reports whether just a comma or "and" parts the statement from an earlier one.
func (s *statement) followsAnd(before *statement) bool {
	return slices.Contains([]string{",", "and", ",and"}, s.wordsSince(before))
}

// A line is one stage of a working: an equation, or its cases, as in "x = 1 or x = -4".
type line struct {
	statements []*statement
	join       join // to the line before
	// sharesUnknowns says that the line before stands right by it, with some of its unknowns, as in a system.
	sharesUnknowns bool
	startsSentence bool
	step           step
}

func (l *line) first() *statement { return l.statements[0] }
func (l *line) last() *statement  { return l.statements[len(l.statements)-1] }

// forms lists the ways to read the line as cases.
func (l *line) forms() (all []cases) {
	if len(l.statements) == 1 {
		for _, e := range l.first().forms {
			all = append(all, cases{e})
		}
		return all
	}
	return []cases{l.cases()}
}

// cases returns what the line comes to.
func (l *line) cases() (c cases) {
	for _, s := range l.statements {
		c = append(c, s.forms[0])
	}
	return c
}

func (l *line) unknowns() []string { return l.first().forms[0].unknowns }

func (l *line) text() string { return l.first().passage.Brief(l.first().from, l.last().to) }

// maxCases bounds the statements of a line.
const maxCases = 6

// linesOf reads the equations of a passage. Before is the last line of the text so far, or nil.
func linesOf(pass *check.Pass, before *line) (lines []*line) {
	for _, s := range statementsOf(pass) {
		l := &line{statements: []*statement{s}}
		if before != nil {
			l.join, l.startsSentence = joinOf(before.last(), s)
			if l.join >= concluded || l.join == listed && before.first().numbered {
				s.dropNumber(before)
			}
			unknowns := l.unknowns()
			l.sharesUnknowns = (l.join == listed || l.join == stacked) && len(union(unknowns, before.unknowns())) < len(unknowns)+len(before.unknowns())
			switch {
			case l.join != listed || len(unknowns) > 1 || !slices.Equal(unknowns, before.unknowns()) || len(before.statements) == maxCases:
			case before.join >= hinted && before.join != stacked && !before.cases().areValues() && s.followsAnd(before.last()): // so 3x = 12 and x = 4
				if l.join, l.sharesUnknowns = hinted, false; s.forms[0].isValue() {
					l.join = concluded
				}
			default:
				before.statements = append(before.statements, s)
				continue
			}
		}
		lines, before = append(lines, l), l
	}
	return lines
}

// dropNumber reads x_1 = 2 as x = 2, if it numbers the roots of a polynomial in x.
func (s *statement) dropNumber(before *line) {
	e, posed := s.forms[0], before.cases()
	stem, index, _ := strings.Cut(e.unknowns[0], "_")
	if !e.isValue() || !slices.Contains([]string{"1", "2", "3", "1,2"}, index) || !slices.Equal(posed.unknowns(), []string{stem}) ||
		!before.first().numbered && (posed[0].degree(stem) < 2 || !posed.arePolynomial()) || len(e.members[0].names) == 0 {
		return
	}
	renamed := *e.members[0]
	renamed.root, renamed.names = &tex.Node{Op: tex.Symbol, Name: stem, Stem: stem}, []string{stem}
	s.forms, s.numbered = []*equation{e.between(&renamed, e.members[1])}, true
}

// equalities yields the runs of a chain's sides that = or ≈ joins: its first, and each that follows an arrow.
func equalities(tokens []tex.Token, chain tex.Chain) iter.Seq[tex.Chain] {
	return func(yield func(tex.Chain) bool) {
		for start, i := 0, 1; ; i++ {
			if i < len(chain) && tokens[chain[i].Relation].Equates() {
				continue
			}
			if i-start < 2 || !yield(chain[start:i]) || i == len(chain) || !isArrow(&tokens[chain[i].Relation]) {
				return
			}
			start = i
		}
	}
}

func statementsOf(pass *check.Pass) (all []*statement) {
	p := pass.Passage
	var kept *passage.Passage
	var n notation
	for _, whole := range p.Chains {
		if len(whole) == 1 && len(all) > 0 {
			all = append(all, furtherValue(all[len(all)-1], whole[0])...)
		}
		for chain := range equalities(p.Tokens, whole) {
			from, to := chain[0].From, chain[len(chain)-1].To
			if !hasLetter(p.Tokens[from:to]) {
				continue
			}
			if kept == nil {
				kept, n = new(*p), notationOf(p)
			}
			s := &statement{passage: kept, source: p, notation: n, chain: chain, from: from, to: to}
			if s.forms = s.read(); s.forms != nil {
				all = append(all, s)
			} else {
				all = append(all, s.coordinates()...)
			}
		}
	}
	return all
}

func hasLetter(tokens []tex.Token) bool {
	return slices.ContainsFunc(tokens, func(t tex.Token) bool { return t.Kind == tex.Letter })
}

func notationOf(p *passage.Passage) notation {
	n := notation{variables: map[string]bool{}}
	var visit func(node *tex.Node, _ []string) bool
	visit = func(node *tex.Node, _ []string) bool {
		switch node.Op {
		case tex.Symbol:
			n.variables[node.Name] = true
		case tex.Apply:
			node.Args[1].Walk(visit)
		case tex.Product:
			for i := range node.Args {
				n.differentials = n.differentials || isDifferential(node, i)
			}
		}
		return node.Op != tex.Apply && node.Op != tex.Derivative
	}
	for _, chain := range p.Chains {
		for i := 0; i < len(chain) && len(chain) > 1; i++ {
			chain[i].Parse(p.Tokens)
			chain[i].Root.Walk(visit)
		}
	}
	return n
}

// read returns the equations between the statement's sides, leaving out identities.
func (s *statement) read() (forms []*equation) {
	tokens, last := s.passage.Tokens, len(s.chain)-1
	members := map[int]*member{}
	for _, i := range [...]int{0, 1, last - 1, last} {
		if _, known := members[i]; !known && s.isWhole(s.chain[i]) {
			members[i] = s.notation.member(tokens, s.withoutUnit(s.chain[i]))
		}
	}
	pairs := [][2]int{{0, last}, {0, 1}, {last - 1, last}}
	if last == 1 {
		pairs = pairs[:1]
	}
	for _, pair := range pairs {
		left, right := members[pair[0]], members[pair[1]]
		if left == nil || right == nil {
			continue
		}
		approximate := slices.ContainsFunc(s.chain[pair[0]+1:pair[1]+1], func(side *tex.Side) bool { return tokens[side.Relation].Key == "≈" })
		e := newEquation(left, right, approximate)
		if len(e.unknowns) == 0 || len(e.unknowns) > maxUnknowns || approximate && !e.isValue() && !hasDecimals(cases{e}) {
			continue
		}
		if name, _ := e.solvedFor(); name != "" || !(&trial{budget: new(testBudget)}).isIdentity(e) {
			forms = append(forms, e)
		}
	}
	// In f'(x) = 2x - 4 = 0, the equation to solve is the last.
	if n := len(forms) - 1; n > 0 && forms[0].isValue() && forms[n].members[0] != forms[0].members[0] && len(forms[n].unknowns) == 1 {
		forms[0], forms[n] = forms[n], forms[0]
	}
	return forms
}

const maxUnknowns = 10

// isWhole reports whether a side is no fragment. A row that starts with a minus sign and has its own = is a line of its own.
func (s *statement) isWhole(side *tex.Side) bool {
	return side.Cut == tex.Certain || side.Cut == tex.LooseMinus && s.isDisplayed()
}

// withoutUnit returns a side without the words that trail it, or the upright letters of a unit, as in 60x N·m.
func (s *statement) withoutUnit(side *tex.Side) *tex.Side {
	p, end := s.passage, side.To
	for i := side.To - 1; i > side.From; i-- {
		t := &p.Tokens[i]
		if tex.IsUnit(t) || t.Kind == tex.Letter && unit.Known(t.Key) && strings.Contains(p.Spans[t.Span].Text[max(0, int(t.From)-len(`\mathrm{`)):t.To], `\mathrm{`+t.Key) {
			if before := &p.Tokens[i-1]; !before.IsOperator() && !before.Is("_") {
				end = i
			}
		} else if !t.IsOneOf("·/^") && (t.Kind != tex.Number || !p.Tokens[i-1].Is("^")) {
			break
		}
	}
	if end < side.To {
		side = &tex.Side{From: side.From, To: end}
	}
	return side.WithoutWords(p.Tokens)
}

// coordinates reads (x, y) = (1, 2) as x = 1, y = 2.
func (s *statement) coordinates() (all []*statement) {
	tokens, left, right := s.passage.Tokens, s.chain[0], s.chain[len(s.chain)-1]
	if left.Root == nil || right.Root == nil || left.Root.Bare().Op != tex.List || len(left.Root.Entries()) != len(right.Root.Entries()) {
		return nil
	}
	values := right.Root.Entries()
	for i, name := range left.Root.Entries() {
		a, b := s.notation.entry(tokens, name), s.notation.entry(tokens, values[i])
		if a == nil || b == nil {
			return nil
		}
		one := *s
		if one.forms = []*equation{newEquation(a, b, tokens[right.Relation].Key == "≈")}; !one.forms[0].isValue() {
			return nil
		}
		all = append(all, &one)
	}
	return all
}

func (n notation) entry(tokens []tex.Token, entry *tex.Node) *member {
	return n.member(tokens, &tex.Side{From: entry.From, To: entry.To})
}

// furtherValue reads the -4 of "x = 1, -4" and of "x = 1 or -4", if a lone side is that.
func furtherValue(before *statement, side *tex.Side) []*statement {
	p, e := before.passage, before.forms[0]
	if side.Prose || side.From < before.to || side.From > before.to+4 || !e.isValue() {
		return nil
	}
	between, next := tex.Spelling(p.Tokens[before.to:side.From]), p.Visible(side.To)
	if between != "," && strings.TrimPrefix(between, ",") != "or" || next < len(p.Tokens) && !p.Tokens[next].IsOneOf(".,;") && p.Tokens[next].Key != "or" {
		return nil
	}
	value := before.notation.member(p.Tokens, side)
	if value == nil || len(value.names) > 0 || len(e.members[0].names) == 0 {
		return nil
	}
	s := *before
	s.from, s.to, s.forms = side.From, side.To, []*equation{newEquation(e.members[0], value, e.approximate)}
	return []*statement{&s}
}
