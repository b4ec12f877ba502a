package scaffold

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/format"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/git"
	"github.com/reckon/reckon/internal/judge/texts"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// An Added is a new chapter.
type Added struct {
	Name      string
	Program   string // the name of the file that was written
	PasteIn   string // the program, if it was there already: then Program is only a draft for it
	Text      string // the name of its manuscript
	Drafted   bool   // the text was there already
	Part      string // the title of its part, if it does not answer for the whole text
	Claims    int    // how many were drafted
	Undrafted int    // unchecked numbers that no locator finds alone
	Existed   bool   // the chapter had claims, and Program, if any, has only those that it lacked
	Unlisted  bool   // the author must hand its functions to verify.Main
	Outside   bool   // the text is not in the book's repository
}

// New adds a chapter to the book, in the book's language. If the chapter has a
// text already, its program has a commented claim for each unchecked quantity;
// if not, it gets a text and a program that pass. A chapter that has a program
// keeps it unchanged, and gets a draft of the claims that it lacks.
func New(ctx context.Context, b *book.Book, name string, settings book.Proposal) (Added, error) {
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
	if c.Command != "" {
		return Added{}, fmt.Errorf("%s has a command of its own, for which no claims can be drafted; nothing was written", b.Shown(c.Dir()))
	}
	code, err := codeOf(b, c)
	if err != nil {
		return Added{}, err
	}
	if hasClaims(b, c, code) {
		return extend(ctx, b, c, code, saveSettings)
	}

	if c.Manuscript == c.Program && settings.Manuscript == "" && !book.Exists(b.Path(c.Program)) {
		c.Manuscript = c.Dir() + "/README.md" // a notebook that is yet to be written has no text
	}
	added := Added{Name: name, Text: c.Manuscript, Outside: isOutside(b, c.Manuscript)}
	added.Drafted = settings.Heading != "" || c.Manuscript != c.Dir()+"/README.md" || book.Exists(b.Path(c.Manuscript))
	data := fields{Title: title(name), Manuscript: wording.Plain(c.Manuscript)}
	if added.Drafted {
		sets, err := texts.Read(withOnly(b, c), nil)
		if err != nil {
			return Added{}, err
		}
		outcome := sets[0].Judge(result.Recording{Claims: &claim.Set{}})
		if len(outcome.Texts) == 0 {
			return Added{}, describe(b, outcome.Findings[0])
		}
		data.Sections = draft(outcome, nil, &added)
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
	return added, f.createThen(b, saveSettings)
}

// createThen writes the files, and takes them back if the settings cannot be saved.
func (f files) createThen(b *book.Book, saveSettings func() error) error {
	if err := f.create(b.Root); err != nil {
		return err
	}
	err := saveSettings()
	for file := range f {
		if err != nil {
			err = errors.Join(err, os.Remove(b.Path(file)))
		}
	}
	return err
}

// withOnly returns the book as it will be with the chapter in it, and that one selected.
// Which part of a file a chapter takes depends on the others.
func withOnly(b *book.Book, c book.Chapter) *book.Book {
	next := *b
	next.Chapters = []book.Chapter{c}
	next.All = append(slices.DeleteFunc(slices.Clone(b.All), func(other book.Chapter) bool { return other.Name == c.Name }), c)
	rank := func(c book.Chapter) int {
		n, _ := strconv.Atoi(book.Number(c.Name))
		return n
	}
	slices.SortStableFunc(next.All, func(x, y book.Chapter) int { return cmp.Compare(rank(x), rank(y)) })
	return &next
}

// isOutside reports whether a clone of the book's repository, or else a copy of its folder, would lack a file.
func isOutside(b *book.Book, name string) bool {
	root, _ := filepath.EvalSymlinks(b.Root)
	if repository, _, err := git.Locate(b.Root); err == nil {
		root = repository.Root
	}
	file, err := filepath.EvalSymlinks(b.Path(name))
	if err != nil {
		return false // it is yet to be written
	}
	within, err := filepath.Rel(root, file)
	return err != nil || !filepath.IsLocal(within)
}

func describe(b *book.Book, f result.Finding) error {
	return fmt.Errorf("%s: %s", b.Shown(f.File), f.Message)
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
