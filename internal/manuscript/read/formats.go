package read

import (
	"path/filepath"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/latex"
	"github.com/reckon/reckon/internal/manuscript/markdown"
	"github.com/reckon/reckon/internal/manuscript/notebook"
	"github.com/reckon/reckon/internal/manuscript/plain"
	"github.com/reckon/reckon/internal/manuscript/pretext"
	"github.com/reckon/reckon/internal/manuscript/reader"
)

// formats gives the reader for each extension, in lower case. To add a format, add its rows.
var formats = map[string]reader.Format{
	".md":       markdown.Plain.Read,
	".markdown": markdown.Plain.Read,
	".mdown":    markdown.Plain.Read,
	".mkd":      markdown.Plain.Read,
	".mdx":      markdown.Plain.Read,
	".qmd":      markdown.Pandoc.Read,
	".rmd":      markdown.Pandoc.Read,
	".myst":     markdown.MyST.Read,
	".ipynb":    notebook.Read,
	".tex":      latex.Read,
	".latex":    latex.Read,
	".ltx":      latex.Read,
	".ptx":      pretext.Read,
	".xml":      pretext.ReadXML,
	".txt":      plain.Read,
	".text":     plain.Read,
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

// Known reports whether a file's name is that of a manuscript.
func Known(name string) bool { return formats[extension(name)] != nil }

// formatOf takes a file of no known format for plain text.
func formatOf(name string) reader.Format {
	if format := formats[extension(name)]; format != nil {
		return format
	}
	return plain.Read
}
