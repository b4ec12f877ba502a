package serve

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/reckon/reckon/internal/render/browsertest"
)

// checkingProgram adds much to section 1.1 that a compile error takes away.
const checkingProgram = `package main

import "github.com/reckon/reckon/verify"

func main() {
	verify.Main(func(c *verify.Chapter) {
		s := c.Section("1.1")
		s.Says("total is {}", %s)
		for _, name := range "abcdefghijklmnopqrstuvwxyz" {
			s.Holds(string(name), true)
		}
	})
}
`

func TestTheReaderIsNotLost(t *testing.T) {
	tab := browsertest.Open(t)
	root, outside := newBook(t), t.TempDir()
	computes := func(total string) { save(t, root+"/chapters/1-sums/main.go", fmt.Sprintf(checkingProgram, total)) }
	draws := func(width int) {
		save(t, outside+"/art.svg", fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="9"/>`, width))
	}
	shows := func(condition string) {
		t.Helper()
		tab.Await(`!("stale" in document.documentElement.dataset) && ` + condition)
	}
	const reading = `[...document.querySelectorAll("article p")].find(p => p.textContent.startsWith("Read"))`
	const inPlace = ` && Math.abs(` + reading + `.getBoundingClientRect().top - 200) < 2`

	marked := strings.Repeat("The total is 12.\n\n", 20)
	save(t, outside+"/draft.md", "# 1 Sums\n\n## 1.1 Total\n\n![](art.svg)\n\n"+marked+"Read that the total is $12$.\n\n"+marked)
	draws(10)
	computes("12")
	address, _ := start(t, Options{Root: root, Manuscript: outside + "/draft.md"})
	tab.Do(chromedp.Navigate(address + "1-sums/"))
	shows(`document.querySelector(".checks")`)
	tab.Eval(`scrollBy(0, ` + reading + `.getBoundingClientRect().top - 200)`)

	computes("twelve")
	shows(`!document.querySelector(".checks")` + inPlace)
	computes("12")
	shows(`document.querySelector(".checks")` + inPlace)

	draws(20)
	shows(`document.querySelector("article img").naturalWidth == 20`)

	check(t, os.Rename(root+"/chapters/1-sums", root+"/chapters/1-totals"))
	shows(`document.querySelector('a[href="/1-totals/"]') && document.querySelector('a[href="/"]')`)
}
