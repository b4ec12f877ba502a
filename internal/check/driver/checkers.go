package driver

import (
	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/algebra"
	"github.com/reckon/reckon/internal/check/arithmetic"
	"github.com/reckon/reckon/internal/check/congruence"
	"github.com/reckon/reckon/internal/check/inequality"
	"github.com/reckon/reckon/internal/check/interval"
	"github.com/reckon/reckon/internal/check/linear"
	"github.com/reckon/reckon/internal/check/named"
	"github.com/reckon/reckon/internal/check/percentage"
	"github.com/reckon/reckon/internal/check/significance"
	"github.com/reckon/reckon/internal/check/solving"
	"github.com/reckon/reckon/internal/check/totals"
)

// checkers run in this order.
var checkers = []check.Checker{
	arithmetic.Checker,
	algebra.Checker,
	inequality.Checker,
	congruence.Checker,
	totals.Checker,
	percentage.Checker,
	interval.Checker,
	significance.Checker,
	named.Checker,
	linear.Checker,
	solving.Checker,
}
