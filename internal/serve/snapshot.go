package serve

import (
	"crypto/rand"
	_ "embed"
	"net/http"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/render/report"
	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/render/report/site"
	"github.com/reckon/reckon/internal/result"
)

var (
	//go:embed live.js
	liveScript string
	//go:embed live.css
	liveStyle string
)

// A snapshot is the report at one moment. It lives in memory, so no address can reach a file.
type snapshot struct {
	version string
	file    func(name string) (status int, body []byte)
}

func live(version string) *site.Live {
	return &site.Live{Script: liveScript, Style: liveStyle, Version: version}
}

// notice returns a snapshot that says the same at every address.
func notice(status int, title, message string) *snapshot {
	pages := site.Site{Live: live(rand.Text())}
	body := pages.Notice(title, message)
	return &snapshot{pages.Live.Version, func(string) (int, []byte) { return status, body }}
}

func failed(err error) *snapshot {
	return notice(http.StatusInternalServerError, "The book cannot be checked", err.Error())
}

// reported returns a snapshot that renders each chapter when it is first asked for.
func reported(r *report.Renderer, book report.Book) *snapshot {
	pages := r.Site(book)
	pages.Live = live(rand.Text())
	chapters := map[string]func() (map[string][]byte, error){}
	var contents outline.Index
	var links []site.Link
	for _, c := range result.About(result.Unassigned, book.Outcomes) {
		contents.Unassigned = append(contents.Unassigned, outline.SummarizeUnassigned(c))
	}
	for _, c := range result.About(result.Named, book.Outcomes) {
		summary := outline.Summarize(c)
		contents.Chapters = append(contents.Chapters, summary)
		links = append(links, site.Link{Address: "/" + outline.Address(c.Name) + "/", Text: c.Name + ": " + summary.Title})
		chapters[c.Name] = sync.OnceValues(func() (map[string][]byte, error) {
			o, err := r.Outline(c)
			if err != nil {
				return nil, err
			}
			files := map[string][]byte{site.PageName: pages.ProofPage(o)}
			for _, f := range o.Figures() {
				files[f.Path+".svg"] = f.Images["svg"]
			}
			return files, nil
		})
	}

	return &snapshot{pages.Live.Version, func(name string) (int, []byte) {
		if name == site.PageName {
			return http.StatusOK, pages.Index(contents, func(chapter string) string { return chapter + "/" + site.PageName })
		}
		if chapter, name, _ := strings.Cut(name, "/"); chapters[chapter] != nil {
			files, err := chapters[chapter]()
			if err != nil {
				return http.StatusInternalServerError, pages.Notice("The page cannot be shown", err.Error())
			}
			if body, ok := files[name]; ok {
				return http.StatusOK, body
			}
		}
		return http.StatusNotFound, pages.Notice("Not in the report", "The book has no such chapter or figure now. It may have been renamed.", links...)
	}}
}
