package reckon

import (
	"os/exec"
	"path"
	"strings"
	"testing"
)

func TestSourceHasEveryFileThatABookBuilds(t *testing.T) {
	const files = `{{if and .Module .Module.Main}}{{.ImportPath}} {{join .GoFiles " "}} {{join .IgnoredGoFiles " "}} {{if ne .Name "reckon"}}{{join .EmbedFiles " "}}{{end}}{{end}}`
	listing, err := exec.Command("go", "list", "-deps", "-f", files, "./verify", "./figure", "./cmd/reckon").Output()
	if err != nil || len(listing) == 0 {
		t.Fatalf("go list: %v", err)
	}
	source := Source()
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		dir := "." + strings.TrimPrefix(fields[0], "github.com/reckon/reckon")
		for _, file := range fields[1:] {
			name := path.Join(dir, file)
			if source[name] == nil && !strings.HasSuffix(name, "_test.go") {
				t.Errorf("no pattern in source.go matches %s", name)
			}
		}
	}
}

func TestSourceHasNoTests(t *testing.T) {
	for name, content := range Source() {
		if strings.HasSuffix(name, "_test.go") || strings.Contains(name, "testdata") || path.Ext(name) == ".go" && strings.Contains(string(content), "\t\"testing\"\n") {
			t.Errorf("%s would be copied", name)
		}
	}
}
