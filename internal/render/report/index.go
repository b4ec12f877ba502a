package report

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/render/report/folder"
	"github.com/reckon/reckon/internal/render/report/markdown"
	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/render/report/site"
	"github.com/reckon/reckon/internal/result"
)

// index returns the files that speak of the whole book. A chapter that was not
// judged keeps its entry, but is shown with its verdict only if that still stands.
func (r *Renderer) index(b Book, dir folder.Folder, entries map[string]entry, judged []string, rest []unassignedEntry, now *inputs) (files []folder.File, forgotten []string) {
	m := manifest{Version: manifestVersion, Modules: numericalModules(b.Root), Unassigned: rest}
	var contents outline.Index
	links := map[string]string{}
	for _, c := range b.Chapters {
		e, known := entries[c.Name]
		if !known {
			contents.Chapters = append(contents.Chapters, outline.Summary{Name: c.Name, Title: c.Name, State: outline.Unreported})
			if dir.Owns(c.Name + "/" + markdownName) {
				forgotten = append(forgotten, c.Name)
			}
			continue
		}
		m.Chapters, links[c.Name] = append(m.Chapters, e), c.Name+"/"+site.PageName
		if !slices.Contains(judged, c.Name) {
			if !dir.Owns(links[c.Name]) {
				links[c.Name] = c.Name + "/" + markdownName // a fresh clone has no HTML
			}
			if now.differ(e.Manuscripts) || e.Program != "" && e.Program != now.program(c.Name) {
				e.Summary = outline.Summary{Name: e.Name, Title: e.Title, State: outline.Changed}
			}
		}
		contents.Chapters = append(contents.Chapters, e.Summary)
	}
	for _, e := range rest {
		if now.differ(e.Manuscripts) {
			e.Unassigned = outline.Unassigned{File: e.File, Parts: e.Parts, State: outline.Changed}
		}
		contents.Unassigned = append(contents.Unassigned, e.Unassigned)
	}
	files = []folder.File{
		folder.NewFile(markdownName, markdown.Index(contents), false),
		folder.NewFile(site.PageName, r.Site(b).Index(contents, func(name string) string { return links[name] }), true),
	}
	m.Outputs = committed(files)
	return append(files, m.file()), forgotten
}

// unassigned returns the entries for the text that no chapter covers. Unless the
// whole book was judged, those of the last report stay if they have no successor.
func unassigned(b Book, last manifest, judged []string, now *inputs) (entries []unassignedEntry) {
	for _, c := range result.About(result.Unassigned, b.Outcomes) {
		entries = append(entries, unassignedEntry{outline.SummarizeUnassigned(c), now.manuscripts(c)})
	}
	for _, old := range last.Unassigned {
		if len(judged) < len(b.Chapters) && !slices.ContainsFunc(entries, func(e unassignedEntry) bool { return e.File == old.File }) {
			entries = append(entries, old)
		}
	}
	slices.SortFunc(entries, func(a, b unassignedEntry) int { return strings.Compare(a.File, b.File) })
	return entries
}
