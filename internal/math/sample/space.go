package sample

import (
	"cmp"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/math/tex"
)

// A sort is the kind of thing that a variable stands for.
type sort uint8

const (
	realNumber sort = iota
	wholeNumber
	complexNumber
	sign
	vector
	matrix
	identity
	zeroVector
)

// A Space says what the names of two expressions stand for.
type Space struct {
	sides     [2]*Names
	functions []string
	arguments map[string]string // of the names that are functions without saying so
	imaginary string
	linear    bool
	dimension int // of the vectors and matrices that names stand for
	domain    map[string]Range
	landmarks []float64 // numbers that the expressions print, near which they may be defined
}

func newSpace(sides [2]*Names, otherBrackets, imaginary bool) *Space {
	s := &Space{sides: sides, linear: sides[0].Linear || sides[1].Linear}
	s.dimension = 3
	s.linear = s.linear || s.has("I") && slices.ContainsFunc([]string{"A", "B", "P", "Q", "M"}, s.has)
	if shape := cmp.Or(sides[0].Shape, sides[1].Shape); shape.Len() > 1 {
		s.linear = s.linear || s.has("I") || s.has("I_2") || s.has("I_3") || s.has("I_n")
		if s.dimension = shape.Cols; shape.Cols == 1 {
			s.dimension = shape.Rows
		}
	}
	for _, side := range sides {
		for _, n := range side.Applied {
			head := n.Args[0]
			isMatrix := s.linear && isCapital(head.Name) && head.Name != "F"
			if head.Primes > 0 || n.Args[1].Op == tex.Opaque || !s.isVariable(head.Name) && head.Name != "i" && (looksLikeFunction(n) && !isMatrix) != otherBrackets {
				s.functions = append(s.functions, head.Stem)
			}
		}
	}
	s.findArguments()
	if imaginary {
		if s.imaginary = "i"; !s.has("i") && s.has("j") {
			s.imaginary = "j"
		}
	}
	return s
}

func (s *Space) isVariable(name string) bool {
	return slices.Contains(s.sides[0].Variables, name) || slices.Contains(s.sides[1].Variables, name)
}

func (s *Space) isIndex(name string) bool {
	return slices.Contains(s.sides[0].Indices, name) || slices.Contains(s.sides[1].Indices, name)
}

// has reports whether a letter occurs, be it before a bracket.
func (s *Space) has(letter string) bool {
	isHead := func(n *tex.Node) bool { return n.Args[0].Name == letter }
	return s.isVariable(letter) || slices.ContainsFunc(s.sides[0].Applied, isHead) || slices.ContainsFunc(s.sides[1].Applied, isHead)
}

// mayBeComplex reports whether there is reason to try an imaginary unit.
func (s *Space) mayBeComplex() bool {
	return s.sides[0].Complex || s.sides[1].Complex || s.has("i") && !s.isIndex("i") || s.has("j") && !s.isIndex("j")
}

// findArguments notes the y of dy/dx, and that of y' beside d/dx.
func (s *Space) findArguments() {
	variable := ""
	depends := func(stem string) {
		if stem != variable && s.arguments[variable] == "" {
			if s.arguments == nil {
				s.arguments = map[string]string{}
			}
			s.arguments[stem] = variable
		}
	}
	for _, side := range s.sides {
		for _, n := range side.Differentiated {
			if variable = n.Name; n.Args[0].Bare().Op == tex.Symbol && s.isVariable(n.Args[0].Bare().Name) {
				depends(n.Args[0].Bare().Stem)
			}
		}
	}
	for _, side := range s.sides {
		for _, name := range side.Variables {
			if stem, primed := strings.CutSuffix(name, "'"); primed && variable != "" {
				depends(strings.TrimRight(stem, "'"))
			}
		}
	}
}

