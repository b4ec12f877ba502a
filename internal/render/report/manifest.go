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

	Unassigned []unassignedEntry `json:"unassigned,omitempty"`
}

type entry struct {
	outline.Summary
	Manuscripts hashes `json:"manuscripts"`
	Program     string `json:"program,omitempty"`
	Outputs     hashes `json:"outputs"`
}

type unassignedEntry struct {
	outline.Unassigned
	Manuscripts hashes `json:"manuscripts"`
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

// readManifest returns that of the last report. One that is missing or damaged is empty: all of it can be made again.
func readManifest(dir folder.Folder) (manifest, error) {
	data, _ := dir.Read(manifestName)
	var m manifest
	err := json.Unmarshal(data, &m)
	if m.Version > manifestVersion && dir.Owns(manifestName) {
		return manifest{}, fmt.Errorf("%s has version %d, and this reckon knows only up to %d: upgrade reckon", dir.Path(manifestName), m.Version, manifestVersion)
	}
	if err != nil {
		return manifest{}, nil
	}
	return m, nil
}

// entries returns the sound entries, by chapter.
func (m manifest) entries() map[string]entry {
	entries := map[string]entry{}
	for _, e := range m.Chapters {
		if e.State == outline.Passes || e.State == outline.Fails {
			entries[e.Name] = e
		}
	}
	return entries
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
