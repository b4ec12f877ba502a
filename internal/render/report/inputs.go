package report

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/render/report/folder"
	"github.com/reckon/reckon/internal/result"
)

// inputs hashes what a report is made from. It reads each file once, though many chapters may share it.
type inputs struct {
	Book
	files   hashes
	folders hashes
}

// newInputs takes the texts as they were judged, whatever has been saved since.
func newInputs(b Book) *inputs {
	in := &inputs{b, hashes{}, hashes{}}
	for _, c := range b.Outcomes {
		for _, f := range textFiles(c) {
			if in.files[f.Name] == "" {
				in.files[f.Name] = folder.Hash(f.Data)
			}
		}
	}
	return in
}

// textFiles returns the files of an outcome's texts, with those that they include or take macros from.
func textFiles(c *result.Outcome) (files []*source.File) {
	for _, t := range c.Texts {
		files = append(files, t.Inputs()...)
	}
	return files
}

func (in *inputs) manuscripts(c *result.Outcome) hashes {
	h := hashes{}
	for _, f := range textFiles(c) {
		h[f.Name] = in.files[f.Name]
	}
	return h
}

// file returns a file's hash, or nothing if it cannot be read.
func (in *inputs) file(name string) string {
	if _, known := in.files[name]; !known {
		in.files[name] = ""
		if info, err := os.Stat(in.Path(name)); err == nil && info.Mode().IsRegular() {
			if data, err := source.ReadFile(in.Path(name)); err == nil {
				in.files[name] = folder.Hash(data)
			}
		}
	}
	return in.files[name]
}

// differ reports whether any file has lost the hash that it had.
func (in *inputs) differ(recorded hashes) bool {
	for name, hash := range recorded {
		if in.file(name) != hash {
			return true
		}
	}
	return false
}

// program hashes a chapter's settings, its code and data, and those that chapters share.
func (in *inputs) program(name string) string {
	c := in.Chapters[slices.IndexFunc(in.Chapters, func(c book.Chapter) bool { return c.Name == name })]
	return folder.Hash(fmt.Appendln(nil, c.Manuscript, c.Heading, c.Floor, c.Root, c.Command.Args(), in.file(c.Program), book.Exists(in.Path(c.Notes)),
		in.code(c.Dir()), in.code(book.ChaptersDir+"/internal"), in.code("fixtures")))
}

// code hashes the programs and tables under a folder. Other files may be outputs, which differ between checkouts.
func (in *inputs) code(dir string) string {
	if in.folders[dir] == "" {
		var list []byte
		fs.WalkDir(os.DirFS(in.Path(dir)), ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
				return fs.SkipDir
			case slices.Contains([]string{".go", ".py", ".ipynb", ".csv", ".tsv"}, path.Ext(name)) && !strings.HasSuffix(name, "_test.go"):
				list = fmt.Appendln(list, name, in.file(dir+"/"+name))
			}
			return nil
		})
		in.folders[dir] = folder.Hash(list)
	}
	return in.folders[dir]
}
