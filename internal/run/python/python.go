// Package python runs chapters that are Python scripts or Jupyter notebooks,
// and holds the module that they import.
package python

import (
	_ "embed"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/run/launch"
)

// Module is the source of [book.PythonModule], which records claims.
//
//go:embed reckon.py
var Module []byte

//go:embed reckon_host.py
var host []byte

const hostFile = "reckon_host.py"

// Provide writes the module into an empty folder, and returns the variables
// with which any Python that a command starts can import it.
func Provide(dir string) ([]string, error) {
	path := dir
	if theirs := os.Getenv("PYTHONPATH"); theirs != "" {
		path += string(os.PathListSeparator) + theirs
	}
	return []string{"PYTHONPATH=" + path, "PYTHONDONTWRITEBYTECODE=1"}, os.WriteFile(filepath.Join(dir, book.PythonModule), Module, 0o600)
}

// A session is one run of a script or notebook. Its folder holds the module, the host and the host's notes.
type session struct {
	book    *book.Book
	program string // its name in the book
	dir     string
}

func newSession(b *book.Book, program, dir string) (session, error) {
	_, err := Provide(dir)
	return session{b, program, dir}, errors.Join(err, os.WriteFile(filepath.Join(dir, hostFile), host, 0o600))
}

var errNoPython = errors.New("a chapter is a Python script, but there is no `python3` or `python` on the PATH\n" +
	"Install Python 3.9 or later from https://www.python.org/downloads/, or activate the environment that has it")

// Script returns the command that runs a Python script, with dir as its scratch folder.
func Script(b *book.Book, program, dir string) (launch.Command, error) {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		slices.Reverse(names) // a virtual environment has no python3 there
	}
	interpreter := firstOnPath(names...)
	if interpreter == "" {
		return launch.Command{}, errNoPython
	}
	s, err := newSession(b, program, dir)
	return launch.Command{
		Path: interpreter, Args: []string{"-u", filepath.Join(dir, hostFile), b.Path(program)},
		Dir: filepath.Dir(b.Path(program)), File: program, Diagnose: s.diagnose,
		// With no window to open, plt.show() returns at once.
		Env: []string{"MPLBACKEND=Agg", "PYTHONIOENCODING=utf-8", "PYTHONSAFEPATH="},
	}, err
}

func firstOnPath(names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}
