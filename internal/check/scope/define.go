package scope

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
)

var (
	// These introduce a name afresh: "let f be", "for any vector v".
	introducers = tex.Words(`let suppose consider if given a an any every some each all another assume`)
	// These lead to the values that the formula before them used.
	explainers = tex.Words(`where with since because as`)
	// These make a definition one case among several.
	conditions = tex.Words(`if for when whenever otherwise on or`)
	// These offer a definition that may turn out wrong, or is not taken up.
	guesses = tex.Words(`guess guessed conjecture conjectured perhaps maybe could`)
	// These, after a function's formula, give it other values elsewhere.
	extensions = tex.Words(`extended extend periodic periodically`)
	beWords    = tex.Words(`be is denote denotes the matrix vector given by defined as following`)
)

// Anticipate learns the definitions that follow the i-th statement of the passage and explain it: "..., where a = 3 and b = 4".
func (n *Names) Anticipate(i int) {
	chains := n.passage.Chains
	for j := i + 1; j < len(chains) && len(chains[i]) > 1; j++ {
		between := n.wordsBetween(chains[j-1], chains[j])
		last := &tex.Token{}
		if len(between) > 0 {
			last = between[len(between)-1]
		}
		if len(between) > 3 || slices.ContainsFunc(between, func(t *tex.Token) bool { return t.Is(".") }) ||
			j == i+1 && !explainers.Has(last) || j > i+1 && last.Key != "and" && !last.Is(",") {
			return
		}
		if name := chains[j][0]; len(chains[j]) == 2 && !n.learnt[name] && name.To-name.From < 8 {
			n.Learn(j)
		}
	}
}

// wordsBetween returns the first few visible tokens that part two statements.
func (n *Names) wordsBetween(before, after tex.Chain) (between []*tex.Token) {
	for i := before[len(before)-1].To; i < after[0].From && len(between) < 8; i++ {
		if t := &n.passage.Tokens[i]; t.Visible() {
			between = append(between, t)
		}
	}
	return between
}

// Learn takes note of what the i-th statement of the passage defines, or casts doubt on.
func (n *Names) Learn(i int) {
	p := n.passage
	chain := p.Chains[i]
	first := chain[0]
	if n.learnt[first] || first.Prose {
		return
	}
	if n.learnt == nil {
		n.learnt = map[*tex.Side]bool{}
	}
	n.learnt[first] = true
	equal := 1
	for equal < len(chain) && p.Tokens[chain[equal].Relation].Equates() {
		equal++
	}
	switch first.Parse(p.Tokens); {
	case equal > 1 && nameOf(first.Root) != nil:
		n.define(first, chain[1:equal], chain[len(chain)-1].To)
	case equal > 1 && chain[equal-1].To-chain[equal-1].From < 8: // [1 2; 3 4] = U
		last := chain[equal-1]
		if last.Parse(p.Tokens); last.Root.Op == tex.Symbol && n.Lookup(last.Root.Name) == nil && first.Root.Has(tex.Matrix) {
			n.define(last, chain[:equal-1], last.To)
		}
	case len(chain) == 1 && nameOf(first.Root) != nil:
		n.mention(i)
	}
}

// nameOf returns the symbol that a side is, or the function that it is a value of.
func nameOf(root *tex.Node) *tex.Node {
	switch root = root.Bare(); {
	case root.Op == tex.Apply && !root.Args[0].IsConstant() && !root.Args[1].Mentions(root.Args[0].Name):
		return root.Args[0]
	case root.Op == tex.Symbol && !root.IsConstant():
		return root
	}
	return nil
}

// mention reads a name that stands alone: "let A be the matrix [...]" defines it, and "let f be a function" forgets it.
func (n *Names) mention(i int) {
	p := n.passage
	side := p.Chains[i][0]
	if i+1 < len(p.Chains) && len(p.Chains[i+1]) == 1 {
		value := p.Chains[i+1][0]
		between := n.wordsBetween(p.Chains[i], p.Chains[i+1])
		if len(between) > 0 && len(between) < 8 && !slices.ContainsFunc(between, func(t *tex.Token) bool { return !beWords.Has(t) && !t.Is(":") }) {
			if value.Parse(p.Tokens); value.Root.Bare().Op == tex.Matrix {
				n.define(side, tex.Chain{value}, value.To)
				return
			}
		}
	}
	next := p.Visible(side.To)
	introduced := next < len(p.Tokens) && (p.Tokens[next].Kind == tex.Relation || p.Tokens[next].Key == "be") // its value is not readable
	for k, at := 0, p.VisibleBefore(side.From); k < 3 && at >= 0 && p.Tokens[at].Kind == tex.Word && p.Tokens[at].Key != "the" && p.Tokens[at].Key != "of"; k, at = k+1, p.VisibleBefore(at) {
		introduced = introduced || introducers.Has(&p.Tokens[at])
	}
	if name := nameOf(side.Root); introduced && n.Lookup(name.Name) != nil {
		n.add(&Definition{Name: name.Name, Side: side, forgotten: true})
	}
}

