package browsertest

import (
	_ "embed"
	"fmt"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

//go:embed faults.js
var faultsScript string

// LayoutFaults says whether the page scrolls sideways, and which marks are cut off or smaller than so many pixels.
func (tab *Tab) LayoutFaults(smallest float64) string {
	tab.t.Helper()
	return tab.Eval(fmt.Sprintf("(%s)(%g)", faultsScript, smallest))
}

// WantWhole fails the test if the page has a fault of layout on a phone, a tablet or a desktop, or on A4 or Letter.
func (tab *Tab) WantWhole() {
	tab.t.Helper()
	check := func(where string, smallest float64) {
		tab.t.Helper()
		if faults := tab.LayoutFaults(smallest); faults != "" {
			tab.t.Errorf("%s: %.400s", where, faults)
		}
	}
	for _, width := range []int64{320, 390, 844, 1280} {
		tab.Do(chromedp.EmulateViewport(width, 700))
		check(fmt.Sprint(width, " px"), 0)
	}
	tab.Eval(`dispatchEvent(new Event("beforeprint"))`)
	tab.Emulate(emulation.SetEmulatedMediaParams{Media: "print"})
	for paper, width := range map[string]int64{"A4": 680, "Letter": 702} { // within the margins
		tab.Do(chromedp.EmulateViewport(width, 960))
		check(paper, 8)
	}
	tab.Emulate(emulation.SetEmulatedMediaParams{})
	tab.Eval(`dispatchEvent(new Event("afterprint"))`)
}

// Emulate sets the medium and its features.
func (tab *Tab) Emulate(media emulation.SetEmulatedMediaParams) {
	tab.t.Helper()
	if _, err := chromedp.Call(tab.Context, emulation.SetEmulatedMedia, media); err != nil {
		tab.t.Fatal(err)
	}
}
