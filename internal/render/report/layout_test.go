package report_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/reckon/reckon/internal/render/browsertest"
)

// numbers lists count numbers, each one more than the last.
func numbers(first, count int, between string) string {
	var list []string
	for i := range count {
		list = append(list, strconv.Itoa(first+i)+".5")
	}
	return strings.Join(list, between)
}

func table(first, rows, columns int) string {
	text := "|" + strings.Repeat(" h |", columns) + "\n|" + strings.Repeat("--|", columns) + "\n"
	for i := range rows {
		text += "| " + numbers(first+i*columns, columns, " | ") + " |\n"
	}
	return text + "\n"
}

// openWidePage opens a chapter with tables and formulas that are narrow, a little too wide, and far too wide.
func openWidePage(t *testing.T) *browsertest.Tab {
	tab := browsertest.Open(t)
	b := newBook(t)
	b.add("1-a", misprinted+"\n## 1.2 Nothing\n\nWords.\n\n## 1.3 Wide $x^y$\n\n"+table(1000, 8, 2)+table(2000, 1, 11)+table(3000, 1, 30)+
		"$$"+numbers(4000, 13, "+")+"$$\n\n$$"+numbers(5000, 45, "+")+"$$\n\nSo $"+numbers(6000, 30, "+")+"$.\n", sampleClaims(t, "1-a"))
	b.write(usual)
	tab.Do(b.visit("reports/1-a/index.html"))
	return tab
}

func TestLayout(t *testing.T) {
	tab := openWidePage(t)

	// Nothing is cut off, and the test would see it if it were.
	tab.WantWhole()
	for style, fault := range map[string]string{".table{overflow:hidden}": "3029.5, unchecked is cut off", "h1{width:200vw}": "sideways"} {
		tab.Eval(fmt.Sprintf(`planted = document.body.appendChild(document.createElement("style")), planted.textContent = %q`, style))
		wantText(t, tab.LayoutFaults(0), fault)
		tab.Eval("planted.remove()")
	}

	// A card stays on the screen, and off its number and the one below.
	const covering = `[...document.querySelectorAll("table")[0].querySelectorAll("td:first-child .n")].filter((n, i, column) => [100, innerHeight - 70].some((y) => {
		scrollBy(0, n.getBoundingClientRect().top - y);
		n.dispatchEvent(new Event("click", {bubbles: true}));
		const c = details.getBoundingClientRect();
		const covers = (m) => (m = m.getBoundingClientRect(), c.left < m.right && m.left < c.right && c.top < m.bottom && m.top < c.bottom);
		return details.hidden || c.left < 0 || c.top < 0 || c.right > innerWidth || c.bottom > innerHeight || column.slice(i, i + 2).some(covers);
	})).length`
	for _, size := range [][2]int64{{1280, 700}, {667, 300}, {390, 700}} {
		tab.Do(chromedp.EmulateViewport(size[0], size[1]))
		if got := tab.Eval(covering); got != "0" {
			t.Errorf("at %v, %s cards are in the way or off the screen", size, got)
		}
	}
	tab.Await(cardSays("is unchecked") + ` && findings.textContent.includes(details.querySelector(".advice").textContent)`)

	// On a phone, the contents open from the bar, and a tap enlarges a figure.
	tab.Do(chromedp.Click(chromedp.CSS(".bar button")))
	tab.Await(`contents.checkVisibility() && contents.querySelector("svg.math")`)
	if got := tab.Eval(`[...contents.querySelectorAll("a:has(b)")].map(a => a.hash)`); got != "#s-1-1,#s-1-3" {
		t.Errorf("the sections marked as failing are %s", got)
	}
	tab.Do(chromedp.Click(chromedp.CSS("#contents a")))
	tab.Await(`!contents.checkVisibility()`)
	tab.Do(chromedp.Click(chromedp.CSS("figure img")))
	tab.Await(`document.querySelector("#viewer img")?.width > 1.5 * document.querySelector("figure img").width`)
	tab.Do(chromedp.Click(chromedp.CSS("#viewer button")))
	tab.Await(`!document.querySelector("#viewer")`)
}

func TestPaperHoldsEverything(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("there is no pdftotext on PATH")
	}
	tab := openWidePage(t)
	before := tab.Eval("document.querySelector('main').innerText")
	for paper, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
		pdf := must(chromedp.Call(tab.Context, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1]}))
		extract := exec.Command("pdftotext", "-layout", "-", "-")
		extract.Stdin = bytes.NewReader(pdf.Data)
		findings, text, _ := strings.Cut(string(must(extract.Output())), "1.2 Nothing")
		t.Log(paper)
		wantText(t, findings, "nothing accounts for it", "3029.5 is unchecked")
		wantText(t, text, strings.Fields(numbers(2000, 11, " ")+" "+numbers(3000, 30, " "))...)
	}
	if tab.Eval("document.querySelector('main').innerText") != before {
		t.Error("printing changed the page")
	}
}
