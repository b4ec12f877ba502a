package excuse

import (
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/tex"
)

// unasserted covers an = between sides with variables that was not meant to hold at every point.
var unasserted = []excuse{
	inDoubt("part-of-domain", check.PartOfDomain, "it holds for some values of its variables, which the text may assume"),
	inDoubt("no-evidence", check.Unsupported, "nothing shows that it is an identity, and not a definition or an equation"),
	{name: "equation", reach: scope.Exercise, reason: "the text may pose it as an equation", test: isPosed},
}

func inDoubt(name string, doubt check.Doubt, reason string) excuse {
	return inFormula(name, reason, func(l *check.Link) bool { return l.Doubt == doubt })
}

var (
	// These pose an equation anywhere in its paragraph, or the one before.
	solving = scope.PhrasesOf(`solve, solves, solving, both sides, tells you, tells us, are told, information given, intersect*, equating, the equation, the equations, an equation, differential equation*`)
	// These do so earlier in its sentence.
	posing = scope.PhrasesOf(`equation, equations, solution, solutions, satisf*, set, setting, such that, so that, when, whenever, where, if, iff, roots, need*, want*,
		must, require*, suppose, assume, given that, for which, find, \implies, \iff, \rightarrow, \leftrightarrow, \longrightarrow, \longleftrightarrow, ⇒, ⇔`)
	// These do so straight after it.
	carryingOn  = scope.PhrasesOf(`\implies, \iff, \rightarrow, \leftrightarrow, \longrightarrow, \longleftrightarrow, ⇒, ⇔, if, when, whenever, only, precisely, exactly when, has, is, are, holds`)
	layoutWords = strings.NewReplacer(`\begin equation `, "", `\end equation `, "", `\quad `, "", `\qquad `, "", `\ \ `, "", `& `, "", `\text `, "")
)

func isPosed(l *check.Link, words scope.Words) bool {
	if l.Doubt != check.Slight {
		return false
	}
	before, after := scope.Phrasing(layoutWords.Replace(string(words.Before))), scope.Phrasing(layoutWords.Replace(string(words.After)))
	if l.Left.Root.Has(tex.Matrix) || l.Right.Root.Has(tex.Matrix) { // nobody solves such an equation on the way
		sentence := before.LastSentence()
		return sentence[max(0, len(sentence)-40):].Has(requiring)
	}
	return before.LastSentence().Has(posing) || after.StartsWith(carryingOn) || before[max(0, len(before)-300):].Has(solving)
}

var requiring = scope.PhrasesOf(`solve*, equation, such that, so that, suppose, assume, for which, need*, want*, must, require*, if`)
