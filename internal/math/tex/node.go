package tex

import "slices"

// Op is what a node does with its arguments.
type Op uint8

const (
	Literal Op = iota // the numeral at From
	Symbol            // Name
	Apply             // a symbol and a bracket: the function value Name, or else a product
	Call              // the function Name of Args[0]; Args[1] is the base of a logarithm
	Sum               // of Args, with the signs in Joins
	Product           // of Args, with the operators in Joins
	Negative
	Fraction
	Root // of Args[0]; Args[1] is its degree
	Power
	Binomial
	Factorial
	Transpose
	Mixed     // a whole number and a proper fraction
	Repeating // 0.1 and the 6 under its bar
	Unending  // 0.666…
	Percent
	Scaled // Args[0] times the word that follows it, such as "million"
	Degrees
	Measure // Args[0] in the unit Name
	Group   // brackets, braces, bold face, a plus or currency sign
	List    // a tuple
	Matrix  // Args row by row, in Cols columns
	Bars    // absolute value, length or determinant
	Norm    // Name is its subscript
	Floor
	Ceiling
	Conjugate // or the mean, of a bar over more than a name
	Infinity
	Dots // the terms left out of a sum

	// These operate on Args[0] with the variable Name.
	Series       // \sum between two Bounds; with none, over the lists in it
	Products     // \prod between two Bounds
	Limit        // at its one bound, from the side of Approach
	Derivative   // of the first order
	Integral     // between two Bounds, or with none
	Differential // the dx in an integral; it has no Args
	Evaluated    // at its one bound, or between two

	Opaque // an unreadable side; Args are its numerals
)

// A Join is the operator before an argument of a Sum or Product.
type Join uint8

const (
	Plus Join = iota
	Minus
	Beside // juxtaposition
	Times
	Dot
	Slash
	Divided // ÷
)

// A Node is an expression, spelled by the tokens From up to To.
type Node struct {
	Op       Op
	Paired   bool // a List such as (4,200), which may be one number
	From, To int
	Args     []*Node // in reading order, except the second of a Root or Call
	Joins    []Join  // Joins[i] stands before Args[i+1]
	Name     string
	Cols     int

	// Of a Symbol.
	Stem   string // Name without its primes
	Primes int
	Index  *Node // its subscript, if that counts something

	// Of an operator.
	Bounds   []*Node
	Approach int8 // 1 from above, -1 from below, 0 from both sides

	Doubt Doubt // why its reading is uncertain
}

// Any reports whether test holds for n or for a node below it.
func (n *Node) Any(test func(*Node) bool) bool {
	if test(n) {
		return true
	}
	for _, arg := range n.Args {
		if arg.Any(test) {
			return true
		}
	}
	for _, bound := range n.Bounds {
		if bound.Any(test) {
			return true
		}
	}
	return false
}

// Bare returns n without the groups around it.
func (n *Node) Bare() *Node {
	for n.Op == Group {
		n = n.Args[0]
	}
	return n
}

// Entries returns the entries of n if it is written out as a list or matrix, and else n alone.
func (n *Node) Entries() []*Node {
	switch bare := n.Bare(); bare.Op {
	case List, Matrix:
		return bare.Args
	case Transpose, Measure:
		if inner := bare.Args[0].Bare(); inner.Op == List || inner.Op == Matrix && (inner.Cols == 1 || inner.Cols == len(inner.Args)) {
			return inner.Args
		}
	}
	return []*Node{n}
}

// IsConstant reports whether n is e or π.
func (n *Node) IsConstant() bool { return n.Op == Symbol && (n.Name == "e" || n.Name == "π") }

// HasVariable reports whether n depends on a symbol, other than the name of an applied function.
func (n *Node) HasVariable() bool {
	switch n.Op {
	case Symbol:
		return !n.IsConstant() && n.Name != EitherSign
	case Differential:
		return true
	case Apply:
		return n.Args[1].HasVariable()
	}
	for _, arg := range n.Args {
		if arg.HasVariable() {
			return true
		}
	}
	return slices.ContainsFunc(n.Bounds, (*Node).HasVariable)
}

// IsNumeric reports whether n needs no symbol to be declared.
func (n *Node) IsNumeric() bool {
	return !n.Any(func(n *Node) bool {
		return n.Op == Opaque || n.Op == Dots || n.Op == Infinity || n.Op == Symbol && !n.IsConstant()
	})
}

// Has reports whether n, or a node below it, is of the given kind.
func (n *Node) Has(op Op) bool { return n.Any(func(n *Node) bool { return n.Op == op }) }

// WrittenEntries returns the entries of a side that writes out count of them, perhaps
// after a factor, as in \frac14\begin{pmatrix}...; or nil.
func (n *Node) WrittenEntries(count int) []*Node {
	if entries := n.Entries(); len(entries) == count {
		return entries
	}
	var found []*Node
	if n = n.Bare(); n.Op == Product || n.Op == Negative {
		for _, factor := range n.Args {
			if entries := factor.Entries(); len(entries) > 1 {
				if found != nil || len(entries) != count {
					return nil
				}
				found = entries
			}
		}
	}
	return found
}
