package read_test

import (
	"encoding/json"
	"flag"
	"io/fs"
	"maps"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/manuscript/readtest"
)

var oracleFolder = flag.String("pandoc-folder", "testdata/pandoc", "the documents to compare with pandoc's reading")

// pandocFormats names pandoc's reader for each extension that both programs read.
var pandocFormats = map[string]string{".md": "commonmark_x", ".qmd": "markdown", ".rmd": "markdown", ".tex": "latex", ".ipynb": "ipynb"}

// Every numeral that pandoc puts in prose or in a formula must be there for us too, and not lost or taken for code.
func TestPandocSeesNoMoreNumerals(t *testing.T) {
	if _, err := exec.LookPath("pandoc"); err != nil {
		t.Skip("pandoc is not installed, so the readers are not compared with it")
	}
	compared := 0
	err := filepath.WalkDir(*oracleFolder, func(path string, _ fs.DirEntry, err error) error {
		if format := pandocFormats[strings.ToLower(filepath.Ext(path))]; format != "" {
			compared++
			t.Run(filepath.Base(path), func(t *testing.T) { compareWithPandoc(t, path, format) })
		}
		return err
	})
	if err != nil || compared == 0 {
		t.Fatalf("compared %d documents: %v", compared, err)
	}
}

var (
	digits       = regexp.MustCompile(`\d+`)
	unprintedTeX = regexp.MustCompile(`(^|[^\\])%.*|\\label\{.*?\}`) // which pandoc leaves in a formula
)

func compareWithPandoc(t *testing.T, path, format string) {
	pandoc := exec.Command("pandoc", "--from", format, "--to", "json", filepath.Base(path))
	pandoc.Dir = filepath.Dir(path)
	output, err := pandoc.Output()
	var theirs struct{ Blocks any }
	if err != nil || json.Unmarshal(output, &theirs) != nil {
		t.Fatalf("pandoc: %v", err)
	}
	d, err := read.File(path, path)
	if err != nil {
		t.Fatal(err)
	}
	unseen, context := map[string]int{}, map[string]string{}
	pandocTexts(theirs.Blocks, func(text string) {
		for _, numeral := range digits.FindAllString(text, -1) {
			unseen[numeral]++
			context[numeral] = text
		}
	})
	for _, s := range readtest.SpansOf(d.Blocks) {
		if s.Kind == manuscript.Prose || s.IsFormula() {
			for _, numeral := range digits.FindAllString(s.Text, -1) {
				unseen[numeral]--
			}
		}
	}
	for _, numeral := range slices.Sorted(maps.Keys(unseen)) {
		if unseen[numeral] > 0 {
			t.Errorf("pandoc sees %s %d more times, as in %.60q", numeral, unseen[numeral], context[numeral])
		}
	}
}

// pandocTexts visits the words and formulas of pandoc's tree, but for references and the descriptions of pictures.
func pandocTexts(node any, visit func(string)) {
	switch node := node.(type) {
	case []any:
		for _, child := range node {
			pandocTexts(child, visit)
		}
	case map[string]any:
		content, _ := node["c"].([]any)
		switch node["t"] {
		case "Str":
			if word := node["c"].(string); !strings.Contains(word, "://") {
				visit(word)
			}
		case "Math":
			visit(unprintedTeX.ReplaceAllString(content[1].(string), "$1"))
		case "Cite", "Image":
		case "Link":
			if attributes, _ := json.Marshal(content[0]); !strings.Contains(string(attributes), "reference-type") {
				pandocTexts(content[1], visit)
			}
		default:
			pandocTexts(node["c"], visit)
		}
	}
}
