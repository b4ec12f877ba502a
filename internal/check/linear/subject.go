package linear

import (
	"cmp"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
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
		if known.term == t || len(s.used) == 1 && known.name == t.name() && known.name != "" && known.term.From > s.used[0].Side.From && known.term.text.Mark(known.term.From, known.term.To).Line >= s.used[0].Position().Line {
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

// A claim is something that a sentence says of one matrix.
type claim struct {
	about    group   // the matrix, or nil if the sentence does not say which
	parts    []*term // each gets a link
	isHedged bool    // it is not plainly asserted, so it may hold but cannot fail
	// isWeak says that many matrices would bear it out, as they would a rank.
	isWeak bool
	// ofAny says that it may be about the result of a calculation.
	ofAny bool
	test  func(m *number.Meter, s *subject) trial // refuses a matrix that it cannot be about
}

// A trial is how a claim fares on one matrix.
type trial struct {
	wrong   map[*term]blame
	isClose bool // so much of it holds that this must be the matrix meant
}

func (c *claim) try(s *subject) (t trial, ok bool) {
	if _, ok := s.matrix(); !ok {
		return t, false
	}
	ok = try(func(m *number.Meter) { t = c.test(m, s) })
	return t, ok
}

// candidates returns the matrices that a claim may be about, the likeliest first, and whether the text names the first.
func (r *reader) candidates(c *claim) (all []*subject, isNamed bool) {
	name := ""
	if c.about != nil {
		if s := r.resolve(c.about); s != nil {
			all, isNamed = append(all, s), true
		}
		if name = spelling(c.about[0]); len(c.about.written()) > 0 {
			return all, isNamed
		}
	}
	for _, s := range slices.Backward(r.recent) {
		isStated := slices.ContainsFunc(c.parts, func(t *term) bool { return t.text == s.term.text && t.From <= s.term.From })
		if !slices.Contains(all, s) && !slices.Contains(c.parts, s.term) && (name == "" && (c.ofAny && !isStated || !c.ofAny && !s.isDerived) || name != "" && s.name == name) {
			all = append(all, s)
		}
	}
	return all, isNamed
}

// judge finds the matrix that a claim is about, and gives each of its parts a link.
// It holds if any matrix nearby bears it out, and fails only where there is no doubt which is meant.
func (r *reader) judge(c *claim) {
	all, isNamed := r.candidates(c)
	var meant *subject
	var worst trial
	near := 0
	for i, s := range all {
		t, ok := c.try(s)
		isNear := i == 0 && isNamed || r.isNear(s)
		if isNear && (!s.isDerived || c.about != nil) {
			near++
		}
		switch {
		case !ok:
			if i == 0 && isNamed {
				return
			}
		case len(t.wrong) == 0 && isNear && (i == 0 || !c.isWeak):
			s.isBorneOut = true
			r.report(c, s, t)
			return
		case len(t.wrong) == 0 && (isNear || !isNamed && !worst.isClose || !worst.isClose && !r.isNear(all[0])):
			return
		case len(t.wrong) > 0 && isNear && (meant == nil || t.isClose && (!worst.isClose || len(t.wrong) < len(worst.wrong))):
			meant, worst = s, t
		}
	}
	if meant == nil || c.isHedged {
		return
	}
	// Where much of a claim fails, or a name rests on other names, the likelier fault is in what we remember.
	isJustWritten := meant.used == nil && r.count-meant.passage <= 1
	isSure := isNamed && (len(worst.wrong) == 1 && len(meant.used) <= 1 || isJustWritten)
	if isSure || worst.isClose || near == 1 && meant == all[0] && isJustWritten {
		r.report(c, meant, worst)
	}
}

func (r *reader) report(c *claim, s *subject, t trial) {
	wasBlamed := s.isBlamed && !s.isBorneOut
	for _, part := range c.parts {
		position := part.From
		if part.Relation >= 0 {
			position = part.Relation
		}
		l := r.link(position, nil, part)
		if c.about != nil {
			l.Left = &c.about[0].Side
			c.about[0].root()
		}
		if b, isWrong := t.wrong[part]; isWrong && (b.term == nil || wasBlamed && !t.isClose) {
			r.fail(l, "", nil) // the misprint may be in the matrix
		} else if isWrong {
			if b.used = append(b.used, s.used...); s.used == nil {
				b.details = append(b.details, s.source(r.text.Mark(part.From, part.To).File))
			}
			r.fail(l, "", &b)
			s.isBlamed = s.isBlamed || l.Verdict == result.Fails
		}
		r.links = append(r.links, l)
	}
}

func (s *subject) source(here string) string {
	return source(cmp.Or(s.name, "the matrix")+" = "+show(s.value), s.term.text.Mark(s.term.From, s.term.To).Position, here)
}

var (
	// These deny or question what a sentence holds.
	denials = tex.Words(`not no cannot neither nor never isn aren doesn false wrong incorrect whether`)
	// These make it conditional, approximate, or about something that only shares a name with what is checked.
	hedges = tex.Words(`if suppose assume unless would could might were approximately approximate approximation approximations approximates
		estimate estimates estimated roughly about close closest near nearest around guess generalized generalised left right pseudo pseudoinverse
		method iteration iterations singular least additive which determine decide check true when whenever want`)
)

// stance reports whether the sentence denies what it holds, or does not plainly assert it, before some token.
func (r *reader) stance(end int) (isDenied, isHedged bool) {
	for i, it := range r.sentence {
		if it.is("?") {
			isHedged = true
		}
		if it.kind != wordItem {
			continue
		}
		if it.from >= end && (it.key == "so" || it.key == "which" || it.key == "and" || it.key == "but" || it.key == "since" || it.key == "because" || it.key == "hence") {
			return isDenied, isHedged || r.sentence[len(r.sentence)-1].is("?")
		}
		t := &r.text.Tokens[it.from]
		isDenied = isDenied || denials.Has(t)
		isHedged = isHedged || hedges.Has(t) && (it.key != "which" || i == 0)
	}
	return isDenied, isHedged
}
