package report_test

import (
	"net/url"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/reckon/reckon/internal/render/browsertest"
)

func (b *testBook) visit(name string) chromedp.Action[chromedp.Void] {
	return chromedp.Navigate((&url.URL{Scheme: "file", Path: filepath.ToSlash(b.Path(name))}).String())
}

func cardSays(text string) string {
	return `!details.hidden && details.innerText.includes(` + strconv.Quote(text) + `)`
}

func TestProofPageInABrowser(t *testing.T) {
	tab := browsertest.Open(t)
	b := newBook(t)
	b.add("1-a", misprinted+"\nAlso 77, and $"+strings.Repeat("x+", 60)+"x$.\n\n$$"+strings.Repeat("y+", 60)+"y$$\n", sampleClaims(t, "1-a"))
	b.write(usual)
	tab.Do(b.visit("reports/index.html"))
	page := tab.Eval(`document.querySelector(".chapters a").href`)
	tab.Do(chromedp.Navigate(page))
	tab.Await(`[...document.images].every(i => i.naturalWidth > 0) && document.images.length == 3`)
	tab.Await(`[...document.querySelectorAll("use")].every(u => u.getBBox().width > 0)`)

	// Each status has its own line, and an ignored number has none.
	lines := `new Set([...document.querySelectorAll(".meanings .n")].map(getComputedStyle).map(s => s.borderStyle + s.textDecorationLine + s.textDecorationStyle)).size`
	if got := tab.Eval(lines); got != "7" {
		t.Errorf("%s looks for 7 statuses", got)
	}

	// Pointing, at an entry of a matrix.
	at := strings.Split(tab.Eval(`(n => (n.scrollIntoView(), n = n.getBoundingClientRect(), [n.x + n.width/2, n.y + n.height/2]))(document.querySelector("g.wrong"))`), ",")
	tab.Do(chromedp.MouseEvent("mouseMoved", must(strconv.ParseFloat(at[0], 64)), must(strconv.ParseFloat(at[1], 64))))
	tab.Await(cardSays("row 2, column 2"))

	// Click scrolls and presses within one frame, so an open card could still lie over the link.
	tab.Do(chromedp.KeyEvent(kb.Escape))
	tab.Await("details.hidden")

	// A finding leads to its number, and tabbing to the next ones.
	tab.Do(chromedp.Click(chromedp.CSS("#findings a")))
	tab.Await(cardSays("0.3333333"))
	wantText(t, tab.Eval("details.innerText"), "0.333334", "Allowed error", "chapters/1-a/main.go:3", "Rounded(x/3)")
	tab.Do(chromedp.KeyEvent(kb.Tab))
	tab.Await(cardSays("from the census"))
	tab.Do(chromedp.KeyEvent(kb.Tab))
	tab.Await(cardSays("row 1, column 1"))
	tab.Do(chromedp.KeyEvent(kb.Escape))
	tab.Await("details.hidden")

	// Tapping, on a dark phone.
	tab.Emulate(emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	tab.Do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(page), chromedp.Tap(chromedp.CSS("article span.wrong")))
	tab.Await(cardSays("0.3333333"))
	tab.Await(`document.documentElement.scrollWidth <= 360 && details.getBoundingClientRect().right <= 360`)
	tab.Await(`getComputedStyle(document.body).backgroundColor.match(/\d+/g).every(c => c < 64)`)

	tab.Do(trapped(t).visit("reports/1-a/index.html"))
	tab.Await(`document.scripts.length == 1 && document.querySelector("h1").innerText.includes("<script>")`)
	tab.Await(`[...document.querySelectorAll("[src], a")].every(e => (e.src ?? e.href).startsWith("file:"))`)
}
