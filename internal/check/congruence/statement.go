package congruence

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// statement checks the relations of a chain of the formula's tokens.
func (f *formula) statement(chain tex.Chain) (links []*check.Link) {
	if len(chain) < 2 {
		return nil
	}
	sides, original := make([]expression, len(chain)), make(tex.Chain, len(chain))
	for i, side := range chain {
		sides[i] = f.expression(side.From, side.To, 0, 0)
		original[i] = printed.Side(f.origins[side.From].from, f.origins[side.To-1].to)
		original[i].Cut = side.Cut
	}
	from, to := original[0].From, original[len(chain)-1].To
	if !f.text.Starts(from) && f.text.At(from-1).Kind != tex.Number || f.text.Is(from-1, "of", "times", "plus", "minus", "by") {
		original[0].Cut = tex.ContinuedBefore
	}
	if f.text.Is(to, "times", "plus", "minus") {
		original[len(chain)-1].Cut = tex.ContinuedAfter
	}
	around := f.text.Scope(from, to)
	later := make([]expression, len(chain)+1) // the first side from each on that has a mod
	for i := len(chain) - 1; i >= 0; i-- {
		if later[i] = later[i+1]; sides[i].mod != notMod {
			later[i] = sides[i]
		}
	}
	for i := 1; i < len(chain); i++ {
		if sides[i-1].root == nil || sides[i].root == nil {
			continue
		}
		l := &check.Link{
			Passage: f.text.Passage, Scope: around, Kind: result.CongruenceLink, At: f.origins[chain[i].Relation].from,
			Chain: original, Index: i, Left: original[i-1], Right: original[i],
		}
		left, right := sides[i-1], sides[i]
		switch relation := f.tokens[chain[i].Relation].Key; {
		case relation == "∣" || relation == "∤":
			if left.mod == notMod && right.mod == notMod {
				divides(l, left.integer(), right.integer(), relation == "∣")
			}
		case relation != "=" && relation != "≡" && relation != "≢" && relation != "≠" && relation != "≅":
		case left.mod != notMod || later[i].mod != notMod || relation == "≡" || relation == "≢":
			congruent(l, left, right, later[i], relation)
		case relation == "=" && (i == 1 || f.tokens[chain[i-1].Relation].Equates()): // not the 1 of "1101₂ ≪ 1"
			f.sameNumber(l, chain[i-1], chain[i])
		}
		if l.Allowed != nil {
			links = append(links, l)
		}
	}
	return links
}

// hold records the values of a link, which holds until it is made to fail.
func hold(l *check.Link, left, right *big.Rat) {
	for i, x := range [2]*big.Rat{left, right} {
		value, _ := x.Float64()
		l.Values[i] = number.Single(number.Float(value))
	}
	l.Verdict, l.Allowed = result.Holds, []float64{0}
}

func rat(n *big.Int) *big.Rat { return new(big.Rat).SetInt(n) }

// short writes a whole number, without its middle if it is long.
func short(n *big.Int) string {
	if digits := n.String(); len(digits) > 40 {
		return digits[:16] + "…" + digits[len(digits)-16:]
	}
	return n.String()
}

func divides(l *check.Link, divisor, dividend *big.Int, asserted bool) {
	if divisor == nil || dividend == nil || divisor.Sign() == 0 {
		return
	}
	quotient, remainder := new(big.Int).DivMod(dividend, divisor, new(big.Int))
	hold(l, rat(remainder), new(big.Rat))
	switch {
	case asserted && remainder.Sign() != 0:
		printed.Fail(l, fmt.Sprintf("%s does not divide %s: the remainder is %s", short(divisor), short(dividend), short(remainder)))
	case !asserted && remainder.Sign() == 0:
		printed.Fail(l, fmt.Sprintf("%s does divide %s: the quotient is %s", short(divisor), short(dividend), short(quotient)))
	}
}

