package solving

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// A member is one side of an equation.
type member struct {
	tokens []tex.Token
	side   *tex.Side // without the words that trail it
	root   *tex.Node // with a symbol for each operator and differential
	names  []string  // its unknowns, sorted
}

// An equation is two members, with an unknown in at least one.
type equation struct {
	members     [2]*member
	unknowns    []string // sorted
	signs       []int64  // the values that its ± takes: just 1 if it has none
	approximate bool
	given       point // values for the names that are no longer unknown
}

func newEquation(left, right *member, approximate bool) *equation {
	e := &equation{members: [2]*member{left, right}, unknowns: union(left.names, right.names), signs: []int64{1}, approximate: approximate}
	if i := slices.Index(e.unknowns, tex.EitherSign); i >= 0 {
		e.unknowns, e.signs = slices.Delete(e.unknowns, i, i+1), []int64{1, -1}
	}
	return e
}

// between returns the equation with other members.
func (e *equation) between(left, right *member) *equation {
	return newEquation(left, right, e.approximate).at(e.given)
}

// at returns the equation with values put in for some of its unknowns.
func (e *equation) at(given point) *equation {
	fixed := *e
	fixed.given, fixed.unknowns = given, without(e.unknowns, given.names)
	return &fixed
}

func without(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}

func union(a, b []string) []string {
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}

func isSubset(part, whole []string) bool {
	return !slices.ContainsFunc(part, func(name string) bool { return !slices.Contains(whole, name) })
}

// maxTokens bounds the length of a member.
const maxTokens = 200

// A notation says how a passage's brackets are read.
type notation struct {
	variables     map[string]bool // the names that stand without a bracket, so that F(3) is a product
	differentials bool            // one stands alone, so that dy/dx is a quotient
}

// member reads a side. It returns nil unless that is a real number once its unknowns are.
func (n notation) member(tokens []tex.Token, side *tex.Side) *member {
	if side.To-side.From > maxTokens {
		return nil
	}
	if side.Parse(tokens); side.Unreadable != "" || side.Relation < 0 && side.Root.IsConstant() { // π = 80q names a profit
		return nil
	}
	m := &member{tokens: tokens, side: side}
	if m.root = n.rewrite(m, side.Root, true); m.root == nil {
		return nil
	}
	m.names = union(m.names, nil)
	return m
}

// rewrite makes an unknown of whatever has no value of its own, and notes the member's names. It returns nil for what is no scalar.
func (n notation) rewrite(m *member, node *tex.Node, whole bool) *tex.Node {
	unknown := func(name string) *tex.Node {
		m.names = append(m.names, name)
		return &tex.Node{Op: tex.Symbol, From: node.From, To: node.To, Name: name, Stem: name}
	}
	switch node.Op {
	case tex.Symbol:
		if node.IsConstant() {
			return node
		} else if sample.IsVector(node.Name) {
			return nil
		}
		return unknown(node.Name)
	case tex.Apply:
		if n.isFunction(m, node, whole) {
			return unknown(node.Name)
		}
	case tex.Derivative, tex.Integral, tex.Limit, tex.Series, tex.Products, tex.Evaluated:
		switch body := node.Args[0].Bare(); {
		case isRate(node) && n.differentials:
			return &tex.Node{Op: tex.Fraction, Args: []*tex.Node{unknown("d" + body.Name), unknown("d" + node.Name)}}
		case isRate(node):
			return unknown("d" + body.Name + "/d" + node.Name)
		case node.Op == tex.Evaluated && len(node.Bounds) == 1 && isMultipleOfRate(body): // the bar only says where the rate is taken
			return n.rewrite(m, body, false)
		}
		return unknown(tex.Spelling(m.tokens[node.From:node.To]))
	case tex.List, tex.Matrix, tex.Transpose, tex.Norm, tex.Conjugate, tex.Infinity, tex.Dots, tex.Opaque, tex.Differential:
		return nil
	case tex.Call:
		if slices.Contains([]string{"det", "tr", "diag", "Re", "Im", "arg", "gcd", "lcm"}, node.Name) {
			return nil
		}
	case tex.Literal:
		return node
	}
	copied := *node
	copied.Args, copied.Joins = make([]*tex.Node, 0, len(node.Args)), nil
	for i := 0; i < len(node.Args); i++ {
		if i > 0 && node.Joins != nil {
			copied.Joins = append(copied.Joins, node.Joins[i-1])
		}
		var arg *tex.Node
		if isDifferential(node, i) {
			i++
			arg = unknown("d" + node.Args[i].Name)
		} else if arg = n.rewrite(m, node.Args[i], whole && node.Op == tex.Group); arg == nil {
			return nil
		}
		copied.Args = append(copied.Args, arg)
	}
	if copied.Op == tex.Product && len(copied.Args) == 1 {
		return copied.Args[0]
	}
	return &copied
}

// isRate recognises dy/dx.
func isRate(n *tex.Node) bool { return n.Op == tex.Derivative && n.Args[0].Bare().Op == tex.Symbol }

func isMultipleOfRate(n *tex.Node) bool {
	last := len(n.Args) - 1
	return isRate(n) || n.Op == tex.Product && isRate(n.Args[last].Bare()) && !slices.ContainsFunc(n.Args[:last], (*tex.Node).HasVariable)
}

