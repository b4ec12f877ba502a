package linear

import (
	"cmp"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// A subject is a matrix that later sentences may speak of.
type subject struct {
	term      *term
	name      string // "" if it has none
	passage   int    // the count of its passage
	isDerived bool   // it is the result of a reduction or a calculation, so "the eigenvalues" are not its own

	isEvaluated bool
	value       number.Array // of length 1 or less if it has none
	used        []*scope.Definition
	roots       []complex128 // its eigenvalues, once they are needed

	isBorneOut, isBlamed bool
}

// maxRecent is how many matrices are remembered.
const maxRecent = 24

// noteSubjects remembers the matrices that the sentence writes.
func (r *reader) noteSubjects() {
	for i := 0; i < len(r.sentence); i++ {
		g, next := groupAt(r.sentence, i)
		written := g.written()
		if len(written) == 0 {
			if len(g) == 1 {
				r.noteMention(g[0])
			}
			i = max(i, next-1)
			continue
		}
		s := &subject{term: written[len(written)-1], name: cmp.Or(g[0].name(), g[len(g)-1].name()), passage: r.count}
		before := at(r.sentence, i-1)
		s.isDerived = before.kind == arrowItem || before.equates() || s.name == "" && len(g) > 1
		if s.name == "" && len(g) > 1 && g[0] != written[0] {
			s.name = tex.Spelling(g[0].tokens())
		}
		if t := s.term; !t.grid() && !t.isVector() || t.grid() && t.cols > 1 && len(t.cells) > t.cols {
			r.recent = append(r.recent[max(0, len(r.recent)+1-maxRecent):], s)
		}
		i = next - 1
	}
}

// noteMention makes a matrix the latest again, if a term is its name.
func (r *reader) noteMention(t *term) {
	if t.To-t.From > 3 || !isMatrixName(t) {
		return
	}
	for i, s := range slices.Backward(r.recent) {
		if s.name == spelling(t) && r.isNear(s) {
			r.recent = append(slices.Delete(r.recent, i, i+1), s)
			return
		}
	}
}

// isVector reports whether the term has no matrix of more than one column.
func (t *term) isVector() bool { return !slices.ContainsFunc(t.tokens(), isTab) }

// matrix returns the subject's value, if it is a matrix of numbers.
func (s *subject) matrix() (number.Array, bool) {
	if !s.isEvaluated {
		s.isEvaluated = true
		if v, ok := s.term.value(&setting{isGiven: true}); ok {
			s.value = v
		}
	}
	return s.value, s.value.Len() > 1 && !s.value.IsVector()
}

// lookupBefore returns the definitions as they stood at a token. Those that the passage makes later are hidden.
func (r *reader) lookupBefore(token int) func(string) *scope.Definition {
	return func(name string) *scope.Definition {
		if d := r.Names.Lookup(name); d != nil && (!r.Names.IsFresh(d) || d.Side.From < token) {
			return d
		}
		return nil
	}
}

// setting returns the names as they stand at the end of the sentence.
func (r *reader) setting() *setting {
	return &setting{lookup: r.lookupBefore(r.sentence[len(r.sentence)-1].to)}
}

// othersBearOut reports whether a test holds of some recent matrix that has a name.
func (r *reader) othersBearOut(name string, test func(number.Array) bool) bool {
	return slices.ContainsFunc(r.recent, func(s *subject) bool {
		a, ok := s.matrix()
		return ok && name != "" && s.name == name && test(a)
	})
}

// maxAge is how many passages back a matrix may stand in running text, and still be "the matrix".
const maxAge = 6

// isNear reports whether a matrix is in the same example or exercise as the sentence, or just before it.
func (r *reader) isNear(s *subject) bool {
	there, here := s.term.text.Within, r.text.Within
	if len(there) > 0 && len(here) > 0 && there[0] == here[0] {
		return true
	}
	return r.count-s.passage <= maxAge && (len(there) == 0 && len(here) == 0 || len(here) > 0 && strings.HasPrefix(here[0].Name, "sol"))
}

// isAskedAbout reports whether a matrix stands in the part of an exercise that the passage answers.
func (r *reader) isAskedAbout(s *subject) bool {
	there := s.term.text
	return there.Item > 0 && there.Item == r.text.Item && !slices.Equal(there.Within, r.text.Within) && r.isNear(s)
}

// resolve returns the matrix that a group writes or names, or nil.
func (r *reader) resolve(g group) *subject {
	t := g[0]
	if written := g.written(); len(written) > 0 {
		t = written[len(written)-1]
	}
	s := r.setting()
	s.isGiven = true
	v, ok := t.value(s)
	if !ok || v.Len() <= 1 || v.IsVector() {
		return nil
	}
	for _, known := range slices.Backward(r.recent) {
		if known.term == t || known.name != "" && known.name == spelling(t) {
			if a, ok := known.matrix(); ok && a.Shape() == v.Shape() && differing(a, v) == nil {
				return known
			}
		}
	}
	return &subject{term: t, name: spelling(g[0]), passage: r.count, isEvaluated: true, value: v, used: s.used}
}

// spelling returns a term as a name: that of (A) is A.
func spelling(t *term) string {
	root := t.root()
	return tex.Spelling(t.text.Tokens[root.From:root.To])
}
