package report_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/render/report"
	"github.com/reckon/reckon/internal/result"
)

var misprinted = strings.NewReplacer("0.333333", "0.333334", `5&7`, `5&8`).Replace(sampleText)

func TestMarkdownPage(t *testing.T) {
	b := newBook(t)
	b.add("1-a", misprinted, sampleClaims(t, "1-a"))
	b.write(usual)
	page := b.get("reports/1-a/README.md")
	wantText(t, page, "**✗ 2 findings.**", "(../../chapters/1-a/README.md?plain=1#L5)", "| 0.333334 | 0.3333333", "**✗ wrong**",
		"row 2, column 2", "[main.go:3](../../chapters/1-a/main.go#L3)", "| 4,200 | cited | from the census |",
		"| slope of a third | ✓ |", "(figures/line.svg)", "A straight line.", "(error-against-step.svg)")
	if strings.Index(page, "## Findings") != strings.Index(page, "## ") {
		t.Error("the findings are not first")
	}
	wantText(t, b.get("reports/1-a/computed-against-stated.svg"), ">0.333334<", ">disagrees<")
}

func TestEveryNumberIsMarked(t *testing.T) {
	b := newBook(t)
	b.add("1-a", sampleText+`
In $\frac34+x^2+\sqrt2$, $\text{4,200}=2{,}000$, $\nosuch{12}$, *13*, [14](#a-third), `+"`15`"+` and $y$.5 ![16](gone.png)

| 17 | $18$ |
|---|---|
| 19 | 20% |

> - 21
`, sampleClaims(t, "1-a"))
	b.write(usual)
	page := b.get("reports/1-a/index.html")
	for status, want := range b.Outcomes[0].Count() {
		if got := strings.Count(page, `data-status="`+string(status)+`"`); got != want {
			t.Errorf("%d numbers are marked %s, want %d", got, status, want)
		}
	}
	if got := strings.Count(page, `<code class="untypeset"`); got != 1 {
		t.Errorf("%d formulas are shown as source", got)
	}
	links := regexp.MustCompile(`<a href="#([^"]+)"`).FindAllStringSubmatch(page, -1)
	if len(links) < len(b.Outcomes[0].Findings) {
		t.Errorf("only %d links", len(links))
	}
	for _, link := range links {
		if n := strings.Count(page, ` id="`+link[1]+`"`); n != 1 {
			t.Errorf("%s has %d targets", link[1], n)
		}
	}
}

const trap = "</title><script>alert()</script><img src=x onerror=alert()>\"'`|[x](javascript:alert())\n```\n# x"

// trapped returns a book that has markup wherever a user's text can go.
func trapped(t *testing.T) *testBook {
	claims := sampleClaims(t, "1-a")
	claims.Claims[1].Values[0].Reason, claims.Checks[0].Name = trap, trap
	claims.Figures[0].Caption = trap
	claims.Faults = []claim.Fault{{Source: claim.Source{File: "chapters/" + trap + ".go", Line: 1}, Message: trap}}
	b := newBook(t)
	b.add("1-a", strings.Replace(sampleText, "Ratios", `\<script\>alert()\</script\>`, 1)+`
[a](javascript:alert()) [b](JaVa&#x53;cript:alert()) [c](data:text/html,x) ![" onload="alert()](https://example.invalid/x.png)
$\text{<script>alert()</script>}$ $\nosuch"><script>alert()</script>$ &lt;script&gt;alert()&lt;/script&gt; 99
`, claims)
	b.write(usual)
	return b
}

func TestTextStaysText(t *testing.T) {
	github := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	live := regexp.MustCompile(`(?i)<script>|<img src=x|href="(javascript|data:t)|src="http|" onload="|<h1>x`)
	for name, page := range trapped(t).files("reports") {
		if filepath.Ext(name) == ".md" {
			var rendered bytes.Buffer
			github.Convert([]byte(page), &rendered)
			page = rendered.String()
		}
		if found := live.FindString(page); found != "" && name != "manifest.json" {
			t.Errorf("%s holds %s", name, found)
		}
	}
}