// define records that a side names the best of some values: a number or a matrix if there is one, or else the last formula.
func (n *Names) define(side *tex.Side, values tex.Chain, end int) {
	p, root := n.passage, side.Root.Bare()
	name := nameOf(root)
	d := &Definition{Name: name.Name, Side: side, to: end, Definition: eval.Definition{Tokens: p.Tokens}}
	exact := true
	for _, value := range values {
		value.Parse(p.Tokens)
		usable := value.Unreadable == "" && value.Cut == tex.Certain && !value.Root.Mentions(name.Stem) && !leansOnItsOwnKind(name, value.Root) &&
			!value.Root.Any(n.isBareFunction) && !value.Root.Any(func(n *tex.Node) bool {
			return n.Op == tex.Dots || n.Name == tex.EitherSign || n.Op == tex.Integral && !n.Binds() || n.Op == tex.Infinity
		})
		exact = exact && (value.Relation < 0 || p.Tokens[value.Relation].Key == "=")
		_, isPlain := eval.Env{Tokens: p.Tokens}.Plain(value.Root.Entries()[0])
		if usable && (d.Body == nil || !d.Body.IsNumeric()) && (exact || isPlain) {
			d.Body, d.Meaning, d.to = value.Root, value, max(value.To, side.To)
		}
	}
	if n.Partial(name.Name) != nil {
		return // it follows from the function itself
	}
	switch params := parameters(root); {
	case root.Op == tex.Apply && params != nil && (d.Body == nil || slices.ContainsFunc(params, d.Body.Mentions)):
		d.Params = params
	case root.Op == tex.Apply && n.Lookup(name.Stem) != nil && n.Lookup(name.Stem).Params != nil:
		if params != nil && name.Primes == 0 && !n.followsCondition(side) { // f(x) = 3 may be a new f, or an equation
			n.Forget(n.Lookup(name.Stem))
		}
		return
	case root.Op == tex.Apply && root.Args[1].HasVariable() && root.Args[1].Has(tex.Sum):
		return // its spelling does not fix its value
	case root.Op == tex.Apply:
		d.Name = root.Name
	case name.Index != nil && name.Index.Bare().Op == tex.Symbol && d.Body != nil && d.Body.Mentions(name.Index.Bare().Name) && strings.Contains("nmkij", name.Index.Bare().Name):
		d.Name, d.Params = name.Name[:strings.LastIndex(name.Name, "_")+1], []string{name.Index.Bare().Name}
	}
	if name.Primes > 0 && n.Lookup(name.Stem) != nil {
		return // it follows from the function itself
	}
	old := n.Lookup(d.Name)
	d.forgotten = d.Body == nil || side.Cut != tex.Certain || n.isConditional(d, end) || slices.ContainsFunc(p.Tokens[max(0, side.From-4):side.From], func(t tex.Token) bool { return guesses.Has(&t) }) ||
		d.Params != nil && n.followsBound(side) || old != nil && n.IsFresh(old) && n.isListedWith(old, side)
	n.add(d)
}

// isBareFunction recognises the f of g = f^{-1}, which is no number.
func (n *Names) isBareFunction(node *tex.Node) bool {
	if node.Op != tex.Power || node.Args[0].Op != tex.Symbol {
		return false
	}
	d := n.Lookup(node.Args[0].Name)
	return d != nil && d.Params != nil
}

// leansOnItsOwnKind recognises a recurrence, a_n = a_{n-1} + 2.
func leansOnItsOwnKind(name, value *tex.Node) bool {
	sequence, _, indexed := strings.Cut(name.Name, "_")
	return indexed && name.Index != nil && name.Index.HasVariable() &&
		value.Any(func(n *tex.Node) bool { return n.Op == tex.Symbol && strings.HasPrefix(n.Name, sequence+"_") })
}

// parameters returns the distinct letters in the bracket of f(x, y), or nil if anything else stands there.
func parameters(apply *tex.Node) (names []string) {
	if apply.Op != tex.Apply {
		return nil
	}
	for _, entry := range apply.Args[1].Entries() {
		if entry = entry.Bare(); entry.Op != tex.Symbol || entry.IsConstant() || slices.Contains(names, entry.Name) {
			return nil
		}
		names = append(names, entry.Name)
	}
	return names
}

// followsBound recognises each piece of "when x < 1, f(x) = 0, and when x > 1, f(x) = x".
func (n *Names) followsBound(side *tex.Side) bool {
	return slices.ContainsFunc(n.passage.Tokens[max(0, side.From-5):side.From], func(t tex.Token) bool { return t.Kind == tex.Relation && !t.Equates() })
}

func (n *Names) followsCondition(side *tex.Side) bool {
	at := n.passage.VisibleBefore(side.From)
	return at >= 0 && (conditions.Has(&n.passage.Tokens[at]) || n.passage.Tokens[at].Key == "where" || strings.HasPrefix(n.passage.Tokens[at].Key, "solv"))
}

// isConditional recognises one piece of a function, "f(x) = x for x < 0", and one of several values, "x = 1 or x = 2".
func (n *Names) isConditional(d *Definition, end int) bool {
	p := n.passage
	next := p.Visible(end)
	if next < len(p.Tokens) && p.Tokens[next].Is(",") {
		next = p.Visible(next + 1)
	}
	if next+1 >= len(p.Tokens) {
		return false
	}
	if d.Params != nil && slices.ContainsFunc(p.Tokens[next:min(next+20, len(p.Tokens))], func(t tex.Token) bool { return extensions.Has(&t) }) {
		return true
	}
	if d.Params == nil {
		return p.Tokens[next].Key == "or" || p.Tokens[next].Kind == tex.Number && next > end
	}
	for i := next; i < min(next+8, len(p.Tokens)) && conditions.Has(&p.Tokens[next]); i++ {
		if t := &p.Tokens[i]; t.Kind == tex.Relation && !t.Equates() {
			return n.Lookup(d.Name) != nil || d.Body == nil || p.Tokens[next].Key != "for" && p.Tokens[next].Key != "on"
		}
	}
	return false
}

// isListedWith recognises the second of "y = x and y = x²", where neither is the meaning of y.
func (n *Names) isListedWith(old *Definition, side *tex.Side) bool {
	words := 0
	for i := old.to; i < side.From; i++ {
		if t := &n.passage.Tokens[i]; t.Kind == tex.Word {
			words++
		} else if t.Is(".") || t.Kind == tex.Newline {
			return false
		}
	}
	return words <= 4
}
