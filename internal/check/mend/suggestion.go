package mend

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/math/tex"
)

// maxQuoted is the most tokens that a suggestion quotes around an edit.
const maxQuoted = 12

// Suggestion words an edit of a parsed side with the term that it falls in: "4n may be 6n".
func (e Edit) Suggestion(tokens []tex.Token, side *tex.Side) string {
	before := tokens[side.From:side.To]
	after, start := e.Apply(nil, before), side.From
	from, to := e.From, e.To
	// The operand that the edit is in, or that it stands before.
	at := start + min(e.From, len(before)-1)
	if e.To > e.From && before[e.From].IsOneOf("+-") {
		at++
	} else if e.Sort == OfExponent {
		at = start + max(e.From-1, 0)
	}
	side.Root.Any(func(n *tex.Node) bool {
		found := n.From <= at && at < n.To && n.To-n.From <= maxQuoted && n.Op != tex.Sum && n.Op != tex.Matrix && n.Op != tex.List &&
			!n.Has(tex.Matrix) && (n.From == at || n.To-n.From <= 8 && e.Sort != OfSign || !n.Has(tex.Sum))
		if found {
			from, to = min(from, n.From-start), max(to, n.To-start)
		}
		return found
	})
	if from == to {
		to = min(to+1, len(before))
	}
	return fmt.Sprintf("%s may be %s", spell(before[from:to]), spell(after[from:to+len(after)-len(before)]))
}

// spell writes tokens for a reader.
func spell(tokens []tex.Token) string {
	var b strings.Builder
	for i, t := range tokens {
		if i > 0 && t.Visible() && (t.Kind == tex.Function && tokens[i-1].Kind <= tex.Letter ||
			t.Kind <= tex.Letter && t.Kind != tex.Number && strings.HasPrefix(tokens[i-1].Key, `\`) || t.Kind <= tex.Letter && tokens[i-1].Kind == tex.Function) {
			b.WriteByte(' ')
		}
		switch {
		case t.Kind == tex.Open:
			b.WriteString("{")
		case t.Kind == tex.Close:
			b.WriteString("}")
		case t.Visible():
			b.WriteString(strings.NewReplacer("⦃", `\{`, "⦄", `\}`).Replace(t.Key))
		}
	}
	return cmp.Or(b.String(), "nothing")
}
