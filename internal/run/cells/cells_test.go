package cells

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func read(t *testing.T, content string) (*Notebook, error) {
	path := filepath.Join(t.TempDir(), "a.ipynb")
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return Read(path)
}

func TestLinesOfCellsAsEditorsSaveThem(t *testing.T) {
	const code = "a = 1\nb = '<\\n>'\nc = 3"
	saved := string(Format(Kernel{}, []Cell{{Code: code}, {Code: code, Tags: []string{"skip-execution"}}}))
	var compact bytes.Buffer
	json.Compact(&compact, []byte(saved))
	for name, content := range map[string]string{
		"Jupyter":    saved,
		"Windows":    "\ufeff" + strings.ReplaceAll(saved, "\n", "\r\n"),
		"one line":   compact.String(),
		"one string": `{"cells": [{"cell_type": "raw", "source": []},` + "\n" + `{"source": "a = 1\nb = '<\\n>'\nc = 3",` + "\n" + `"cell_type": "code"}]}`,
	} {
		n, err := read(t, content)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		last, want := n.Code[len(n.Code)-1], 1+strings.Count(content[:strings.LastIndex(content, "b = ")], "\n")
		if last.Code != code || last.Number != 2 || n.Line(2, 2) != want || n.Line(3, 1) != 0 || last.Runs() != (name == "one string") {
			t.Errorf("%s: got %+v, want its second line at %d", name, last, want)
		}
	}
}

func TestWhatIsNoNotebook(t *testing.T) {
	for content, want := range map[string]string{
		"<<<<<<< HEAD":       "not a Jupyter notebook",
		`{"worksheets": []}`: "format 4",
		`{"cells": [{"cell_type": "code", "source": 7}]}`: "cell 1",
		`{"cells": [{}, {"cell_type": "code"}]}`:          "cell 2",
	} {
		if _, err := read(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", content, err)
		}
	}
}
