package tex

import "slices"

// Binds reports whether n is an operator whose Name stands for nothing outside its body.
// A derivative and an indefinite integral are functions of their variable, so they do not bind it.
func (n *Node) Binds() bool { return len(n.Bounds) > 0 }

// Free calls visit for each symbol that no operator in n binds, other than e and π.
// It passes over indices.
func (n *Node) Free(visit func(symbol *Node)) {
	n.Walk(func(n *Node, bound []string) bool {
		if n.Op == Symbol && !n.IsConstant() && !slices.Contains(bound, n.Name) {
			visit(n)
		}
		return true
	})
}

// Walk calls visit for n and the nodes below it, bounds included, with the variables that are bound there.
// Where visit returns false, it goes no deeper. It passes over indices.
func (n *Node) Walk(visit func(n *Node, bound []string) bool) { n.walk(nil, visit) }

func (n *Node) walk(bound []string, visit func(*Node, []string) bool) {
	if !visit(n, bound) {
		return
	}
	for _, b := range n.Bounds {
		b.walk(bound, visit)
	}
	if n.Binds() {
		bound = append(slices.Clip(bound), n.Name)
	}
	for _, arg := range n.Args {
		arg.walk(bound, visit)
	}
}

// Mentions reports whether the value of n depends on a variable, be it through an index.
func (n *Node) Mentions(name string) bool {
	mentions := func(n *Node) bool { return n.Mentions(name) }
	switch {
	case n.Op == Symbol:
		return n.Stem == name || n.Index != nil && n.Index.Mentions(name)
	case n.Name == name && (n.Op == Integral || n.Op == Derivative) && !n.Binds():
		return true
	}
	return slices.ContainsFunc(n.Bounds, mentions) || (!n.Binds() || n.Name != name) && slices.ContainsFunc(n.Args, mentions)
}
