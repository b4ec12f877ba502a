// Package refresh keeps the summaries of coverage windows up to date as
// articles arrive, expire and are corrected. It never recounts.
package refresh

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/chapters/internal/people"
	"github.com/reckon/reckon/fixtures"
)

// A Span is the days from From up to, but without, To.
type Span struct{ From, To int }

func (s Span) holds(day int) bool { return s.From <= day && day < s.To }

// A Ledger holds dated articles, and windows on them. The zero Ledger is empty.
// Each change returns the article that it concerns; if refused, it changes nothing.
type Ledger struct {
	history people.Summary
	days    map[string]int // by article
	byDay   map[int]map[string]fixtures.Article
	windows []*Window
}

// A Window summarizes the articles of a span.
type Window struct {
	ledger  *Ledger
	span    Span
	summary people.Summary
}

// History is the summary of every article. It follows later changes.
func (l *Ledger) History() *people.Summary { return &l.history }

// Add enters a new article in every window that holds its day.
func (l *Ledger) Add(a fixtures.Article, day int) (fixtures.Article, error) {
	if _, known := l.days[a.ID]; known {
		return fixtures.Article{}, fmt.Errorf("article %s is in the ledger already", a.ID)
	}
	if err := l.history.Add(a); err != nil {
		return fixtures.Article{}, err
	}
	if l.days == nil {
		l.days, l.byDay = map[string]int{}, map[int]map[string]fixtures.Article{}
	}
	if l.byDay[day] == nil {
		l.byDay[day] = map[string]fixtures.Article{}
	}
	own := a // a copy, since the ledger must later subtract just what it adds now
	own.Z, own.People = slices.Clone(a.Z), slices.Clone(a.People)
	l.days[a.ID], l.byDay[day][a.ID] = day, own
	for _, w := range l.windows {
		if w.span.holds(day) {
			w.admit(a)
		}
	}
	return a, nil
}

// Remove withdraws an article from the ledger and its windows.
func (l *Ledger) Remove(id string) (fixtures.Article, error) {
	day, known := l.days[id]
	if !known {
		return fixtures.Article{}, fmt.Errorf("article %s is not in the ledger", id)
	}
	a := l.byDay[day][id]
	delete(l.days, id)
	delete(l.byDay[day], id)
	l.history.Remove(a)
	for _, w := range l.windows {
		if w.span.holds(day) {
			w.summary.Remove(a)
		}
	}
	return a, nil
}

// Link attributes an article to a person, if it is not so already.
func (l *Ledger) Link(id, person string) (fixtures.Article, error) {
	return l.correct(id, func(people []string) []string { return append(people, person) })
}

// Unlink withdraws an attribution, if there is one. The article stays in its background.
func (l *Ledger) Unlink(id, person string) (fixtures.Article, error) {
	return l.correct(id, func(people []string) []string {
		return slices.DeleteFunc(people, func(p string) bool { return p == person })
	})
}

// correct takes out an article's old contribution, and enters the new one.
func (l *Ledger) correct(id string, change func(people []string) []string) (fixtures.Article, error) {
	day := l.days[id]
	a, err := l.Remove(id)
	if err != nil {
		return a, err
	}
	a.People = change(a.People)
	return l.Add(a, day)
}

// Open starts a window, which follows later changes to the ledger.
func (l *Ledger) Open(span Span) *Window {
	w := &Window{ledger: l}
	w.Move(span)
	l.windows = append(l.windows, w)
	return w
}

// Summary is that of the window's articles. It follows later changes.
func (w *Window) Summary() *people.Summary { return &w.summary }

// Move rolls the window to another span. Articles of the days that it leaves
// expire, those of the days that it reaches come in, and the rest are not read.
func (w *Window) Move(to Span) {
	for day, articles := range w.ledger.byDay {
		if w.span.holds(day) == to.holds(day) {
			continue
		}
		for _, a := range articles {
			if to.holds(day) {
				w.admit(a)
			} else {
				w.summary.Remove(a)
			}
		}
	}
	w.span = to
}

func (w *Window) admit(a fixtures.Article) {
	if err := w.summary.Add(a); err != nil {
		panic(err) // the ledger's history has accepted this article
	}
}
