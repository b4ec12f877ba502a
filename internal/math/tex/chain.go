package tex

import "strings"

// A Chain is one statement: sides joined by relations. A lone expression is a chain of one side.
type Chain []*Side

// A Side is the tokens From up to To, between relations or the ends of a statement.
type Side struct {
	From, To int
	Relation int    // the token that joins it to the side before, or -1
	Prose    bool   // it stands in running text, not in a formula
	Cut      Doubt  // why it may be only a fragment of what the author meant
	Word     *Token // the word of prose that follows it, if one does

	// Set by Parse.
	Root       *Node
	Unreadable string // why Root is only a bag of numerals
	Ambiguous  Reach  // the reaches that could change Root
	Unknown    string // the command that is to blame, if one is
}

// Chains splits the formula tokens[from:to] into statements.
func Chains(tokens []Token, from, to int) []Chain {
	s := splitter{tokens: tokens, from: from, to: to, partner: Partners(tokens[from:to]), start: -1, relation: -1}
	for i := from; i < to; i++ {
		i = s.step(i)
	}
	s.endStatement(Certain)
	for i := from; i < to; i++ {
		if t := &tokens[i]; modulusWords.Has(t) || t.Kind == Command && strings.HasSuffix(t.Key, "mod") {
			cutAll(s.chains, Modulo)
			break
		}
	}
	return s.chains
}

var modulusWords = Words("mod modulo")

func cutAll(chains []Chain, why Doubt) {
	for _, chain := range chains {
		for _, side := range chain {
			side.Cut = why
		}
	}
}

// Partners returns, for each opening bracket, how far on its closing one stands; 0 if it has none.
func Partners(tokens []Token) []int32 {
	distance := make([]int32, len(tokens))
	var open []int
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.Kind == Open || t.Kind == Begin || t.IsOneOf("([⦃⟨"):
			open = append(open, i)
		case t.Kind == Close || t.Kind == End:
			// These always pair, so brackets left open inside them have no partner.
			for len(open) > 0 && tokens[open[len(open)-1]].Kind == Sign {
				open = open[:len(open)-1]
			}
			fallthrough
		case t.IsOneOf(")]⦄⟩"):
			if n := len(open) - 1; n >= 0 && (t.Kind == Sign) == (tokens[open[n]].Kind == Sign) {
				distance[open[n]] = int32(i - open[n])
				open = open[:n]
			}
		}
	}
	return distance
}

// A splitter walks the outermost level of a formula.
type splitter struct {
	tokens   []Token
	from, to int
	partner  []int32
	chains   []Chain

	open       bool // the statement being read is chains[current]
	current    int
	start, end int   // the side being read; start is -1 between sides
	relation   int   // the relation before it
	cut        Doubt // for the next side

	interrupted bool     // text has come since the last relation
	column      int      // tabs so far in this row
	row, before []anchor // the statements of this row, and of the last that had any
}

// An anchor is where a statement has its relation, for a later row to continue it.
type anchor struct{ column, chain int }

// step reads the token at i, and returns the last one that it used.
func (s *splitter) step(i int) int {
	t := &s.tokens[i]
	last := i + int(s.partner[i-s.from])
	switch {
	case t.Kind == Relation:
		s.relate(i)
	case t.Kind == Newline:
		s.newline(i)
	case t.Kind == Tab || t.Kind == Gap:
		s.space(i)
	case t.Kind == Begin && t.Key == interjection && last > i:
		s.interject(i, last)
		return last
	case t.Is("(") && s.holdsStatements(i, last):
		s.chains = append(s.chains, Chains(s.tokens, i+1, last)...)
		return last
	case t.Kind == End, t.Kind == Begin && s.isLayout(i, last):
		if t.Kind == End || s.start >= 0 || strings.HasSuffix(t.Key, "cases") {
			s.endStatement(Certain)
		}
	case t.IsOneOf(",:") && s.token(i-1).Kind == Number && s.token(i+1).Kind == Number && !s.token(i+1).Spaced,
		t.Is(",") && s.token(i-1).IsInteger() && s.token(i+1).Kind == Number && skipDigits(s.token(i+1).Key, 0) == 3,
		t.Is(":") && s.start >= 0 && s.token(i-1).Kind == Number && s.token(i+1).Kind == Number:
		s.endStatement(SplitNumber)
	case t.IsOneOf(",;:.⇒?"), connectives.Has(t) && s.token(i-1).Kind != Word && s.token(i+1).Kind != Relation,
		connectives.Has(t) && s.token(i+1).Kind != Word && s.token(i+1).Kind != Relation && !s.token(i+1).IsOperator():
		s.endStatement(Certain)
	default:
		if t.Is("(") && s.start >= 0 && s.token(i-1).Kind == Number && t.Spaced && s.token(i+1).Kind == Word {
			s.endStatement(Certain) // a remark in words
		}
		if s.start < 0 {
			s.start = i
		}
		s.end = last + 1
		return last
	}
	return i
}

// interjection is the environment that the lexer makes of \intertext.
const interjection = "intertext"

// interject reads the text between two rows, after which a chain may go on.
func (s *splitter) interject(first, last int) {
	s.endStatement(Certain)
	if len(s.row) > 0 {
		s.before, s.row = s.row, nil
	}
	s.column, s.interrupted = 0, true
	s.chains = append(s.chains, Chains(s.tokens, first+1, last)...)
}

