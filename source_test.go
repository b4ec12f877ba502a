package reckon

import (
	"io/fs"
	"os/exec"
	"path"
	"strings"
	"testing"
)

func TestSourceHasEveryFileThatABookBuilds(t *testing.T) {
	const files = `{{if and .Module .Module.Main}}{{.ImportPath}} {{join .GoFiles " "}} {{join .IgnoredGoFiles " "}} {{join .EmbedFiles " "}}{{end}}`
	listing, err := exec.Command("go", "list", "-deps", "-f", files, "./verify", "./figure", "./cmd/reckon").Output()
	if err != nil || len(listing) == 0 {
		t.Fatalf("go list: %v", err)
	}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		dir := "." + strings.TrimPrefix(fields[0], "github.com/reckon/reckon")
		for _, file := range fields[1:] {
			name := path.Join(dir, file)
			if _, err := fs.Stat(Source, name); err != nil && !strings.HasSuffix(name, "_test.go") {
				t.Errorf("no pattern in source.go matches %s", name)
			}
		}
	}
}

func TestSourceHasNoTests(t *testing.T) {
	fs.WalkDir(Source, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || strings.HasSuffix(name, "_test.go") || path.Base(name) == "testdata" {
			t.Errorf("%s is embedded (error: %v)", name, err)
		}
		return nil
	})
}
