package book

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// chapterNames lists the folders that have a program, a text or settings. One
// that lacks its program is still a chapter, so that it fails. A chapter whose
// program is set needs no folder.
func chapterNames(dir string, s *settings, language Language) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		name, folder := entry.Name(), filepath.Join(dir, entry.Name())
		if info, err := os.Stat(folder); err != nil || !info.IsDir() || Reserved(name) {
			continue
		}
		_, configured := s.Chapters[name]
		if configured || Exists(filepath.Join(folder, defaultText)) || Exists(filepath.Join(folder, defaultNotes)) || holdsPython(folder, language) || holdsProgram(folder) {
			names = append(names, name)
		}
	}
	for name, own := range s.Chapters {
		if (own["program"] != nil || s.Book["program"] != nil && own["command"] == nil) && ValidName(name) && !Reserved(name) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int {
		m, n := Number(a), Number(b)
		if m == "" || n == "" {
			return cmp.Or(cmp.Compare(n, m), cmp.Compare(a, b)) // numbered chapters first
		}
		return cmp.Or(cmp.Compare(len(m), len(n)), cmp.Compare(m, n), cmp.Compare(a, b))
	})
	return names, nil
}

// Reserved reports whether a folder of this name under chapters/ is never a chapter.
func Reserved(name string) bool {
	return name == "internal" || name == "testdata" || strings.HasPrefix(name, "_") || strings.HasPrefix(name, ".")
}

// holdsProgram reports whether the folder, or one inside it, has a Go program.
func holdsProgram(folder string) (found bool) {
	fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			found = true
		case entry.IsDir() && name != "." && Reserved(entry.Name()):
			return fs.SkipDir
		case strings.HasSuffix(name, ".go"):
			source, err := os.ReadFile(filepath.Join(folder, name))
			found = err != nil || bytes.Contains(source, []byte("func main("))
		}
		if found {
			return fs.SkipAll
		}
		return nil
	})
	return found
}

// Number returns the number that a chapter's name starts with: "3" for
// "03-standardization", and nothing for "appendix" or "3d-graphics".
func Number(name string) string {
	rest := strings.TrimLeft(name, "0123456789")
	digits := name[:len(name)-len(rest)]
	if digits == "" || rest != "" && !strings.Contains("-_.", rest[:1]) {
		return ""
	}
	return cmp.Or(strings.TrimLeft(digits, "0"), "0")
}

// Numbered reports whether digits, as a user gives them, are the chapter's number.
func (c Chapter) Numbered(digits string) bool {
	return digits != "" && strings.Trim(digits, "0123456789") == "" && Number(c.Name) == Number(digits)
}

// NameRule says what [ValidName] asks.
const NameRule = "Go takes only ASCII letters, digits, - _ and . in a folder's name, and not v2, v3 and so on"

// ValidName reports whether Go builds a program of this name from a folder of this name.
func ValidName(name string) bool {
	foreign := func(r rune) bool {
		return !('a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || strings.ContainsRune("-_.", r))
	}
	version := len(name) > 1 && name[0] == 'v' && strings.Trim(name[1:], "0123456789") == ""
	return name != "" && name[0] != '-' && !strings.HasSuffix(name, ".") && !version && !strings.ContainsFunc(name, foreign)
}
