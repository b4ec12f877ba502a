package run

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/sync/errgroup"

	"github.com/reckon/reckon/internal/run/fingerprint"
)

// A plan is what the go command would build some chapters from.
type plan struct {
	settings goSettings
	packages map[string]goPackage // by import path
	chapters map[string]goPackage // by name

	moduleDirs []string         // of the main modules, and of those that a folder replaces
	downloads  []module.Version // the other required modules
}

func (t toolchain) plan(ctx context.Context, packages []string) (*plan, error) {
	p := &plan{packages: map[string]goPackage{}, chapters: map[string]goPackage{}}
	var group errgroup.Group
	group.Go(func() (err error) {
		p.settings, err = t.settings(ctx)
		return err
	})
	listed, err := t.list(ctx, packages)
	if settingsErr := group.Wait(); err == nil {
		err = settingsErr
	}
	if err != nil {
		return nil, err
	}
	for _, pkg := range listed {
		if p.packages[pkg.ImportPath] = pkg; !pkg.DepOnly {
			p.chapters[path.Base(pkg.ImportPath)] = pkg
		}
	}
	p.readModules()
	return p, nil
}

// readModules reads go.work and the main go.mod files, which go list has found sound.
func (p *plan) readModules() {
	replaced := map[string]bool{}
	replace := func(from string, replacements []*modfile.Replace) {
		for _, r := range replacements {
			if replaced[r.Old.Path] = true; r.New.Version == "" {
				p.moduleDirs = append(p.moduleDirs, resolve(from, r.New.Path))
			}
		}
	}
	mains := []string{filepath.Dir(p.settings.GOMOD)}
	data, _ := os.ReadFile(p.settings.GOWORK)
	if work, err := modfile.ParseWork(p.settings.GOWORK, data, nil); err == nil {
		dir := filepath.Dir(p.settings.GOWORK)
		replace(dir, work.Replace)
		for _, use := range work.Use {
			mains = append(mains, resolve(dir, use.Path))
		}
	}
	for _, dir := range mains {
		p.moduleDirs = append(p.moduleDirs, dir)
		data, _ := os.ReadFile(filepath.Join(dir, "go.mod"))
		if mod, err := modfile.Parse("go.mod", data, nil); err == nil {
			replace(dir, mod.Replace)
			for _, r := range mod.Require {
				p.downloads = append(p.downloads, r.Mod)
			}
		}
	}
	p.downloads = slices.DeleteFunc(p.downloads, func(m module.Version) bool { return replaced[m.Path] })
}

func resolve(dir, name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(dir, name)
}

// missingModules is an error if a package is missing because its module did not reach the module cache.
func (p *plan) missingModules() error {
	var missing []string
	var cause string
	for _, m := range p.downloads {
		escaped, _ := module.EscapePath(m.Path)
		version, _ := module.EscapeVersion(m.Version)
		if _, err := os.Stat(filepath.Join(p.settings.GOMODCACHE, escaped+"@"+version)); err == nil {
			continue
		}
		for _, pkg := range p.packages {
			if pkg.Error != nil && pkg.Dir == "" && strings.HasPrefix(pkg.ImportPath+"/", m.Path+"/") {
				if missing = append(missing, m.String()); cause == "" {
					cause = pkg.Error.Err
				}
				break
			}
		}
	}
	if missing == nil {
		return nil
	}
	return fmt.Errorf("cannot download the Go modules that the chapters need, so nothing was checked\n"+
		"Missing: %s\nGo says: %s\nCheck the network and `go env GOPROXY`, then run `go mod download` once. `reckon lint` needs no modules",
		strings.Join(missing, ", "), cause)
}

// needs returns the import paths of a chapter's package and of all that it imports.
func (p *plan) needs(chapter string) []string {
	return append([]string{p.chapters[chapter].ImportPath}, p.chapters[chapter].Deps...)
}

// inputs lists what a chapter's program is made from. It returns nil if the
// build may read something that it cannot name.
func (p *plan) inputs(chapter string) []fingerprint.Input {
	release := releaseFile()
	if release == "" || !plainFlags(p.settings.GOFLAGS) || p.chapters[chapter].Dir == "" {
		return nil
	}
	var inputs []fingerprint.Input
	files := func(dir string, names ...string) {
		for _, name := range names {
			inputs = append(inputs, fingerprint.File(filepath.Join(dir, name)))
		}
	}
	files("", release, p.settings.GOENV)
	files(filepath.Dir(release), "go.env")
	files(p.settings.GOROOT, "VERSION", "go.env")
	if dir, work := filepath.Split(p.settings.GOWORK); dir != "" {
		files(dir, work, work+".sum", "vendor/modules.txt")
	}
	for _, dir := range p.moduleDirs {
		files(dir, "go.mod", "go.sum", "vendor/modules.txt")
	}
	for _, name := range p.needs(chapter) {
		pkg := p.packages[name]
		switch {
		case pkg.Standard:
		case pkg.Error != nil || len(pkg.CgoFiles)+len(pkg.SwigFiles)+len(pkg.SwigCXXFiles) > 0:
			return nil
		case strings.HasPrefix(pkg.Dir, p.settings.GOMODCACHE+string(filepath.Separator)): // go.sum has its hash
		case len(pkg.SFiles) > 0: // assembly may include any file
			return nil
		default:
			inputs = append(inputs, fingerprint.Package(pkg.Dir))
			for _, pattern := range pkg.EmbedPatterns {
				inputs = append(inputs, fingerprint.Embedded(pkg.Dir, pattern))
			}
			// A new go.mod above a package moves it to another module, and a new go.work changes the versions.
			for dir, below := pkg.Dir, ""; dir != below; dir, below = filepath.Dir(dir), dir {
				if files(dir, "go.mod"); !pkg.DepOnly {
					files(dir, "go.work")
				}
			}
		}
	}
	return fingerprint.Sorted(inputs)
}

// releaseFile returns the VERSION file of the go command on the PATH. There is
// none for a development build, or for a script that picks a toolchain.
func releaseFile() string {
	command, err := exec.LookPath("go")
	if err == nil {
		command, err = filepath.EvalSymlinks(command)
	}
	file := filepath.Join(command, "..", "..", "VERSION")
	if release, _ := os.ReadFile(file); err != nil || !strings.HasPrefix(string(release), "go1") {
		return ""
	}
	return file
}

// plainFlags reports whether GOFLAGS holds only flags that bring no other file or tool into a build.
func plainFlags(flags string) bool {
	plain := strings.Fields("buildmode buildvcs count json ldflags mod modcacherw n o p race tags timeout trimpath v vet x")
	for flag := range strings.FieldsSeq(flags) {
		if name, _, _ := strings.Cut(strings.TrimLeft(flag, "-"), "="); !slices.Contains(plain, name) {
			return false
		}
	}
	return true
}

// environment returns the variables that may change what the go command builds, and which go it is.
func environment() []string {
	kept := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(strings.ToUpper(variable), "=")
		return !strings.HasPrefix(name, "GO") && !strings.HasPrefix(name, "CGO_") &&
			!slices.Contains([]string{"CC", "PATH", "HOME", "XDG_CONFIG_HOME", "USERPROFILE", "APPDATA"}, name)
	})
	slices.Sort(kept)
	return append(kept, releaseFile())
}
