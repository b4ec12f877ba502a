// Package texts reads the texts of a book's chapters, and keeps them ready for the judge.
package texts

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/check/outputs"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/claim/syntax"
	"github.com/reckon/reckon/internal/judge"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/result"
)

// A Set is a chapter's manuscript and notes, ready to be judged.
type Set struct {
	chapter  book.Chapter
	Parts    []*manuscript.Part // the manuscript, then any notes; none if one could not be read
	prepared []prepared         // for each of the parts
	faults   []result.Finding
}

// prepared is all that is known of a text without its claims.
type prepared struct {
	*judge.Text
	notebook *result.Notebook
	stale    []result.Finding // where a notebook's prose disagrees with its outputs
}

// Read prepares the texts of each selected chapter, parsing a shared file
// once. Where a chapter's files are as they were in earlier, an earlier result
// of Read, it returns the same *Set.
//
// A text that cannot be read is a finding against its chapter, unless it was
// given with --manuscript: that is an error.
func Read(b *book.Book, earlier []*Set) ([]*Set, error) {
	files := newShelf(b, earlier)
	if name := b.Substitute(); name != "" {
		if _, err := files[name](); err != nil {
			return nil, fmt.Errorf("%s: %s", b.Shown(name), cause(name, err))
		}
	}
	notebooks := &outputs.Checker{}
	texts := make([]*Set, len(b.Chapters))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, c := range b.Chapters {
		group.Go(func() error {
			names := []string{c.Manuscript}
			if book.Exists(b.Path(c.Notes)) {
				names = append(names, c.Notes)
			}
			unchanged := func(part *manuscript.Part, name string) bool {
				document, _ := files[name]()
				return part.Document == document
			}
			if i < len(earlier) && earlier[i].chapter == c && slices.EqualFunc(earlier[i].Parts, names, unchanged) {
				texts[i] = earlier[i]
			} else {
				texts[i] = readChapter(b, c, names, files, notebooks)
			}
			return nil
		})
	}
	return texts, group.Wait()
}

// A shelf has, for each file's name, a function that reads it at most once.
type shelf map[string]func() (*manuscript.Document, error)

func newShelf(b *book.Book, earlier []*Set) shelf {
	known := map[string]*manuscript.Document{}
	for _, t := range earlier {
		for _, part := range t.Parts {
			known[part.Path] = part.Document
		}
	}
	files, library := shelf{}, newLibrary(b)
	for _, c := range b.Chapters {
		for _, name := range []string{c.Manuscript, c.Notes} {
			files[name] = sync.OnceValues(func() (*manuscript.Document, error) {
				document, err := library.File(entry(b, c, name))
				if old := known[name]; err == nil && old != nil && sameInputs(old, document) {
					return old, nil
				}
				return document, err
			})
		}
	}
	return files
}

func newLibrary(b *book.Book) *read.Library {
	return &read.Library{NameOf: func(path string) string {
		name, err := filepath.Rel(b.Root, path)
		if err != nil {
			return filepath.ToSlash(path) // on another drive
		}
		return filepath.ToSlash(name)
	}}
}

func entry(b *book.Book, c book.Chapter, name string) read.Entry {
	e := read.Entry{Path: b.Path(name), Name: name}
	if c.Root != "" && name == c.Manuscript {
		e.Root = b.Path(c.Root)
	}
	return e
}

// sameInputs reports whether two readings found the same files, with the same bytes.
func sameInputs(a, b *manuscript.Document) bool {
	return slices.Equal(a.Problems, b.Problems) && slices.EqualFunc(a.Inputs(), b.Inputs(), func(f, g *source.File) bool {
		return f.Path == g.Path && bytes.Equal(f.Data, g.Data)
	})
}