// holdsStatements recognises a bracket that stands alone around equations: (x=4, y=2+3=5).
func (s *splitter) holdsStatements(first, last int) bool {
	next := s.token(last + 1)
	if s.start >= 0 || s.relation >= 0 || next.Visible() && !next.IsOneOf(",.;") || s.token(first+1).Kind == Word {
		return false
	}
	for i := first + 1; i < last; i += 1 + int(s.partner[i-s.from]) {
		if s.tokens[i].Equates() {
			return true
		}
	}
	return false
}

func (s *splitter) token(i int) *Token {
	if i < s.from || i >= s.to {
		return &blank
	}
	return &s.tokens[i]
}

// isLayout reports whether the environment from first to last arranges statements, rather than entries.
func (s *splitter) isLayout(first, last int) bool {
	name := s.tokens[first].Key
	if first == last || !isMatrix(name) {
		return true
	}
	if name != "array" && name != "matrix" {
		return false
	}
	for i := first + 1; i < last; i += 1 + int(s.partner[i-s.from]) {
		if s.tokens[i].Kind == Relation {
			return true
		}
	}
	return false
}

func isMatrix(environment string) bool {
	return environment == "array" || strings.HasSuffix(environment, "matrix")
}

func (s *splitter) relate(i int) {
	if s.start < 0 && !s.open {
		s.resume()
	}
	// After a finished result and some words, a row may start another calculation.
	if s.interrupted && s.start < 0 && s.open {
		if before := s.chains[s.current][len(s.chains[s.current])-1]; before.To == before.From+1 && s.tokens[before.From].Kind == Number {
			s.cut = ContinuedBefore
		}
	}
	s.interrupted = false
	s.endSide(Certain)
	if s.token(i-1).Kind == Relation && s.relation >= 0 {
		return // \not\approx is no equation
	}
	s.relation = i
	if s.open && (len(s.row) == 0 || s.row[len(s.row)-1].chain != s.current) {
		s.row = append(s.row, anchor{s.column, s.current})
	}
}

// resume reopens the statement above a row that starts with a relation.
func (s *splitter) resume() {
	matches := 0
	for _, a := range s.before {
		if a.column == s.column || len(s.before) == 1 && len(s.row) == 0 && s.column <= max(a.column, 1) {
			s.current = a.chain
			matches++
		}
	}
	s.open = matches == 1
}

// next returns the first token after i that is more than space.
func (s *splitter) next(i int) int {
	for i++; s.token(i).Kind == Tab || s.token(i).Kind == Gap; i++ {
	}
	return i
}

func (s *splitter) space(i int) {
	first := s.token(i-1).Kind != Tab && s.token(i-1).Kind != Gap
	if s.tokens[i].Kind == Tab {
		s.column++
	}
	if s.start < 0 || !first || s.token(i-1).Kind == Newline || s.token(i-1).IsOperator() {
		return
	}
	n := s.next(i)
	switch next := s.token(n); {
	case next.Kind == Relation:
		if s.tokens[i].Kind == Tab && s.token(i+1).Kind == Tab && s.relation >= 0 && len(s.before) > 1 {
			s.endStatement(Certain) // the next column continues a statement of its own
		}
	case next.Is("-") && s.token(n+1).Spaced && s.tokens[i].Kind == Gap && s.relation >= 0: // spaced as between two terms
	case next.Is("-") && s.token(n+1).Kind != Tab:
		s.endStatement(LooseMinus)
	case next.IsOperator() && s.relation >= 0 && (n > i+1 || s.tokens[i].Kind == Gap):
		s.cut = RemarkAfterGap
	case !next.IsOperator() && next.Kind != Newline:
		why := Certain
		if s.relation < 0 && n == i+1 && next.Kind != Word && s.token(i-1).Kind != Word {
			why = OnlySpaced
		}
		s.endStatement(why)
	}
}

func (s *splitter) newline(i int) {
	n := s.next(i)
	switch next := s.token(n); {
	case s.start < 0 || s.token(s.end-1).IsOperator():
	case next.Kind == Relation && s.relation < 0 && len(s.row) == 0:
	case next.IsOneOf("+-") && s.token(n+1).Kind == Tab && s.relation >= 0 && s.hasRelation(n):
		s.endStatement(Certain) // the next equation of a system, set in columns
	case next.Is("-") && n == i+1 && s.hasRelation(n):
		s.endStatement(LooseMinus)
	case next.IsOperator() && len(s.row) > 1:
		s.endStatement(ContinuedBelow)
	case next.IsOneOf("([") && n > i+1 && !s.hasRelation(n):
		s.endStatement(ContinuedBelow)
	case !next.IsOperator():
		s.endStatement(Certain)
	}
	if len(s.row) > 0 {
		s.before, s.row = s.row, nil
	}
	s.column = 0
}

// hasRelation reports whether the row that goes on at i has a relation.
func (s *splitter) hasRelation(i int) bool {
	for ; i < s.to && s.tokens[i].Kind != Newline; i += 1 + int(s.partner[i-s.from]) {
		if s.tokens[i].Kind == Relation {
			return true
		}
	}
	return false
}

func (s *splitter) endSide(cut Doubt) {
	if s.start < 0 {
		return
	}
	if !s.open {
		s.open, s.current, s.relation = true, len(s.chains), -1
		s.chains = append(s.chains, nil)
	}
	if cut == Certain {
		cut = s.cut
	}
	s.chains[s.current] = append(s.chains[s.current], &Side{From: s.start, To: s.end, Relation: s.relation, Cut: cut})
	s.start, s.cut = -1, Certain
}

// endStatement ends a chain. A cut casts doubt on the sides before and after the break.
func (s *splitter) endStatement(cut Doubt) {
	s.endSide(cut)
	s.open, s.relation, s.cut = false, -1, cut
}
