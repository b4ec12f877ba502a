package linear

import (
	"cmp"
	"maps"
	"slices"
	"strings"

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
	if !slices.ContainsFunc(r.sentence, func(it item) bool { return listingOf(it) != nothing }) {
		return
	}
	e := &eigenSentence{reader: r}
	e.read()
	c := &claim{test: e.test}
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
	}
	r.judge(c)
}

func (e *eigenSentence) read() {
	items, list := e.sentence, nothing
	for i := 0; i < len(items); i++ {
		switch it := items[i]; {
		case listingOf(it) != nothing:
			list = listingOf(it)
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
		owns := after.is("has") || after.is("whose") || after.is("with") || after.is("having") || after.is(",") && at(items, next+1).is("whose")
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
		case v.Len() == 1 && len(s.used) == 0 && (stem == "λ" && len(g) > 1 || list == eigenvalues && (isBare || name != "" && stem != "n" && stem != "m") &&
			(after.kind != wordItem || after.key == "" || afterValue.Has(&e.text.Tokens[after.from]))):
			found.allowed = v.At(0).Spread()
			if isWhole := v.At(0).IsInteger(); isWhole && (v.Size() >= 10 || t.Relation >= 0 && e.text.Tokens[t.Relation].Key == "≈") {
				found.allowed = 0.5
			}
			if e.values = append(e.values, found); list == nothing && !before.is("for") || stem == "λ" && after.is(",") && list == nothing {
				list = eigenvalues
			}
		case v.Len() > 1 && v.IsVector() && (list == eigenvectors && (isBare || name != "") || stem != "" && stem == e.stem):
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

// signsOf returns the values that ± takes in a term.
func signsOf(t *term) []int64 {
	if slices.ContainsFunc(t.tokens(), func(t tex.Token) bool { return t.IsOneOf("±∓") }) {
		return []int64{1, -1}
	}
	return []int64{1}
}

// partners returns the eigenvalues, by their places in the list, of which the i-th eigenvector is said to have one.
func (e *eigenSentence) partners(i int) (places []int) {
	if len(e.values) == len(e.vectors) {
		if j := slices.IndexFunc(e.values, func(s stated) bool { return s.index != "" && s.index == e.vectors[i].index }); j >= 0 && e.values[i].index != e.vectors[i].index {
			return []int{j}
		}
		return []int{i}
	}
	for j := range e.values {
		places = append(places, j)
	}
	return places
}

func (e *eigenSentence) test(m *number.Meter, s *subject) trial {
	n := s.value.Order()
	if n > maxOrder || slices.ContainsFunc(e.vectors, func(v stated) bool { return v.value.Len() != n }) {
		number.Refuse("the sizes differ")
	}
	t := trial{wrong: map[*term]blame{}}
	exact := make([]*number.Value, len(e.values))
	isSlip := false // one small change makes an eigenvector of a vector that is none
	held := 0       // what holds, but for the eigenvalues 0 and 1 that so many matrices have
	for i, λ := range e.values {
		if v, ok := s.exactEigenvalue(m, λ.value.At(0), λ.allowed); !ok {
			t.wrong[λ.term] = blame{term: λ.term, message: λ.term.brief() + " is not an eigenvalue of " + s.title(), details: []string{s.showEigenvalues(m)}}
		} else if exact[i] = &v; !v.MayBeZero() && !agree(v, number.Int(1)) || s.isBorneOut || e.count-s.passage <= 1 {
			held++
		}
	}
	for i, v := range e.vectors {
		var wanted []number.Value
		places := e.partners(i)
		for _, j := range places {
			if exact[j] != nil {
				wanted = append(wanted, *exact[j])
			}
		}
		λ, isEigenvector := s.eigenvalueOf(m, v.value)
		if slices.ContainsFunc(wanted, func(λ number.Value) bool { return s.hasEigenpair(m, λ, v.value) }) ||
			isEigenvector && (len(wanted) < len(places) || len(places) == 0 || len(e.vectors) > len(e.values)) {
			held++
			continue
		}
		b := blame{term: v.term, value: v.value, used: v.used, message: show(v.value) + " is not an eigenvector of " + s.title()}
		if len(wanted) == 1 {
			b.message += " for " + showNumber(wanted[0])
		}
		if len(places) == 0 {
			wanted = s.spectrum(m)
		}
		var found []mend
		for _, λ := range wanted {
			found = append(found, solutionMends(m, shifted(m, s.value, λ), v.value, zero())...)
		}
		b.mend = likeliest(v.value, slices.CompactFunc(found, func(f, g mend) bool { return f.entry == g.entry && agree(f.value, g.value) }))
		isSlip = b.mend != nil && v.value.Len() > 2 && b.mend.likelihood(v.value) > 1
		if b.details = []string{"the matrix takes it to " + show(m.Product(s.value, v.value))}; isEigenvector {
			b.details, b.mend = []string{"its eigenvalue is " + showNumber(λ)}, nil
		}
		t.wrong[v.term] = b
	}
	t.isClose = len(t.wrong) == 1 && (held > 0 || isSlip && len(e.values) == 0)
	if len(t.wrong) > 1 && held < len(t.wrong) { // one misprint in the matrix is likelier than all these
		e.keepFirst(t.wrong)
	}
	return t
}

// keepFirst leaves the first of several faults to speak for the rest.
func (e *eigenSentence) keepFirst(wrong map[*term]blame) {
	first := slices.MinFunc(slices.Collect(maps.Keys(wrong)), func(a, b *term) int { return a.From - b.From })
	for t := range wrong {
		if t != first {
			wrong[t] = blame{}
		}
	}
}

func (s *subject) title() string { return cmp.Or(s.name, "the matrix") }
