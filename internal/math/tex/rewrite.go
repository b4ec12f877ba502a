package tex

// Rewritten returns a copy of the tree in which each node, from the leaves up, is what replace makes of its copy.
func (n *Node) Rewritten(replace func(original, copied *Node) *Node) *Node {
	copied := *n
	copied.Args = make([]*Node, len(n.Args))
	for i, arg := range n.Args {
		copied.Args[i] = arg.Rewritten(replace)
	}
	return replace(n, &copied)
}
