package reader

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/source"
)

// Limits on the files of one document, in which a file counts each time that a command names it.
const (
	maxFiles     = 10_000
	maxTotalSize = source.MaxSize
)

// An Inclusion is a command that brings in another file.
type Inclusion struct {
	At   manuscript.Range // the command
	Name string           // as written; a leading "/" may stand for the top of the book

	// Extensions are added to Name and tried in order; "" tries it as it stands, which is the default.
	Extensions []string
	// Folders are the absolute paths in which to look, in order. The default
	// is the folder of the file that holds the command, then that of the root.
	Folders []string
	// Optional is for a file that need not be part of the book, such as a package: not finding it is no problem.
	Optional bool
	// Picture is for the source of a picture, whose absence hides no text.
	Picture bool
	// Partial is for a command that prints only some of the file's text, or none. The file is then still worth checking alone.
	Partial bool
}

// Include reads a file in place, in the format that its extension gives.
func (r *State) Include(in Inclusion) {
	if file := r.Load(in); file != nil {
		if err := r.env.Format(file.Name)(r, file); err != nil {
			r.Problem(in.At, "cannot read the included file: %v", err)
		}
	}
}

// Load finds an included file and adds it to the document's files, for the caller to read in place.
// It returns nil if there is nothing to read. A file that is missing, unreadable, outside the book,
// or part of a cycle is reported at the command. A command that its author has silenced is not followed.
func (r *State) Load(in Inclusion) *source.File {
	parent := r.Doc.Files.At(in.At.Start)
	if !in.Optional && isSilenced(parent, in.At) {
		return nil
	}
	if r.inclusions++; r.inclusions > maxFiles || r.Doc.Files.End() > maxTotalSize {
		if !in.Optional && !r.includedEnough {
			r.includedEnough = true
			r.Doc.Problems = append(r.Doc.Problems, manuscript.Problem{Range: in.At, LosesText: true,
				Message: fmt.Sprintf("the text includes more than %d files or %d MB; the rest are not read", maxFiles, maxTotalSize>>20)})
		}
		return nil
	}
	file, err := r.open(in, parent)
	switch {
	case err == nil:
		file.Partial = in.Partial
		if r.Doc.Files.Add(file, in.At.Start); r.env.OnLoad != nil {
			r.env.OnLoad(r, file)
		}
	case !in.Optional && !errors.Is(err, source.ErrEmpty):
		r.Problem(in.At, "cannot include %q: %v", in.Name, err)
		// With no folder, or a name that an unknown macro completes, the fault may be ours.
		located := parent.Path != "" && !strings.Contains(in.Name, `\`)
		r.Doc.Problems[len(r.Doc.Problems)-1].LosesText = located && !in.Picture && !isPictureName(in.Name)
	}
	return file
}

var (
	errMissing = errors.New("there is no such file")
	errOutside = errors.New("it is outside the book's folder")
)

func (r *State) open(in Inclusion, parent *source.File) (*source.File, error) {
	found, err := r.resolve(in, parent)
	if err != nil {
		return nil, err
	}
	for f, depth := parent, 0; f != nil; f, depth = f.Parent, depth+1 {
		if f.Path == found {
			return nil, fmt.Errorf("%s would include itself", f.Name)
		}
		if depth == scan.MaxDepth {
			return nil, fmt.Errorf("includes are nested more than %d deep", scan.MaxDepth)
		}
	}
	return r.env.Open(found)
}

// resolve returns the path of the first candidate that is a file of the book.
func (r *State) resolve(in Inclusion, parent *source.File) (string, error) {
	root := r.Doc.Files[0]
	if root.Path == "" {
		return "", errors.New("the text was not read from a file, so it has no folder to look in")
	}
	name, folders, extensions := filepath.FromSlash(in.Name), in.Folders, in.Extensions
	if strings.HasPrefix(in.Name, "/") || filepath.IsAbs(name) {
		folders = append(r.Ancestors(), "")
	} else if folders == nil {
		folders = []string{filepath.Dir(parent.Path), r.BaseFolder()}
	}
	if extensions == nil {
		extensions = []string{""}
	}
	failure := errMissing
	for _, folder := range folders {
		for _, extension := range extensions {
			candidate := filepath.Join(folder, name+extension)
			if err := Confine(r.env.Book(), candidate); err == nil {
				return candidate, nil
			} else if !errors.Is(err, fs.ErrNotExist) && (folder == "" || Within(r.env.Book(), folder)) {
				failure = err
			}
		}
	}
	return "", failure
}

// Confine returns nil for a regular file inside the book, wherever the links to it lead.
func Confine(book, candidate string) error {
	if info, err := os.Stat(candidate); err != nil || !info.Mode().IsRegular() {
		return fs.ErrNotExist
	}
	if Within(book, candidate) && !hasLink(book, candidate) {
		return nil
	}
	target, err := filepath.EvalSymlinks(candidate)
	if book, bookErr := filepath.EvalSymlinks(book); err != nil || bookErr != nil || !Within(book, target) {
		return errOutside
	}
	return nil
}

// hasLink reports whether the way from a folder down to a path may leave it.
func hasLink(folder, path string) bool {
	for ; len(path) > len(folder); path = filepath.Dir(path) {
		if info, err := os.Lstat(path); err != nil || info.Mode().Type()&^fs.ModeDir != 0 {
			return true
		}
	}
	return false
}

// BaseFolder returns the folder of the book's root file.
func (r *State) BaseFolder() string { return cmp.Or(r.env.Base, filepath.Dir(r.Doc.Files[0].Path)) }

// Ancestors lists the root's folder and all those above it. A name that
// is looked for in one outside the book is found only if it leads back in.
func (r *State) Ancestors() []string {
	folders := []string{r.BaseFolder()}
	for last := folders[0]; filepath.Dir(last) != last; last = filepath.Dir(last) {
		folders = append(folders, filepath.Dir(last))
	}
	return folders
}

var pictureWords = scan.Words(`fig figs figure figures image images img imgs pic pics picture pictures graphics plot plots diagram diagrams
	tikz tikzstyles pgf asy svg prefigure eepic pspdftex pstex pdftex pdf eps png jpg`)

// isPictureName reports whether a file's folder, name or extension calls it a picture.
func isPictureName(name string) bool {
	words := strings.FieldsFunc(strings.ToLower(name), func(c rune) bool { return !unicode.IsLetter(c) })
	return slices.ContainsFunc(words, func(word string) bool { return pictureWords[word] })
}

// Within reports whether a path is a folder or lies under it.
func Within(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}
