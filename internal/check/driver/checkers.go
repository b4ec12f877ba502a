package driver

import (
	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/arithmetic"
)

// checkers run in this order.
var checkers = []check.Checker{
	arithmetic.Checker,
}
