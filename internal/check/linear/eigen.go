package linear

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// A stated is an eigenvalue or an eigenvector that a sentence gives.
type stated struct {
	term    *term
	value   number.Array
	index   string  // the subscript of its name
	allowed float64 // how far rounding may have moved an eigenvalue
	used    []*scope.Definition
}

// An eigenSentence is what one sentence says of eigenvalues and eigenvectors.
type eigenSentence struct {
	*reader
	values, vectors []stated
	about           []group
	isVague         bool   // it speaks of a matrix that cannot be told
	awaitsVector    bool   // it has given an eigenvalue whose eigenvector may follow: "for λ = 3"
	stem            string // of the names of its eigenvectors
}

type listing uint8

const (
	nothing listing = iota
	eigenvalues
	eigenvectors
)

var (
	// These may stand between "eigenvalues" and the list of them, and inside it.
	listWords = tex.Words(`are is be to and or namely the a an of for with given by therefore thus then hence respectively corresponding associated
		matrix this its vector vectors equal instance example found also basis spanned span has`)
	// These may open a sentence that plainly gives the eigenvalues of the matrix at hand.
	leadWords = tex.Words(`there have find get obtain see conclude follows shows means gives giving know whose since because triangular diagonal upper lower
		can verify show check note notice clearly here in case`)
	// One of these must follow a bare number, if any word does: "and 2 more" lists no eigenvalue.
	afterValue = tex.Words(`and or with so which respectively of for each corresponding is are as since because has having while whose where twice repeated`)
)

func listingOf(it item) listing {
	switch {
	case it.kind != wordItem:
	case strings.HasPrefix(it.key, "eigenvalue"):
		return eigenvalues
	case strings.HasPrefix(it.key, "eigenvector"), strings.HasPrefix(it.key, "eigenspace"):
		return eigenvectors
	}
	return nothing
}

// checkEigenpairs checks the eigenvalues and eigenvectors that the sentence gives.
func (r *reader) checkEigenpairs() {
	cue := slices.IndexFunc(r.sentence, func(it item) bool { return listingOf(it) != nothing })
	if cue >= 0 {
		r.eigen = r.count
	} else if r.eigen == 0 || r.count-r.eigen > maxAge {
		return
	}
	e := &eigenSentence{reader: r}
	if e.read(); cue < 0 && len(e.vectors) == 0 {
		return
	}
	c := &claim{cue: r.sentence[max(cue, 0)], test: e.test}
	end := 0
	for _, s := range slices.Concat(e.values, e.vectors) {
		if end = max(end, s.term.To); !slices.Contains(c.parts, s.term) {
			c.parts = append(c.parts, s.term)
		}
	}
	isDenied, isHedged := r.stance(end)
	if len(c.parts) == 0 || len(c.parts) > 2*maxOrder || isDenied {
		return
	}
	if c.isHedged = isHedged || e.isVague || len(e.about) > 1; len(e.about) == 1 {
		c.about = e.about[0]
	} else if latest := r.recent[len(r.recent)-1]; r.sentence[0].is("has") && latest.passage == r.count-1 {
		c.about = group{latest.term} // the sentence goes on after a display
	}
	c.isOblique = c.about == nil && slices.ContainsFunc(r.sentence[:max(cue, 0)], func(it item) bool {
		t := &r.text.Tokens[it.from]
		return it.kind == wordItem && !leadWords.Has(t) && !listWords.Has(t) && !owners.Has(t) && !qualifiers.Has(t)
	})
	r.judge(c)
}

