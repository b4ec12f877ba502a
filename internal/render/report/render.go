package report

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/render/canvas"
	"github.com/reckon/reckon/internal/render/report/chart"
	"github.com/reckon/reckon/internal/render/report/folder"
	"github.com/reckon/reckon/internal/render/report/markdown"
	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/render/report/site"
	"github.com/reckon/reckon/internal/render/typeset"
	"github.com/reckon/reckon/internal/result"
)

// A Renderer makes reports. It remembers the formulas and charts that it has
// drawn, so the next report is quicker. It is safe for concurrent use.
type Renderer struct {
	typesetter typeset.Typesetter
	charts     sync.Map // the last drawnChart of each chapter and name
}

type drawnChart struct {
	chart   chart.Chart
	drawing *canvas.Drawing
}

// NewRenderer returns a renderer that keeps nothing between runs.
func NewRenderer() *Renderer { return &Renderer{} }

// NewCachingRenderer returns a renderer that keeps typeset formulas in the user's cache, if there is one.
func NewCachingRenderer() *Renderer {
	r := NewRenderer()
	if cache, err := os.UserCacheDir(); err == nil {
		r.typesetter.CacheDir = filepath.Join(cache, "reckon", "formulas")
	}
	return r
}

// Prepare typesets a text's formulas ahead of its verdict.
func (r *Renderer) Prepare(text *manuscript.Part) {
	var requests []typeset.Request
	for span := range site.Spans(text) {
		if span.Kind == manuscript.Math || span.Kind == manuscript.Display {
			requests = append(requests, site.AsPrinted(text, span).Request)
		}
	}
	r.typesetter.Prepare(text.Path+"\n"+text.Title, requests)
}

// Outline arranges a verdict, and draws its charts as SVG and in any other formats given.
func (r *Renderer) Outline(c *result.Outcome, formats ...string) (*outline.Outline, error) {
	charts := chart.Of(c)
	figures := make([]outline.Figure, len(charts))
	var group errgroup.Group
	for i, ch := range charts {
		figures[i] = outline.Figure{Path: ch.Name(), Caption: ch.Caption(), Images: map[string][]byte{}}
		group.Go(func() error {
			drawing, err := r.draw(c.Name, ch)
			for _, format := range append([]string{"svg"}, formats...) {
				if err == nil {
					figures[i].Images[format], err = drawing.Encode(format)
				}
			}
			if err != nil {
				return fmt.Errorf("cannot draw %s/%s: %w", c.Name, ch.Name(), err)
			}
			return nil
		})
	}
	o := outline.Arrange(c)
	o.Charts = figures
	return o, group.Wait()
}

func (r *Renderer) draw(chapter string, ch chart.Chart) (*canvas.Drawing, error) {
	key := chapter + "/" + ch.Name()
	if last, ok := r.charts.Load(key); ok && reflect.DeepEqual(last.(drawnChart).chart, ch) {
		return last.(drawnChart).drawing, nil
	}
	drawing, err := canvas.Draw(ch.Plot())
	if err == nil {
		r.charts.Store(key, drawnChart{ch, drawing})
	}
	return drawing, err
}

// Site returns the maker of a book's HTML pages.
func (r *Renderer) Site(b Book) *site.Site {
	return &site.Site{Typesetter: &r.typesetter, Root: b.Root, Path: b.Path}
}

// A rendering is one chapter's part of a report.
type rendering struct {
	entry
	files []folder.File
}

func (r *Renderer) render(b Book, to Target, now *inputs) ([]rendering, error) {
	pages := r.Site(b)
	chapters := result.About(result.Named, b.Outcomes)
	renderings := make([]rendering, len(chapters))
	var group errgroup.Group
	group.SetLimit(2 * runtime.GOMAXPROCS(0))
	for i, c := range chapters {
		group.Go(func() error {
			o, err := r.Outline(c, to.Formats...)
			if err == nil {
				renderings[i] = renderChapter(o, pages, to.folder(b.Root), now.manuscripts(c))
			}
			return err
		})
	}
	return renderings, group.Wait()
}

func renderChapter(o *outline.Outline, pages *site.Site, dir folder.Folder, manuscripts hashes) rendering {
	var files []folder.File
	for _, f := range o.Figures() {
		svg := folder.NewFile(o.Name+"/"+f.Path+".svg", f.Images["svg"], false)
		files = append(files, svg)
		for _, format := range []string{"png", "pdf"} {
			derived := svg.Derived("."+format, f.Images[format])
			if files = append(files, derived); dir.Keeps(derived) {
				o.OtherFormats[f.Path] = append(o.OtherFormats[f.Path], format)
			}
		}
	}
	files = append(files,
		folder.NewFile(o.Name+"/"+markdownName, markdown.Proofs(o), false),
		folder.NewFile(o.Name+"/"+site.PageName, pages.ProofPage(o), true))
	return rendering{entry{Summary: o.Summary, Manuscripts: manuscripts, Outputs: committed(files)}, files}
}
