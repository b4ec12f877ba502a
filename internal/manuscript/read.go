package manuscript

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// MaxSize is the size of the largest file that is read, in bytes.
const MaxSize = 64 << 20

// ErrEmpty and errBinary are the causes of errors for files that hold no text.
var (
	ErrEmpty  = errors.New("the file is empty")
	errBinary = errors.New("the file is not text; save it as Markdown, LaTeX or plain text")
)

type format int

const (
	plainText format = iota
	markdownFormat
	pandocFormat // Quarto and R Markdown, where ```{name} opens code
	mystFormat
	notebookFormat
	latexFormat
)

func formatOf(name string) (f format, known bool) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".md", ".markdown", ".mdown", ".mkd", ".mdx":
		return markdownFormat, true
	case ".qmd", ".rmd":
		return pandocFormat, true
	case ".myst":
		return mystFormat, true
	case ".ipynb":
		return notebookFormat, true
	case ".tex", ".latex", ".ltx":
		return latexFormat, true
	case ".txt", ".text":
		return plainText, true
	}
	return plainText, false
}

// Readable reports whether a walk through a folder should read this file.
func Readable(name string) bool {
	_, known := formatOf(name)
	return known
}

// Read reads the file at path, which findings will show as name.
func Read(path, name string) (*Document, error) { return Shared{}.Read(path, name) }

// Read is [Read] for a file that may use the shared macros, if it is LaTeX.
func (shared Shared) Read(path, name string) (*Document, error) {
	data, err := readFile(path)
	if err != nil {
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = cause.Err
		}
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	d, err := shared.parse(name, data)
	if err != nil {
		return nil, err
	}
	d.source, err = filepath.Abs(path)
	return d, err
}

func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, errors.New("this is a folder, not a file")
	}
	return io.ReadAll(io.LimitReader(f, MaxSize+1))
}

// Parse reads data in the format that name's extension gives.
func Parse(name string, data []byte) (*Document, error) { return Shared{}.parse(name, data) }

func (shared Shared) parse(name string, data []byte) (*Document, error) {
	text, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	f, _ := formatOf(name)
	d := &Document{Path: name, data: data, text: text, notebook: f == notebookFormat}
	r := newReader(d)
	switch f {
	case notebookFormat:
		err = r.readNotebook()
	case latexFormat:
		r.macros.shared = shared
		r.readLaTeX(withLineFeeds(traced.File(text)))
	case plainText:
		r.readText(withLineFeeds(traced.File(text)))
	default:
		newMarkdown(r, f).readFile(withLineFeeds(traced.File(text)))
	}
	if err != nil {
		return nil, err
	}
	r.finish()
	return d, nil
}

func decode(data []byte) (string, error) {
	if len(data) > MaxSize {
		return "", fmt.Errorf("the file is larger than the limit of %d MB", MaxSize>>20)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	text := string(decoded)
	switch {
	case err != nil, strings.Contains(text, "\x00"), strings.HasPrefix(text, "%PDF-"):
		return "", errBinary
	case strings.TrimSpace(text) == "":
		return "", ErrEmpty
	}
	return text, nil
}

// withLineFeeds ends every line with "\n", the only line end that the readers know.
func withLineFeeds(t traced.Text) traced.Text {
	if !strings.Contains(t.S, "\r") {
		return t
	}
	var b traced.Builder
	for at := 0; at < len(t.S); {
		cr := indexFrom(t.S, at, "\r")
		b.Copy(t, at, cr)
		at = cr + 1
		if strings.HasPrefix(t.S[cr:], "\r\n") {
			at++
		}
		if cr < len(t.S) {
			b.Spell("\n", t, cr, at)
		}
	}
	return b.Take()
}

// Bytes returns the file as it was read.
func (d *Document) Bytes() []byte { return d.data }

// Source returns the absolute path that Read opened, or "" for a document from Parse.
func (d *Document) Source() string { return d.source }