// isDifferential reports whether the i-th factor of a product is the d of dx.
func isDifferential(n *tex.Node, i int) bool {
	return n.Op == tex.Product && i < len(n.Joins) && n.Joins[i] == tex.Beside && n.Args[i].Op == tex.Symbol && n.Args[i].Name == "d" &&
		n.Args[i+1].Op == tex.Symbol && !n.Args[i+1].IsConstant()
}

// isFunction tells f(x+1), v(t) and y(0) from a(b+c) and the F(3) of a force and its arm.
func (n notation) isFunction(m *member, apply *tex.Node, whole bool) bool {
	head, argument := apply.Args[0], apply.Args[1].Bare()
	switch {
	case head.IsConstant():
		return false
	case head.Primes > 0, argument.Op == tex.List, tex.Spelling(m.tokens[argument.From:argument.To]) == "0":
		return true
	case argument.Op == tex.Sum:
		return !n.variables[head.Name] && strings.Contains("fghFGHφψ", head.Name)
	}
	return argument.Op == tex.Symbol || !n.variables[head.Name] || whole && argument.Op == tex.Literal && head.Name[0] >= 'a'
}

// solvedFor returns the unknown that is alone on one side and absent from the other, and that other side.
func (e *equation) solvedFor() (name string, value *member) {
	for i, m := range e.members {
		if n := m.root.Bare(); n.Op == tex.Symbol && !n.IsConstant() && !slices.Contains(e.members[1-i].names, n.Name) && !slices.Contains(e.given.names, n.Name) {
			return n.Name, e.members[1-i]
		}
	}
	return "", nil
}

// isValue recognises x = 3.
func (e *equation) isValue() bool {
	name, _ := e.solvedFor()
	return name != "" && len(e.unknowns) == 1 && e.given.names == nil
}

// plainValue returns the number of an equation such as x = -2.47 or x = ±2.47, if it is simply written down.
func (e *equation) plainValue() (plain eval.Plain, in *member, ok bool) {
	if !e.isValue() {
		return plain, nil, false
	}
	_, in = e.solvedFor()
	n := in.root.Bare()
	if n.Op == tex.Product && len(n.Args) == 2 && n.Args[0].Name == tex.EitherSign {
		n = n.Args[1]
	}
	plain, ok = eval.Env{Tokens: in.tokens}.Plain(n)
	return plain, in, ok
}

func (e *equation) any(test func(*tex.Node) bool) bool {
	return e.members[0].root.Any(test) || e.members[1].root.Any(test)
}

// count returns how often an unknown occurs.
func (e *equation) count(name string) (n int) {
	e.any(func(node *tex.Node) bool {
		if node.Op == tex.Symbol && node.Name == name {
			n++
		}
		return false
	})
	return n
}

// noPolynomial is the degree of what is none.
const noPolynomial = 99

// degree returns a bound on the degree of the equation in some of its unknowns.
func (e *equation) degree(names ...string) int {
	return max(e.members[0].degree(e.members[0].root, names), e.members[1].degree(e.members[1].root, names))
}

func (m *member) degree(n *tex.Node, names []string) (degree int) {
	if n.Op == tex.Symbol && slices.Contains(names, n.Name) {
		return 1
	}
	divides := false
	for i, arg := range n.Args {
		d := m.degree(arg, names)
		divides = divides || i > 0 && (n.Op == tex.Fraction || n.Op == tex.Product && n.Joins[i-1] >= tex.Slash)
		switch {
		case d == 0:
		case divides:
			return noPolynomial
		case n.Op == tex.Product, n.Op == tex.Apply:
			degree += d
		case n.Op == tex.Sum, n.Op == tex.Negative, n.Op == tex.Group, n.Op == tex.Fraction, n.Op == tex.Measure, n.Op == tex.Degrees:
			degree = max(degree, d)
		case n.Op == tex.Power && i == 0 && m.digit(n.Args[1]) > 0:
			degree = d * m.digit(n.Args[1])
		default:
			return noPolynomial
		}
	}
	return min(degree, noPolynomial)
}

// digit returns the value of a node that is one digit, and else 0.
func (m *member) digit(n *tex.Node) int {
	if n = n.Bare(); n.Op == tex.Literal && m.tokens[n.From].IsInteger() && len(m.tokens[n.From].Key) == 1 {
		return int(m.tokens[n.From].Key[0] - '0')
	}
	return 0
}

// pivot returns the one of some unknowns for which the equation is easiest to solve, and its degree in that.
func (e *equation) pivot(among []string) (name string, degree int) {
	if name, _ = e.solvedFor(); slices.Contains(among, name) {
		return name, 1
	}
	degree = noPolynomial + 1
	for _, unknown := range among {
		if d := e.degree(unknown); d < degree {
			name, degree = unknown, d
		}
	}
	return name, degree
}

func (m *member) printed() []tex.Token { return m.tokens[m.side.From:m.side.To] }

// repeats reports whether two equations are spelled alike, but for so many tokens.
func (e *equation) repeats(other *equation, changes int) bool {
	distance := func(i, j int) (n int) {
		isLayout := func(t tex.Token) bool { return !t.Visible() }
		a, b := slices.DeleteFunc(slices.Clone(e.members[i].printed()), isLayout), slices.DeleteFunc(slices.Clone(other.members[j].printed()), isLayout)
		if len(a) != len(b) {
			return maxTokens
		}
		for k := range a {
			if a[k].Key != b[k].Key {
				n++
			}
		}
		return n
	}
	return distance(0, 0)+distance(1, 1) <= changes || distance(0, 1)+distance(1, 0) <= changes
}
