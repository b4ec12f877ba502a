package scaffold

import (
	"fmt"
	"os"
	"path"
	"path/filepath"

	"github.com/reckon/reckon/internal/book"
)

const exampleDir = book.ChaptersDir + "/example"

// Init starts a book in dir, which may hold the author's files already. It
// returns a note on each thing that is left for the author to do.
func Init(dir string, language book.Language) (notes []string, err error) {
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
	starter, ours := goBook, []string{"go.mod", "go.sum", copyDir, exampleDir}
	assets, reckon := "", "go tool reckon"
	if language == book.Python {
		starter, ours = pythonBook, []string{exampleDir}
		assets, reckon = "python/", "reckon"
	}
	for _, name := range ours {
		if has(name) {
			return nil, fmt.Errorf("%s exists, and init overwrites nothing; nothing was written\n"+
				"Give the book a folder of its own, such as `reckon init %s`. Its manuscripts may stay where they are",
				filepath.Join(dir, name), filepath.Join(dir, "proofs"))
		}
	}

	const workflow = ".github/workflows/reckon.yml"
	f, templates, err := starter(root)
	if err != nil {
		return nil, err
	}
	templates[book.SettingsFile], templates[exampleDir+"/README.md"] = assets+"reckon.toml", "example.md"
	for _, optional := range []struct{ name, asset, advice string }{
		{"README.md", "readme", ""},
		{".gitignore", "gitignore", "; add /reports/**/*.html to it"},
		{".gitattributes", "gitattributes", "; add `* text=auto eol=lf` to it if anyone works on Windows"},
		{workflow, "workflow", "; have it run `" + reckon + " report --check`"},
	} {
		if has(optional.name) {
			notes = append(notes, "Kept your "+optional.name+optional.advice+".")
		} else {
			templates[optional.name] = assets + optional.asset
		}
	}
	if top := repositoryAbove(root); top != "" && !has(".git") {
		notes = append(notes, fmt.Sprintf("GitHub reads workflows only at the top of a repository: move %s to %s, and point its paths at this folder.", workflow, top))
	}

	if err := f.render(fields{Release: release(), Title: filepath.Base(root)}, templates); err != nil {
		return nil, err
	}
	return notes, f.create(root)
}

// goBook returns the files, and the templates by path, that only a new Go book has.
func goBook(root string) (files, map[string]string, error) {
	f, err := moduleFiles([]byte("module example.com/"+slug(filepath.Base(root))+"\n"), nil)
	if err != nil {
		return nil, nil, err
	}
	for name, data := range source() {
		f[path.Join(copyDir, name)] = data
	}
	return f, map[string]string{exampleDir + "/main.go": "example.go", exampleDir + "/main_test.go": "test.go"}, nil
}

func repositoryAbove(dir string) string {
	for dir != filepath.Dir(dir) {
		if dir = filepath.Dir(dir); book.Exists(filepath.Join(dir, ".git")) {
			return dir
		}
	}
	return ""
}
