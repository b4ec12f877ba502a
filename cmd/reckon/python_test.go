package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// notebook FILE CELLS [KERNEL] writes a notebook, as Jupyter saves one. In CELLS,
// each cell starts with a line "%% code [TAG]" or "%% markdown".
func writeNotebook(ts *testscript.TestScript, _ bool, args []string) {
	type object = map[string]any
	var cells []object
	for _, text := range strings.Split("\n"+ts.ReadFile(args[1]), "\n%% ")[1:] {
		head, source, _ := strings.Cut(text, "\n")
		words := strings.Fields(head)
		cell := object{"cell_type": words[0], "metadata": object{"tags": words[1:]}, "source": slices.AppendSeq([]string{}, strings.Lines(strings.TrimSuffix(source, "\n")))}
		if words[0] == "code" {
			cell["outputs"], cell["execution_count"] = []any{}, nil
		}
		cells = append(cells, cell)
	}
	kernel := object{"name": append(args, "python3")[2], "language": "python", "display_name": "Python"}
	data, err := json.MarshalIndent(object{"cells": cells, "metadata": object{"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 4}, "", " ")
	ts.Check(err)
	ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(args[0])), 0o777))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), data, 0o666))
}

// nogo takes Go off the PATH, unless it shares a folder with the system's programs.
func hideGo(ts *testscript.TestScript, _ bool, _ []string) {
	dirs := slices.DeleteFunc(filepath.SplitList(ts.Getenv("PATH")), func(dir string) bool {
		_, noGo := exec.LookPath(filepath.Join(dir, "go"))
		_, noShell := exec.LookPath(filepath.Join(dir, "sh"))
		return noGo == nil && noShell != nil
	})
	ts.Setenv("PATH", strings.Join(dirs, string(os.PathListSeparator)))
}

// only PROGRAM leaves on the PATH just the first folder that has it.
func onlyProgram(ts *testscript.TestScript, _ bool, args []string) {
	for _, dir := range filepath.SplitList(ts.Getenv("PATH")) {
		if _, err := exec.LookPath(filepath.Join(dir, args[0])); err == nil {
			ts.Setenv("PATH", dir)
			return
		}
	}
	ts.Fatalf("there is no %s on the PATH", args[0])
}

var hasJupyter = sync.OnceValue(func() bool {
	return exec.Command("jupyter", "execute", filepath.Join(checkout, "cmd/reckon/testdata/imports.ipynb")).Run() == nil
})

// condition adds [jupyter] to those of the scripts.
func condition(name string) (bool, error) {
	if name != "jupyter" {
		return false, fmt.Errorf("unknown condition %q", name)
	}
	return hasJupyter(), nil
}

// TestNotebookTutorial follows docs/notebooks-tutorial.md, adding each cell that it shows to the notebook.
func TestNotebookTutorial(t *testing.T) {
	t.Parallel()
	if !hasJupyter() {
		t.Skip("it needs Jupyter, with numpy, pandas and matplotlib")
	}
	page, err := os.ReadFile(filepath.Join(checkout, "docs", "notebooks-tutorial.md"))
	if err != nil {
		t.Fatal(err)
	}
	script, files, cells := "nogo\n", "", ""
	for i, block := range regexp.MustCompile("(?s)```(console|markdown cell|python cell)\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		if kind, ok := strings.CutSuffix(block[1], " cell"); ok {
			cells += "%% " + strings.Replace(kind, "python", "code", 1) + "\n" + block[2]
			script += fmt.Sprintf("notebook whitening.ipynb $WORK/%d\n", i)
			files += fmt.Sprintf("-- %d --\n%s", i, cells)
			continue
		}
		for _, step := range strings.Split("\n"+block[2], "\n$ ")[1:] {
			if script += translate(step); strings.Contains(step, "FAIL") {
				script += "stdout 'printed -0.849, should be -0.894'\n"
			}
		}
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "tutorial.txtar"), []byte(script+"exec jupyter execute whitening.ipynb\n"+files), 0o666); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, scripts(dir))
}
