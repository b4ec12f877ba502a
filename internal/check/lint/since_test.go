package lint

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/git/gittest"
	"github.com/reckon/reckon/internal/result"
)

// files maps names to texts. An empty text deletes the file.
type files map[string]string

func (f files) write(t *testing.T, r gittest.Repository) {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if path := r.Write(name, f[name]); f[name] == "" {
			if err := os.Remove(path); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// errorsAt lists the file and line of each finding that fails the run.
func errorsAt(outcomes []*result.Outcome) string {
	var places []string
	for _, o := range outcomes {
		for _, f := range o.Findings {
			if f.Severity == result.Error {
				places = append(places, fmt.Sprintf("%s:%d", f.File, f.Line))
			}
		}
	}
	return strings.Join(places, " ")
}

func notebookWith(output, prose string, blankCells int) string {
	return `{"nbformat": 4, "metadata": {}, "cells": [` + strings.Repeat(`{"cell_type": "markdown", "source": "Words."},`, blankCells) +
		`{"cell_type": "code", "execution_count": 1, "source": "model.score()", "outputs": [{"output_type": "stream", "name": "stdout", "text": "` + output + `"}]},
{"cell_type": "markdown", "source": "The model scores ` + prose + `."}]}`
}

func TestSince(t *testing.T) {
	const (
		wrong = "Six rows of seven make $6 \\times 7 = 43$ in all.\n"
		other = "The square is $12 \\times 12 = 145$, as we saw.\n"
		main  = "\\documentclass{book}\n\\input{macros.def}\n\\begin{document}\n\\input{one}\n\\end{document}\n"
	)
	book := files{"main.tex": main, "macros.def": `\newcommand{\rate}{3}`, "one.tex": "So $\\rate\\times2=6$.\n\n" + wrong}
	for _, c := range []struct {
		name    string
		commits []files
		edit    files
		path    string
		want    string
		old     int
	}{
		{"nothing changes", []files{{"a.md": wrong}}, nil, ".", "", 1},
		{"lines move", []files{{"a.md": wrong + "\n" + other}}, files{"a.md": "# Title\n\n" + other + "\nWords.\n\n" + wrong}, ".", "", 2},
		{"rewrapped, with CRLF", []files{{"a.md": wrong}}, files{"a.md": "Six rows\r\nof seven make $6 \\times\r\n7 =\r\n43$ in all.\r\n"}, ".", "", 1},
		{"reworded", []files{{"a.md": wrong}}, files{"a.md": "We count $6 \\times 7 = 43$ seats.\n"}, ".", "", 1},
		{"renamed and reworded", []files{{"a.md": wrong}}, files{"a.md": "", "text/b.md": "We count $6 \\times 7 = 43$.\n"}, "text/b.md", "", 1},
		{"a folder is renamed", []files{{"old/a.md": wrong}}, files{"old/a.md": "", "new/a.md": wrong}, "new", "", 1},
		{"moved to another file", []files{{"a.md": wrong + "\n" + other, "b.md": "Words.\n"}}, files{"a.md": other, "b.md": "Words.\n\n" + wrong}, ".", "", 2},
		{"a root is renamed", []files{book}, files{"main.tex": "", "book.tex": main}, "book.tex", "", 1},
		{"a new misprint", []files{{"a.md": wrong}}, files{"a.md": wrong + "\n" + other}, ".", "a.md:3", 1},
		{"a misprint changes", []files{{"a.md": wrong}}, files{"a.md": strings.Replace(wrong, "43", "44", 1)}, ".", "a.md:1", 0},
		{"another sum, wrong in the same way", []files{{"a.md": wrong}}, files{"a.md": strings.Replace(wrong, `6 \times 7`, `21 \times 2`, 1)}, ".", "a.md:1", 0},
		{"a copy above", []files{{"a.md": other + "\n" + wrong}}, files{"a.md": wrong + "\n" + other + "\n" + wrong}, ".", "a.md:1", 2},
		{"a copy in another file", []files{{"b.md": wrong}}, files{"a.md": wrong}, ".", "a.md:1", 1},
		{"a copy of one in a file that is not named", []files{{"b.md": wrong}}, files{"a.md": wrong}, "a.md", "a.md:1", 0},
		{"mended, and made elsewhere", []files{{"a.md": wrong, "b.md": "Words.\n"}}, files{"a.md": "Words.\n", "b.md": "We count $6 \\times 7 = 43$.\n"}, ".", "b.md:1", 0},
		{"a macro changes", []files{book}, files{"macros.def": `\newcommand{\rate}{4}`}, "one.tex", "one.tex:1", 1},
		{"an included file is deleted", []files{book}, files{"macros.def": ""}, ".", "main.tex:2", 1},
		{"a definition changes", []files{{"a.md": "Let $f(x)=x^2+1$.\n\nThen $f(3)=10$.\n"}}, files{"a.md": "Let $f(x)=x^2+2$.\n\nThen $f(3)=10$.\n"}, ".", "a.md:3", 0},
		{"a definition moves", []files{{"a.md": "Let $f(x)=x^2+2$.\n\nThen $f(3)=10$.\n"}}, files{"a.md": "Words.\n\nLet $f(x)=x^2+2$.\n\nThen $f(3)=10$.\n"}, ".", "", 1},
		{"an output changes", []files{{"a.ipynb": notebookWith("0.8512", "0.85", 0)}}, files{"a.ipynb": notebookWith("0.3312", "0.85", 0)}, ".", "a.ipynb:2", 0},
		{"an output had changed", []files{{"a.ipynb": notebookWith("0.8512", "0.85", 0)}, {"a.ipynb": notebookWith("0.3312", "0.85", 0)}},
			files{"a.ipynb": notebookWith("0.3312", "0.85", 2)}, ".", "", 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := gittest.New(t)
			for _, commit := range c.commits {
				commit.write(t, r)
				r.Commit("log", "")
			}
			c.edit.write(t, r)
			t.Chdir(r.Dir)
			outcomes, err := Paths([]string{c.path}, Options{Since: "HEAD"})
			if got, old := errorsAt(outcomes), result.Sum(outcomes...).OldErrors; err != nil || got != c.want || old != c.old {
				t.Errorf("got new findings at %q and %d old, %v; want %q and %d", got, old, err, c.want, c.old)
			}
		})
	}
}

func TestSinceNeverPassesWithoutItsRevision(t *testing.T) {
	r := gittest.New(t)
	r.Commit("a.md", "$1+1=3$")
	r.Commit("a.md", "$1+1=4$")
	r.Git("config", "uploadpack.allowFilter", "true")
	loose := filepath.Join(t.TempDir(), "a.md")
	if err := os.WriteFile(loose, []byte("$1+1=2$"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][3]string{
		{r.Dir, "nowhere", "no such commit"},
		{r.Dir, "--all", "no such commit"},
		{r.Dir, "HEAD~1..HEAD", "no such commit"},
		{r.Dir, "HEAD:a.md", "no such commit"},
		{r.Clone("--depth=1").Dir, "HEAD", "git fetch --unshallow"},
		{r.Clone("--filter=blob:none").Dir, "HEAD~1", "without --filter"},
		{loose, "HEAD", "not in a git repository"},
		{"-", "HEAD", "standard input has no history"},
	} {
		if outcomes, err := Paths([]string{c[0]}, Options{Since: c[1]}); outcomes != nil || err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%v: got %v", c, err)
		}
	}
}

func TestSinceReadsSubmodulesAndLinks(t *testing.T) {
	module, r := gittest.New(t), gittest.New(t)
	module.Commit("a.md", "$6\\times7=43$")
	r.Git("-c", "protocol.file.allow=always", "submodule", "add", "-q", module.Dir, "part")
	// Followed from the copy, this link would show today's text as the old one.
	if err := os.Symlink(r.Write("text.dat", "$2\\times7=14$"), filepath.Join(r.Dir, "link.md")); err != nil {
		t.Skip(err)
	}
	r.Commit("log", "")
	r.Write("text.dat", "$2\\times7=15$")
	t.Chdir(r.Dir)
	outcomes, err := Paths([]string{"link.md", "."}, Options{Since: "HEAD"})
	if got := errorsAt(outcomes); err != nil || got != "link.md:1" || result.Sum(outcomes...).OldErrors != 1 {
		t.Errorf("got %q, %v", got, err)
	}
}
