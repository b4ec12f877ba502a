package main

import (
	"debug/buildinfo"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestInstallByModulePath(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil || testing.Short() {
		t.Skip("it needs git, and builds reckon afresh")
	}
	t.Parallel()
	work := t.TempDir()
	repository, bin := filepath.Join(work, "repository"), filepath.Join(work, "bin")
	run := func(name string, args ...string) string {
		t.Helper()
		cmd := exec.Command(name, args...)
		cmd.Dir = work
		cmd.Env = append(cmd.Environ(), "GOBIN="+bin, "GOPRIVATE="+module, "GIT_ALLOW_PROTOCOL=file",
			"GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_COUNT=1",
			"GIT_CONFIG_KEY_0=url."+filepath.ToSlash(repository)+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+module)
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", cmd, err, output)
		}
		return strings.TrimSpace(string(output))
	}
	git := []string{"--git-dir", repository, "--work-tree", checkout, "-c", "user.name=test", "-c", "user.email=test@example.com"}
	run("git", "init", "--bare", repository)
	run("git", append(git, "add", "--all")...)
	run("git", append(git, "commit", "--message", "A copy of the working tree")...)

	run("go", "install", "-ldflags=-s -w", module+"/cmd/reckon@latest")
	installed, err := exec.LookPath(filepath.Join(bin, "reckon"))
	if err != nil {
		t.Fatal(err)
	}
	info, err := buildinfo.ReadFile(installed)
	if err != nil {
		t.Fatal(err)
	}
	forget(run("go", "env", "GOMODCACHE"), info.Main.Version)

	if got := run(installed, "--version"); !strings.Contains(got, info.Main.Version) {
		t.Errorf("--version printed %q, want %s", got, info.Main.Version)
	}
	run(installed, "init", "book")
	run("go", "list", "-C", "book", "-deps", "-f", "{{.Name}}", "./...", "tool") // fails if the copy, go.mod or go.sum lacks anything
}

// forget removes a made-up version of the module from Go's cache, whose folders are read-only.
func forget(cache, version string) {
	unpacked := filepath.Join(cache, module+"@"+version)
	filepath.WalkDir(unpacked, func(path string, _ fs.DirEntry, _ error) error { return os.Chmod(path, 0o700) })
	downloads, _ := filepath.Glob(filepath.Join(cache, "cache", "download", module, "@v", version+".*"))
	for _, path := range append(downloads, unpacked) {
		os.RemoveAll(path)
	}
}