func (e *eigenSentence) read() {
	items, list := e.sentence, nothing
	for i := 0; i < len(items); i++ {
		switch it := items[i]; {
		case listingOf(it) != nothing:
			list, e.isVague = listingOf(it), e.isVague || e.isOfSomethingElse(i)
		case e.afterMultiplicity(i) > i:
			i = e.afterMultiplicity(i) - 1
		case it.kind == termItem && e.isEigenspace(i):
			list = eigenvectors
		case (it.is("is") || it.is("has")) && len(e.values) > 0 && at(items, i-1).term == e.values[len(e.values)-1].term && list == eigenvalues:
			list = nothing // the multiplicity of the eigenvalue 3 is 1
		case it.kind == wordItem && !listWords.Has(&e.text.Tokens[it.from]), it.kind == arrowItem:
			e.isVague = e.isVague || list != nothing && (at(items, i-1).is("of") || at(items, i-2).is("of") && at(items, i-1).kind == wordItem) && it.key != "multiplicity" && it.key != "algebraic"
			list = nothing
		case it.kind == termItem:
			g, next := groupAt(items, i)
			if before, after := at(items, i-1), at(items, next); isComparison(before) || isComparison(after) || before.kind == arrowItem || after.kind == arrowItem || before.equates() || after.equates() {
				list = nothing
			} else {
				list = e.readGroup(g, i, next, list)
			}
			i = next - 1
		}
	}
}

var (
	// These may stand before "of eigenvectors", unlike "sum" and "number".
	collections = tex.Words(`basis set pair list one each both consisting consists multiple multiples multiplicity example`)
	// These may stand before "has the eigenvalues", unlike "its inverse" and "a projection".
	owners = tex.Words(`it which that we and but also therefore thus then so only still again now indeed already together along`)
	// These may stand between those and the word itself.
	qualifiers = tex.Words(`the a an its two three four distinct real complex associated corresponding single only one double repeated
		linearly independent dominant following`)
)

// isOfSomethingElse reports whether the word at an item is in a phrase such as "the sum of the eigenvalues" or "its inverse has eigenvalues".
func (e *eigenSentence) isOfSomethingElse(i int) bool {
	items := e.sentence
	isIn := func(set tex.WordSet, i int) bool {
		return i >= 0 && items[i].kind == wordItem && set.Has(&e.text.Tokens[items[i].from])
	}
	for i--; isIn(qualifiers, i); {
		i--
	}
	owner, before := at(items, i-1), at(items, i-2)
	switch link := at(items, i); {
	case link.is("of"):
		return !isIn(collections, i-1)
	case !link.is("has") && !link.is("have") && !link.is("having") && !link.is("with"):
		return false
	case owner.kind == termItem:
		return before.is("of") && (link.is("has") || link.is("have"))
	case owner.is(quoted): // the matrix A of Example 3 has
		return at(items, i-3).kind != termItem
	case owner.is("matrix"):
		return !before.is("the") && !before.is("this") && !before.is("our")
	}
	return owner.kind == wordItem && i > 0 && !isIn(owners, i-1) && listingOf(owner) == nothing && !owner.is("vector")
}

// afterMultiplicity returns the item after "with algebraic multiplicity 2" at item i, or i.
func (e *eigenSentence) afterMultiplicity(i int) int {
	j := i
	if at(e.sentence, j).is("with") || at(e.sentence, j).is("of") {
		j++
	}
	if at(e.sentence, j).is("algebraic") {
		j++
	}
	if at(e.sentence, j).is("multiplicity") && !at(e.sentence, j+1).is("of") && j+1 < len(e.sentence) {
		return j + 2
	}
	return i
}

// isEigenspace recognises E_3 = span{...} at item i. Its subscript may only count, so it is taken for no eigenvalue.
func (e *eigenSentence) isEigenspace(i int) bool {
	return at(e.sentence, i+1).equates() && at(e.sentence, i+2).is("span") && strings.HasPrefix(e.sentence[i].term.name(), "E_")
}

func isComparison(it item) bool {
	return it.kind == signItem && it.key != "" && strings.Contains("<>≤≥≠∈≪≫", it.key)
}

// announced returns what the words after a list call it, as in "2 and 3 are the eigenvalues".
func (e *eigenSentence) announced(i int) listing {
	items := e.sentence
	for end := i + 4*maxOrder; i < end && (at(items, i).kind == termItem || at(items, i).is(",") || at(items, i).is("and") || at(items, i).equates()); {
		i++
	}
	if at(items, i).is("with") && listingOf(at(items, i+1))|listingOf(at(items, i+2)) == eigenvalues {
		return eigenvectors
	}
	if !at(items, i).is("is") && !at(items, i).is("are") {
		return nothing
	}
	for j := i + 1; j < i+5 && at(items, j).kind == wordItem && !at(items, j).is("of"); j++ {
		if l := listingOf(at(items, j)); l != nothing {
			return l
		}
	}
	return nothing
}

