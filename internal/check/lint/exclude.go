package lint

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// An exclusion is the files that the user leaves out.
type exclusion struct {
	patterns []string
	bases    []string // the absolute folders that a pattern may start from: the working one, then those named
}

func newExclusion(patterns, paths []string) (e exclusion, err error) {
	if len(patterns) == 0 {
		return e, nil
	}
	for _, given := range patterns {
		pattern := filepath.ToSlash(given)
		if pattern == "" || !doublestar.ValidatePattern(pattern) {
			return e, fmt.Errorf("--exclude %q is not a pattern; try a name, or one such as 'drafts/**/*.md'", given)
		}
		if !strings.Contains(strings.TrimSuffix(pattern, "/"), "/") {
			pattern = "**/" + pattern
		}
		e.patterns = append(e.patterns, path.Clean(pattern))
	}
	for _, folder := range append([]string{"."}, paths...) {
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			continue
		}
		if folder, err = filepath.Abs(folder); err != nil {
			return e, err
		}
		e.bases = append(e.bases, folder)
	}
	return e, nil
}

// excludes reports whether a pattern matches a file, or a folder that it is in.
func (e exclusion) excludes(name string) bool {
	if len(e.bases) == 0 {
		return false
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(e.bases[0], name)
	}
	for _, pattern := range e.patterns {
		for _, base := range e.bases {
			subject, _ := filepath.Rel(base, name)
			switch {
			case filepath.IsAbs(pattern):
				subject = name
			case strings.HasPrefix(pattern, "../"):
			case !filepath.IsLocal(subject):
				subject = filepath.Base(name) // a folder above the book is not to match by chance
			}
			if subject = filepath.ToSlash(subject); doublestar.MatchUnvalidated(pattern, subject) || doublestar.MatchUnvalidated(pattern+"/**", subject) {
				return true
			}
		}
	}
	return false
}
