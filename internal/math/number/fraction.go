package number

import "math/big"

// A fraction is an exact value that does not fit 32 bits. Unlike a big.Rat, it is not
// reduced when both terms are long, since that costs far more than all else done with it.
type fraction struct{ num, den *big.Int } // den is positive; neither is ever changed

var one = big.NewInt(1)

// maxReducedBits is the longest shorter term for which a fraction is put in lowest terms.
const maxReducedBits = 1024

func (v Value) fraction() fraction {
	if f := v.large(); f != nil {
		return *f
	}
	return fraction{big.NewInt(int64(v.num)), big.NewInt(int64(v.den))}
}

func (f fraction) isInteger() bool { return f.den.BitLen() == 1 }

func (f fraction) bits() int { return max(f.num.BitLen(), f.den.BitLen()) }

func product(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }

func (f fraction) plus(g fraction) fraction {
	if f.den.Cmp(g.den) == 0 {
		return fraction{new(big.Int).Add(f.num, g.num), f.den}
	}
	num := product(f.num, g.den)
	return fraction{num.Add(num, product(g.num, f.den)), product(f.den, g.den)}
}

func (f fraction) times(g fraction) fraction {
	return fraction{product(f.num, g.num), product(f.den, g.den)}
}

func (f fraction) inverse() fraction {
	if f.num.Sign() < 0 {
		return fraction{new(big.Int).Neg(f.den), new(big.Int).Neg(f.num)}
	}
	return fraction{f.den, f.num}
}

func (f fraction) reduced() fraction {
	if f.isInteger() {
		return f
	}
	if min(f.num.BitLen(), f.den.BitLen()) > maxReducedBits && f.bits() <= maxBits {
		if whole, rest := new(big.Int).QuoRem(f.num, f.den, new(big.Int)); rest.Sign() == 0 {
			return fraction{whole, one}
		}
		return f
	}
	g := new(big.Int).GCD(nil, nil, f.num, f.den)
	return fraction{new(big.Int).Quo(f.num, g), new(big.Int).Quo(f.den, g)}
}

func (f fraction) value() Value {
	if f = f.reduced(); f.bits() < 32 {
		return Ratio(f.num.Int64(), f.den.Int64())
	}
	nearest, _ := f.float(53).Float64()
	return Value{re: nearest, rare: &rare{large: &f}}
}

func (f fraction) float(precision uint) *big.Float {
	return new(big.Float).SetPrec(precision).Quo(new(big.Float).SetInt(f.num), new(big.Float).SetInt(f.den))
}