// readGroup reads the group from item i up to next, and returns what is being listed after it.
func (e *eigenSentence) readGroup(g group, i, next int, list listing) listing {
	items := e.sentence
	name := g[0].name()
	stem, index, _ := strings.Cut(name, "_")
	before, after := at(items, i-1), at(items, next)
	if isMatrixName(g[0]) && !strings.HasPrefix(name, "E_") || len(g) == 1 && !g[0].isVector() && (!g[0].grid() || len(g[0].cells) > g[0].cols) {
		if before.is("matrix") {
			before = at(items, i-3)
		}
		owns := after.is("has") || after.is("have") || after.is("whose") || after.is("with") || after.is("having") || after.is(",") && at(items, next+1).is("whose")
		isNew := !slices.ContainsFunc(e.about, func(other group) bool { return spelling(other[0]) == spelling(g[0]) })
		if isOwner := owns || list != nothing && before.is("of") || before.is("for"); isOwner && isNew {
			e.about = append(e.about, g)
		} else if !isOwner {
			return nothing
		}
		return list
	}
	if list == nothing && !before.is("of") && !before.is("multiplicity") {
		list = e.announced(next)
	}
	t := g[len(g)-1]
	if len(g) == 1 && name != "" && !sample.IsVector(name) {
		return list
	}
	for _, sign := range signsOf(t) {
		s := e.setting()
		s.symbols = map[string]number.Array{tex.EitherSign: number.Single(number.Int(sign))}
		v, ok := t.value(s)
		found := stated{term: t, value: v, index: index, used: s.used}
		isBare := len(g) == 1 || g[0].root().IsNumeric()
		switch {
		case !ok:
			return list
		case v.Len() == 1 && len(s.used) == 0 && (stem == "λ" && len(g) > 1 || list == eigenvalues && (isBare || stem != "" && strings.Contains("μναβr", stem)) &&
			(after.kind != wordItem || after.key == "" || afterValue.Has(&e.text.Tokens[after.from]))):
			found.allowed = v.At(0).Spread()
			if isWhole := v.At(0).IsInteger(); isWhole && (v.Size() >= 10 || t.Relation >= 0 && e.text.Tokens[t.Relation].Key == "≈") {
				found.allowed = 0.5
			}
			e.awaitsVector = before.is("for") || slices.ContainsFunc(items[:i], func(it item) bool { return listingOf(it) == eigenvectors })
			if e.values = append(e.values, found); list == nothing && !before.is("for") || stem == "λ" && after.is(",") && list == nothing {
				list = eigenvalues
			}
		case v.Len() > 1 && v.IsVector() && (list == eigenvectors && (isBare || name != "") || stem != "" && stem == e.stem || len(g) > 1 && e.awaitsVector && isEigenvectorName(stem)):
			found.value, e.stem = column(v), stem
			e.vectors, list = append(e.vectors, found), eigenvectors
		default:
			return nothing
		}
	}
	return list
}

// isMatrixName reports whether a term is made of capitals, as A and A^T A are.
func isMatrixName(t *term) bool {
	return slices.ContainsFunc(t.tokens(), func(t tex.Token) bool { return t.Kind == tex.Letter && isCapital(t.Key) && t.Key != "T" }) || t.name() == "T"
}

func isEigenvectorName(stem string) bool {
	letter, _ := utf8.DecodeLastRuneInString(stem)
	return strings.ContainsRune("vuξ", letter)
}

// signsOf returns the values that ± takes in a term.
func signsOf(t *term) []int64 {
	if slices.ContainsFunc(t.tokens(), func(t tex.Token) bool { return t.IsOneOf("±∓") }) {
		return []int64{1, -1}
	}
	return []int64{1}
}
