// Package algebra checks the steps that have variables or calculus in them, by evaluating both sides at seeded points.
package algebra

import (
	"cmp"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/arithmetic"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// Checker is the checker of algebra and calculus.
var Checker = check.Checker{Statement: statement, Passage: sentences}

// A chain is a statement under test. Its slices are indexed by side; a step stands at its right side.
type chain struct {
	*check.Pass
	forms      []*form
	integrated []string // the variable of the last indefinite integral so far
	steps      []*step
	earlier    []result.Verdict
	known      sample.Known
	links      []*check.Link
}

func statement(pass *check.Pass) []*check.Link {
	if len(pass.Chain) < 2 {
		return nil
	}
	c := newChain(pass)
	for i := 1; i < len(c.forms); i++ {
		c.test(i)
	}
	for i := 1; i < len(c.forms); i++ {
		if s := c.steps[i]; s != nil && s.link.Verdict == "" {
			c.settle(i)
		}
	}
	for i := 2; i < len(c.forms); i++ {
		c.reachBack(i)
	}
	for _, s := range c.steps {
		if s != nil {
			c.links = append(c.links, s.link)
		}
	}
	return c.links
}

func newChain(pass *check.Pass) *chain {
	n := len(pass.Chain)
	c := &chain{Pass: pass, forms: make([]*form, n), integrated: make([]string, n), steps: make([]*step, n), known: sample.Known{}, earlier: pass.Verdicts()}
	variable := ""
	for i, side := range pass.Chain {
		if c.equates(i) || c.equates(i+1) {
			c.forms[i] = formOf(pass.Passage.Tokens, side)
			c.forms[i].Root.Any(func(n *tex.Node) bool {
				if isIndefinite(n) {
					variable = n.Name
				}
				return false
			})
		}
		c.integrated[i] = variable
	}
	return c
}

// equates reports whether = or ≈ joins side i to the one before it.
func (c *chain) equates(i int) bool {
	return 0 < i && i < len(c.Chain) && c.Passage.Tokens[c.Chain[i].Relation].Equates()
}

func (c *chain) isExact(i int) bool {
	return c.equates(i) && c.Passage.Tokens[c.Chain[i].Relation].Key == "="
}

// test makes the step that ends at side i, if there is anything to test.
func (c *chain) test(i int) {
	if !c.equates(i) || c.earlier[i] != "" && (c.earlier[i] != result.Skipped || !c.forms[i].Root.Has(tex.Dots) && !c.forms[i-1].Root.Has(tex.Dots)) {
		return
	}
	c.steps[i] = c.between(i-1, i)
}

// between tests two sides of the chain against each other. It returns nil if they assert nothing that can be tested.
func (c *chain) between(i, j int) *step {
	forms := [2]*form{c.forms[i], c.forms[j]}
	for k, f := range forms {
		if f.names(forms[1-k]) || f.isRough() || f.Root.Bare().Op == tex.Infinity {
			return nil
		}
	}
	l := c.Link(kindOf(forms), j)
	l.Left = c.Chain[i]
	s := &step{link: l, forms: forms}
	switch {
	case !forms[0].isReadable() || !forms[1].isReadable():
		if !c.isExact(j) || !c.Passage.HasQuantity(l.Left.From, l.Right.To) {
			return nil
		}
		l.Left, l.Right = forms[0].side, forms[1].side
		excuse.Unreadable(l)
	case isClosed(forms) && (endsInPlainNumber(forms, !c.isExact(j)) || forms[0].Root.IsNumeric() && forms[1].Root.IsNumeric() && c.isExact(j)):
		s.holdToDigits()
	case !c.isExact(j):
		return nil
	default:
		s = test(c.Pass, forms, c.integrated[j], method{known: c.known})
		s.link = l
		s.narrow(c.Pass, c.integrated[j])
		l.Left.Parse(c.Passage.Tokens)
		l.Right.Parse(c.Passage.Tokens)
	}
	return s
}

// isClosed reports whether both forms are numbers, however they are written.
func isClosed(forms [2]*form) bool {
	for _, f := range forms {
		if names := sample.NamesIn(f.Expr, nil); len(names.Variables)+len(names.Applied) > 0 || f.Root.Any(isUnending) {
			return false
		}
	}
	return true
}

// endsInPlainNumber reports whether a side is a plain number that may be rounded: after = it takes more than two digits, or decimals.
func endsInPlainNumber(forms [2]*form, approximate bool) bool {
	for _, f := range forms {
		if plain, ok := (eval.Env{Tokens: f.Tokens}).Plain(f.Root); ok && (approximate || !f.Tokens[plain.Token].IsInteger() || len(f.Tokens[plain.Token].Key) > 2) {
			return true
		}
	}
	return false
}

// holdToDigits decides a step between numbers as arithmetic does, since one of them may be rounded.
func (s *step) holdToDigits() {
	l, kind := s.link, s.link.Kind
	for _, side := range l.Sides() {
		side.Parse(l.Passage.Tokens)
	}
	env := l.Env()
	env.Budget, l.Kind = testBudget, result.ArithmeticLink
	if arithmetic.Decide(l, env); kind != result.IdentityLink {
		l.Kind = kind
	}
	switch l.Verdict {
	case result.Holds, result.Loose:
		s.trial.Agreement = sample.Agree
	case result.Fails:
		s.trial.Agreement = sample.Differ
	}
}

// holds reports whether the step that ends at side i is known to hold.
func (c *chain) holds(i int) bool {
	if !c.equates(i) {
		return false
	}
	return c.steps[i].holds() || c.earlier[i] == result.Holds || c.earlier[i] == result.Loose
}

// isBridged reports whether side i stands between two that agree with each other, and with neither of which it does.
func (c *chain) isBridged(i int) bool {
	return c.equates(i) && c.equates(i+1) && c.steps[i].differs() && c.steps[i+1].differs() && c.between(i-1, i+1).holds()
}

// settle gives a verdict to the step that ends at side i.
func (c *chain) settle(i int) {
	s := c.steps[i]
	chain := support{long: c.equates(i-1) || c.equates(i+1), neighbour: c.holds(i-1) || c.holds(i+1), named: i > 1 && c.isExact(1) && c.isExact(i-1) && c.forms[0].names(c.forms[1])}
	sides := []int{1, 0}
	if chain.bridged = c.isBridged(i); chain.bridged {
		sides = []int{1}
	} else if c.holds(i+1) && !c.holds(i-1) { // the right side is borne out, so the left is more likely at fault
		sides = []int{0, 1}
	}
	s.settle(c.Pass, chain, sides)
	if chain.bridged && s.link.Verdict == result.Fails { // one misprint, one finding
		next := c.steps[i+1].link
		next.Verdict, next.Excuse, next.Reason, next.Explain = result.Fails, "", "", nil
	}
}

// maxReachBack is how many sides before a step that could not be tested are looked at.
const maxReachBack = 8

// reachBack holds side i to an earlier one in the same unknowns, past sides that use names of their own:
// the last side of ∫ 2x dx = F(1) - F(0) = 1 to the first.
func (c *chain) reachBack(i int) {
	if !c.equates(i) || !c.forms[i].isReadable() || c.isDecided(i) {
		return
	}
	own := variablesOf(c.forms[i].Root)
	for k := i - 2; k >= max(0, i-maxReachBack) && c.isExact(k+1) && !c.fails(k+1); k-- {
		if !c.forms[k].isReadable() || !sameButForConstants(own, variablesOf(c.forms[k].Root)) {
			continue
		}
		if _, plain := (eval.Env{Tokens: c.Passage.Tokens}).Plain(c.forms[k].Root); plain || c.isCut(k, i) {
			return
		}
		s := c.between(k, i)
		if s == nil {
			continue
		}
		if s.link.Verdict == "" {
			s.settle(c.Pass, support{named: k > 0 && c.forms[0].names(c.forms[1]) && len(own) > 0}, []int{1, 0})
		}
		if s.link.Verdict != result.Skipped {
			c.steps[i] = s
		}
		return
	}
}

func (c *chain) verdict(i int) result.Verdict {
	if s := c.steps[i]; s != nil {
		return s.link.Verdict
	}
	return cmp.Or(c.earlier[i], result.Skipped)
}

func (c *chain) isDecided(i int) bool { return c.verdict(i) != result.Skipped || c.steps[i].holds() }

func (c *chain) fails(i int) bool { return c.verdict(i) == result.Fails }

// isCut reports whether the reader doubts that a side between two others is whole.
func (c *chain) isCut(from, to int) bool {
	for _, side := range c.Chain[from+1 : to] {
		if side.Cut != tex.Certain {
			return true
		}
	}
	return false
}
