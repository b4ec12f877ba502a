// Package gittest makes repositories for tests.
package gittest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A Repository is a working copy in a test's own folder.
type Repository struct {
	t   testing.TB
	Dir string
}

// New returns an empty repository on the branch main. It skips the test if there is no git.
func New(t testing.TB) Repository {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not on PATH")
	}
	r := Repository{t, t.TempDir()}
	r.Git("init", "-q", "-b", "main")
	return r
}

// Git runs a command that must succeed, with none of the user's settings, and returns its output.
func (r Repository) Git(args ...string) string {
	r.t.Helper()
	cmd := exec.Command("git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
	cmd.Dir = r.Dir
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_CONFIG_NOSYSTEM=1"}
	out, err := cmd.CombinedOutput()
	if err != nil {
		r.t.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// Write saves a file, and returns its path.
func (r Repository) Write(name, text string) string {
	r.t.Helper()
	path := filepath.Join(r.Dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		r.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		r.t.Fatal(err)
	}
	return path
}

// Commit saves a file, commits the whole working copy, and returns the commit's id.
func (r Repository) Commit(name, text string) string {
	r.t.Helper()
	r.Write(name, text)
	r.Git("add", "-A")
	r.Git("commit", "-q", "--allow-empty", "-m", name)
	return r.Git("rev-parse", "HEAD")
}

// Clone returns a clone that is made with the given flags.
func (r Repository) Clone(flags ...string) Repository {
	r.t.Helper()
	clone := Repository{r.t, r.t.TempDir()}
	r.Git(append(append([]string{"clone", "-q"}, flags...), "file://"+filepath.ToSlash(r.Dir), clone.Dir)...)
	return clone
}