// congruent compares two sides modulo the number on one of them, or else on a later side, or else in the words around them.
func congruent(l *check.Link, left, right, later expression, relation string) {
	m := later.modulus
	switch {
	case left.mod == operator && right.mod == operator && left.modulus != nil && right.modulus != nil && left.modulus.Cmp(right.modulus) != 0:
		return // two remainders, or a step to a smaller modulus
	case left.mod != notMod && right.mod == notMod && (left.mod == operator || later.mod == notMod):
		m = left.modulus
	case later.mod == notMod:
		if stated := l.Scope.Moduli(); len(stated) > 0 && slices.Min(stated) == slices.Max(stated) && stated[0] > 1 {
			m = big.NewInt(stated[0])
		}
	}
	isLegendre := func(e expression) bool { return e.root.Op == tex.Group && e.root.Bare().Op == tex.Fraction }
	if m == nil || isLegendre(left) || isLegendre(right) || relation == "≠" && (left.mod == notMod && right.mod == notMod) {
		return
	}
	a, b := left.residues(m), right.residues(m)
	if a == nil || len(a) != len(b) {
		return
	}
	at := 0
	for at < len(a)-1 && a[at].Cmp(b[at]) == 0 {
		at++
	}
	hold(l, rat(a[at]), rat(b[at]))
	same, p := a[at].Cmp(b[at]) == 0, l.Passage
	entry := ""
	if len(a) > 1 {
		entry = fmt.Sprintf(" at entry %d", at+1)
	}
	stated := right.integer()
	isRemainder := relation == "=" && left.mod == operator && right.mod == notMod && stated != nil && right.root.Op == tex.Literal
	switch denied := relation == "≢" || relation == "≠"; {
	case denied && same && (relation == "≢" || left.mod != operator || right.mod != notMod):
		printed.Fail(l, fmt.Sprintf("the two sides are congruent modulo %s: both leave %s", short(m), short(a[at])))
	case denied:
	case isRemainder && (!same || stated.Cmp(m) >= 0 && l.Index == len(l.Chain)-1 && left.root.Op != tex.Sum && left.root.Op != tex.Product):
		printed.Fail(l, fmt.Sprintf("%s is %s, not %s", p.Brief(l.Left.From, l.Left.To), short(a[0]), short(stated)))
	case !same:
		printed.Fail(l, fmt.Sprintf("the two sides differ modulo %s%s: %s against %s", short(m), entry, short(a[at]), short(b[at])),
			fmt.Sprintf("left:  %s  leaves %s", p.Brief(l.Left.From, l.Left.To), short(a[at])),
			fmt.Sprintf("right: %s  leaves %s", p.Brief(l.Right.From, l.Right.To), short(b[at])))
	}
}

// sameNumber compares two sides of which one has a numeral that shows its base. A numeral that shows none is in ten, or in that base.
func (f *formula) sameNumber(l *check.Link, left, right *tex.Side) {
	var shown *numeral // the last
	allowed, isLabel := new(big.Rat), true
	for _, o := range f.origins[left.From:right.To] {
		if n := o.numeral; n != nil && n.digits == "10" && f.text.Is(n.to, "^") {
			return // its exponent may be in the base, though the result is not
		} else if n != nil {
			shown, isLabel = n, isLabel && len(n.digits) == 1
			if !n.unit.IsInt() && n.unit.Cmp(allowed) > 0 {
				allowed = n.unit // its digits may be cut short
			}
		}
	}
	if isLabel {
		return
	}
	var usual [2]*big.Rat
	for _, base := range [2]int{0, shown.base} {
		a, b := f.expression(left.From, left.To, base, 0), f.expression(right.From, right.To, base, 0)
		x, y := a.exact(a.root), b.exact(b.root)
		if len(x) != 1 || len(y) != 1 {
			break
		}
		miss := new(big.Rat).Sub(x[0], y[0])
		if miss.Abs(miss).Sign() == 0 || miss.Cmp(allowed) < 0 && !isTerminating(x[0], y[0], allowed) {
			hold(l, x[0], y[0])
			return
		}
		if base == 0 {
			usual = [2]*big.Rat{x[0], y[0]}
		}
	}
	if usual[0] == nil {
		return
	}
	hold(l, usual[0], usual[1])
	var details []string
	if usual[0].IsInt() && shown.base != 10 {
		details = []string{fmt.Sprintf("in base %d, the left side is written %s", shown.base, strings.ToUpper(usual[0].Num().Text(shown.base)))}
	}
	printed.Fail(l, fmt.Sprintf("the two sides differ: %s against %s, in base ten", decimal(usual[0]), decimal(usual[1])), details...)
}

// isTerminating reports whether both values are whole multiples of a unit, so that neither was cut short.
func isTerminating(a, b, unit *big.Rat) bool {
	return new(big.Rat).Quo(a, unit).IsInt() && new(big.Rat).Quo(b, unit).IsInt()
}

func decimal(x *big.Rat) string {
	if x.IsInt() {
		return short(x.Num())
	}
	value, _ := x.Float64()
	return number.Format(value, number.Digits)
}
