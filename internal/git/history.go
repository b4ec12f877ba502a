package git

import (
	"cmp"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// A History is the past of all the files with one extension, up to HEAD.
type History struct {
	Repository
	tip     string            // the last commit that changed one
	blobs   map[string]string // at the tip, by name
	parents map[string][]*parent
	gone    func() []Version // those at the tip that the working copy lacks
}

// A parent is one that a commit has, and how the commit differs from it.
type parent struct {
	commit  string
	changed map[string]Version // by the name in the child; zero for a new file
	others  []Version          // deleted or edited, and so the possible source of a new file
}

// A Version is a file as it stood at a commit.
type Version struct{ Commit, Name, Blob string }

// History reads the past of the files whose names end in ext, such as ".ipynb", in any letter case.
func (r Repository) History(ext string) (*History, error) {
	h := &History{Repository: r, blobs: map[string]string{}, parents: map[string][]*parent{}}
	h.gone = sync.OnceValue(h.missingFiles)
	pathspec := ":(icase)*" + ext
	commits, err := r.run("", "rev-list", "--topo-order", "--parents", "--ignore-missing", "HEAD", "--", pathspec)
	if err != nil || commits == "" {
		return h, err
	}
	var pairs strings.Builder
	var parents []*parent
	for line := range strings.Lines(commits) {
		ids := strings.Fields(line)
		h.tip = cmp.Or(h.tip, ids[0])
		for _, id := range ids[1:] {
			p := &parent{commit: id, changed: map[string]Version{}}
			h.parents[ids[0]], parents = append(h.parents[ids[0]], p), append(parents, p)
			pairs.WriteString(ids[0] + " " + id + "\n")
		}
	}
	diffs, err := r.run(pairs.String(), "diff-tree", "--stdin", "--always", "-r", "-z", "--raw", "--no-abbrev", "-M",
		"--no-ext-diff", "--no-textconv", "--ignore-submodules", "--", pathspec)
	if err != nil {
		return nil, err
	}
	readDiffs(diffs, parents)
	entries, err := r.tree(h.tip)
	for _, e := range entries {
		if e.mode != submoduleMode && strings.EqualFold(path.Ext(e.name), ext) {
			h.blobs[e.name] = e.id
		}
	}
	return h, err
}

// readDiffs reads the output of diff-tree: for each parent in turn, a commit's id and then its changes.
func readDiffs(diffs string, parents []*parent) {
	fields, at := strings.Split(diffs, "\x00"), -1
	for i := 0; i+1 < len(fields); i++ {
		if !strings.HasPrefix(fields[i], ":") {
			at++
			continue
		}
		about := strings.Fields(fields[i]) // two modes, two blobs and a status
		p, status := parents[at], about[4][0]
		i++
		old := Version{p.commit, fields[i], about[2]}
		switch status {
		case 'A':
			p.changed[old.Name] = Version{}
		case 'R':
			i++
			p.changed[fields[i]] = old
		case 'D':
			p.others = append(p.others, old)
		default:
			p.changed[old.Name], p.others = old, append(p.others, old)
		}
	}
}

func (h *History) missingFiles() (gone []Version) {
	for _, name := range slices.Sorted(maps.Keys(h.blobs)) {
		if _, err := os.Lstat(filepath.Join(h.Root, name)); err != nil {
			gone = append(gone, Version{h.tip, name, h.blobs[name]})
		}
	}
	return gone
}

// Committed returns the version of a file at HEAD, if it has one. If not, it returns
// those that the file may have been renamed from since, which only their contents can confirm.
func (h *History) Committed(name string) (versions []Version, certain bool) {
	if blob, ok := h.blobs[name]; ok {
		return []Version{{h.tip, name, blob}}, true
	}
	return likeliest(h.gone(), name), false
}

// Before returns the commit that made a version, and the versions that it was made from: more than
// one after a merge. For a new file they are those that it may have been renamed or split from.
func (h *History) Before(v Version) (commit string, earlier []Version) {
	for commit = v.Commit; ; {
		same := slices.IndexFunc(h.parents[commit], func(p *parent) bool {
			_, changed := p.changed[v.Name]
			return !changed
		})
		if same < 0 {
			break
		}
		commit = h.parents[commit][same].commit
	}
	for _, p := range h.parents[commit] {
		if old := p.changed[v.Name]; old.Blob != "" {
			earlier = append(earlier, old)
		} else {
			earlier = append(earlier, likeliest(p.others, v.Name)...)
		}
	}
	return commit, earlier
}

// maxSources keeps a commit that renames a whole book from costing the square of its size.
const maxSources = 8

// likeliest returns the versions whose names are most like a file's.
func likeliest(versions []Version, name string) []Version {
	name = path.Base(name)
	shared := func(v Version) (n int) {
		for other, i := path.Base(v.Name), 0; i+2 <= len(name); i++ {
			if strings.Contains(other, name[i:i+2]) {
				n++
			}
		}
		return n
	}
	versions = slices.Clone(versions)
	slices.SortStableFunc(versions, func(a, b Version) int { return shared(b) - shared(a) })
	return versions[:min(len(versions), maxSources)]
}
