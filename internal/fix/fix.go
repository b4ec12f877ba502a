// Package fix corrects the wrong numbers that the judge found a certain value for.
package fix

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/reckon/reckon/internal/atomicfile"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// Changes is a plan: what would be corrected, and what would not.
type Changes struct {
	Files []*File          // those that would change
	Left  []result.Finding // wrong, and not corrected; Unfixed says why
}

// A File is one manuscript and its corrections.
type File struct {
	Name  string           // as the diff shows it
	Path  string           // absolute
	Fixed []result.Finding // in reading order, one for each edit

	doc       *manuscript.Document
	rewritten []byte
}

// Plan works out the corrections. It writes nothing.
func Plan(chapters []*result.Outcome) (*Changes, error) {
	c := &Changes{}
	var files []*File
	byPath := map[string]*File{}
	said := map[*File]*proposals{}
	for _, chapter := range chapters {
		owners := map[string]*File{} // by the name that findings show
		for _, text := range chapter.Texts {
			path := realPath(text.Document)
			f := byPath[path]
			if f == nil {
				f = &File{Name: text.Path, Path: text.Source(), doc: text.Document}
				byPath[path], said[f] = f, &proposals{}
				files = append(files, f)
			}
			if !bytes.Equal(f.doc.Bytes(), text.Bytes()) {
				return nil, fmt.Errorf("%s: %w", f.Name, atomicfile.ErrChanged)
			}
			owners[text.Path] = f
			said[f].addNumbers(text.Numbers)
		}
		for _, finding := range chapter.Findings {
			switch f := owners[finding.File]; {
			case finding.Severity != result.Error:
			case finding.Fix != nil && f != nil:
				said[f].addFix(finding)
			case finding.Cause == result.WrongNumber || finding.Cause == result.WrongArithmetic:
				c.leave(finding, cmp.Or(finding.Unfixed, "no claim supplies its value"))
			}
		}
	}
	for _, f := range files {
		if err := c.settle(f, said[f]); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(c.Left, func(a, b result.Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	})
	return c, nil
}

// realPath identifies a file, by whichever link it was reached.
func realPath(d *manuscript.Document) string {
	if path, err := filepath.EvalSymlinks(d.Source()); err == nil && d.Source() != "" {
		return path
	}
	return cmp.Or(d.Source(), d.Path)
}

func (c *Changes) leave(finding result.Finding, reason string) {
	finding.Fix, finding.Unfixed = nil, reason
	c.Left = append(c.Left, finding)
}

// settle keeps the fixes of one file that nothing contradicts.
func (c *Changes) settle(f *File, p *proposals) (err error) {
	f.Fixed = p.certain(c.leave)
	if len(f.Fixed) == 0 {
		return nil
	}
	edits := make([]manuscript.Edit, len(f.Fixed))
	for i, finding := range f.Fixed {
		edits[i] = *finding.Fix
	}
	f.rewritten, err = f.doc.Rewrite(edits)
	c.Files = append(c.Files, f)
	return err
}

// Count returns how many numbers would be corrected.
func (c *Changes) Count() (n int) {
	for _, f := range c.Files {
		n += len(f.Fixed)
	}
	return n
}

// Write replaces each file atomically. If any is read-only or has changed since
// it was read, none is written.
func (c *Changes) Write() error {
	var refusals []error
	for _, f := range c.Files {
		if err := f.writable(); err != nil {
			refusals = append(refusals, fmt.Errorf("%s: %w", f.Name, err))
		}
	}
	if len(refusals) > 0 {
		return fmt.Errorf("nothing was written: %w", errors.Join(refusals...))
	}
	for _, f := range c.Files {
		if err := atomicfile.Replace(f.Path, f.doc.Bytes(), f.rewritten); err != nil {
			return err
		}
	}
	return nil
}

func (f *File) writable() error {
	info, err := os.Stat(f.Path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() || info.Mode().Perm()&0o200 == 0 {
		return errors.New("the file is read-only")
	}
	data, err := os.ReadFile(f.Path)
	if err == nil && !bytes.Equal(data, f.doc.Bytes()) {
		return atomicfile.ErrChanged
	}
	return err
}
