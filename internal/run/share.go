package run

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run/launch"
)

// servedWith returns the chapters, selected or not, that have the same program as c.
func servedWith(b *book.Book, c book.Chapter) []book.Chapter {
	if c.Program == "" {
		return []book.Chapter{c}
	}
	return slices.DeleteFunc(slices.Clone(b.All), func(other book.Chapter) bool { return other.Program != c.Program })
}

// share returns one chapter's part of what a program recorded. A claim that is
// for none of the program's chapters is a fault in each, since nothing would judge it.
func share(r result.Recording, served []book.Chapter, chapter string) result.Recording {
	if r.Claims == nil {
		return r
	}
	var stray []result.Finding
	mine := func(p claim.Place, from claim.Source) bool {
		owner, problem := ownerOf(p.Chapter, served)
		if problem != "" && stray == nil {
			stray = append(stray, launch.FaultAt(from, problem, `name one, as in reckon.chapter("`+served[0].Name+`").section(...)`))
		}
		return owner == chapter
	}
	own := claim.Set{
		Claims:  keep(r.Claims.Claims, func(c *claim.Claim) bool { return mine(c.Place, c.Source) }),
		Checks:  keep(r.Claims.Checks, func(c *claim.Check) bool { return mine(c.Place, c.Source) }),
		Figures: keep(r.Claims.Figures, func(f *claim.Figure) bool { return mine(f.Place, f.Source) }),
		Faults:  r.Claims.Faults,
	}
	if stray != nil {
		return result.Recording{Faults: stray}
	}
	return result.Recording{Claims: &own}
}

func keep[T any](list []T, wanted func(*T) bool) (kept []T) {
	for i := range list {
		if wanted(&list[i]) {
			kept = append(kept, list[i])
		}
	}
	return kept
}

// ownerOf finds the chapter that a claim names.
func ownerOf(given string, served []book.Chapter) (name, problem string) {
	var names, found []string
	for _, c := range served {
		if c.Name == given {
			return given, ""
		}
		if names = append(names, c.Name); given == "" || c.Numbered(given) {
			found = append(found, c.Name)
		}
	}
	switch {
	case len(found) == 1:
		return found[0], ""
	case given == "":
		return "", "this claim names no chapter, and its program serves " + strings.Join(names, ", ")
	}
	return "", fmt.Sprintf("this claim is for chapter %q, but its program serves %s", given, strings.Join(names, ", "))
}
