package report

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/reckon/reckon/internal/render/report/folder"
	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/result"
)

const (
	manifestName    = "manifest.json"
	manifestVersion = 1
)

// A manifest records what a report was made from. It holds nothing that differs
// between machines, and lists only the files that are committed.
type manifest struct {
	Version  int               `json:"version"`
	Modules  map[string]string `json:"modules"`
	Outputs  hashes            `json:"outputs"`
	Chapters []entry           `json:"chapters"`
}

type entry struct {
	outline.Summary
	Manuscripts hashes `json:"manuscripts"`
	Outputs     hashes `json:"outputs"`
}

// hashes holds the SHA-256 of files, by name.
type hashes map[string]string

func committed(files []folder.File) hashes {
	h := hashes{}
	for _, f := range files {
		if !f.Local {
			h[f.Name] = folder.Hash(f.Data)
		}
	}
	return h
}

// hashTexts hashes each file once, though every chapter may be a part of the same one.
func hashTexts(chapters []*result.Outcome) hashes {
	h := hashes{}
	for _, c := range chapters {
		for _, t := range c.Texts {
			if h[t.Path] == "" {
				h[t.Path] = folder.Hash(t.Bytes())
			}
		}
	}
	return h
}

// readManifest returns the entries of the last report, by chapter. A manifest
// that is missing or damaged has none: all of it can be made again.
func readManifest(dir folder.Folder) (map[string]entry, error) {
	data, _ := dir.Read(manifestName)
	var m manifest
	err := json.Unmarshal(data, &m)
	if m.Version > manifestVersion && dir.Owns(manifestName) {
		return nil, fmt.Errorf("%s has version %d, and this reckon knows only up to %d: upgrade reckon", dir.Path(manifestName), m.Version, manifestVersion)
	}
	entries := map[string]entry{}
	for _, e := range m.Chapters {
		if err == nil && (e.State == outline.Passes || e.State == outline.Fails) {
			entries[e.Name] = e
		}
	}
	return entries, nil
}

func (m manifest) file() folder.File {
	data, _ := json.MarshalIndent(m, "", "  ") // strings and integers cannot fail
	return folder.NewFile(manifestName, append(data, '\n'), false)
}

// numericalModules returns the versions of gonum's modules that the book builds with.
func numericalModules(root string) map[string]string {
	data, err := os.ReadFile(filepath.Join(root, "go.mod"))
	if parent := filepath.Dir(root); err != nil && parent != root {
		return numericalModules(parent)
	}
	versions := map[string]string{}
	if module, err := modfile.ParseLax("go.mod", data, nil); err == nil {
		for _, r := range module.Require {
			if strings.HasPrefix(r.Mod.Path, "gonum.org/") {
				versions[r.Mod.Path] = r.Mod.Version
			}
		}
	}
	return versions
}
