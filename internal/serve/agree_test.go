package serve

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/render/report"
	"github.com/reckon/reckon/internal/run"
)

// readsTotal is a chapter whose answer is in a subfolder.
const readsTotal = `package main

import (
	"os"
	"strconv"

	"github.com/reckon/reckon/verify"
)

func main() {
	data, _ := os.ReadFile("data/raw/total.txt")
	total, _ := strconv.Atoi(string(data))
	verify.Main(func(c *verify.Chapter) { c.Section("Total").Says("total is {}", total) })
}
`

func TestThePageAgreesWithCheckAfterAnyEdits(t *testing.T) {
	root, outside, attic := resolve(newBook(t)), resolve(t.TempDir()), t.TempDir()
	chapter, drafts := root+"/chapters/1-sums", outside+"/drafts"
	manuscript := drafts + "/part/one/text.md"
	random := rand.New(rand.NewPCG(3, 4))
	total := func() string { return strconv.Itoa(11 + random.IntN(3)) }
	saveText := func() func() {
		text := "# Sums\n\n## Total\n\nThe total is " + total() + ".\n"
		return func() { save(t, manuscript, text) }
	}
	saveData := func() func() {
		data := total()
		return func() { put(t, chapter+"/data/raw/total.txt", data) }
	}
	copies := 0
	aside := func() string { copies++; return filepath.Join(attic, strconv.Itoa(copies)) }
	// restore makes a copy, edits, puts the copy back, and repeats the edit.
	restore := func(dir string, edit func(), settle func()) {
		backup := aside()
		check(t, os.CopyFS(backup, os.DirFS(dir)))
		edit()
		settle()
		if random.IntN(2) == 0 {
			check(t, os.RemoveAll(dir))
			check(t, os.CopyFS(dir, os.DirFS(backup)))
		} else {
			check(t, errors.Join(os.Rename(dir, aside()), os.Rename(backup, dir)))
		}
		settle()
		edit()
	}

	put(t, chapter+"/main.go", readsTotal)
	saveText()()
	saveData()()
	address, _ := start(t, Options{Root: root, Manuscript: manuscript})
	var history []string
	agree := func() {
		t.Helper()
		awaitAgreement(t, address, root, manuscript, history)
	}
	sometimes := func() {
		if random.IntN(2) == 0 {
			agree()
		}
	}
	steps := []struct {
		name string
		do   func()
	}{
		{"rename the chapter", func() {
			renamed := root + "/chapters/1-sums"
			if chapter == renamed {
				renamed = root + "/chapters/1-totals"
			}
			check(t, os.Rename(chapter, renamed))
			chapter = renamed
			sometimes()
			saveData()()
		}},
		{"move a folder above the text, and back", func() {
			away := aside()
			check(t, os.Rename(drafts, away))
			sometimes()
			check(t, os.Rename(away, drafts))
			sometimes()
			saveText()()
		}},
		{"restore the chapter", func() { restore(chapter, saveData(), sometimes) }},
		{"restore the data", func() { restore(chapter+"/data", saveData(), sometimes) }},
		{"restore the drafts", func() { restore(drafts, saveText(), sometimes) }},
		{"save the text", func() { saveText()() }},
		{"save the data", func() { saveData()() }},
	}
	for range 3 {
		for _, i := range random.Perm(len(steps)) {
			history = append(history, steps[i].name)
			steps[i].do()
			agree()
		}
	}
}

func TestThePageFollowsEveryFileOfAManuscript(t *testing.T) {
	root, drafts := resolve(newBook(t)), resolve(t.TempDir())
	manuscript := drafts + "/sums.tex"
	put(t, root+"/chapters/1-sums/main.go", readsTotal)
	put(t, root+"/chapters/1-sums/data/raw/total.txt", "12")
	put(t, manuscript, `\input{style/macros}\chapter{Sums}\section{Total}\input{parts/total}`)
	put(t, drafts+"/style/macros.tex", `\newcommand\total{12}`)
	address, _ := start(t, Options{Root: root, Manuscript: manuscript})
	shown := awaitAgreement(t, address, root, manuscript, nil)
	for _, edit := range [][2]string{
		{"parts/total.tex", `The total is $\total$. \includegraphics{pictures/sum}`},
		{"style/macros.tex", `\newcommand\total{13}`},
		{"pictures/sum.svg", `<svg id="first"/>`},
		{"pictures/sum.svg", `<svg id="other"/>`},
		{"parts/total.tex", `The total is 12.`},
	} {
		save(t, drafts+"/"+edit[0], edit[1])
		before := shown
		if shown = awaitAgreement(t, address, root, manuscript, edit[:]); shown == before {
			t.Errorf("%q changes nothing", edit)
		}
	}
}

// awaitAgreement ends the test unless the server comes to show what a fresh run does.
func awaitAgreement(t *testing.T, address, root, manuscript string, history []string) (body string) {
	t.Helper()
	b, err := book.Open(root)
	check(t, err)
	check(t, b.Select(nil, manuscript))
	var fresh *snapshot
	if state, err := run.Run(t.Context(), b, run.Options{}); err != nil {
		fresh = failed(err)
	} else {
		fresh = reported(report.NewRenderer(), report.Of(b, state.Outcomes()))
	}
	name := b.All[0].Name + "/index.html"
	_, page := fresh.file(name)
	_, want, _ := bytes.Cut(page, []byte("<body>"))
	awaitPage(t, address+name, want, strings.Join(history, ", "))
	return string(want)
}

// awaitPage ends the test unless a page comes to hold some text.
func awaitPage(t *testing.T, address string, want []byte, after string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		response, err := http.Get(address)
		check(t, err)
		got, err := io.ReadAll(response.Body)
		check(t, errors.Join(err, response.Body.Close()))
		if bytes.Contains(got, want) {
			return
		}
		if time.Now().After(deadline) {
			_, got, _ = bytes.Cut(got, []byte("<body>"))
			t.Fatalf("after %s the page is\n%.1500s\nand should have\n%.1500s", after, got, want)
		}
	}
}
