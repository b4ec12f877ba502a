package driver

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/manuscript/read"
)

func TestMemoryGivesWhatAFreshRunDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	section := func(text string) string { return `\section{A}` + strings.Repeat("Words.\n\n", minShare) + text + "\n" }
	var memory Memory
	for _, step := range []struct {
		saves    map[string]string
		findings int
		recalled bool // the last section is not checked again
	}{
		{map[string]string{
			"book.tex":   `\documentclass{book}\input{macros}\begin{document}\input{a}\input{b}\end{document}`,
			"macros.tex": `\newcommand{\rate}{2}`, "a.tex": section(`$1 + 1 = 2$`), "b.tex": section(`$\rate \times 3 = 6$ and $1/3 = 0.3334$`),
		}, 1, false},
		{map[string]string{"a.tex": section("More words.\n\n$1 + 1 = 3$")}, 2, true},
		{map[string]string{"macros.tex": `\newcommand{\rate}{3}`}, 3, false},
		{nil, 3, true},
		{map[string]string{"b.tex": "\n" + section(`$\rate \times 3 = 6$ and $1/3 = 0.3334$`)}, 3, false},
	} {
		for name, text := range step.saves {
			if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		doc := read.All([]read.Entry{{Path: "book.tex", Name: "book.tex"}})[0].Doc
		links, findings := memory.DetailedBlocks(doc, doc.Blocks, false)
		wantLinks, wantFindings := (*Memory)(nil).DetailedBlocks(doc, doc.Blocks, false)
		if !reflect.DeepEqual(links, wantLinks) || !reflect.DeepEqual(findings, wantFindings) || len(findings) != step.findings {
			t.Fatalf("after saving %v: got %v, want %d: %v", step.saves, findings, step.findings, wantFindings)
		}
		recalled := false
		for key, s := range memory.this {
			recalled = recalled || memory.last[key] != nil && s.links[0].File == "b.tex"
		}
		if last := len(links) - 1; recalled != step.recalled || links[last].Detail.Span != wantLinks[last].Detail.Span {
			t.Errorf("after saving %v: recalled is %v, or a link marks an old span", step.saves, recalled)
		}
		memory.EndRun()
	}
}
