package outputs

import (
	"errors"
	"slices"
	"sync"

	"github.com/reckon/reckon/internal/git"
	"github.com/reckon/reckon/internal/manuscript/notebook"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/result"
)

// A change is a value that gave a mention once, and has moved since.
type change struct {
	now   match
	until string // the commit that moved it; empty if that is the working copy
}

// A repository is what all the notebooks of one working copy share.
type repository struct {
	history *git.History
	gap     result.Gap
}

func (c *Checker) repository(r git.Repository) repository {
	open, _ := c.repositories.LoadOrStore(r, sync.OnceValue(func() repository {
		shallow, err := r.IsShallow()
		if errors.Is(err, git.ErrNoGit) {
			return repository{gap: result.NoGit}
		}
		history, err := r.History(".ipynb")
		switch {
		case err != nil:
			return repository{gap: result.BrokenHistory}
		case shallow:
			return repository{history, result.ShallowHistory}
		}
		return repository{history: history}
	}))
	return open.(func() repository)()
}

// maxHistory bounds the bytes that are read of one notebook's earlier versions.
const maxHistory = 512 << 20

// A search looks through one notebook's past for the values that gave its untraced numbers.
type search struct {
	now     *version
	known   valueCache
	history *git.History
	blobs   *git.Blobs
	budget  int
	visited map[visit]bool
	settled map[*mention]bool
	changes map[*mention]change

	recognised, hasRun bool // of some earlier version
}

type visit struct {
	git.Version
	*mention
}

// A step is an earlier version, the commit that replaced it, and the numbers to look for in it.
type step struct {
	git.Version
	until    string
	mentions []*mention
}

// changes returns the mentions that an output gave at some commit, and that it no longer does.
func (c *Checker) changes(path string, now *version, known valueCache, untraced []*mention) (map[*mention]change, result.Gap) {
	if c.NoHistory {
		return nil, result.HistoryLeftOut
	}
	r, name, err := git.Locate(path)
	if path == "" || err != nil {
		return nil, result.NoHistory
	}
	repo := c.repository(r)
	if repo.history == nil {
		return nil, repo.gap
	}
	versions, certain := repo.history.Committed(name)
	s := search{now: now, known: known, history: repo.history, budget: maxHistory, recognised: certain,
		visited: map[visit]bool{}, settled: map[*mention]bool{}, changes: map[*mention]change{}}
	switch err := s.run(versions, untraced); {
	case errors.Is(err, git.ErrTooLarge):
		return s.changes, result.LongHistory
	case err != nil:
		return s.changes, result.BrokenHistory
	case !s.recognised:
		return nil, result.NoHistory
	case !s.hasRun:
		return nil, result.StrippedHistory
	}
	return s.changes, repo.gap
}

// run goes back from the given versions, for as long as the sentence of some number is still there.
func (s *search) run(versions []git.Version, mentions []*mention) (err error) {
	if len(versions) == 0 {
		return nil
	}
	if s.blobs, err = s.history.Blobs(); err != nil {
		return err
	}
	defer s.blobs.Close()
	var queue []step
	for _, v := range versions {
		queue = append(queue, step{v, "", mentions})
	}
	for ; len(queue) > 0; queue = queue[1:] {
		remaining, err := s.visit(queue[0])
		if err != nil {
			return err
		}
		if len(remaining) > 0 {
			commit, earlier := s.history.Before(queue[0].Version)
			for _, v := range earlier {
				queue = append(queue, step{v, commit, remaining})
			}
		}
	}
	return nil
}

// visit settles the numbers that a version gives, and returns those that it prints and does not give.
func (s *search) visit(at step) (remaining []*mention, err error) {
	mentions := slices.DeleteFunc(slices.Clone(at.mentions), func(m *mention) bool { return s.settled[m] || s.visited[visit{at.Version, m}] })
	if len(mentions) == 0 && at.until != "" {
		return nil, nil
	}
	for _, m := range mentions {
		s.visited[visit{at.Version, m}] = true
	}
	data, err := s.blobs.Read(at.Blob, s.budget)
	if err != nil {
		return nil, err
	}
	s.budget -= len(data)
	text, _ := source.Decode(data)
	old, err := readVersion(text, s.known)
	if err != nil {
		return mentions, nil // a broken merge, say; what came before it still counts
	}
	s.hasRun = s.hasRun || old.hasRun()
	s.recognised = s.recognised || old.sharesProseWith(s.now)
	for _, m := range mentions {
		if then := (past{old, m.cellIn(old)}); then.prose != nil && !s.settle(m, then, at.until) {
			remaining = append(remaining, m)
		}
	}
	return remaining, nil
}

// settle reports whether an earlier version shows where a number came from, and notes if that value has moved.
func (s *search) settle(m *mention, then past, until string) bool {
	sources, least := m.trace(then.version, then.prose), allowed
	if m.byChance && (len(sources) == 0 || !m.names(sources[0].value())) {
		return false
	}
	if len(sources) == 0 {
		sources, least = m.borneOut(then), cutShort
	}
	now, moved := m.moved(sources, then, s.now, least)
	// A sentence that has gained the new value tells of the old one as the past.
	updated := func(n *mention) bool {
		return n != nil && n.sentence == m.sentence && n.against(now.slot).fit == given && n.likenessOf(then.prose) == 0
	}
	if moved && !updated(m.previous) && !updated(m.next) {
		s.changes[m] = change{now, until}
	}
	s.settled[m] = moved || least == allowed
	return s.settled[m]
}

func (v *version) sharesProseWith(other *version) bool {
	texts := map[string]bool{}
	for _, c := range v.cells {
		texts[c.text()] = c.Kind == notebook.Markdown && c.text() != ""
	}
	return slices.ContainsFunc(other.cells, func(c *cell) bool { return texts[c.text()] })
}
