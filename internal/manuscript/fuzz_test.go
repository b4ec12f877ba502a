package manuscript

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"
)

func fuzzFormats(f *testing.F, samples []sample, names ...string) {
	for _, s := range samples {
		f.Add([]byte(s.source()))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, name := range names {
			exercise(t, name, data)
		}
	})
}

func exercise(t *testing.T, name string, data []byte) {
	d, err := Parse(name, data)
	if err != nil {
		return
	}
	checkInvariants(t, d)
	if same, err := d.Rewrite(nil); err == nil && !bytes.Equal(same, data) {
		t.Fatalf("no edits made %q", same)
	}
	for _, sel := range []Selector{{}, {Number: "2"}, {Heading: "1"}} {
		c, err := d.Part(sel)
		if err != nil && sel.Number+sel.Heading == "" {
			t.Fatal(err)
		}
		if err == nil {
			if s, _ := c.Section(""); s == nil {
				t.Fatal("no opening section")
			}
		}
	}
}

func FuzzMarkdown(f *testing.F) {
	fuzzFormats(f, slices.Concat(markdownSamples, mystSamples, quartoSamples), "a.md", "a.qmd")
}

func FuzzLaTeX(f *testing.F) { fuzzFormats(f, latexSamples, "a.tex") }

func FuzzText(f *testing.F) {
	fuzzFormats(f, append(textSamples, sample{text: tides}), "a.txt", "a.md")
}

func FuzzNotebook(f *testing.F) {
	f.Add(notebook)
	f.Fuzz(func(t *testing.T, text string) {
		exercise(t, "a.ipynb", []byte(text))
		source, _ := json.Marshal(text)
		exercise(t, "a.ipynb", []byte(`{"cells":[{"cell_type":"markdown","source":`+string(source)+`}]}`))
	})
}
