package scaffold

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/reckon/reckon/internal/atomicfile"
	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim/syntax"
	"github.com/reckon/reckon/internal/run/cells"
	"github.com/reckon/reckon/internal/run/python"
)

// pythonBook returns the files, and the templates by path, that only a new Python book has.
func pythonBook(string) (files, map[string]string, error) {
	return files{path.Join(exampleDir, book.PythonModule): python.Module}, map[string]string{exampleDir + "/main.py": "python/example.py"}, nil
}

// release returns this reckon's version, if `go install` can fetch it.
func release() string {
	if info, ok := debug.ReadBuildInfo(); ok && semver.IsValid(info.Main.Version) && info.Main.Sum != "" {
		return info.Main.Version
	}
	return "latest"
}

// pythonChapter returns a new chapter's Python files, and notes its program in
// added. A program that exists is the author's, so its claims are drafted apart.
func pythonChapter(b *book.Book, c book.Chapter, data fields, added *Added) (files, error) {
	if programs := book.PythonPrograms(b.Path(c.Dir())); c.Program == "" && programs != nil {
		return nil, fmt.Errorf("%s has %s: choose one with --program", b.Shown(c.Dir()), strings.Join(programs, " and "))
	}
	program := cmp.Or(c.Program, c.Dir()+"/main.py")
	f := files{}
	if module := moduleBeside(program); !book.Exists(b.Path(module)) {
		f[module] = python.Module
	}
	if added.Program = program; book.Exists(b.Path(program)) {
		added.Program, added.PasteIn = path.Join(c.Dir(), book.DraftFile), program
	}
	owner := ownerOf(c, program)
	asset := "python/blank.py"
	if added.Drafted {
		asset = "python/draft.py"
	}
	data.Owner = owner
	if err := f.render(data, map[string]string{added.Program: asset}); err != nil {
		return nil, err
	}
	blocks := append([]string{string(f[added.Program])}, pythonDraft(owner, data.Sections)...)
	if f[added.Program] = []byte(strings.Join(blocks, "\n")); book.IsNotebook(added.Program) {
		var code []cells.Cell
		for _, block := range blocks {
			code = append(code, cells.Cell{Code: strings.TrimSpace(block)})
		}
		f[added.Program] = cells.Format(cells.Kernel{}, code)
	}
	return f, nil
}

// ownerOf returns the expression that has the methods section and notes.
func ownerOf(c book.Chapter, program string) string {
	if path.Dir(program) != c.Dir() { // it may serve other chapters too
		return "reckon.chapter(" + strconv.Quote(c.Name) + ")"
	}
	return "reckon"
}

// pythonDraft returns a block of code for each section, with its claims in comments.
func pythonDraft(owner string, sections []section) (blocks []string) {
	for _, s := range sections {
		var code strings.Builder
		fmt.Fprintf(&code, "s = %s.%s(%s)", owner, syntax.Python.Name(s.Method), syntax.Python.Literal(s.Name))
		if s.Heading != "" && s.Heading != s.Name {
			code.WriteString("  # " + s.Heading)
		}
		for _, c := range s.Claims {
			fmt.Fprintf(&code, "\n# s.%s  # %s", syntax.Python.Claim(c.locator, c.table), c.Where)
		}
		blocks = append(blocks, code.String()+"\n")
	}
	return blocks
}

// moduleBeside returns where a program finds the module when it runs without reckon.
func moduleBeside(program string) string { return path.Join(path.Dir(program), book.PythonModule) }

// upgradePython puts this release's module beside each Python program, and returns the paths.
func upgradePython(root string) (written []string, err error) {
	b, err := book.Open(root)
	if err != nil {
		return nil, err
	}
	mark, _, _ := bytes.Cut(python.Module, []byte("\n"))
	for _, c := range b.All {
		file := b.Path(moduleBeside(c.Program))
		if c.Program == "" || !book.Exists(b.Path(c.Program)) || slices.Contains(written, file) {
			continue
		}
		if old, err := os.ReadFile(file); err == nil && !bytes.Contains(old, mark) {
			return written, fmt.Errorf("%s is not reckon's own, and was left alone: rename it, since it hides the module that records claims", book.Shorten(file))
		}
		if err := atomicfile.Write(file, python.Module); err != nil {
			return written, err
		}
		written = append(written, file)
	}
	return written, nil
}
