package book

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Select narrows Chapters to those given by name, path or number; none means
// all. A manuscript, unless empty, replaces that of each selected chapter.
func (b *Book) Select(chapters []string, manuscript string) error {
	if len(b.All) == 0 {
		return fmt.Errorf("no chapters in %s: add one with `reckon new NAME`", b.Shown(ChaptersDir))
	}
	wanted := map[string]bool{}
	for _, given := range chapters {
		name, err := b.find(given)
		if err != nil {
			return err
		}
		wanted[name] = true
	}
	b.Chapters = slices.DeleteFunc(slices.Clone(b.All), func(c Chapter) bool { return len(wanted) > 0 && !wanted[c.Name] })
	if manuscript == "" {
		return nil
	}
	path, err := Absolute(manuscript)
	if err != nil {
		return err
	}
	name, err := b.Name(path)
	if err != nil || !filepath.IsLocal(name) {
		name = filepath.Base(path)
	}
	b.substitute.name, b.substitute.path = name, path
	for i := range b.Chapters {
		b.Chapters[i].Manuscript, b.Chapters[i].Root = name, ""
	}
	return nil
}

func (b *Book) find(given string) (string, error) {
	var found []string
	folder, _ := os.Stat(given)
	for _, c := range b.All {
		if c.Name == given || c.Dir() == filepath.ToSlash(filepath.Clean(given)) {
			return c.Name, nil
		}
		if c.Numbered(given) {
			found = append(found, c.Name)
		} else if own, err := os.Stat(b.Path(c.Dir())); err == nil && os.SameFile(own, folder) {
			found = append(found, c.Name)
		}
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return "", fmt.Errorf("chapter %s could be %s: give the name", given, strings.Join(found, " or "))
	case folder != nil && !folder.IsDir():
		return "", fmt.Errorf("%s is a file, not a chapter: give a text with --manuscript, or check its arithmetic with `reckon lint`", given)
	}
	return "", fmt.Errorf("no chapter %q; the book has %s", given, strings.Join(b.Names(), ", "))
}

// Substitute returns the name of the manuscript given to [Book.Select], if one was.
func (b *Book) Substitute() string { return b.substitute.name }
