package excuse

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// unasserted covers an = between sides with variables that was not meant to hold at every point.
var unasserted = []excuse{
	inDoubt("part-of-domain", check.PartOfDomain, "it holds for some values of its variables, which the text may assume"),
	inDoubt("assumed", check.Assumed, "it holds under a relation, a modulus or the values that the text states"),
	inDoubt("no-evidence", check.Unsupported, "nothing shows that it is an identity, and not a definition or an equation"),
	{name: "equation", reach: scope.Exercise, reason: "the text may pose it as an equation", test: isPosed},
	{name: "other-algebra", reach: scope.Exercise, reason: "its letters may be no numbers, or it may drop small terms", test: isOtherAlgebra, kinds: []result.LinkKind{result.IdentityLink}},
	{name: "own-operation", reach: scope.Exercise, reason: "the text may define its operation or its norm", test: hasOwnOperation, kinds: []result.LinkKind{result.ArithmeticLink, result.IdentityLink, result.NamedLink}},
}

func inDoubt(name string, doubt check.Doubt, reason string) excuse {
	return inFormula(name, reason, func(l *check.Link) bool { return l.Doubt == doubt })
}

var (
	// These pose an equation anywhere in its paragraph, or the one before.
	solving = scope.PhrasesOf(`solve, solves, solving, both sides, question tells, problem tells, are told, information given, intersect*, equating, the equation, the equations, an equation, differential equation*`)
	// These do so earlier in its sentence.
	posing = scope.PhrasesOf(`equation, equations, solution, solutions, satisf*, set, setting, such that, so that, when, whenever, where, if, iff, roots, need*, want*,
		must, require*, suppose, assume, given that, for which, find, \implies, \iff, \rightarrow, \leftrightarrow, \longrightarrow, \longleftrightarrow, ⇒, ⇔`)
	// These, straight before it, bring in a fact, whatever the sentence has assumed.
	observing = scope.PhrasesOf(`and consider, now consider, note that, notice that, observe that, recall that, expanding, expand`)
	then      = scope.PhrasesOf(`then, then we have, then we get`)
	// These pose an equation straight after it.
	carryingOn  = scope.PhrasesOf(`\implies, \iff, \rightarrow, \leftrightarrow, \longrightarrow, \longleftrightarrow, ⇒, ⇔, if, when, whenever, only, precisely, exactly when, has, is, are, holds`)
	layoutWords = strings.NewReplacer(`\begin equation `, "", `\end equation `, "", `\quad `, "", `\qquad `, "", `\ \ `, "", `& `, "", `\text `, "")
)

func isPosed(l *check.Link, words scope.Words) bool {
	if l.Doubt != check.Slight {
		return false
	}
	if len(l.Chain) == 2 && isExercise(l.Passage) {
		return true
	}
	before, after := scope.Phrasing(layoutWords.Replace(string(words.Before))), scope.Phrasing(layoutWords.Replace(string(words.After)))
	if l.Left.Root.Has(tex.Matrix) || l.Right.Root.Has(tex.Matrix) { // nobody solves such an equation on the way
		sentence := before.LastSentence()
		return sentence[max(0, len(sentence)-40):].Has(requiring)
	}
	isFact := before.EndsWith(observing) || l.Kind == result.NamedLink && before.EndsWith(then)
	return before.LastSentence().Has(posing) && !isFact || after.StartsWith(carryingOn) || before[max(0, len(before)-300):].Has(solving) ||
		after[:min(len(after), 200)].Has(outcomes)
}

// These end the solving of an equation that is one edit from an identity.
var outcomes = scope.PhrasesOf(`no solution*, no real solution*, only solution, no such, contradiction, inconsistent`)

var requiring = scope.PhrasesOf(`solve*, equation, such that, so that, suppose, assume, for which, need*, want*, must, require*, if`)

// maxExercises is how far back the instruction for a list of exercises is looked for.
const maxExercises = 200

// isExercise recognises an item or a cell that holds formulas alone, in a list whose instruction is to solve.
func isExercise(p *passage.Passage) bool {
	for i := 0; p != nil && i < maxExercises; p, i = p.Prev, i+1 {
		var prose string
		for _, span := range p.Spans {
			if span != nil && span.Kind == manuscript.Prose && len(prose) < 1000 {
				prose += span.Text
			}
		}
		if words := scope.PhrasingOf(prose); strings.Count(string(words), " ") > 4 || words.Has(solving) {
			return i > 0 && (words.Has(solving) || words.Has(posing))
		}
	}
	return false
}

var (
	structures = scope.PhrasesOf(`boolean, quaternion*, ordinal*, cardinal arithmetic, abelian, dihedral, group element*, the group, a group, subgroup*, monoid*,
		semigroup*, ring, rings, lattice, characteristic 2, characteristic 3, characteristic p, of characteristic, idempotent*, nilpotent, noncommut*, non commut*, commutator*, anticommut*,
		regular expression*, root of unity, roots of unity, golden, unit circle`)
	truncations = scope.PhrasesOf(`first order, second order, leading order, higher order, negligible, neglect*, infinitesimal*`)
)

// isOtherAlgebra covers x + xy = x in Boolean algebra, and (1 + ε)² = 1 + 2ε to first order. No point can test those.
var (
	starDefinitions = scope.PhrasesOf(`a * b =, x * y =, m * n =, a \ast b =, x \ast y =, m \ast n =`)
	defining        = scope.PhrasesOf(`define*, operation`)
	otherNorms      = scope.PhrasesOf(`taxicab, manhattan, max norm, maximum norm, sup norm, supremum norm, infinity norm, 1 norm, weighted inner product`)
)

// hasOwnOperation covers 2 * 3 = -1 once a * b is defined, and ‖v‖ in the taxicab norm.
func hasOwnOperation(l *check.Link, words scope.Words) bool {
	isStar := func(t tex.Token) bool { return t.Key == "*" || t.Key == `\ast` }
	return slices.ContainsFunc(l.Passage.Tokens[l.Left.From:l.Right.To], isStar) && words.Before.Has(starDefinitions) && words.Before.Has(defining) ||
		l.AnyNode(func(n *tex.Node) bool { return n.Op == tex.Norm }) && words.Mention(otherNorms)
}

func isOtherAlgebra(l *check.Link, words scope.Words) bool {
	rest, _ := words.After.Cut()
	return !l.HasDecimals() && !l.AnyNode(func(n *tex.Node) bool { return n.Op == tex.Call || n.Op == tex.Matrix }) &&
		(words.Mention(structures) || words.Before.LastSentence().Has(truncations) || rest.Has(truncations))
}
