package report_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reckon/reckon/figure"
	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/render/canvas"
	"github.com/reckon/reckon/internal/render/report"
)

const sampleText = `# 1 Ratios

## 1.1 A third

A third of 1 is about 0.333333, from a survey of 4,200 people.

$$M=\begin{pmatrix}2&3\\5&7\end{pmatrix}$$
`

const sampleCode = "package main\n\n\ts.Says(`third of {} is about {}`, Given(x), Rounded(x/3))\n"

func scalar(kind claim.Kind, x float64) claim.Value {
	return claim.Value{Kind: kind, Array: claim.Scalar(x)}
}

func sampleClaims(t testing.TB, name string, formats ...string) *claim.Set {
	place, source := claim.Place{Section: "1.1"}, claim.Source{File: "chapters/" + name + "/main.go", Line: 3}
	says := func(locator string, values ...claim.Value) claim.Claim {
		return claim.Claim{Place: place, Source: source, Locator: locator, Values: values}
	}
	p := figure.New("A line", "x", "y")
	figure.Line(p, figure.Blue, nil, []float64{1, 2})
	images := map[string][]byte{}
	for _, format := range append(formats, "svg") {
		images[format] = must(canvas.Render(p, format))
	}
	return &claim.Set{
		Claims: []claim.Claim{
			says("third of {} is about {}", scalar(claim.Input, 1), scalar(claim.Rounded, 1.0/3)),
			says("survey of {}", claim.Value{Kind: claim.Cited, Reason: "from the census"}),
			says("M={}", claim.Value{Kind: claim.Exact, Array: claim.Array{Shape: claim.Shape{Rows: 2, Cols: 2}, Data: []float64{2, 3, 5, 7}}}),
		},
		Checks: []claim.Check{{
			Place: place, Source: source, Name: "slope of a third", Kind: claim.Derivative,
			Probes: []claim.Probe{{Coded: 1, Estimate: 1, Error: 1e-12}},
			Curve:  []claim.Step{{Size: 0.1, Error: 1e-9, Clipped: true}, {Size: 0.01, Error: 1e-9, Clipped: true}},
		}},
		Figures: []claim.Figure{{Place: place, Source: source, Name: "line", Caption: "A straight line.", Images: images}},
	}
}

// A testBook is a book on disk whose claims are given, not run.
type testBook struct {
	t testing.TB
	report.Book
}

func newBook(t testing.TB, names ...string) *testBook {
	root := filepath.Join(t.TempDir(), "un livre à moi")
	b := &testBook{t, report.Book{Root: root, Path: func(name string) string { return filepath.Join(root, name) }}}
	b.put("go.mod", "module book\n\nrequire gonum.org/v1/gonum v0.17.0\n")
	for _, name := range names {
		b.add(name, sampleText, sampleClaims(t, name))
	}
	return b
}

// add judges a chapter, in place of any other of that name.
func (b *testBook) add(name, text string, claims *claim.Set) {
	file := "chapters/" + name + "/README.md"
	b.put(file, text)
	b.put("chapters/"+name+"/main.go", sampleCode)
	part := must(must(read.Bytes(file, []byte(text))).Part(manuscript.Selector{}))
	c := judge.Claims(judge.Input{Name: name, Dir: "chapters/" + name, Manuscript: judge.Read(part), Claims: claims, Floor: 100})
	for i, known := range b.Outcomes {
		if known.Name == name {
			b.Outcomes[i] = c
			return
		}
	}
	b.Chapters = append(b.Chapters, book.Chapter{Name: name, Manuscript: file, Notes: "chapters/" + name + "/notes.md"})
	b.Outcomes = append(b.Outcomes, c)
}

func (b *testBook) put(name, text string) {
	if err := os.MkdirAll(filepath.Dir(b.Path(name)), 0o777); err != nil {
		b.t.Fatal(err)
	}
	if err := os.WriteFile(b.Path(name), []byte(text), 0o666); err != nil {
		b.t.Fatal(err)
	}
}

func (b *testBook) get(name string) string {
	data, _ := os.ReadFile(b.Path(name))
	return string(data)
}

func (b *testBook) write(to report.Target) report.Update {
	b.t.Helper()
	outcome, err := report.NewRenderer().Write(b.Book, to)
	if err != nil {
		b.t.Fatal(err)
	}
	return outcome
}

// wantDifferences runs a check, which must change nothing.
func (b *testBook) wantDifferences(want ...string) {
	b.t.Helper()
	before := len(b.files("."))
	var got []string
	for _, d := range must(report.NewRenderer().Check(b.Book, report.Target{})) {
		got = append(got, filepath.ToSlash(must(filepath.Rel(b.Path("reports"), d.Path)))+": "+string(d.State))
	}
	if strings.Join(got, "\n") != strings.Join(want, "\n") || len(b.files(".")) != before {
		b.t.Errorf("check finds %q, want %q", got, want)
	}
}

// files returns the contents of everything under a folder.
func (b *testBook) files(dir string) map[string]string {
	files := map[string]string{}
	fs.WalkDir(os.DirFS(b.Path(dir)), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			files[name] = b.get(dir + "/" + name)
		}
		return nil
	})
	return files
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func wantText(t *testing.T, page string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(page, part) {
			t.Errorf("no %q in:\n%s", part, page[max(len(page)-3000, 0):])
		}
	}
}
