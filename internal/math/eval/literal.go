package eval

import (
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// digitsOf splits a numeral's key into its digits and the power of ten of the last one.
func digitsOf(key string) (digits string, exponent int) {
	key, written, _ := strings.Cut(key, "e")
	if written != "" {
		exponent, _ = strconv.Atoi(written)
	}
	integer, fraction, _ := strings.Cut(key, ".")
	return integer + fraction, exponent - len(fraction)
}

func (e *evaluator) literal(token int) number.Value {
	v := e.printed(token)
	if e.Rounded != nil && e.Rounded(token) {
		half := e.unit(token).Float() / 2
		return v.Between(v.Float()-half, v.Float()+half)
	}
	return v
}

// printed returns a numeral at face value.
func (e *evaluator) printed(token int) number.Value {
	key := e.Tokens[token].Key
	if len(key) == 1 && key != "." && e.Misprint == 0 {
		return number.Int(int64(key[0] - '0'))
	}
	if top, bottom, vulgar := strings.Cut(key, "/"); vulgar {
		return e.Div(number.Integer(top), number.Integer(bottom))
	}
	digits, exponent := digitsOf(key)
	v := number.Integer(digits)
	if e.Misprint != 0 && e.Misprinted == token {
		v = e.Add(v, number.Int(int64(e.Misprint)))
	}
	if exponent == 0 {
		return v
	}
	return e.Mul(v, e.PowerOfTen(exponent))
}

// unit is the place value of a numeral's last digit.
func (e *evaluator) unit(token int) number.Value {
	_, exponent := digitsOf(e.Tokens[token].Key)
	return e.PowerOfTen(exponent)
}

func (e *evaluator) repeating(n *tex.Node) number.Value {
	period := n.Args[1].From
	nines := e.Sub(e.PowerOfTen(len(e.Tokens[period].Key)), number.Int(1))
	return e.Add(e.printed(n.From), e.Mul(e.Div(e.printed(period), nines), e.unit(n.From)))
}
