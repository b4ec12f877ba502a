// Package scaffold starts books and chapters.
package scaffold

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/reckon/reckon/internal/book"
)

//go:embed assets
var assets embed.FS

// fields is what the templates may use.
type fields struct {
	Module, Go, Copy string // reckon's module path, its Go version, and where a book keeps it
	Title            string
	Manuscript       string
	Sections         []section
}

// files maps paths, from a book's root and with forward slashes, to contents.
type files map[string][]byte

// render adds a file for each pair of a path and its template.
func (f files) render(data fields, templates map[string]string) error {
	own, err := ownModule()
	if err != nil {
		return err
	}
	data.Module, data.Go, data.Copy = own.Module.Mod.Path, own.Go.Version, copyDir
	for name, asset := range templates {
		t, err := template.ParseFS(assets, "assets/"+asset+".tmpl")
		if err != nil {
			return err
		}
		var b bytes.Buffer
		if err := t.Execute(&b, data); err != nil {
			return err
		}
		f[name] = b.Bytes()
	}
	return nil
}

// create writes the files under root. It overwrites nothing, and after a
// failure removes the files that it made.
func (f files) create(root string) (err error) {
	var made []string
	defer func() {
		if err != nil {
			for _, file := range slices.Backward(made) {
				os.Remove(file)
			}
		}
	}()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		file := filepath.Join(root, filepath.FromSlash(name))
		first := len(made)
		for dir := filepath.Dir(file); !book.Exists(dir); dir = filepath.Dir(dir) {
			made = slices.Insert(made, first, dir)
		}
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			return err
		}
		w, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return err
		}
		made = append(made, file)
		_, err = w.Write(f[name])
		if err := errors.Join(err, w.Close()); err != nil {
			return err
		}
	}
	return nil
}

const exampleDir = book.ChaptersDir + "/example"

// Init starts a book in dir, which may hold the author's files already. It
// returns a note on each thing that is left for the author to do.
func Init(dir string) (notes []string, err error) {
	root, err := book.Absolute(dir)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(root); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, not a folder", dir)
	}
	has := func(name string) bool { return book.Exists(filepath.Join(root, name)) }
	if has(book.SettingsFile) {
		return nil, fmt.Errorf("%s exists, so this is a book already; nothing was written\nAdd a chapter with `reckon new NAME`", filepath.Join(dir, book.SettingsFile))
	}
	for _, name := range []string{"go.mod", "go.sum", copyDir, exampleDir} {
		if has(name) {
			return nil, fmt.Errorf("%s exists, and init overwrites nothing; nothing was written\n"+
				"Give the book a folder of its own, such as `reckon init %s`. Its manuscripts may stay where they are",
				filepath.Join(dir, name), filepath.Join(dir, "proofs"))
		}
	}

	const workflow = ".github/workflows/reckon.yml"
	templates := map[string]string{
		book.SettingsFile:            "reckon.toml",
		exampleDir + "/README.md":    "example.md",
		exampleDir + "/main.go":      "example.go",
		exampleDir + "/main_test.go": "test.go",
	}
	for _, optional := range []struct{ name, asset, advice string }{
		{"README.md", "readme", ""},
		{".gitignore", "gitignore", "; add /reports/**/*.html to it"},
		{".gitattributes", "gitattributes", "; add `* text=auto eol=lf` to it if anyone works on Windows"},
		{workflow, "workflow", "; have it run `go tool reckon report --check`"},
	} {
		if has(optional.name) {
			notes = append(notes, "Kept your "+optional.name+optional.advice+".")
		} else {
			templates[optional.name] = optional.asset
		}
	}
	if top := repositoryAbove(root); top != "" && !has(".git") {
		notes = append(notes, fmt.Sprintf("GitHub reads workflows only at the top of a repository: move %s to %s, and point its paths at this folder.", workflow, top))
	}

	module := "example.com/" + slug(filepath.Base(root))
	f, err := moduleFiles([]byte("module "+module+"\n"), nil)
	if err != nil {
		return nil, err
	}
	for name, data := range source() {
		f[path.Join(copyDir, name)] = data
	}
	if err := f.render(fields{Title: filepath.Base(root)}, templates); err != nil {
		return nil, err
	}
	return notes, f.create(root)
}

func repositoryAbove(dir string) string {
	for dir != filepath.Dir(dir) {
		if dir = filepath.Dir(dir); book.Exists(filepath.Join(dir, ".git")) {
			return dir
		}
	}
	return ""
}

// slug turns a title into a name that Go takes for a module or a folder.
func slug(title string) string {
	if words := asciiWords(title); len(words) > 0 && book.ValidName(strings.Join(words, "-")) {
		return strings.Join(words, "-")
	}
	return "book"
}
