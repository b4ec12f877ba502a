package excuse

import (
	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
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

var posing = scope.PhrasesOf(`solve*, solving, solution*, equation*, equat*, satisf*, intersect*, set, setting, such that, so that, when, whenever, if, iff,
	root*, zero*, need*, want, must, require*, \implies, \iff, \rightarrow, \leftrightarrow, \longrightarrow, \longleftrightarrow, ⇒, ⇔`)

func isPosed(l *check.Link, words scope.Words) bool {
	return l.Doubt == check.Slight && words.Mention(posing)
}
