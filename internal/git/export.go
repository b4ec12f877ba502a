package git

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// ErrNoCommit is the error for a revision that names no commit.
var ErrNoCommit = errors.New("no such commit")

// Commit returns the id of the commit that a revision names.
func (r Repository) Commit(revision string) (string, error) {
	if strings.ContainsAny(revision, "\r\n") {
		return "", ErrNoCommit
	}
	// On standard input, no revision can be taken for an option.
	out, err := r.run(revision+"^{commit}\n", "cat-file", "--batch-check=%(objectname)")
	if ids := strings.Fields(out); err != nil || len(ids) == 1 {
		return strings.TrimSpace(out), err
	}
	return "", ErrNoCommit
}

// An entry is a file, link or submodule in a commit.
type entry struct{ mode, id, name string }

const (
	linkMode      = "120000"
	submoduleMode = "160000"
)

func (r Repository) tree(commit string) (entries []entry, err error) {
	out, err := r.run("", "ls-tree", "-r", "-z", commit)
	for line := range strings.SplitSeq(out, "\x00") {
		about, name, _ := strings.Cut(line, "\t")
		if fields := strings.Fields(about); len(fields) == 3 {
			entries = append(entries, entry{fields[0], fields[2], name})
		}
	}
	return entries, err
}

// Export makes an empty folder a working copy of a commit, with its history, and returns the names of its files.
// They are as git stores them, through no filter. It leaves out files that are unwanted or of more than limit
// bytes, links that lead out of the folder, and submodules that the working copy lacks.
func (r Repository) Export(commit, folder string, limit int, wanted func(name string) bool) (names []string, err error) {
	root, err := os.OpenRoot(folder) // which no name in the commit can lead out of
	if err != nil {
		return nil, err
	}
	defer root.Close()
	if err := r.lendObjects(root, commit); err != nil {
		return nil, err
	}
	entries, err := r.tree(commit)
	if err != nil {
		return nil, err
	}
	blobs, err := r.Blobs()
	if err != nil {
		return nil, err
	}
	defer blobs.Close()
	links := map[string]string{}
	for _, e := range entries {
		if !fs.ValidPath(e.name) || slices.Contains(strings.Split(strings.ToLower(e.name), "/"), ".git") || !wanted(e.name) {
			continue
		}
		if err := root.MkdirAll(path.Dir(e.name), 0o700); err != nil {
			return nil, err
		}
		if e.mode == submoduleMode {
			if module, name, _ := Locate(filepath.Join(r.Root, e.name)); name == "." && root.Mkdir(e.name, 0o700) == nil {
				inner, _ := module.Export(e.id, filepath.Join(folder, e.name), limit, wanted)
				for _, name := range inner {
					names = append(names, path.Join(e.name, name))
				}
			}
			continue
		}
		data, err := blobs.Read(e.id, limit)
		switch {
		case errors.Is(err, ErrTooLarge):
			continue
		case err != nil:
			return nil, err
		case e.mode == linkMode:
			links[e.name] = string(data)
		default:
			if err := root.WriteFile(e.name, data, 0o600); err != nil {
				return nil, err
			}
			names = append(names, e.name)
		}
	}
	return names, addLinks(root, links)
}

// addLinks comes last, so that no file is written through a link.
func addLinks(root *os.Root, targets map[string]string) error {
	for name, target := range targets {
		if root.Symlink(target, name) != nil {
			delete(targets, name) // the system has no links
		}
	}
	for name := range targets {
		if _, err := root.Stat(name); err != nil {
			if err := root.Remove(name); err != nil {
				return err
			}
		}
	}
	return nil
}

// lendObjects makes a repository that is at a commit of r, and has r's objects but none of its settings.
func (r Repository) lendObjects(root *os.Root, commit string) error {
	out, err := r.run("", "rev-parse", "--show-object-format", "--git-path", "objects")
	if err != nil {
		return err
	}
	format, objects, _ := strings.Cut(strings.TrimSpace(out), "\n")
	if !filepath.IsAbs(objects) {
		objects = filepath.Join(r.Root, objects)
	}
	return errors.Join(
		root.MkdirAll(".git/refs", 0o700),
		root.MkdirAll(".git/objects/info", 0o700),
		root.WriteFile(".git/objects/info/alternates", []byte(filepath.ToSlash(objects)+"\n"), 0o600),
		root.WriteFile(".git/config", fmt.Appendf(nil, "[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = %s\n", format), 0o600),
		root.WriteFile(".git/HEAD", []byte(commit+"\n"), 0o600))
}
