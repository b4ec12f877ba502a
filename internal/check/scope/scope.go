// Package scope knows what a text has said by the time that it makes a statement.
package scope

import (
	"sync"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/math/tex"
)

// A Tracker follows one section of a text, in reading order. Nothing carries over to the next.
type Tracker struct {
	current  *passage.Passage
	passages int // so far
	numerals
	tasks map[*passage.Passage]*task // read when first needed
}

// At returns the scope of a statement, or of the whole passage if chain is nil.
func (t *Tracker) At(p *passage.Passage, chain tex.Chain) *Scope {
	if p != t.current {
		t.current = p
		t.passages++
		t.noteNumerals(p)
	}
	whole := &Scope{tracker: t, passage: p, start: moment{passage: t.passages}}
	if chain == nil {
		return whole.Around(0, len(p.Tokens))
	}
	return whole.Around(chain[0].From, chain[len(chain)-1].To)
}

// A Scope is the setting of one statement. It stays true after the tracker has moved on.
type Scope struct {
	tracker     *Tracker
	passage     *passage.Passage
	start       moment
	first, last tex.Token

	once  sync.Once
	words [Exercise + 1]Words // for each reach, read when first needed
}

// Around returns the scope of the tokens from up to to, in the same passage.
func (s *Scope) Around(from, to int) *Scope {
	tokens := s.passage.Tokens
	return &Scope{tracker: s.tracker, passage: s.passage, start: moment{s.start.passage, from}, first: tokens[from], last: tokens[to-1]}
}
