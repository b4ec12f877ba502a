package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// holds checks a file's contents, and that no draft is left beside it.
func holds(t *testing.T, file, want string) {
	t.Helper()
	if got, err := os.ReadFile(file); string(got) != want {
		t.Errorf("the file holds %q (error: %v), want %q", got, err, want)
	}
	if drafts, _ := filepath.Glob(filepath.Join(filepath.Dir(file), ".reckon-*")); drafts != nil {
		t.Errorf("left behind: %v", drafts)
	}
}

func TestWriteKeepsModeAndSymlink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes, and symlinks need a privilege")
	}
	file, link := filepath.Join(t.TempDir(), "é 1.md"), filepath.Join(t.TempDir(), "link.md")
	must(t, Write(file, []byte("old")))
	must(t, os.Chmod(file, 0o660))
	must(t, os.Symlink(file, link))
	must(t, Replace(link, []byte("old"), []byte("new")))
	holds(t, file, "new")
	if info, _ := os.Stat(file); info.Mode() != 0o660 {
		t.Errorf("the mode is %v", info.Mode())
	}
	if info, _ := os.Lstat(link); info.Mode()&fs.ModeSymlink == 0 {
		t.Error("the symlink was replaced by a file")
	}
}

func TestReplaceRefusesAChangedFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.md")
	must(t, Write(file, []byte("the author's edit")))
	if err := Replace(file, []byte("old"), []byte("new")); !errors.Is(err, ErrChanged) {
		t.Errorf("got %v, want ErrChanged", err)
	}
	holds(t, file, "the author's edit")
}

func TestReplaceRefusesAReadOnlyFile(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may write to any file")
	}
	file := filepath.Join(t.TempDir(), "a.md")
	must(t, os.WriteFile(file, []byte("old"), 0o444))
	if err := Replace(file, []byte("old"), []byte("new")); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v, want a refusal", err)
	}
	holds(t, file, "old")
}

func TestErrorNamesTheFileNotTheDraft(t *testing.T) {
	file := filepath.Join(t.TempDir(), "missing", "a.md")
	err := Write(file, nil)
	if !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), file) || strings.Contains(err.Error(), ".tmp") {
		t.Errorf("got %v", err)
	}
}
