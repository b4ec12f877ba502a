package serve

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/render/report/site"
	"github.com/reckon/reckon/internal/result"
)

// sources names, by absolute path, what a report is made from. None of it need exist.
type sources struct {
	root  string
	code  []string // folders and files that programs are made from, which may lie outside the book
	texts []string // files that only the judge reads
	shown []string // pictures and tables in the texts, which a program may read as well

	ignores func(name string) bool // if set, picks the files in root and code whose changes do not matter
}

// addBook adds what the settings name.
func (s *sources) addBook(b *book.Book) {
	for _, c := range b.Chapters {
		texts := []string{b.Path(c.Manuscript), b.Path(c.Notes)}
		if c.Root != "" {
			texts = append(texts, b.Path(c.Root))
		}
		if c.Program != "" {
			s.code = append(s.code, filepath.Dir(b.Path(c.Program))) // with the modules and data beside it
		}
		if c.Command == "" {
			s.texts = append(s.texts, texts...)
			continue
		}
		s.code = append(s.code, texts...) // a command may well run the manuscript
		for _, arg := range c.Command.Args() {
			if !filepath.IsAbs(arg) {
				arg = filepath.Join(b.Path(c.Dir()), arg)
			}
			if info, err := os.Stat(arg); err == nil && info.Mode().IsRegular() {
				s.code = append(s.code, arg)
			}
		}
	}
}

// addTexts adds the files that the texts turned out to include and show.
func (s *sources) addTexts(b *book.Book, outcomes []*result.Outcome) {
	pages := site.Site{Root: b.Root, Path: b.Path}
	for _, c := range outcomes {
		for _, t := range c.Texts {
			for _, f := range t.Inputs() {
				if f.Path != b.Path(t.Path) && (!read.Known(f.Name) || filepath.Ext(f.Name) == ".txt") {
					s.shown = append(s.shown, f.Path)
				} else {
					s.texts = append(s.texts, f.Path)
				}
			}
			s.shown = append(s.shown, pages.PictureFiles(t.Part)...)
		}
	}
}

// localCode lists the editable packages that the chapters import, and their go.mod
// files. A replace directive or a workspace may put them outside the book.
func localCode(ctx context.Context, root string) []string {
	const editable = `{{with .Module}}{{if or .Main .Replace}}{{$.Dir}}{{"\n"}}{{.GoMod}}{{end}}{{end}}`
	list := exec.CommandContext(ctx, "go", "list", "-e", "-deps", "-f", editable, "./"+book.ChaptersDir+"/...")
	list.Dir = root
	out, _ := list.Output() // the build reports whatever is wrong
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' || r == '\r' })
}
