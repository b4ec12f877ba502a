package report

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/render/report/folder"
	"github.com/reckon/reckon/internal/render/report/paginate"
	"github.com/reckon/reckon/internal/render/report/site"
	"github.com/reckon/reckon/internal/result"
)

// A Lint is a run of lint, as the subject of pages.
type Lint struct {
	Paths     []string // as given
	Documents []result.Linted
	Outcomes  []*result.Outcome
	Failure   error // why some of the text was not read
}

// Add takes in a document as it is checked.
func (l *Lint) Add(d result.Linted) { l.Documents = append(l.Documents, d) }

// Index divides the text into pages.
func (l *Lint) Index() *site.LintIndex {
	x := paginate.Index(l.Documents, l.Outcomes)
	var names []string
	for _, path := range l.Paths {
		if path == "-" {
			path = "Standard input"
		}
		names = append(names, filepath.Base(absolute(path)))
	}
	const mostNamed = 3
	x.Title, x.Failure = strings.Join(names[:min(len(names), mostNamed)], ", "), l.Failure
	if len(names) > mostNamed {
		x.Title += fmt.Sprintf(" and %d more", len(names)-mostNamed)
	}
	return x
}

func absolute(name string) string {
	path, _ := filepath.Abs(filepath.FromSlash(name))
	return path
}

// A LintRenderer makes the pages of linted texts. It is safe for concurrent use.
type LintRenderer struct{ renderer *Renderer }

// ForLint turns a new renderer to the pages of linted texts, which mark relations too, and whose macros may be missing.
func (r *Renderer) ForLint() LintRenderer {
	r.typesetter.Relations, r.typesetter.NameUnknown = true, true
	return LintRenderer{r}
}

// Site returns the maker of a page, or of the index if that is nil. A page's pictures are confined as its included files are.
func (r LintRenderer) Site(page *site.LintPage) *site.Site {
	root := absolute(".")
	if page != nil && page.Source() != "" {
		root = read.BookFolder(filepath.Dir(page.Source()), root)
	}
	return r.renderer.Site(Book{Root: root, Path: absolute})
}

// Page typesets a page on all cores, and returns it.
func (r LintRenderer) Page(page *site.LintPage, live *site.Live) []byte {
	named := *page.Part
	named.Title = page.Name // under which its formulas are kept; titles repeat
	r.renderer.Prepare(&named)
	pages := r.Site(page)
	pages.Live = live
	return pages.LintPage(page)
}

// Write brings the pages in a folder up to date, and returns the path of their index.
// It changes nothing if a file that reckon did not write is in the way.
func (r LintRenderer) Write(l *Lint, to string, progress func(string)) (index string, err error) {
	if err := os.MkdirAll(to, 0o777); err != nil {
		return "", fmt.Errorf("cannot write the pages: %w", err)
	}
	x := l.Index()
	wanted := make([]folder.File, len(x.Pages))
	var group errgroup.Group
	var started atomic.Int64
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, page := range x.Pages {
		group.Go(func() error {
			progress(fmt.Sprintf("typesetting page %d of %d", started.Add(1), len(x.Pages)))
			wanted[i] = folder.NewFile(site.PagesDir+"/"+page.Name, r.Page(page, nil), true)
			return nil
		})
	}
	_ = group.Wait() // none fails
	wanted = append(wanted, folder.NewFile(site.PageName, r.Site(nil).LintIndex(x), true))

	dir := folder.Folder(to)
	defer dir.Lock()()
	changes, err := dir.Compare(wanted, func(string) bool { return false })
	if err != nil {
		return "", fmt.Errorf("cannot write the pages: %w", err)
	}
	for _, c := range changes {
		if c.State == folder.Foreign {
			return "", fmt.Errorf("%s is in the way, and reckon did not write it: move it, or give --html another folder", dir.Path(c.Name))
		}
	}
	return dir.Path(site.PageName), dir.Apply(append(changes, dir.LeftOvers([]string{site.PagesDir}, wanted)...))
}
