package run

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run/cells"
	"github.com/reckon/reckon/internal/run/launch"
	"github.com/reckon/reckon/internal/run/python"
)

// runForeign runs a script, a notebook or a command once, for the chapters that
// it serves. It may take as long as the most patient of them allows.
func runForeign(ctx context.Context, b *book.Book, served []book.Chapter, figures []string, scratch string) (result.Recording, error) {
	dir, err := os.MkdirTemp(scratch, "")
	if err != nil {
		return result.Recording{}, err
	}
	c := slices.MaxFunc(served, func(a, b book.Chapter) int { return int(a.TimeLimit - b.TimeLimit) })
	command, err := foreignCommand(b, c, dir)
	if unfit, ok := errors.AsType[unfitProgram](err); ok {
		return result.Recording{Faults: []result.Finding{result.FaultAt(c.Program, 0, 0, "cannot run the program: "+string(unfit))}}, nil
	} else if err != nil {
		return result.Recording{}, err
	}
	command.Figures, command.Scratch = figures, dir
	r, err := launch.Chapter(ctx, b, c, command)
	if r.Claims != nil {
		resolve := cells.NewResolver(b, command.Dir, command.File)
		for source := range r.Claims.Sources {
			*source = resolve(*source)
		}
		for i := range r.Claims.Figures {
			completeFigure(b, &r.Claims.Figures[i], figures)
		}
	}
	return r, err
}

// An unfitProgram is a fault of one chapter. Other errors are of the machine, and end the run.
type unfitProgram string

func (u unfitProgram) Error() string { return string(u) }

func foreignCommand(b *book.Book, c book.Chapter, dir string) (launch.Command, error) {
	if c.Command != "" {
		return settingCommand(b, c, dir)
	}
	if _, err := os.Stat(b.Path(c.Program)); err != nil {
		return launch.Command{}, unfitProgram(err.(*fs.PathError).Err.Error())
	}
	if !book.IsNotebook(c.Program) {
		return python.Script(b, c.Program, dir)
	}
	notebook, err := cells.Read(b.Path(c.Program))
	if err != nil {
		return launch.Command{}, unfitProgram(err.Error())
	}
	if language := notebook.Kernel.Language; language != "" && !strings.HasPrefix(strings.ToLower(language), "python") {
		return launch.Command{}, unfitProgram(fmt.Sprintf("its kernel is for %s, not Python; run it with the command setting, and have it write its claims", language))
	}
	return python.Notebook(b, c.Program, notebook, dir)
}

// settingCommand returns a chapter's command setting. No shell reads it.
func settingCommand(b *book.Book, c book.Chapter, dir string) (launch.Command, error) {
	args := c.Command.Args()
	command := launch.Command{Path: args[0], Args: args[1:], Dir: b.Path(c.Dir()), File: c.Dir()}
	if filepath.Base(command.Path) != command.Path && !filepath.IsAbs(command.Path) {
		command.Path = filepath.Join(command.Dir, command.Path)
	}
	if _, err := exec.LookPath(command.Path); err != nil {
		return command, fmt.Errorf("cannot start %q, the command of %s: %w\nInstall it, or correct command in %s; a path such as ./run starts from %s",
			args[0], c.Name, errors.Unwrap(err), book.SettingsFile, b.Shown(c.Dir()))
	}
	for _, arg := range args { // findings stand at its script, if it names one
		if info, err := os.Stat(filepath.Join(command.Dir, arg)); err == nil && info.Mode().IsRegular() {
			command.File, _ = b.Name(filepath.Join(command.Dir, arg))
			break
		}
	}
	var err error
	command.Env, err = python.Provide(dir)
	command.Env = append(command.Env, "RECKON_CHAPTER="+c.Name)
	command.Diagnose = func(f launch.Failure) (result.Finding, error) {
		message, details := f.Summary()
		if f.Exit == nil {
			details = append(details, "it must write its claims, as JSON, to the file that RECKON_CLAIMS_FILE names")
		}
		return result.FaultAt(command.File, 0, 0, c.Name+" "+message, details...), nil
	}
	return command, err
}
