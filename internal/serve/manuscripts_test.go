package serve

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/reckon/reckon/internal/check/lint"
	"github.com/reckon/reckon/internal/render/browsertest"
	"github.com/reckon/reckon/internal/render/report"
)

func linting(paths ...string) Options {
	return Options{Instead: &Manuscripts{Paths: paths, Lint: func() *report.Lint {
		run := &report.Lint{Paths: paths}
		run.Outcomes, run.Failure = lint.Paths(paths, lint.Options{OnDocument: run.Add})
		return run
	}}}
}

func TestALintedTextFollowsEachSave(t *testing.T) {
	tab := browsertest.Open(t)
	dir := t.TempDir()
	shows := func(condition string) {
		t.Helper()
		tab.Await(`!("stale" in document.documentElement.dataset) && ` + condition)
	}
	says := func(text string) string { return fmt.Sprintf("document.body.innerText.includes(%q)", text) }
	prints := func(product string) {
		filler := strings.Repeat("Words.\n\n", 60)
		save(t, dir+"/parts/sums.tex", filler+`\[(x+1)^2 = x^2+2x+1\]`+"\n\nSo $6 \\times 7 = "+product+"$.\n\n"+filler)
	}
	const root = `\documentclass{article}\begin{document}\section{Sums}\input{parts/sums}\input{later/more}\end{document}`

	// On a phone, a finding in the index leads to its step, whose card is open.
	prints("43")
	save(t, dir+"/book.tex", root)
	address, _ := start(t, linting(dir+"/book.tex"))
	tab.Do(chromedp.EmulateViewport(390, 700, chromedp.EmulateMobile), chromedp.Navigate(address))
	shows(says("2 findings"))
	tab.Do(chromedp.Navigate(tab.Eval(`[...document.querySelectorAll("#findings a")].find(a => a.innerText.includes("differ")).href`)))
	shows(`!details.hidden && details.innerText.includes("42 against 43") && scrollY > 0 && document.documentElement.scrollWidth <= 390`)

	tab.WantWhole()

	// An included file is saved, and a missing one turns up.
	prints("42")
	shows(`document.querySelectorAll("article g.holds").length == 2 && !document.querySelector("g.fails")`)
	save(t, dir+"/later/more.tex", "And $1 + 1 = 2$.\n")
	shows(says("Passes"))

	check(t, os.Remove(dir+"/book.tex"))
	shows(says("cannot be read") + " && !" + says("Passes"))
	save(t, dir+"/book.tex", root)
	shows(says("Passes"))

	// A folder gains a file.
	address, _ = start(t, linting(dir))
	tab.Do(chromedp.Navigate(address))
	shows(says("Passes"))
	save(t, dir+"/notes/new.md", "2 + 2 = 5\n")
	shows(says("4 against 5"))
}
