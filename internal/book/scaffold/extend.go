package scaffold

import (
	"context"
	"fmt"
	"go/format"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/atomicfile"
	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run"
)

// codeOf returns the contents of a chapter's Go files, or of its Python program and draft.
func codeOf(b *book.Book, c book.Chapter) (code []string, err error) {
	names := []string{c.Program, path.Join(c.Dir(), book.DraftFile)}
	if c.IsGo() {
		names = nil
		entries, _ := os.ReadDir(b.Path(c.Dir())) // a new chapter has no folder
		for _, e := range entries {
			if path.Ext(e.Name()) == ".go" {
				names = append(names, path.Join(c.Dir(), e.Name()))
			}
		}
	}
	for _, name := range names {
		if !book.Exists(b.Path(name)) {
			continue
		}
		source, err := os.ReadFile(b.Path(name))
		if err != nil {
			return nil, err
		}
		code = append(code, string(source))
	}
	return code, nil
}

// hasClaims tells a chapter that has been started from a new one, whose Python program may not know of reckon yet.
func hasClaims(b *book.Book, c book.Chapter, code []string) bool {
	return code != nil && (c.IsGo() || slices.Contains(b.Names(), c.Name) && slices.ContainsFunc(code, importsReckon.MatchString))
}

var (
	importsReckon = regexp.MustCompile(`\b(import|from) reckon\b|\bimport .*, *reckon\b`)
	listsExamples = regexp.MustCompile(`(?m)^var examples = \[\]func\(\*verify\.Chapter\)`)
)

// extend runs a chapter, and drafts claims for what it leaves unchecked. They go into a file
// of their own, or at the end of a Python draft, so that none of the author's code changes.
func extend(ctx context.Context, b *book.Book, c book.Chapter, code []string, saveSettings func() error) (Added, error) {
	state, err := run.Run(ctx, withOnly(b, c), run.Options{})
	if err != nil {
		return Added{}, err
	}
	outcome := state.Results[0]
	wasJudged := slices.ContainsFunc(outcome.Texts, func(t *result.Text) bool { return t.Numbers != nil })
	for _, f := range outcome.Findings {
		if f.Cause == result.Fault && (!wasJudged || f.File != c.Dir()) { // but not that it claims nothing
			return Added{}, fmt.Errorf("%w\nNothing was written, since what is unchecked is not known; see `reckon check %s`", describe(b, f), c.Name)
		}
	}
	added := Added{Name: c.Name, Text: c.Manuscript, Drafted: true, Existed: true, Outside: isOutside(b, c.Manuscript)}
	data := fields{Sections: draft(outcome, code, &added)}
	f := files{}
	switch {
	case added.Claims == 0:
	case c.IsGo():
		added.Program = path.Join(c.Dir(), "draft.go")
		for n := 2; book.Exists(b.Path(added.Program)); n++ {
			added.Program = path.Join(c.Dir(), fmt.Sprintf("draft%d.go", n))
		}
		data.HasList = slices.ContainsFunc(code, listsExamples.MatchString)
		added.Unlisted = !data.HasList
		if err = f.render(data, map[string]string{added.Program: "more.go"}); err == nil {
			f[added.Program], err = format.Source(f[added.Program])
		}
	default:
		added.Program, added.PasteIn = path.Join(c.Dir(), book.DraftFile), c.Program
		more := []byte(strings.Join(pythonDraft(ownerOf(c, c.Program), data.Sections), "\n"))
		if old, absent := os.ReadFile(b.Path(added.Program)); absent != nil {
			f[added.Program] = more
		} else {
			err = atomicfile.Replace(b.Path(added.Program), old, slices.Concat(old, []byte("\n"), more))
		}
	}
	if err != nil {
		return Added{}, err
	}
	return added, f.createThen(b, saveSettings)
}
