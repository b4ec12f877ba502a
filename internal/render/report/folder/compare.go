package folder

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
)

// State says how a file differs from what it should be.
type State string

const (
	Stale    State = "stale"
	Missing  State = "missing"
	LeftOver State = "left over"
	Foreign  State = "stale, and not written by reckon"
)

// A Change is a file to write or to remove.
type Change struct {
	File
	State State
}

// Compare returns the files that differ from those wanted. A file that has lost
// its stamp counts as damaged, not as foreign, if recorded says so.
func (d Folder) Compare(wanted []File, recorded func(name string) bool) ([]Change, error) {
	var changes []Change
	for _, f := range wanted {
		found, err := d.Read(f.Name)
		blocked, _ := errors.AsType[*irregular](err)
		var state State
		switch {
		case f.Data == nil:
			if d.Owns(f.Name) && !d.hasStamp(f.Name, f.stamp) {
				state = LeftOver
			}
		case errors.Is(err, fs.ErrNotExist):
			state = Missing
		case blocked != nil:
			state, f.Name = Foreign, blocked.name
		case err != nil:
			return nil, err
		case bytes.Equal(found, f.Data), !f.Local && bytes.Equal(unixLines(found), f.Data):
		case d.hasStamp(f.Name, stampPrefix), recorded(f.Name):
			state = Stale
		default:
			state = Foreign
		}
		if state != "" {
			changes = append(changes, Change{f, state})
		}
	}
	return changes, nil
}

// Subfolders lists the folders in d, but not links to folders.
func (d Folder) Subfolders() []string {
	var names []string
	entries, _ := os.ReadDir(string(d))
	for _, e := range entries {
		if e.IsDir() {
			names = append(names, e.Name())
		}
	}
	return names
}

// LeftOvers returns the generated files directly in the given subfolders that are not wanted.
func (d Folder) LeftOvers(subfolders []string, wanted []File) []Change {
	keep := make(map[string]bool, len(wanted))
	for _, f := range wanted {
		keep[f.Name] = true
	}
	var changes []Change
	for _, dir := range subfolders {
		entries, _ := os.ReadDir(d.Path(dir))
		for _, e := range entries {
			if name := dir + "/" + e.Name(); !keep[name] && slices.Contains(extensions, path.Ext(name)) && d.Owns(name) {
				changes = append(changes, Change{File{Name: name}, LeftOver})
			}
		}
	}
	return changes
}
