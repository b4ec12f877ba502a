package git_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/git"
	"github.com/reckon/reckon/internal/git/gittest"
)

// past returns the texts of a file's versions, newest first, by first parents.
func past(path string) (texts []string, err error) {
	r, name, err := git.Locate(path)
	if err != nil {
		return nil, err
	}
	h, err := r.History(".txt")
	if err != nil {
		return nil, err
	}
	blobs, err := r.Blobs()
	if err != nil {
		return nil, err
	}
	defer blobs.Close()
	for versions, _ := h.Committed(name); len(versions) > 0; _, versions = h.Before(versions[0]) {
		data, err := blobs.Read(versions[0].Blob, 100)
		if err != nil {
			return texts, err
		}
		texts = append(texts, string(data))
	}
	return texts, nil
}

func TestHistoryFollowsOddNames(t *testing.T) {
	r := gittest.New(t)
	r.Commit("-a b.txt", "one")
	r.Commit("other.txt", "other")
	r.Commit("-a b.txt", "two")
	r.Git("mv", "--", "-a b.txt", "é[1].TXT")
	r.Commit("unrelated.md", "x")
	r.Commit("é[1].TXT", "three")
	t.Setenv("GIT_DIR", t.TempDir()) // as a hook of another repository would
	got, err := past(filepath.Join(r.Dir, "é[1].TXT"))
	if want := []string{"three", "two", "two", "one"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestLargeBlobIsRefused(t *testing.T) {
	r := gittest.New(t)
	r.Commit("a.txt", strings.Repeat("x", 1<<20))
	if _, err := past(filepath.Join(r.Dir, "a.txt")); !errors.Is(err, git.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestSettingsRunNothing(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the program that must not run is a shell script")
	}
	origin := gittest.New(t)
	origin.Git("config", "uploadpack.allowFilter", "true")
	origin.Commit(".gitattributes", "*.txt diff=x filter=x\n")
	origin.Commit("a.txt", "one")
	origin.Commit("a.txt", "two")
	for name, flags := range map[string][]string{"whole": nil, "partial": {"--filter=blob:none"}} {
		r := origin.Clone(flags...)
		marker := filepath.Join(r.Dir, "ran")
		program := r.Write("program", "#!/bin/sh\n: > '"+marker+"'\n")
		if err := os.Chmod(program, 0o777); err != nil {
			t.Fatal(err)
		}
		for _, key := range strings.Fields(`core.fsmonitor core.pager diff.external diff.x.textconv diff.x.command
			filter.x.smudge filter.x.clean gpg.program remote.origin.uploadpack`) {
			r.Git("config", key, program)
		}
		r.Git("config", "protocol.file.allow", "always")
		got, err := past(filepath.Join(r.Dir, "a.txt"))
		if name == "whole" && !slices.Equal(got, []string{"two", "one"}) || name == "partial" && err == nil {
			t.Errorf("%s clone: got %q, %v", name, got, err)
		}
		if _, err := os.Stat(marker); err == nil {
			t.Errorf("%s clone: git ran the repository's program", name)
		}
	}
}
