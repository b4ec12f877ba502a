package scaffold

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"

	"github.com/reckon/reckon"
	"github.com/reckon/reckon/internal/atomicfile"
	"github.com/reckon/reckon/internal/book"
)

// copyDir is where a book keeps reckon's source, behind a replace directive.
const copyDir = "third_party/reckon"

// testOnly reports whether only reckon's own tests need a module.
func testOnly(module string) bool {
	return strings.HasPrefix(module, "github.com/chromedp/") || slices.Contains([]string{
		"github.com/go-json-experiment/json", "github.com/rogpeppe/go-internal", "golang.org/x/tools", "pgregory.net/rapid",
	}, module)
}

// source returns the copy of reckon that a book gets, which requires no module that only tests need.
var source = sync.OnceValue(func() files {
	f := reckon.Source()
	without := func(name string, unwanted func(fields []string) bool) {
		lines := slices.DeleteFunc(slices.Collect(bytes.Lines(f[name])), func(line []byte) bool {
			fields := strings.Fields(string(line))
			return len(fields) > 1 && testOnly(fields[0]) && unwanted(fields)
		})
		f[name] = bytes.Join(lines, nil)
	}
	without("go.mod", func([]string) bool { return true })
	// Other modules' requirements may still name a version of x/tools, whose go.mod Go then reads.
	without("go.sum", func(fields []string) bool {
		return fields[0] != "golang.org/x/tools" || !strings.HasSuffix(fields[1], "/go.mod")
	})
	return f
})

func ownModule() (*modfile.File, error) { return modfile.Parse("go.mod", source()["go.mod"], nil) }

// moduleFiles returns a book's go.mod and go.sum with all that the copy of
// reckon needs. It lowers no version and drops nothing.
func moduleFiles(mod, sum []byte) (files, error) {
	own, err := ownModule()
	if err != nil {
		return nil, err
	}
	m, err := modfile.Parse("go.mod", mod, nil)
	if err != nil {
		return nil, err
	}
	module := own.Module.Mod.Path
	if m.Go == nil || version.Compare("go"+m.Go.Version, "go"+own.Go.Version) < 0 {
		err = m.AddGoStmt(own.Go.Version)
	}
	require := func(path, wanted string, indirect bool) {
		at := slices.IndexFunc(m.Require, func(r *modfile.Require) bool { return r.Mod.Path == path })
		if at < 0 {
			m.AddNewRequire(path, wanted, indirect)
		} else if semver.Compare(m.Require[at].Mod.Version, wanted) < 0 {
			err = errors.Join(err, m.AddRequire(path, wanted))
		}
	}
	require(module, "v0.0.0", false)
	for _, r := range own.Require {
		require(r.Mod.Path, r.Mod.Version, !strings.HasPrefix(r.Mod.Path, "gonum.org/"))
	}
	m.SetRequireSeparateIndirect(m.Require)
	err = errors.Join(err, m.AddReplace(module, "", "./"+copyDir, ""), m.AddTool(module+"/cmd/reckon"))
	m.Cleanup()

	lines := strings.FieldsFunc(string(sum)+"\n"+string(source()["go.sum"]), func(r rune) bool { return r == '\n' || r == '\r' })
	slices.Sort(lines)
	return files{"go.mod": modfile.Format(m.Syntax), "go.sum": []byte(strings.Join(slices.Compact(lines), "\n") + "\n")}, err
}

// Upgrade replaces a book's copies of reckon, in Go and in Python, with this
// release's. It returns their paths.
func Upgrade(root string) (replaced []string, err error) {
	if dir := filepath.Join(root, filepath.FromSlash(copyDir)); book.Exists(filepath.Join(dir, "source.go")) {
		if err := upgradeGo(root, dir); err != nil {
			return nil, err
		}
		replaced = append(replaced, dir)
	}
	modules, err := upgradePython(root)
	if replaced = append(replaced, modules...); replaced == nil && err == nil {
		err = fmt.Errorf("this book has no copy of reckon in %s and no Python program, so there is nothing to upgrade", copyDir)
	}
	return replaced, err
}

// upgradeGo replaces the copy in dir, and raises the book's requirements to match.
func upgradeGo(root, dir string) error {
	mod, err := os.ReadFile(filepath.Join(root, "go.mod"))
	if err != nil {
		return err
	}
	sum, err := os.ReadFile(filepath.Join(root, "go.sum"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	module, err := moduleFiles(withoutTestModules(root, mod), sum)
	if err != nil {
		return err
	}

	// The old copy goes only once the new one is whole.
	staging := filepath.Join(filepath.Dir(dir), ".reckon-"+rand.Text())
	defer os.RemoveAll(staging)
	fresh, old := filepath.Join(staging, "new"), filepath.Join(staging, "old")
	if err := source().create(fresh); err != nil {
		return err
	}
	for name, data := range module {
		if err := atomicfile.Write(filepath.Join(root, name), data); err != nil {
			return err
		}
	}
	if err := os.Rename(dir, old); err != nil {
		return err
	}
	if err := os.Rename(fresh, dir); err != nil {
		return errors.Join(err, os.Rename(old, dir))
	}
	return nil
}

// withoutTestModules drops from a book's go.mod the test modules that the old
// copy of reckon brought, unless the author's code or modules may need them.
func withoutTestModules(root string, mod []byte) []byte {
	copied, _ := os.ReadFile(filepath.Join(root, copyDir, "go.mod"))
	old, errOld := modfile.Parse("go.mod", copied, nil)
	m, err := modfile.Parse("go.mod", mod, nil)
	if err != nil || errOld != nil || old.Module == nil {
		return mod
	}
	var unused []string
	for _, r := range m.Require {
		brought := slices.ContainsFunc(old.Require, func(o *modfile.Require) bool { return o.Mod == r.Mod })
		if !brought && r.Mod.Path != old.Module.Mod.Path {
			return mod
		}
		if testOnly(r.Mod.Path) {
			unused = append(unused, r.Mod.Path)
		}
	}
	if unused == nil || mayImport(root, unused) {
		return mod
	}
	for _, path := range unused {
		m.DropRequire(path) // it never fails
	}
	m.Cleanup()
	return modfile.Format(m.Syntax)
}

// mayImport reports whether the author's Go files name one of the modules.
func mayImport(root string, modules []string) (found bool) {
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		if name == copyDir {
			return fs.SkipDir
		}
		if err == nil && strings.HasSuffix(name, ".go") {
			var code []byte
			code, err = os.ReadFile(filepath.Join(root, name))
			found = found || slices.ContainsFunc(modules, func(m string) bool { return bytes.Contains(code, []byte(m)) })
		}
		return err
	})
	return found || err != nil
}
