// Package sample tests whether two expressions are equal by evaluating both at seeded points.
// An undefined function stands for a smooth one, and an undefined matrix for one that does not commute.
package sample

import (
	"slices"
	"strconv"

	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// Readings of a pair of expressions, beside those of eval.
const (
	OtherBrackets eval.Reading = eval.FirstFree << iota // a(b+c) is a function's value, and v(t) a product
	ImaginaryUnit                                       // i is √-1, and z is complex

	// FirstFree and the bits above it are for callers.
	FirstFree
)

// fair are the readings of eval that make sense beside variables.
const fair = eval.LeftToRight | eval.Thousands | eval.MixedAsTimes | eval.InDegrees | eval.CommonLog | eval.BinaryLog |
	eval.Choose | eval.BinomAsColumn | eval.DegreeAsMark | eval.Scientific

// A Pair is two expressions and the setting in which they are compared.
type Pair struct {
	Sides   [2]Expr
	Defined func(name string) *eval.Definition // may be nil
	Domain  map[string]Range                   // likewise
	Reading eval.Reading
	Terms   [2]int                   // for each side, as in eval.Env
	Budget  *int                     // the work that is left, which comparing uses up
	Rounded [2]func(*tex.Token) bool // for each side, if set, the numerals that stand for a range
	Known   Known                    // may be nil
}

// Known keeps the values of the sides that have no unknowns, so that a side between two links is worked out once.
type Known map[*tex.Node]evaluation

type evaluation struct {
	eval.Result
	err *number.Error
}

// Agreement is how two expressions compare, from the worst to the best.
type Agreement uint8

const (
	Undecided Agreement = iota // no point gave both a value that can be trusted
	Differ                     // at every point tried
	Partly                     // they agree in one region and not in another
	Agree
)

// An Outcome is the result of comparing a pair.
type Outcome struct {
	Pair
	*Space
	Agreement Agreement
	Counts    bool         // some unknown is a whole number
	Reason    string       // why it is undecided
	Ambiguous eval.Reading // the readings that could change it

	// The first point at which they differ, and their values there.
	Witness *Point
	Values  [2]number.Array
}

// Space finds what the pair's names stand for.
func (p Pair) Space() *Space {
	names := [2]*Names{NamesIn(p.Sides[0], p.Defined), NamesIn(p.Sides[1], p.Defined)}
	s := newSpace(names, p.Reading&OtherBrackets != 0, p.Reading&ImaginaryUnit != 0)
	s.domain = p.Domain
	return s
}

// Env returns the setting in which a side is evaluated at a point.
func (p Pair) Env(side int, at *Point) eval.Env {
	tokens := p.Sides[side].Tokens
	env := eval.Env{
		Tokens: tokens, Reading: p.Reading & fair, Defined: p.Defined, Unknowns: at,
		Imaginary: at.space.imaginary, Terms: p.Terms[side], Budget: max(*p.Budget, 1),
	}
	if isRounded := p.Rounded[side]; isRounded != nil {
		env.Rounded = func(token int) bool { return isRounded(&tokens[token]) }
	}
	return env
}

// Evaluate is env.Evaluate within the pair's budget.
func (p Pair) Evaluate(env eval.Env, root *tex.Node) (eval.Result, *number.Error) {
	r, err := env.Evaluate(root)
	*p.Budget -= r.Work + 20
	return r, err
}

// ValuesAt returns the values of both sides at a point, if they have some.
func (p Pair) ValuesAt(at *Point) (values [2]number.Array, ok bool) {
	for i, side := range p.Sides {
		r, err := p.Evaluate(p.Env(i, at), side.Root)
		if values[i] = r.Array; err != nil {
			return values, false
		}
	}
	return values, true
}

// costly is the work past which one point that agrees is enough.
const costly = 3000

// Compare evaluates both sides at as many points as it takes to be sure.
//
// Two smooth formulas that agree at one seeded point agree around it, so a second point only guards against
// a term too small to show. Whole numbers may agree by chance, and a root or a bar may hold for one sign alone.
func (p Pair) Compare() Outcome {
	o := Outcome{Pair: p, Space: p.Space()}
	unknowns := slices.Concat(o.Unknowns(0), o.Unknowns(1))
	if len(o.sides[0].Applied)+len(o.sides[1].Applied) > 0 {
		o.Ambiguous |= OtherBrackets
	}
	if o.mayBeComplex() {
		o.Ambiguous |= ImaginaryUnit
	}
	if o.IsGeneric() && (o.sides[0].Unending || o.sides[1].Unending) {
		o.Reason = "it depends on how an undefined function or sequence behaves in the limit"
		return o
	}
	counts := slices.ContainsFunc(unknowns, func(name string) bool { return o.sortOf(name) == wholeNumber })
	o.Counts = counts
	toAgree, toDiffer, toBeBoth, draws := 2, 2, 1, Draws
	if counts {
		toAgree, toDiffer, toBeBoth = 3, 3, 2
	}
	switch {
	case len(unknowns) == 0:
		toAgree, toDiffer, draws = 1, 1, 1
	case len(o.Strays()) > 0: // it can hardly be an identity
		toDiffer, draws = 1, 4
	case o.IsPiecewise():
		toAgree, toDiffer = 3, 7
	}
	agreeing, differing, start := 0, 0, *p.Budget
	for draw := 0; draw < draws && *p.Budget > 0; draw++ {
		spent := start - *p.Budget
		if differing == 0 && (agreeing >= toAgree || agreeing > 0 && !counts && (spent > costly || draw >= len(regions))) ||
			differing >= min(toDiffer+2*agreeing, 7-agreeing) || differing > 0 && agreeing >= toBeBoth ||
			agreeing+differing == 0 && spent > 4*costly && draw > 3 {
			break
		}
		if draw == len(regions) {
			o.landmarks = landmarks(p.Sides)
		}
		switch o.try(o.Point(draw)) {
		case Agree:
			agreeing++
		case Differ:
			differing++
		}
	}
	switch {
	case differing > 0 && agreeing > 0 && !counts && !o.IsPiecewise(): // the term that is wrong was too small to show
		o.Agreement = Differ
	case agreeing >= toBeBoth && differing > 0:
		o.Agreement = Partly
	case agreeing > 0 && differing == 0:
		o.Agreement = Agree
	case differing >= min(toDiffer, 2) && *p.Budget > 0:
		o.Agreement = Differ
	case o.Reason == "":
		o.Reason = "too few points give both sides a value"
	}
	return o
}

// try compares the sides at one point.
func (o *Outcome) try(at *Point) Agreement {
	var values [2]number.Array
	for i := range o.Sides {
		r, err := o.value(i, at)
		if values[i], o.Ambiguous = r.Array, o.Ambiguous|r.Ambiguous&fair; err != nil {
			if o.Reason == "" {
				o.Reason = err.Reason
			}
			return Undecided
		}
	}
	agreement := Judge(values[0], values[1])
	if agreement == Differ && o.Witness == nil {
		o.Witness, o.Values = at, values
	}
	if agreement == Undecided && o.Reason == "" {
		o.Reason = "its sides differ in shape, or cannot be computed precisely enough"
	}
	return agreement
}

func (o *Outcome) value(side int, at *Point) (eval.Result, *number.Error) {
	root, names := o.Sides[side].Root, o.sides[side]
	if o.Known == nil || len(names.Variables)+len(names.Applied) > 0 || o.Defined != nil || o.Terms[side] != 0 {
		return o.Evaluate(o.Env(side, at), root)
	}
	known, ok := o.Known[root]
	if !ok || known.Ambiguous&o.Reading != 0 {
		known.Result, known.err = o.Evaluate(o.Env(side, at), root)
		if o.Reading&fair == 0 && (known.err == nil || !known.err.Exhausted) && o.imaginary == "" {
			o.Known[root] = known
		}
	}
	return known.Result, known.err
}

// Judge compares two values at one point. It is undecided where their noise could hide a misprint, or explain the gap.
func Judge(a, b number.Array) Agreement {
	if a, b = a.Like(b), b.Like(a); !a.Shape().Fits(b.Shape()) {
		return Undecided
	}
	agreement := Agree
	for i := range a.Len() {
		x, y := a.At(i), b.At(i)
		noise, size := x.Noise()+y.Noise(), max(x.Size(), y.Size())
		switch {
		case !compare.IsFinite(x) || !compare.IsFinite(y):
			return Undecided
		case (x.IsRanged() || y.IsRanged()) && x.IsReal() && y.IsReal():
			if !(compare.Tolerance{}).MayAccept(x, y) {
				return Differ
			}
		case !(compare.Tolerance{Allowed: number.Float(20 * noise)}).Accepts(x, y):
			return Differ
		case noise > 2e-4*size && noise > 1e-6, !(compare.Tolerance{Allowed: number.Float(noise)}).Accepts(x, y):
			agreement = Undecided
		}
	}
	return agreement
}

// AgreesAtWitness reports whether another expression in the place of one side would agree where that side differs.
func (o *Outcome) AgreesAtWitness(side int, x Expr) bool {
	pair := o.Pair
	pair.Sides[side] = x
	r, err := pair.Evaluate(pair.Env(side, o.Witness), x.Root)
	return err == nil && Judge(r.Array, o.Values[1-side]) == Agree
}

// landmarks returns the first few numbers above 1 that the sides print.
func landmarks(sides [2]Expr) (marks []float64) {
	for _, side := range sides {
		side.Root.Any(func(n *tex.Node) bool {
			if n.Op == tex.Literal {
				if x, err := strconv.ParseFloat(side.Tokens[n.From].Key, 64); err == nil && x > 1 && !slices.Contains(marks, x) {
					marks = append(marks, x)
				}
			}
			return len(marks) >= 4
		})
	}
	return marks
}
