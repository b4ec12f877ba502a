package linear

import (
	"cmp"
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A claim is something that a sentence says of one matrix.
type claim struct {
	about    group   // the matrix, or nil if the sentence does not say which
	cue      item    // the word that makes it
	parts    []*term // each gets a link
	isHedged bool    // it is not plainly asserted, so it may hold but cannot fail
	// isWeak says that many matrices would bear it out, as they would a rank.
	isWeak bool
	// isOblique says that its words may be about a matrix that is not written: "adding I gives the eigenvalues".
	isOblique bool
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
		fits := s.name == name
		switch {
		case name == "":
			fits = c.ofAny && !isStated || !c.ofAny && !s.isDerived
		case s.name == "" && !isNamed && !c.ofAny: // the matrix of an operator that has the name
			fits = !s.isDerived && c.about[0].name() != "" && r.count-s.passage <= 1
		}
		if fits && !slices.Contains(all, s) && !slices.Contains(c.parts, s.term) {
			all = append(all, s)
		}
	}
	return all, isNamed
}

// judge finds the matrix that a claim is about, and gives each of its parts a link.
// It holds if a matrix nearby bears it out, and fails only where there is no doubt which is meant.
func (r *reader) judge(c *claim) {
	all, isNamed := r.candidates(c)
	isAsked := !isNamed && r.putAskedFirst(all)
	var meant *subject
	var worst trial
	near := 0
	for i, s := range all {
		t, ok := c.try(s)
		isNear := i == 0 && isNamed || r.isNear(s)
		if isNear && (!s.isDerived || c.about != nil) {
			near++
		}
		switch holds := ok && len(t.wrong) == 0; {
		case !ok && i == 0 && isNamed:
			return
		case holds && isNear && (i == 0 || !c.isWeak && !isAsked):
			s.isBorneOut = true
			r.report(c, s, t)
			return
		case holds && (isNear || !worst.isClose && !isNamed && !isAsked):
			return // it may be about this one, or hold of it by chance
		case ok && !holds && isNear && (meant == nil || t.isClose && (!worst.isClose || len(t.wrong) < len(worst.wrong))):
			meant, worst = s, t
		}
	}
	if meant == nil || c.isHedged {
		return
	}
	// Where much of a claim fails, or a name rests on other names, the likelier fault is in what we remember.
	isJustWritten := meant.used == nil && r.count-meant.passage <= 1
	isAlone := near == 1 && isJustWritten && (c.about == nil || meant.name != "")
	isPlain := len(worst.wrong) == 1 && len(meant.used) <= 1
	if worst.isClose || meant == all[0] && !c.isOblique && (isAlone || isNamed && (isPlain || isJustWritten) || isAsked && isPlain && !c.ofAny) {
		r.report(c, meant, worst)
	}
}

// putAskedFirst moves to the front the matrix of the part of an exercise that is being answered, if that has just one
// and the answer has written none, and reports whether it did.
func (r *reader) putAskedFirst(all []*subject) bool {
	i := slices.IndexFunc(all, r.isAskedAbout)
	isOwn := func(s *subject) bool {
		return s.term.text.Item == r.text.Item && slices.Equal(s.term.text.Within, r.text.Within)
	}
	if i < 0 || slices.ContainsFunc(all[i+1:], r.isAskedAbout) || slices.ContainsFunc(all, isOwn) {
		return false
	}
	all[0], all[i] = all[i], all[0]
	return true
}

func (r *reader) report(c *claim, s *subject, t trial) {
	wasBlamed := s.isBlamed && !s.isBorneOut
	for _, part := range c.parts {
		l := r.linkOf(c, part)
		if b, isWrong := t.wrong[part]; isWrong && (b.term == nil || wasBlamed && !t.isClose) {
			r.fail(l, "", nil) // the misprint may be in the matrix
		} else if isWrong {
			if b.used = append(b.used, s.used...); s.used == nil {
				b.details = append(b.details, s.source(r.text.Mark(part.From, part.To).File))
			}
			r.fail(l, "", &b)
			s.isBlamed = s.isBlamed || l.Verdict == result.Fails
			// Later uses of a misprinted vector's name would only repeat the finding.
			if d := r.Names.Lookup(tex.Spelling(l.Tokens(l.Left))); d != nil && l.Verdict == result.Fails && d.Side.From == l.Left.From && r.Names.IsFresh(d) {
				r.Names.Forget(d)
			}
		}
		r.links = append(r.links, l)
	}
}

// linkOf starts the link of a part: from what it is equated to or, failing that, from the words that make the claim.
func (r *reader) linkOf(c *claim, part *term) *check.Link {
	last := slices.IndexFunc(r.sentence, func(it item) bool { return it.term == part }) - 2
	if part.Relation < 0 || last < 0 {
		return r.link(part.From, c.cue.from, c.cue.to, part)
	}
	first := last
	for first > 0 && r.sentence[first-1].kind == wordItem && r.touches(r.sentence[first-1], r.sentence[first]) {
		first--
	}
	return r.link(part.Relation, r.sentence[first].from, r.sentence[last].to, part)
}

func (s *subject) source(here string) string {
	return check.RestsOn(cmp.Or(s.name, "the matrix")+" = "+show(s.value), s.term.text.Mark(s.term.From, s.term.To).Position, here)
}

var (
	// These deny or question what a sentence holds.
	denials      = tex.Words(`not no cannot neither nor never isn aren doesn false wrong incorrect whether`)
	conjunctions = tex.Words(`so which and but since because hence`)
	// These make it conditional, approximate, or about something that only shares a name with what is checked.
	hedges = tex.Words(`if suppose assume unless would could might were approximately approximate approximation approximations approximates
		estimate estimates estimated roughly about close closest near nearest around guess generalized generalised left right pseudo pseudoinverse
		method iteration iterations singular least additive true when whenever want every any`)
	// These open a sentence that sets a task.
	openings = tex.Words(`which determine decide check find construct give write`)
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
		if it.from >= end && conjunctions.Has(&r.text.Tokens[it.from]) {
			return isDenied, isHedged || r.sentence[len(r.sentence)-1].is("?")
		}
		t := &r.text.Tokens[it.from]
		isDenied = isDenied || denials.Has(t)
		isHedged = isHedged || hedges.Has(t) && !r.givesMatrix(i) || i == 0 && openings.Has(t)
	}
	return isDenied, isHedged
}

// givesMatrix recognises the "if" or "suppose" at an item that only brings in A = [...].
func (r *reader) givesMatrix(i int) bool {
	if !r.sentence[i].is("if") && !r.sentence[i].is("suppose") {
		return false
	}
	if at(r.sentence, i+1).is("that") {
		i++
	}
	g, next := groupAt(r.sentence, i+1)
	return len(g) == 2 && len(g.written()) == 1 && !g[1].isVector() && (at(r.sentence, next).is(",") || at(r.sentence, next).is("then"))
}
