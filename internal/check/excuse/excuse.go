// Package excuse is the table of reasons for which a link that does not hold is
// skipped, not reported. Each is a kind of false alarm that real books raise.
//
// Every row has a text that it must excuse, and a near twin that must still fail, in testdata.
package excuse

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/result"
)

// An excuse is a row of the table.
type excuse struct {
	name   string
	reach  scope.Reach // the test is shown no words beyond it
	reason string
	test   func(l *check.Link, words scope.Words) bool

	kinds []result.LinkKind // to which it applies; all, if empty
	loose bool              // it also applies to a link that holds through rounding
}

// These excuses need no test of their own: the reader, the evaluator or the author gives the reason.
const (
	unreadable  = "unreadable"
	noValue     = "no-value"
	silenced    = "silenced"
	unconverted = "unconverted-units"
)

func skip(l *check.Link, name, reason string) {
	l.Verdict, l.Excuse, l.Reason = result.Skipped, name, reason
}

// Apply skips a link that fails or is loose, if it has an excuse.
func Apply(l *check.Link) {
	if l.Verdict != result.Fails && l.Verdict != result.Loose {
		return
	}
	if silence := l.Silence(); silence != nil {
		skip(l, silenced, "a comment silences it: "+silence.Reason)
		return
	}
	for i := range table {
		e := &table[i]
		if (e.loose || l.Verdict == result.Fails) && (e.kinds == nil || slices.Contains(e.kinds, l.Kind)) && e.test(l, l.Scope.Words(e.reach)) {
			skip(l, e.name, e.reason)
			return
		}
	}
}

// Unreadable skips a link if a side of it could not be parsed, and reports whether it did.
func Unreadable(l *check.Link) bool {
	for _, side := range l.Sides() {
		if side.Unreadable != "" {
			skip(l, unreadable, side.Unreadable)
			return true
		}
	}
	return false
}

// NoValue skips a link because a side has no value, or none that can be trusted.
func NoValue(l *check.Link, why string) { skip(l, noValue, why) }

// Unconverted skips a link whose numerals agree, since that proves nothing across units that cannot be converted.
func Unconverted(l *check.Link) { skip(l, unconverted, "its units differ, and cannot be converted") }
