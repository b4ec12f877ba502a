// Package git reads a repository through the user's git command.
//
// A repository may come from a stranger, and its settings can name programs for git to run.
// So only plumbing is used, with hooks, the file monitor and fetching turned off.
package git

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

var (
	ErrNoGit        = errors.New("git is not on PATH")
	ErrNoRepository = errors.New("not in a git repository")
)

// A Repository is a working copy: a clone, a linked worktree or a submodule.
type Repository struct{ Root string }

// Locate returns the repository that a file lies in, and the file's name there. It starts no process.
func Locate(path string) (r Repository, name string, err error) {
	if path, err = filepath.Abs(path); err != nil {
		return r, "", err
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return r, "", err
	}
	for dir := path; ; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			name, err = filepath.Rel(dir, path)
			return Repository{dir}, filepath.ToSlash(name), err
		}
		if dir == filepath.Dir(dir) {
			return r, "", ErrNoRepository
		}
	}
}

// IsShallow reports whether the repository lacks its older commits.
func (r Repository) IsShallow() (bool, error) {
	out, err := r.run("", "rev-parse", "--is-shallow-repository")
	return strings.TrimSpace(out) == "true", err
}

// run gives a command its input, and returns its output.
func (r Repository) run(input string, args ...string) (string, error) {
	cmd := r.command(args...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("git %s: %s", args[0], bytes.TrimSpace(exit.Stderr))
	}
	if errors.Is(err, exec.ErrNotFound) {
		return "", ErrNoGit
	}
	return string(out), err
}

func (r Repository) command(args ...string) *exec.Cmd {
	safe := []string{"--no-pager", "-c", "core.fsmonitor=", "-c", "core.hooksPath=" + os.DevNull}
	cmd := exec.Command("git", append(safe, args...)...)
	cmd.Dir = r.Root
	// A hook that runs reckon passes on GIT_DIR and its like, which may be another repository's.
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(setting string) bool {
		return strings.HasPrefix(setting, "GIT_") && !strings.HasPrefix(setting, "GIT_CONFIG")
	})
	cmd.Env = append(cmd.Env,
		"GIT_CEILING_DIRECTORIES="+filepath.Dir(r.Root),
		"GIT_OPTIONAL_LOCKS=0",
		// A partial clone fetches what it lacks, by a command that its settings choose.
		"GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=")
	return cmd
}
