package book

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// Texts is a chapter's manuscript and notes, ready to be judged.
type Texts struct {
	chapter  Chapter
	Parts    []*manuscript.Chapter // the manuscript, then any notes; none if one could not be read
	readings []*judge.Reading
	faults   []result.Finding
}

// Read prepares the texts of each selected chapter, parsing a shared file
// once. Where a chapter's files are as they were in earlier, an earlier result
// of Read, it returns the same *Texts.
//
// A text that cannot be read is a finding against its chapter, unless it was
// given with --manuscript: that is an error.
func (b *Book) Read(earlier []*Texts) ([]*Texts, error) {
	files := b.shelf(earlier)
	if name := b.substitute.name; name != "" {
		if _, err := files[name](); err != nil {
			return nil, fmt.Errorf("%s: %s", b.Shown(name), cause(name, err))
		}
	}
	texts := make([]*Texts, len(b.Chapters))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, c := range b.Chapters {
		group.Go(func() error {
			names := []string{c.Manuscript}
			if Exists(b.Path(c.Notes)) {
				names = append(names, c.Notes)
			}
			unchanged := func(part *manuscript.Chapter, name string) bool {
				document, _ := files[name]()
				return part.Document == document
			}
			if i < len(earlier) && earlier[i].chapter == c && slices.EqualFunc(earlier[i].Parts, names, unchanged) {
				texts[i] = earlier[i]
			} else {
				texts[i] = b.readChapter(c, names, files)
			}
			return nil
		})
	}
	return texts, group.Wait()
}

// A shelf has, for each file's name, a function that reads it at most once.
type shelf map[string]func() (*manuscript.Document, error)

func (b *Book) shelf(earlier []*Texts) shelf {
	known := map[string]*manuscript.Document{}
	for _, t := range earlier {
		for _, part := range t.Parts {
			known[part.Path] = part.Document
		}
	}
	files := shelf{}
	for _, c := range b.Chapters {
		for _, name := range []string{c.Manuscript, c.Notes} {
			files[name] = sync.OnceValues(func() (*manuscript.Document, error) {
				if old := known[name]; old != nil {
					if now, err := os.ReadFile(b.Path(name)); err == nil && bytes.Equal(now, old.Bytes()) {
						return old, nil
					}
				}
				return manuscript.Read(b.Path(name), name)
			})
		}
	}
	return files
}

func (b *Book) readChapter(c Chapter, names []string, files shelf) *Texts {
	t := &Texts{chapter: c}
	for i, name := range names {
		document, err := files[name]()
		if err == nil {
			err = b.add(t, claim.Text(i), document)
		}
		if err != nil {
			fault := Fault(name, 0, 0, "cannot read the text of "+c.Name+": "+cause(name, err))
			if errors.Is(err, fs.ErrNotExist) {
				fault.Details = []string{fmt.Sprintf(`write it, or say where it is: manuscript = "FILE" under [chapters.%s] in %s`, c.Name, SettingsFile)}
			}
			return &Texts{chapter: c, faults: []result.Finding{fault}}
		}
	}
	return t
}

// add appends the chapter's part of a document to t.
func (b *Book) add(t *Texts, which claim.Text, document *manuscript.Document) error {
	c := t.chapter
	var selector manuscript.Selector // notes are a whole file
	if which == claim.Manuscript {
		// A file in the chapter's folder is all its own, however its headings look.
		selector = manuscript.Selector{Number: Number(c.Name), Heading: c.Heading, Whole: path.Dir(c.Manuscript) == c.Dir()}
		for _, other := range b.All {
			if number := Number(other.Name); number != "" {
				selector.Among = append(selector.Among, number)
			}
		}
	}
	part, err := document.Chapter(selector)
	if err != nil && selector.Heading != "" && b.substitute.name != "" && len(b.Chapters) == 1 {
		// The heading is for the whole-book file, and this may be the chapter alone.
		part, err = document.Chapter(manuscript.Selector{Number: selector.Number})
	}
	if err == nil {
		t.Parts, t.readings = append(t.Parts, part), append(t.readings, judge.Read(part))
	}
	return err
}

// Amend returns t with one of its files holding other bytes.
func (b *Book) Amend(t *Texts, which claim.Text, data []byte) (*Texts, error) {
	document, err := manuscript.Parse(t.Parts[which].Path, data)
	if err != nil {
		return nil, err
	}
	amended := &Texts{chapter: t.chapter, Parts: slices.Clone(t.Parts[:which]), readings: slices.Clone(t.readings[:which])}
	if err := b.add(amended, which, document); err != nil {
		return nil, err
	}
	amended.Parts = append(amended.Parts, t.Parts[which+1:]...)
	amended.readings = append(amended.readings, t.readings[which+1:]...)
	return amended, nil
}

// cause words an error without the file's path, which the finding gives.
func cause(name string, err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return strings.TrimPrefix(err.Error(), name+": ")
}
