package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestTutorial follows docs/tutorial.md: it saves each file, runs each command
// of a console block, and looks for each line of output that the block shows.
func TestTutorial(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile(filepath.Join(checkout, "docs", "tutorial.md"))
	if err != nil {
		t.Fatal(err)
	}
	var script, files strings.Builder
	blocks := regexp.MustCompile("(?s)(?:Save this as `([^`]+)`:\n\n```\\w+|```console)\n(.*?)```")
	for i, block := range blocks.FindAllStringSubmatch(string(page), -1) {
		if name := block[1]; name != "" {
			fmt.Fprintf(&script, "cp $WORK/%d %s\n", i, name)
			fmt.Fprintf(&files, "-- %d --\n%s", i, block[2])
			continue
		}
		for _, step := range strings.Split("\n"+block[2], "\n$ ")[1:] {
			script.WriteString(translate(step))
		}
	}
	if !strings.Contains(script.String(), "exits 1 reckon check") {
		t.Fatalf("the tutorial was misread as:\n%s", &script)
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "tutorial.txtar"), []byte(script.String()+files.String()), 0o666); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, scripts(dir))
}

// translate turns a command and the output shown for it into lines of script.
func translate(step string) string {
	command, output, _ := strings.Cut(step, "\n")
	script := "exits 0 " + command + "\n"
	if strings.HasPrefix(command, "cd ") {
		script = command + "\n"
	} else if strings.Contains(output, "FAIL") {
		script = "exits 1 " + command + "\n"
	}
	for line := range strings.Lines(output) {
		script += "stdout '^" + strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSuffix(line, "\n")), "'", "''") + "$'\n"
	}
	return script
}
