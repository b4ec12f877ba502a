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
	Name    string
	Program string // the name of the file that was written
	PasteIn string // the program, if it was there already: then Program is only a draft for it
	Text    string // the name of its manuscript
	Drafted bool   // the text was there already
	Part    string // the title of its part, if it does not answer for the whole text
	Claims  int    // how many were drafted
}

// New adds a chapter to the book, in the book's language. If the chapter has a
// text already, its program has a commented claim for each unchecked quantity;
// if not, it gets a text and a program that pass.
func New(b *book.Book, name string, settings book.Proposal) (Added, error) {
	name = strings.TrimPrefix(path.Clean(strings.ReplaceAll(name, `\`, "/")), book.ChaptersDir+"/")
	if book.Reserved(name) {
		return Added{}, fmt.Errorf("a folder named %q is never a chapter: choose another name", name)
	}
	if !book.ValidName(name) {
		return Added{}, fmt.Errorf("%q cannot name a chapter, since %s\nTry `reckon new %s`", name, book.NameRule, slug(name))
	}
	if settings.Program != "" && !book.IsPython(settings.Program) {
		return Added{}, fmt.Errorf("--program takes a .py or .ipynb file; for any other, set command in %s", book.SettingsFile)
	}
	if b.Language == book.Python && settings.Program == "" && book.IsNotebook(settings.Manuscript) {
		settings.Program = settings.Manuscript // it has the book's numbers already
	}
	c, saveSettings, err := b.Propose(name, settings)
	if err != nil {
		return Added{}, err
	}
	entries, _ := os.ReadDir(b.Path(c.Dir()))
	if slices.ContainsFunc(entries, func(e os.DirEntry) bool { return path.Ext(e.Name()) == ".go" || e.Name() == book.DraftFile }) || c.Command != "" {
		return Added{}, fmt.Errorf("%s has a program already; nothing was written", b.Shown(c.Dir()))
	}

	if c.Manuscript == c.Program && settings.Manuscript == "" && !book.Exists(b.Path(c.Program)) {
		c.Manuscript = c.Dir() + "/README.md" // a notebook that is yet to be written has no text
	}
	added := Added{Name: name, Text: c.Manuscript}
	added.Drafted = settings.Heading != "" || c.Manuscript != c.Dir()+"/README.md" || book.Exists(b.Path(c.Manuscript))
	data := fields{Title: title(name), Manuscript: wording.Plain(c.Manuscript)}
	if added.Drafted {
		if data.Sections, added.Part, err = draft(b, c); err != nil {
			return Added{}, err
		}
		for _, s := range data.Sections {
			added.Claims += len(s.Claims)
		}
	}
	write := goChapter
	if b.Language == book.Python || c.Program != "" {
		write = pythonChapter
	}
	f, err := write(b, c, data, &added)
	if err == nil && !added.Drafted {
		err = f.render(data, map[string]string{c.Manuscript: "blank.md"})
	}
	if err != nil {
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

// goChapter returns a new chapter's Go files, and notes its program in added.
func goChapter(b *book.Book, c book.Chapter, data fields, added *Added) (files, error) {
	if !book.InModule(b.Root) {
		return nil, errors.New("this book has no go.mod, so a Go chapter would not build; `reckon init` starts a Go book, which may have Python chapters too")
	}
	added.Program = c.Dir() + "/main.go"
	templates := map[string]string{added.Program: "blank.go", c.Dir() + "/main_test.go": "test.go"}
	if added.Drafted {
		templates[added.Program] = "draft.go"
	}
	f := files{}
	err := f.render(data, templates)
	if err == nil {
		f[added.Program], err = format.Source(f[added.Program])
	}
	return f, err
}
