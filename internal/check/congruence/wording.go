package congruence

import (
	"fmt"
	"math/big"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

func startsWording(word string) bool {
	switch word {
	case "divides", "divide", "divisible", "multiple", "factor", "divisor", "divided", "congruent", "coprime", "relatively",
		"gcd", "GCD", "gcf", "GCF", "hcf", "HCF", "lcm", "LCM", "greatest", "highest", "least", "lowest", "binary", "octal", "base":
		return true
	}
	return false
}

// An integer is a whole number in a sentence.
type integer struct {
	printed.Number
	value *big.Int
}

// asInteger refuses a number that a float cannot hold.
func asInteger(n printed.Number, ok bool) (integer, bool) {
	const largest = 1 << 53
	return integer{n, big.NewInt(int64(n.Value))}, ok && n.Whole && !n.Percent && n.Value < largest && n.Value > -largest
}

// endsClause are the words that may follow a complete statement.
var endsClause = tex.Words(`and but so since because as while whereas we it then exactly evenly`)

// object reads the number that ends a clause.
func object(t printed.Text, i int) (integer, bool) {
	n, ok := asInteger(t.Number(i))
	next := t.Next(n.To)
	return n, ok && t.Ends(n.To) && (t.EndsSentence(next) && !t.Is(next, "!") || t.Is(next, ",", ";", ":", ")") || endsClause.Has(t.At(next)) || t.Is(next, "(") && t.At(next).Spaced)
}

// subject reads the number that starts a clause and ends before i.
func subject(t printed.Text, i int) (integer, bool) {
	n, ok := asInteger(t.NumberBefore(i))
	return n, ok && t.StartsClause(n.From)
}

func link(t printed.Text, first, last integer) *check.Link {
	l := t.Link(result.CongruenceLink, printed.Side(first.From, t.Previous(last.From)+1), last.Value, last.Number)
	l.Allowed = []float64{0}
	return l
}

// readWording checks a statement in words.
func readWording(t printed.Text, at int) []*check.Link {
	for _, wording := range [...]func(printed.Text, int) *check.Link{commonDivisor, divisibility, congruentTo, reduction, remainder, coprime, conversion} {
		if l := wording(t, at); l != nil {
			return []*check.Link{l}
		}
	}
	return nil
}

// verb returns the start of the "is not a" before a word, and whether it asserts.
func verb(t printed.Text, word int) (start int, asserted bool) {
	start, asserted = word, true
	for t.Is(start-1, "is", "are", "does", "a", "not", "evenly", "exactly", "also", "indeed", "clearly") {
		start--
		asserted = asserted && !t.Is(start, "not")
	}
	return start, asserted
}

// divisibility reads "3 divides 12", "12 is not a multiple of 5" and the like.
func divisibility(t printed.Text, at int) *check.Link {
	start, asserted := verb(t, at)
	end, reversed := t.Match(at, "divisible by", "multiple of")
	if !reversed {
		end = t.Skip(at, "divides", "divide", "factor of", "divisor of")
	}
	first, ok := subject(t, start)
	last, isObject := object(t, end)
	if end == at || !ok || !isObject || !t.Is(at, "divides") && !t.Is(start, "is", "does") {
		return nil
	}
	l, divisor, dividend := link(t, first, last), first.value, last.value
	if reversed {
		divisor, dividend = dividend, divisor
	}
	divides(l, divisor, dividend, asserted)
	return l
}

// congruentTo reads "17 is congruent to 2 modulo 5".
func congruentTo(t printed.Text, at int) *check.Link {
	start, asserted := verb(t, at)
	first, ok := subject(t, start)
	second, isNumber := asInteger(t.Number(t.Skip(at, "congruent to")))
	i, hasModulus := t.Match(t.Skip(second.To, "("), "mod", "modulo", `\pmod`, `\bmod`, `\mod`)
	m, isObject := object(t, i)
	if !ok || !isNumber || !hasModulus || !isObject || m.Value < 1 {
		return nil
	}
	l := link(t, first, second)
	if a, b := new(big.Int).Mod(first.value, m.value), new(big.Int).Mod(second.value, m.value); (a.Cmp(b) == 0) != asserted {
		printed.Fail(l, fmt.Sprintf("modulo %s, %s leaves %s and %s leaves %s", m.value, first.value, a, second.value, b))
	}
	return l
}

// reduction reads "17 mod 5 is 2".
func reduction(t printed.Text, at int) *check.Link {
	dividend, ok := subject(t, at)
	m, isNumber := asInteger(t.Number(at + 1))
	stated, isObject := object(t, m.To+1)
	if !isModulusWord(t.At(at)) || !ok || !isNumber || !isObject || m.Value < 1 {
		return nil
	}
	l := link(t, dividend, stated)
	if r := new(big.Int).Mod(dividend.value, m.value); r.Cmp(new(big.Int).Mod(stated.value, m.value)) != 0 {
		printed.Fail(l, fmt.Sprintf("%s mod %s is %s, not %s", dividend.value, m.value, r, stated.value))
	}
	return l
}

// remainder reads "17 divided by 5 leaves a remainder of 2" and "the remainder when 17 is divided by 5 is 2".
func remainder(t printed.Text, at int) *check.Link {
	start, _ := verb(t, at)
	dividend, ok := subject(t, start)
	divisor, isNumber := asInteger(t.Number(t.Skip(at, "divided by")))
	if !ok || !isNumber || divisor.Value < 1 || dividend.Value < 0 {
		return nil
	}
	i := t.Skip(t.Skip(divisor.To, ","), "leaves", "gives", "has", "is", "equals", "the")
	quotient, hasQuotient := asInteger(t.Number(i))
	if hasQuotient {
		i = t.Skip(t.Skip(quotient.To, ","), "with", "and")
	}
	i, named := t.Match(t.Skip(i, "a", "the"), "remainder of", "remainder is", "remainder")
	if !named && hasQuotient && t.Is(t.Previous(dividend.From)-1, "remainder") {
		i, named, hasQuotient = quotient.From, true, false
	}
	stated, ok := object(t, i)
	if !named || !ok {
		return nil
	}
	l := link(t, dividend, stated)
	if q, r := new(big.Int).DivMod(dividend.value, divisor.value, new(big.Int)); r.Cmp(stated.value) != 0 {
		printed.Fail(l, fmt.Sprintf("%s divided by %s leaves %s, not %s", dividend.value, divisor.value, r, stated.value))
	} else if hasQuotient && q.Cmp(quotient.value) != 0 {
		l.Right = printed.Side(quotient.From, quotient.To)
		printed.Fail(l, fmt.Sprintf("%s divided by %s is %s with a remainder, not %s", dividend.value, divisor.value, q, quotient.value))
	}
	return l
}

// commonDivisor reads "the greatest common divisor of 12 and 18 is 6", and the least common multiple likewise.
func commonDivisor(t printed.Text, at int) *check.Link {
	i, isMultiple := t.Match(at, "lcm", "least common multiple", "lowest common multiple")
	if !isMultiple {
		i = t.Skip(at, "gcd", "gcf", "hcf", "greatest common divisor", "greatest common factor", "highest common factor")
	}
	i, ok := t.Match(t.Skip(i, "( gcd )", "( lcm )", "( gcf )", "( hcf )"), "of")
	first, isNumber := asInteger(t.Number(i))
	if !ok || !isNumber || first.Value < 1 {
		return nil
	}
	want := new(big.Int).Set(first.value)
	for i = first.To; t.Is(t.Next(i), ",", "and"); {
		next, ok := asInteger(t.Number(t.Skip(i, ", and", ",", "and")))
		if !ok || next.Value < 1 || want.BitLen() > maxModulusBits {
			return nil
		}
		if divisor := new(big.Int).GCD(nil, nil, want, next.value); isMultiple {
			want.Mul(want, divisor.Div(next.value, divisor))
		} else {
			want = divisor
		}
		i = next.To
	}
	end, said := t.Match(i, "is therefore", "is thus", "is", "equals", "=")
	stated, ok := object(t, end)
	if i == first.To || !said || !ok {
		return nil
	}
	l := link(t, first, stated)
	if hold(l, rat(want), rat(stated.value)); want.Cmp(stated.value) != 0 {
		name := map[bool]string{false: "greatest common divisor", true: "least common multiple"}[isMultiple]
		printed.Fail(l, fmt.Sprintf("the %s of %s is %s, not %s", name, t.Brief(first.From, i), short(want), stated.value))
	}
	return l
}

// coprime reads "8 and 15 are relatively prime".
func coprime(t printed.Text, at int) *check.Link {
	start, asserted := verb(t, at)
	end, ok := t.Match(at, "coprime", "relatively prime")
	second, isNumber := asInteger(t.NumberBefore(start))
	and := t.Previous(second.From)
	first, isSubject := subject(t, and)
	if !ok || !isNumber || !isSubject || !t.Is(and, "and") || !t.Is(start, "are") || t.Is(end, "to", "with") {
		return nil
	}
	l := link(t, first, second)
	if divisor := new(big.Int).GCD(nil, nil, first.value, second.value); (divisor.BitLen() == 1) != asserted {
		printed.Fail(l, fmt.Sprintf("the greatest common divisor of %s and %s is %s", first.value, second.value, divisor))
	}
	return l
}

// conversion reads "13 in binary is 1101", "1101 in base 2 is 13 in decimal" and "13 is 1101 in binary".
// The first wording leaves open which numeral is in the base, so either may be.
func conversion(t printed.Text, at int) *check.Link {
	base, end := 2, at+1
	if t.Is(at, "octal") {
		base = 8
	} else if t.Is(at, "base") {
		if base, end = baseNames[t.At(end).Key], end+1; base == 0 {
			n, _ := t.Number(at + 1)
			base = int(n.Value)
		}
	} else if !t.Is(at, "binary") {
		return nil
	}
	near, ok := asInteger(t.NumberBefore(at - 1))
	if !ok || !t.Is(at-1, "in") || base < 2 || base >= 10 {
		return nil
	}
	first, last := near, near
	if i, follows := t.Match(end, "is written as", "is written", "is", "equals"); follows {
		last, ok = asInteger(t.Number(i))
		_, isObject := object(t, i)
		_, inTen := t.Match(last.To, "in decimal", "in base 10", "in base ten")
		ok = ok && (isObject || inTen) && t.StartsClause(first.From)
	} else {
		is := t.Previous(near.From)
		for t.Is(is, "written", "as") {
			is--
		}
		first, ok = subject(t, is)
		ok = ok && t.Is(is, "is") && t.At(end).Kind != tex.Word
	}
	a, _ := valueIn(first.value.String(), base)
	b, _ := valueIn(last.value.String(), base)
	if !ok || first.Value < 0 || last.Value < 0 || a == nil && b == nil {
		return nil
	}
	l := link(t, first, last)
	switch {
	case a != nil && a.Cmp(rat(last.value)) == 0, b != nil && b.Cmp(rat(first.value)) == 0:
	case b != nil && (a == nil || last.Value > first.Value):
		printed.Fail(l, fmt.Sprintf("%s is written %s in base %d, not %s", first.value, first.value.Text(base), base, last.value))
	default:
		printed.Fail(l, fmt.Sprintf("%s in base %d is %s, not %s", first.value, base, decimal(a), last.value))
	}
	return l
}
