package typeset

import (
	"strings"

	"github.com/reckon/reckon/internal/math/tex"
)

// pieces lists the parts of a formula that can be found again once it is set.
func (t *Typesetter) pieces(source string) (found []tex.Extent) {
	if !t.Relations {
		return tex.Numerals(source)
	}
	for _, token := range tex.LexMath(nil, source, 0) {
		// A mark is set as it stands, which a relation with arguments cannot be.
		if text := source[token.From:token.To]; token.Kind == tex.Number || token.Kind == tex.Relation && text != "" && !strings.ContainsAny(text, "{}[]&$") {
			found = append(found, tex.Extent{From: int(token.From), To: int(token.To)})
		}
	}
	return found
}

// atomClass returns the command that keeps the space around a marked relation, which a plain group would lose.
func atomClass(mark string) string {
	if tokens := tex.LexMath(nil, mark, 0); len(tokens) == 1 && tokens[0].Kind == tex.Relation {
		return `\mathrel`
	}
	return ""
}

// relationWidth is the advance of = and of most signs like it.
const relationWidth = 778

// widenRelations corrects the pieces that were measured as if they ended in a digit.
func (f *Formula) widenRelations(source string) *Formula {
	for i, p := range f.Pieces {
		if p.From < p.To && atomClass(source[p.From:p.To]) != "" {
			f.Pieces[i].Width += relationWidth - digitWidth
		}
	}
	return f
}

// marksRelationNext reports whether a marked relation follows, after any spaces.
func (a *adapter) marksRelationNext() bool {
	if a.next == len(a.marks) {
		return false
	}
	m := a.marks[a.next]
	return m.From >= a.pos && strings.TrimSpace(a.source[a.pos:m.From]) == "" && atomClass(a.source[m.From:m.To]) != ""
}
