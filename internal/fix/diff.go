package fix

import (
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/reckon/reckon/internal/manuscript/source"
)

// Diff writes the changes as a unified diff.
func (c *Changes) Diff(w io.Writer) error {
	for _, f := range c.Files {
		if _, err := io.WriteString(w, unified(f.Name, shown(f.source.Data), shown(f.rewritten))); err != nil {
			return err
		}
	}
	return nil
}

// shown returns a file as UTF-8. One that is already stays as it is, BOM and all, so that patch accepts the diff.
func shown(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	text, _ := source.Decode(data) // it was read this way once already
	return text
}

// unified pairs the lines of two texts where it can. A correction moves no line,
// and udiff's search for moved ones is quadratic in the number of corrections.
func unified(name, before, after string) string {
	old, fixed := slices.Collect(strings.Lines(before)), slices.Collect(strings.Lines(after))
	if len(old) != len(fixed) {
		return udiff.Unified(name, name, before, after)
	}
	const context = udiff.DefaultContextLines
	diff := udiff.UnifiedDiff{From: name, To: name}
	var hunk *udiff.Hunk
	done := 0 // lines before this are in a hunk, or passed over
	add := func(kind udiff.OpKind, lines []string) {
		for _, line := range lines {
			hunk.Lines = append(hunk.Lines, udiff.Line{Kind: kind, Content: line})
		}
	}
	for from := 0; from < len(old); from++ {
		to := from
		for to < len(old) && old[to] != fixed[to] {
			to++
		}
		if to == from {
			continue
		}
		if start := max(from-context, 0); hunk == nil || start > done {
			hunk, done = &udiff.Hunk{FromLine: start + 1, ToLine: start + 1}, start
			diff.Hunks = append(diff.Hunks, hunk)
		}
		add(udiff.Equal, old[done:from])
		add(udiff.Delete, old[from:to])
		add(udiff.Insert, fixed[from:to])
		for done = to; done < min(to+context, len(old)) && old[done] == fixed[done]; {
			done++
		}
		add(udiff.Equal, old[to:done])
		from = done - 1
	}
	return diff.String()
}
