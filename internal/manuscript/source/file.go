package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// MaxSize is the size of the largest file that is read, in bytes.
const MaxSize = 64 << 20

// ErrEmpty and errBinary are the causes of errors for files that hold no text.
var (
	ErrEmpty  = errors.New("the file is empty")
	errBinary = errors.New("the file is not text; save it as Markdown, LaTeX or plain text")
)

// Range is a half-open range of offsets in a Set.
type Range = traced.Range

// A File is one file of a document. A file that is included twice is two Files.
type File struct {
	Name string // as findings show it
	Path string // absolute; empty if the bytes came from no file
	Data []byte // as they were read
	Text string // in UTF-8, without a byte order mark

	// Set by the Set that holds the file.
	Base       int   // the offset of Text[0]
	Parent     *File // the file that includes this one; nil for the root
	IncludedAt int   // the offset of the command in Parent

	// Partial is set if the document prints only some of the file's text, or none.
	Partial bool

	// Set by the reader of the file's format.
	Cells  []int               // the offset at which each of a notebook's cells starts
	Escape func(string) string // how the format writes text, if not as it stands

	lines lineIndex
}

// NewFile decodes a file's bytes. Its error does not name the file.
func NewFile(name, path string, data []byte) (*File, error) {
	if len(data) > MaxSize {
		return nil, fmt.Errorf("the file is larger than the limit of %d MB", MaxSize>>20)
	}
	text, err := Decode(data)
	switch {
	case err != nil, strings.Contains(text, "\x00"), strings.HasPrefix(text, "%PDF-"):
		return nil, errBinary
	case strings.TrimSpace(text) == "":
		return nil, ErrEmpty
	}
	return &File{Name: name, Path: path, Data: data, Text: text}, nil
}

// ReadFile returns a file's bytes, or enough of them to show that it is too large.
// Its error does not name the file.
func ReadFile(path string) (data []byte, err error) {
	defer func() {
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = cause.Err
		}
	}()
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("this is a folder, not a file")
	case info.Mode().IsRegular() && info.Size() <= MaxSize:
		return os.ReadFile(path)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, MaxSize+1))
}

// Extent returns the offsets of the file's text.
func (f *File) Extent() Range { return Range{Start: f.Base, End: f.Base + len(f.Text)} }

// Raw returns the file's text as it stands, with its offsets.
func (f *File) Raw() traced.Text { return traced.File(f.Text, f.Base) }

// Lines returns the file's text with every line ended by "\n", the only line end that the readers know.
func (f *File) Lines() traced.Text { return f.Raw().WithLineFeeds() }

// local cuts r to fit the file, and counts it from the file's start.
func (f *File) local(r Range) (start, end int) {
	start = max(0, min(r.Start-f.Base, len(f.Text)))
	return start, max(start, min(r.End-f.Base, len(f.Text)))
}

// Written returns the text of as much of r as lies in the file.
func (f *File) Written(r Range) string {
	start, end := f.local(r)
	return f.Text[start:end]
}

// ErrorAt gives an error the position of an offset.
func (f *File) ErrorAt(offset int, err error) error {
	p := f.Position(offset)
	return fmt.Errorf("%s:%d:%d: %w", p.File, p.Line, p.Column, err)
}
