package scaffold

import (
	"errors"
	"fmt"
	"go/format"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/result/wording"
)

// An Added is a new chapter.
type Added struct {
	Program string // the name of its Go file
	Text    string // the name of its manuscript
	Drafted bool   // the text was there already
	Part    string // the title of its part, if it does not answer for the whole text
	Claims  int    // how many were drafted
}

// New adds a chapter to the book. The manuscript, a path from the working
// directory, and the heading may be empty. If the chapter has a text already,
// its program has a commented claim for each unchecked quantity; if not, it
// gets a text and a program that pass.
func New(b *book.Book, name, manuscript, heading string) (Added, error) {
	name = strings.TrimPrefix(path.Clean(strings.ReplaceAll(name, `\`, "/")), book.ChaptersDir+"/")
	if book.Reserved(name) {
		return Added{}, fmt.Errorf("a folder named %q is never a chapter: choose another name", name)
	}
	if !book.ValidName(name) {
		return Added{}, fmt.Errorf("%q cannot name a chapter, since %s\nTry `reckon new %s`", name, book.NameRule, slug(name))
	}
	c, saveSettings, err := b.Propose(name, manuscript, heading)
	if err != nil {
		return Added{}, err
	}
	entries, _ := os.ReadDir(b.Path(c.Dir()))
	if slices.ContainsFunc(entries, func(e os.DirEntry) bool { return path.Ext(e.Name()) == ".go" }) {
		return Added{}, fmt.Errorf("%s has a program already; nothing was written", b.Shown(c.Dir()))
	}

	added := Added{Program: c.Dir() + "/main.go", Text: c.Manuscript}
	added.Drafted = heading != "" || c.Manuscript != c.Dir()+"/README.md" || book.Exists(b.Path(c.Manuscript))
	data := fields{Title: title(name), Manuscript: wording.Plain(c.Manuscript)}
	templates := map[string]string{c.Dir() + "/main_test.go": "test.go"}
	if added.Drafted {
		if data.Sections, added.Part, err = draft(b, c); err != nil {
			return Added{}, err
		}
		for _, s := range data.Sections {
			added.Claims += len(s.Claims)
		}
		templates[added.Program] = "draft.go"
	} else {
		templates[added.Program], templates[c.Manuscript] = "blank.go", "blank.md"
	}
	f := files{}
	if err := f.render(data, templates); err != nil {
		return Added{}, err
	}
	if f[added.Program], err = format.Source(f[added.Program]); err != nil {
		return Added{}, err
	}
	if err := f.create(b.Root); err != nil {
		return Added{}, err
	}
	if err := saveSettings(); err != nil {
		for file := range f {
			err = errors.Join(err, os.Remove(b.Path(file)))
		}
		return Added{}, err
	}
	return added, nil
}