func readChapter(b *book.Book, c book.Chapter, names []string, files shelf, notebooks *outputs.Checker) *Set {
	t := &Set{chapter: c}
	for i, name := range names {
		document, err := files[name]()
		if err == nil {
			err = add(b, t, claim.Text(i), document, notebooks)
		}
		if err != nil {
			fault := result.FaultAt(name, 0, 0, "cannot read the text of "+c.Name+": "+cause(name, err))
			if errors.Is(err, fs.ErrNotExist) {
				fault.Details = []string{fmt.Sprintf(`write it, or say where it is: manuscript = "FILE" under [chapters.%s] in %s`, c.Name, book.SettingsFile)}
			}
			return &Set{chapter: c, faults: []result.Finding{fault}}
		}
	}
	return t
}

// add appends the chapter's part of a document to t.
func add(b *book.Book, t *Set, which claim.Text, document *manuscript.Document, notebooks *outputs.Checker) error {
	c := t.chapter
	var selector manuscript.Selector // notes are a whole file
	if which == claim.Manuscript {
		// A file in the chapter's folder is all its own, however its headings look.
		selector = manuscript.Selector{Number: book.Number(c.Name), Heading: c.Heading, Whole: path.Dir(c.Manuscript) == c.Dir()}
		for _, other := range b.All {
			if number := book.Number(other.Name); number != "" {
				selector.Among = append(selector.Among, number)
			}
		}
	}
	part, err := document.Part(selector)
	if err != nil && selector.Heading != "" && b.Substitute() != "" && len(b.Chapters) == 1 {
		// The heading is for the whole-book file, and this may be the chapter alone.
		part, err = document.Part(manuscript.Selector{Number: selector.Number})
	}
	if err == nil {
		err = checkSize(part)
	}
	if err == nil {
		p := prepared{Text: judge.Read(part)}
		p.notebook, p.stale = notebooks.CheckPart(part)
		t.Parts, t.prepared = append(t.Parts, part), append(t.prepared, p)
	}
	return err
}

// Edited returns t as it would be with an edit made to one of its texts, in whichever file that falls.
func Edited(b *book.Book, t *Set, which claim.Text, edit manuscript.Edit) (*Set, error) {
	file, splice, err := t.Parts[which].Splice(edit)
	if err != nil {
		return nil, err
	}
	data, err := file.Rewrite([]source.Splice{splice})
	if err != nil {
		return nil, err
	}
	library := newLibrary(b)
	library.Overlay = map[string][]byte{file.Path: data}
	document, err := library.File(entry(b, t.chapter, t.Parts[which].Path))
	if err != nil {
		return nil, err
	}
	amended := &Set{chapter: t.chapter, Parts: slices.Clone(t.Parts[:which]), prepared: slices.Clone(t.prepared[:which])}
	if err := add(b, amended, which, document, &outputs.Checker{NoHistory: true}); err != nil {
		return nil, err
	}
	amended.Parts = append(amended.Parts, t.Parts[which+1:]...)
	amended.prepared = append(amended.prepared, t.prepared[which+1:]...)
	return amended, nil
}

// cause words an error without the file's path, which the finding gives.
func cause(name string, err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return strings.TrimPrefix(err.Error(), name+": ")
}

// Judge holds the texts to the recording. After a fault no number is judged,
// since calling every one unchecked would bury the cause.
func (t *Set) Judge(r result.Recording) *result.Outcome {
	if faults := slices.Concat(r.Faults, t.faults); len(faults) > 0 {
		verdict := &result.Outcome{Name: t.chapter.Name, Findings: faults}
		for _, part := range t.Parts {
			verdict.Texts = append(verdict.Texts, &result.Text{Part: part})
		}
		return verdict
	}
	c := judge.Input{Name: t.chapter.Name, Dir: t.chapter.Dir(), Manuscript: t.prepared[claim.Manuscript].Text, Claims: r.Claims, Floor: t.chapter.Floor}
	if !t.chapter.IsGo() {
		c.Language = syntax.Python
	}
	if len(t.prepared) > int(claim.Notes) {
		c.Notes = t.prepared[claim.Notes].Text
	}
	outcome := judge.Claims(c)
	for i, p := range t.prepared {
		outcome.Texts[i].Notebook, outcome.Findings = p.notebook, append(outcome.Findings, p.stale...)
	}
	result.Sort(outcome.Findings)
	return outcome
}
