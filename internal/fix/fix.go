// Package fix corrects the wrong numbers that the judge found a certain value for.
package fix

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/reckon/reckon/internal/atomicfile"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/result"
)

// Changes is a plan: what would be corrected, and what would not.
type Changes struct {
	Files []*File          // those that would change
	Left  []result.Finding // wrong, and not corrected; Unfixed says why

	read map[string]*File // every file of the texts, by its real path
}

// A File is one file of a manuscript, and its corrections.
type File struct {
	Name  string           // as the diff shows it
	Fixed []result.Finding // in the file's order, one for each edit

	source    *source.File
	proposals proposals
	rewritten []byte
}

// Options says what the author vouches for.
type Options struct {
	Inputs bool // where the text and the code disagree about an input, the code is right
}

// Plan works out the corrections. It writes nothing.
func Plan(chapters []*result.Outcome, o Options) (*Changes, error) {
	c := &Changes{read: map[string]*File{}}
	for _, chapter := range chapters {
		if err := c.propose(chapter, o); err != nil {
			return nil, err
		}
	}
	for _, f := range c.read {
		if err := c.settle(f); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(c.Files, func(a, b *File) int { return cmp.Compare(a.Name, b.Name) })
	result.Sort(c.Left)
	return c, nil
}

// propose hands each file what one chapter says about its numbers.
func (c *Changes) propose(chapter *result.Outcome, o Options) error {
	files, documents := map[*source.File]*File{}, map[*manuscript.Span]*manuscript.Document{}
	for _, text := range chapter.Texts {
		for _, read := range text.Files {
			path := realPath(read)
			if c.read[path] == nil {
				c.read[path] = &File{Name: read.Name, source: read}
			}
			if files[read] = c.read[path]; !bytes.Equal(files[read].source.Data, read.Data) {
				return fmt.Errorf("%s: %w", read.Name, atomicfile.ErrChanged)
			}
		}
		for _, n := range text.Numbers {
			documents[n.Span] = text.Document
			if (n.Status == result.Verified || n.Status == result.Input) && n.Span.Literal(n.From, n.To) {
				at := n.Span.Origin(n.From, n.To)
				read := text.Files.At(at.Start)
				files[read].proposals.confirm(source.Range{Start: at.Start - read.Base, End: at.End - read.Base})
			}
		}
	}
	doubt := disputedInput(chapter)
	for _, finding := range chapter.Findings {
		switch edit := finding.Fix; {
		case finding.Severity != result.Error, finding.Cause != result.WrongNumber && finding.Cause != result.WrongArithmetic:
		case edit == nil:
			c.leave(finding, cmp.Or(finding.Unfixed, "no claim supplies its value"))
		case doubt != "" && !o.Inputs:
			c.leave(finding, doubt)
		case !edit.Span.Literal(edit.From, edit.To):
			c.leave(finding, "it comes from a macro, or markup divides it")
		default:
			read, splice, err := documents[edit.Span].Splice(*edit)
			if err != nil {
				return err
			}
			files[read].proposals.add(finding, splice)
		}
	}
	return nil
}

// disputedInput describes an input on which a chapter's text and code disagree, if there
// is one. The slip may be the code's, and then every result that follows from it is wrong.
func disputedInput(chapter *result.Outcome) string {
	for _, text := range chapter.Texts {
		for _, c := range text.Comparisons {
			if c.Kind == claim.Input && !c.Holds {
				return fmt.Sprintf("an input is %s in the text but %s at %s; if the code is right, add --inputs", c.Stated, c.Computed, c.Source)
			}
		}
	}
	return ""
}

// realPath identifies a file, by whichever link it was reached.
func realPath(f *source.File) string {
	if path, err := filepath.EvalSymlinks(f.Path); err == nil && f.Path != "" {
		return path
	}
	return cmp.Or(f.Path, f.Name)
}

func (c *Changes) leave(finding result.Finding, reason string) {
	finding.Fix, finding.Unfixed = nil, reason
	c.Left = append(c.Left, finding)
}

// settle keeps the fixes of one file that nothing contradicts.
func (c *Changes) settle(f *File) (err error) {
	var splices []source.Splice
	for _, p := range f.proposals.certain(c.leave) {
		f.Fixed, splices = append(f.Fixed, p.finding), append(splices, p.Splice)
	}
	if splices != nil {
		c.Files = append(c.Files, f)
		f.rewritten, err = f.source.Rewrite(splices)
	}
	return err
}

// Count returns how many numbers would be corrected.
func (c *Changes) Count() (n int) {
	for _, f := range c.Files {
		n += len(f.Fixed)
	}
	return n
}

// Write replaces each file atomically. If any cannot be written, or has changed since it
// was read, none is written. It first removes what a Write that was killed left behind.
func (c *Changes) Write() error {
	cleared := map[string]bool{}
	for path := range c.read {
		if dir := filepath.Dir(path); !cleared[dir] {
			cleared[dir] = true
			atomicfile.RemoveDrafts(dir)
		}
	}
	var replacements []atomicfile.Replacement
	for _, f := range c.Files {
		replacements = append(replacements, atomicfile.Replacement{Path: f.source.Path, Old: f.source.Data, New: f.rewritten})
	}
	return atomicfile.ReplaceAll(replacements)
}
