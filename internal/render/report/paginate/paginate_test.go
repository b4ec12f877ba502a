package paginate

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/check/lint"
	"github.com/reckon/reckon/internal/render/report/site"
	"github.com/reckon/reckon/internal/result"
)

func index(t *testing.T, files map[string]string) *site.LintIndex {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var documents []result.Linted
	outcomes, err := lint.Paths([]string{"."}, lint.Options{OnDocument: func(d result.Linted) { documents = append(documents, d) }})
	if err != nil {
		t.Fatal(err)
	}
	return Index(documents, outcomes)
}

// filler is a text that takes a share of a page, and has nothing to check.
func filler(share float64) string {
	paragraph := strings.Repeat("$x$ ", 100) + "\n\n"
	return strings.Repeat(paragraph, int(share*pageSize/(100*276)))
}

func TestALongTextIsCutAtItsHighestHeadings(t *testing.T) {
	x := index(t, map[string]string{"book.md": "# 1 Short\n\n## 1.1 A\n\n1 + 1 = 3\n\n## 1.2 B\n\nWords.\n\n" +
		"# 2 Long\n\nAn introduction.\n\n## 2.1 Exercises\n\n" + filler(0.6) + "2 + 2 = 5\n\n## 2.2 Exercises\n\n" + filler(1.3) + "3 + 3 = 7\n"})
	var got []string
	for _, p := range x.Pages {
		got = append(got, fmt.Sprintf("%s: %s, %d", p.Name, p.Title, len(p.Links)))
	}
	want := []string{"book-md-short.html: 1 Short, 1", "book-md-long.html: 2 Long, 1",
		"book-md-exercises.html: 2.2 Exercises, 0", "book-md-exercises-continued.html: 2.2 Exercises, continued, 1"}
	if !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	for i, page := range []int{0, 1, 3} {
		if f := x.Findings[i]; f.Page != x.Pages[page] || f.Page.Findings[f.Index].Position != f.Position {
			t.Errorf("%q does not lead to its place on page %d", f.Message, page)
		}
	}
}

func TestAFindingThatTwoBooksShowIsListedOnce(t *testing.T) {
	book := func(own string) string {
		return `\documentclass{book}\begin{document}\chapter{Sums}` + own + `\input{shared}\end{document}`
	}
	x := index(t, map[string]string{"a.tex": book("One. "), "b.tex": book("Another. "), "shared.tex": "$2 + 2 = 5$\n"})
	if len(x.Pages) != 2 || len(x.Findings) != 1 {
		t.Fatalf("%d pages and %d findings", len(x.Pages), len(x.Findings))
	}
	for _, p := range x.Pages {
		if len(p.Findings) != 1 || len(p.Links) != 1 {
			t.Errorf("%s has %d findings and %d links", p.Name, len(p.Findings), len(p.Links))
		}
	}
}
