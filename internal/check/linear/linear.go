// Package linear checks what a text says of its matrices: row reductions and the operations that
// they name, echelon forms, inverses, ranks, null spaces, solutions, eigenvalues and eigenvectors.
package linear

import (
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// Checker is the checker of linear algebra.
var Checker = check.Checker{Passage: checkPassage}

// A section is what is remembered from one passage to the next.
type section struct {
	count   int        // of the passages so far
	recent  []*subject // the matrices last written, the latest last
	eigen   int        // the count of the last passage that spoke of eigenvalues
	reduced reduction  // the row reduction that the next formula may carry on
}

type sectionKey struct{}

// A reader checks one passage.
type reader struct {
	*check.Pass
	*section
	text     *passage.Passage // a copy of the passage, which keeps its tokens
	sentence []item
	links    []*check.Link
}

// The largest matrices that are checked, the most items in a sentence whose words are read, and the work that one statement may take.
const (
	maxRows, maxCols = 16, 32
	maxSentence      = 300
	maxWork          = number.MaxWork / 20
)

func checkPassage(pass *check.Pass) []*check.Link {
	s := check.Remember(pass, sectionKey{}, func() *section { return &section{} })
	s.count++
	if !s.concerns(pass.Passage.Tokens) {
		return nil
	}
	text := *pass.Passage
	r := &reader{Pass: pass, section: s, text: &text}
	for r.sentence = range sentences(split(r.text)) {
		r.noteSubjects()
		r.checkReductions()
		if len(s.recent) > 0 && len(r.sentence) <= maxSentence {
			taken := map[*term]bool{}
			r.checkPhrases(taken)
			r.checkPolynomials(taken)
			r.checkEigenpairs()
		}
	}
	return r.links
}

// concerns reports whether a passage writes a matrix, or may speak of one that was written.
func (s *section) concerns(tokens []tex.Token) bool {
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.Kind == tex.Begin && isMatrix(t.Key):
			return true
		case len(s.recent) > 0 && (t.Kind == tex.Word || t.Kind == tex.Command || t.Kind == tex.Function) && isTopic(t.Key),
			len(s.recent) > 0 && (t.Key == "∼" || t.Key == "λ" || t.Kind == tex.Letter && isCapital(t.Key)):
			return true
		}
	}
	return false
}

func isTopic(word string) bool {
	switch word = strings.ToLower(strings.TrimPrefix(word, `\`)); word {
	case "rank", "rk", "nullity", "dim", "null", "nul", "nullspace", "ker", "kernel", "characteristic", "det", "solution", "solutions":
		return true
	}
	return strings.HasPrefix(word, "eigen")
}

// try runs a computation within the budget, and reports whether it came to its end.
func try(compute func(m *number.Meter)) bool {
	return number.Try(func() { compute(&number.Meter{Budget: maxWork, Complex: true}) }) == nil
}
