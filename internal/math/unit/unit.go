// Package unit knows the common units of measure, and their sizes.
package unit

import (
	"maps"
	"math/big"
	"slices"

	"github.com/reckon/reckon/internal/math/number"
)

// Conventions counts the ways in which books size units such as a year, a ton or a megabyte.
const Conventions = 6

// A Dimension has the power of each base unit, such as "m" and "s". It is empty for a pure number.
type Dimension map[string]int

// Times returns d multiplied by a power of other.
func (d Dimension) Times(other Dimension, power int) Dimension {
	product := Dimension{}
	maps.Copy(product, d)
	for base, n := range other {
		if product[base] += n * power; product[base] == 0 {
			delete(product, base)
		}
	}
	return product
}

// A Factor is a named unit raised to a power, as "s" is to -2 in m/s².
type Factor struct {
	Name  string
	Power int
}

// A Unit is a product of named units.
type Unit struct {
	Dimension Dimension
	Customary bool // its factor to other systems is often rounded
	Unknown   bool // a word in it, such as "apples", is a base unit of its own

	sizes [Conventions]*big.Rat // in base units
}

// One is the unit of a pure number.
func One() Unit { return sized(big.NewRat(1, 1)) }

func sized(size *big.Rat) (u Unit) {
	for i := range u.sizes {
		u.sizes[i] = size
	}
	return u
}

// Of returns the product of the factors.
func Of(factors ...Factor) Unit {
	if len(factors) == 1 && factors[0].Power == 1 {
		return units().named(factors[0].Name)
	}
	u := One()
	for _, f := range factors {
		u = u.Times(units().named(f.Name), f.Power)
	}
	return u
}

// Known reports whether name is the symbol or the word for a unit.
func Known(name string) bool {
	line, _ := units().find(name)
	return line != nil
}

// Times returns u multiplied by a small power of other.
func (u Unit) Times(other Unit, power int) Unit {
	product := Unit{Dimension: u.Dimension.Times(other.Dimension, power), Customary: u.Customary || other.Customary, Unknown: u.Unknown || other.Unknown}
	for i, size := range u.sizes {
		if i > 0 && size == u.sizes[0] && other.sizes[i] == other.sizes[0] {
			product.sizes[i] = product.sizes[0]
			continue
		}
		product.sizes[i] = new(big.Rat).Set(size)
		for range power {
			product.sizes[i].Mul(product.sizes[i], other.sizes[i])
		}
		for range -power {
			product.sizes[i].Quo(product.sizes[i], other.sizes[i])
		}
	}
	return product
}

// SquareRoot returns the unit whose square is u, and whether there is one.
func (u Unit) SquareRoot() (Unit, bool) {
	root := u
	root.Dimension = Dimension{}
	for base, power := range u.Dimension {
		root.Dimension[base] = power / 2
	}
	for i, size := range u.sizes {
		root.sizes[i] = new(big.Rat).SetFrac(new(big.Int).Sqrt(size.Num()), new(big.Int).Sqrt(size.Denom()))
	}
	return root, root.Times(root, 1).Equal(u)
}

// IsOutsize reports whether u is beyond any real unit, so that computing with it would only waste time.
func (u Unit) IsOutsize() bool { return u.sizes[0].Num().BitLen()+u.sizes[0].Denom().BitLen() > 2000 }

// Shares reports whether u and other have a base unit in common.
func (u Unit) Shares(other Unit) bool {
	for base := range u.Dimension {
		if other.Dimension[base] != 0 {
			return true
		}
	}
	return false
}

// IsMetric reports whether the other units of its kind differ from u by powers of ten, unlike those of an hour or a foot.
func (u Unit) IsMetric() bool {
	isTime := len(u.Dimension) == 1 && u.Dimension["s"] == 1
	return !u.Customary && !(isTime && u.sizes[0].Cmp(big.NewRat(1, 1)) > 0)
}

// Measures reports whether u and other measure the same kind of thing.
func (u Unit) Measures(other Unit) bool { return maps.Equal(u.Dimension, other.Dimension) }

// Equal reports whether u and other are one unit, however they are spelled.
func (u Unit) Equal(other Unit) bool { return u.Measures(other) && u.sizes[0].Cmp(other.sizes[0]) == 0 }

// Varies reports whether a convention gives u another size than the commonest does.
func (u Unit) Varies(convention int) bool { return u.sizes[convention].Cmp(u.sizes[0]) != 0 }

// Size returns u in base units, exactly.
func (u Unit) Size(convention int) number.Value {
	size := u.sizes[convention]
	return new(number.Meter).Div(number.Integer(size.Num().String()), number.Integer(size.Denom().String()))
}

// Ratios returns how many of each other everyday unit of its kind make up u, in each convention, but for ten and a tenth.
func (u Unit) Ratios() (ratios []float64) {
	for _, line := range units().everyday {
		other := line.unit()
		if !other.Measures(u) || other.Customary != u.Customary {
			continue
		}
		quotient := u.Times(other, -1)
		for _, size := range slices.Compact(quotient.sizes[:]) {
			if ratio, _ := size.Float64(); ratio != 10 && ratio != 0.1 {
				ratios = append(ratios, ratio)
			}
		}
	}
	return ratios
}