func TestImages(t *testing.T) {
	b := newBook(t)
	picture := func(label string) string { return `<svg xmlns="http://www.w3.org/2000/svg" id="` + label + `"/>` }
	b.put("art/a b.svg", picture("inside"))
	b.put("../outside.svg", picture("outside"))
	b.put("chapters/1-a/secret.png", "password")
	os.Symlink(b.Path("../outside.svg"), b.Path("chapters/1-a/link.svg"))
	b.add("1-a", sampleText+"\n![](../../art/a%20b.svg) ![](../../../outside.svg) ![](link.svg) ![](secret.png) ![](.) ![](gone.png)\n", sampleClaims(t, "1-a"))
	b.write(usual)
	page := b.get("reports/1-a/index.html")
	wantText(t, page, base64.StdEncoding.EncodeToString([]byte(picture("inside"))), "lies outside the book", "not a picture", "no such file")
	if n := strings.Count(page, ";base64,"); n != 1 {
		t.Errorf("%d images are embedded", n)
	}
}

func TestChartsTakeAnyValues(t *testing.T) {
	for _, x := range []float64{0, 1, -5e-324, math.MaxFloat64, -1e30} {
		for _, share := range []float64{0, 1e-300, math.Inf(1), math.NaN()} {
			c := &result.Outcome{
				Texts:  newBook(t, "1-a").Outcomes[0].Texts,
				Checks: []result.Check{{Curve: []claim.Step{{Size: 1, Error: x}, {Size: 1, Error: x}, {Size: x, Error: share}}}},
			}
			c.Texts[0].Comparisons = []*result.Comparison{{Numeric: true, StatedValue: x, ComputedValue: -x, Share: share, Holds: share < 1}}
			if o, err := report.NewRenderer().Outline(c); err != nil || len(o.Charts) == 0 {
				t.Errorf("value %g, share %g: %v", x, share, err)
			}
		}
	}
}

// generated returns a chapter of n claims, whose values start at first.
func generated(n, first int) (string, *claim.Set) {
	text, claims := new(strings.Builder), new(claim.Set)
	for i := range n {
		section := fmt.Sprintf("1.%d", i/10+1)
		if i%10 == 0 {
			fmt.Fprintf(text, "## %s Values\n\n", section)
		}
		fmt.Fprintf(text, "The value is $%c=%d.5$, as the formula gives.\n\n", 'p'+i%10, first+i)
		claims.Claims = append(claims.Claims, claim.Claim{
			Place: claim.Place{Section: section}, Locator: fmt.Sprintf("%c={}", 'p'+i%10),
			Values: []claim.Value{scalar(claim.Exact, float64(first+i)+0.5)},
		})
	}
	return text.String(), claims
}

func BenchmarkWrite(b *testing.B) {
	for _, size := range []struct{ chapters, claims int }{{1, 500}, {1, 5000}, {4, 500}, {40, 500}} {
		b.Run(fmt.Sprintf("%d chapters of %d claims", size.chapters, size.claims), func(b *testing.B) {
			book := newBook(b)
			for i := range size.chapters {
				text, claims := generated(size.claims, i*size.claims)
				book.add(fmt.Sprint("ch", i), text, claims)
			}
			for b.Loop() {
				book.write(usual)
			}
		})
	}
}

func TestADisplayKeepsItsFullStop(t *testing.T) {
	b := newBook(t)
	b.add("1-a", sampleText+"\nSo $$x$$. Then more.\n", sampleClaims(t, "1-a"))
	b.write(usual)
	wantText(t, b.get("reports/1-a/index.html"), "</svg>.</span> Then more.")
}

func TestACardQuotesAWholeClaim(t *testing.T) {
	b := newBook(t, "1-a")
	b.put("chapters/1-a/main.go", "package main\n\n\ts.Says(`in (0, {}]`,\n\t\tRounded(x))\n\tnext()\n")
	b.write(usual)
	wantText(t, b.get("reports/1-a/index.html"), "data-code=\"s.Says(`in (0, {}]`,\n\tRounded(x))\"")
}

func TestFiguresLinkToTheFormatsThatTheReportHas(t *testing.T) {
	b := newBook(t, "1-a")
	b.write(usual)
	if page := b.get("reports/1-a/index.html"); strings.Contains(page, ".png") {
		t.Error("the page links to a PNG that was not drawn")
	}
	b.add("1-a", sampleText, sampleClaims(t, "1-a", "png", "pdf"))
	b.write(report.Target{Formats: []string{"png", "pdf"}})
	b.add("1-a", sampleText, sampleClaims(t, "1-a"))
	b.wantDifferences() // the files stay, and so do the links
	wantText(t, b.get("reports/1-a/index.html"), `href="figures/line.png"`, `href="figures/line.pdf"`, `alt="A straight line."`)
	wantText(t, b.get("reports/1-a/README.md"), "![A straight line.]")
	wantText(t, b.get("reports/1-a/figures/line.png"), "pHYs\x00\x00\x1b\xaf\x00\x00\x1b\xaf\x01") // 7,087 pixels to the metre
}