func (s *Space) sortOf(name string) sort {
	switch {
	case name == tex.EitherSign:
		return sign
	case name == `\mathbf0` || name == `\vec0`:
		return zeroVector
	case s.linear && isCapital(name):
		if letter, _, _ := strings.Cut(name, "_"); strings.HasSuffix(letter, "I") {
			return identity
		}
		return matrix
	case IsVector(name):
		return vector
	case len(name) == 1 && strings.Contains("nkmNij", name) && !s.isDifferentiatedBy(name), s.isIndex(name),
		slices.Contains(s.sides[0].Whole, name), slices.Contains(s.sides[1].Whole, name):
		return wholeNumber
	case s.imaginary != "" && (name[0] == 'z' || name[0] == 'w'):
		return complexNumber
	}
	return realNumber
}

func (s *Space) isDifferentiatedBy(name string) bool {
	by := func(n *tex.Node) bool { return n.Name == name }
	return slices.ContainsFunc(s.sides[0].Differentiated, by) || slices.ContainsFunc(s.sides[1].Differentiated, by)
}

// Unknowns lists what the value of a side depends on, sorted, once for each time that it occurs:
// variables by name, and the values of undefined functions by their spelling.
func (s *Space) Unknowns(side int) []string {
	var all []string
	for _, name := range s.sides[side].Variables {
		if s.imaginary != "" {
			name = strings.TrimPrefix(name, `\bar`)
		}
		if stem := strings.TrimRight(name, "'"); s.arguments[stem] != "" {
			all = append(all, stem)
		} else if sort := s.sortOf(name); name != s.imaginary && sort != identity && sort != zeroVector {
			all = append(all, name)
		}
	}
	for _, n := range s.sides[side].Applied {
		if head := n.Args[0]; slices.Contains(s.functions, head.Stem) {
			all = append(all, n.Name)
		} else if head.Name != s.imaginary {
			all = append(all, head.Name)
		}
	}
	slices.Sort(all)
	return all
}

// HasFunctions reports whether an undefined function or sequence is evaluated.
func (s *Space) HasFunctions() bool {
	return len(s.functions) > 0 || len(s.arguments) > 0 || s.IsGeneric()
}

// IsGeneric reports whether an operator runs over an undefined function or sequence.
func (s *Space) IsGeneric() bool { return s.sides[0].Generic || s.sides[1].Generic }

// DifferentiatesFunctions reports whether there is a derivative beside an undefined function, as in a differential equation.
func (s *Space) DifferentiatesFunctions() bool {
	return s.HasFunctions() && len(s.sides[0].Differentiated)+len(s.sides[1].Differentiated) > 0
}

// IsPiecewise reports whether a side may follow one formula here and another there.
func (s *Space) IsPiecewise() bool { return s.sides[0].Piecewise || s.sides[1].Piecewise }

// IsWhole reports whether a variable is taken to be a whole number.
func (s *Space) IsWhole(name string) bool { return s.sortOf(name) == wholeNumber }

// HasMatrices reports whether a name stands for a matrix or a vector.
func (s *Space) HasMatrices() bool {
	return s.linear && slices.ContainsFunc(slices.Concat(s.Unknowns(0), s.Unknowns(1)), func(name string) bool { return s.sortOf(name) >= vector })
}

// Imaginary returns the letter that was taken for the imaginary unit, or "".
func (s *Space) Imaginary() string { return s.imaginary }

// IsArbitrary recognises the name of a constant of integration.
func IsArbitrary(name string) bool {
	letter, _, _ := strings.Cut(strings.TrimRight(strings.TrimPrefix(name, `\tilde`), "'"), "_")
	return len(letter) == 1 && strings.Contains("CcKD", letter) || name == "const" || name == "constant"
}

// Strays returns the unknowns that occur just once in the two sides together, a constant of integration apart.
// In an identity, what only one side has must occur there more than once, in order to cancel.
func (s *Space) Strays() (names []string) {
	all := slices.Concat(s.Unknowns(0), s.Unknowns(1))
	slices.Sort(all)
	for i, name := range all {
		if (i == 0 || all[i-1] != name) && (i+1 == len(all) || all[i+1] != name) && !IsArbitrary(name) {
			names = append(names, name)
		}
	}
	return names
}
