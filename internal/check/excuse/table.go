package excuse

import (
	"slices"

	"github.com/reckon/reckon/internal/result"
)

// table is tried in order.
var table = slices.Concat(
	layout,
	only(result.ArithmeticLink, slices.Concat(numbers, units, operators, settings)),
	unasserted,
	falsehoods,
	facts,
)

func only(kind result.LinkKind, rows []excuse) []excuse {
	for i := range rows {
		rows[i].kinds = append(rows[i].kinds, kind)
	}
	return rows
}
