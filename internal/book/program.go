package book

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// PythonModule is the file that Python programs import to record their claims.
const PythonModule = "reckon.py"

// A Language is one that `reckon init` and `reckon new` can write.
type Language string

const (
	Go     Language = "go"
	Python Language = "python"
)

// ParseLanguage returns the language of a name in any letter case.
func ParseLanguage(name string) (Language, error) {
	if l := Language(strings.ToLower(name)); l == Go || l == Python {
		return l, nil
	}
	return "", errors.New(`the language must be "go" or "python"; for any other, set command in ` + SettingsFile)
}

// A Command is a program and its arguments. It is one string, so that chapters can be compared.
type Command string

// Args returns the program, then its arguments.
func (c Command) Args() []string { return strings.Split(string(c), "\x00") }

// parseCommand takes a list of strings, or one string of words that no shell would read otherwise.
func parseCommand(value any) (c Command, ok bool) {
	var args []string
	switch value := value.(type) {
	case string:
		if strings.ContainsAny(value, "\"'`\\$|&;<>()*?~") {
			return "", false
		}
		args = strings.Fields(value)
	case []any:
		for _, item := range value {
			arg, ok := item.(string)
			if !ok || strings.Contains(arg, "\x00") {
				return "", false
			}
			args = append(args, arg)
		}
	}
	return Command(strings.Join(args, "\x00")), len(args) > 0 && args[0] != ""
}

// IsGo reports whether the chapter's program is the Go package in its folder.
func (c Chapter) IsGo() bool { return c.Program == "" && c.Command == "" }

// IsNotebook reports whether a file is a Jupyter notebook, by its name.
func IsNotebook(name string) bool { return strings.EqualFold(path.Ext(name), ".ipynb") }

// IsPython reports whether a file is a script or a notebook, by its name.
func IsPython(name string) bool { return IsNotebook(name) || strings.EqualFold(path.Ext(name), ".py") }

// DraftFile, in a chapter's folder, holds claims that are yet to be pasted into its program.
const DraftFile = "draft.py"

// PythonPrograms lists the files in a folder that may be its program: main.py
// and main.ipynb, or else every script and notebook. A folder with Go files has none.
func PythonPrograms(folder string) []string {
	entries, _ := os.ReadDir(folder)
	var all, mains []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case entry.IsDir() || Reserved(name) || name == PythonModule || name == DraftFile:
		case path.Ext(name) == ".go":
			return nil
		case IsPython(name):
			if all = append(all, name); isMain(name) {
				mains = append(mains, name)
			}
		}
	}
	if mains != nil {
		return mains
	}
	return all
}

func isMain(name string) bool { return strings.TrimSuffix(name, path.Ext(name)) == "main" }

// holdsPython reports whether a folder's Python makes it a chapter. In a Go book, only main.py or main.ipynb does.
func holdsPython(folder string, language Language) bool {
	programs := PythonPrograms(folder)
	return language == Python && programs != nil || slices.ContainsFunc(programs, isMain)
}

// fillDefaults gives a chapter the program and the manuscript that its settings leave open.
func (b *Book) fillDefaults(c *Chapter) {
	if c.IsGo() {
		if programs := PythonPrograms(b.Path(c.Dir())); len(programs) == 1 {
			c.Program = path.Join(c.Dir(), programs[0])
		}
	}
	if c.Manuscript == "" {
		if c.Manuscript = path.Join(c.Dir(), defaultText); IsNotebook(c.Program) && !Exists(b.Path(c.Manuscript)) {
			c.Manuscript = c.Program
		}
	}
}

// InModule reports whether a folder is inside a Go module.
func InModule(dir string) bool {
	for below := ""; dir != below; dir, below = filepath.Dir(dir), dir {
		if Exists(filepath.Join(dir, "go.mod")) {
			return true
		}
	}
	return false
}
