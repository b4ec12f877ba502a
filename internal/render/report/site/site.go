// Package site writes the HTML report: the manuscript itself, with each number marked.
// A page holds its own style, script and images, and loads only the figures beside it.
package site

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html"
	"slices"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/render/typeset"
	"github.com/reckon/reckon/internal/result"
)

var (
	//go:embed page.css
	pageStyle string
	//go:embed marks.css
	markStyle string
	//go:embed details.js
	detailsScript string
	//go:embed place.js
	placeScript string
	//go:embed page.js
	pageScript string
	//go:embed print.css
	printStyle string
	//go:embed print.js
	printScript string
)

// PageName is the file of the index, and of each chapter in its folder.
const PageName = "index.html"

// A Site makes the pages of one report. It is safe for concurrent use.
type Site struct {
	Typesetter *typeset.Typesetter
	Root       string                   // of the book
	Path       func(name string) string // finds a file that the results name
	Live       *Live                    // set if a server shows the pages

	sources sync.Map // the lines of each program file, by name
}

// Live is what a server adds to each page.
type Live struct {
	Script, Style string
	Version       string // of the report
}

// markup is HTML. Any other string is text.
type markup string

// format is Sprintf that escapes its arguments of type string, for an element or a quoted attribute.
func format(layout string, args ...any) markup {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = escape(text)
		}
	}
	return markup(fmt.Sprintf(layout, args...))
}

func escape(text string) string { return html.EscapeString(strings.ToValidUTF8(text, "\uFFFD")) }

// attribute returns nothing for an empty value.
func attribute(name markup, value string) markup {
	if value == "" {
		return ""
	}
	return " " + name + `="` + markup(escape(value)) + `"`
}

type page struct{ bytes.Buffer }

func (p *page) put(parts ...markup) {
	for _, part := range parts {
		p.WriteString(string(part))
	}
}

func (p *page) printf(layout string, args ...any) { p.put(format(layout, args...)) }

// begin writes up to the page's content. The policy lets no script run but ours,
// and nothing come from the network, whatever a manuscript holds.
func (s *Site) begin(p *page, title string) {
	script, style, version := detailsScript+placeScript+pageScript+printScript+stepScript, pageStyle+markStyle+stepStyle+printStyle, ""
	if s.Live != nil {
		script, style, version = script+s.Live.Script, style+s.Live.Style, s.Live.Version
	}
	script, style = strings.ReplaceAll(script, "\r", ""), strings.ReplaceAll(style, "\r", "") // whatever the checkout did to them
	sum := sha256.Sum256([]byte(script))
	p.printf(`<!doctype html>
<html lang="en"%s>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src 'self' file: data:; style-src 'unsafe-inline'; script-src 'sha256-%s'; connect-src 'self'; base-uri 'none'">
<title>%s</title>
<link rel="icon" href="data:,">
<style>
%s</style>
<script type="module">%s</script>
</head>
<body>
<div id="page">
`, attribute("data-version", version), markup(base64.StdEncoding.EncodeToString(sum[:])), title, markup(style), markup(script))
}

func (p *page) end() []byte {
	p.put("</div>\n</body>\n</html>\n")
	return p.Bytes()
}

// Index returns the page that shows each chapter's state. It links a chapter to
// the file that pageOf names, if it names one.
func (s *Site) Index(contents outline.Index, pageOf func(chapter string) string) []byte {
	var p page
	state, verdict := contents.Overall()
	s.begin(&p, "Proof report")
	p.printf(`<main class="index">
<header><p class="kicker">reckon</p><h1>Proof report</h1>
<p><span class="state %s">%s</span></p></header>
<ol class="chapters">
`, state, verdict)
	for _, c := range contents.Chapters {
		title := format("%s", c.Title)
		if target := pageOf(c.Name); target != "" {
			title = format(`<a href="%s">%s</a>`, outline.Address(target), c.Title)
		}
		p.printf(`<li><p class="kicker">%s</p><span class="state %s">%s</span><h2>%s</h2>`, c.Name, string(c.State), c.Verdict(), title)
		if c.Judged() {
			p.meter(c)
			p.printf(`<p class="counts">%s</p>`, c.Counts())
		}
		p.put("</li>\n")
	}
	for _, u := range contents.Unassigned {
		p.printf(`<li><p class="kicker">%s</p><span class="state %s">%s</span><h2>The rest of the text</h2><p class="counts">%s</p>`,
			u.File, string(u.State), u.Verdict(), result.UnassignedSummary(u.Parts))
		if len(u.Findings) > 0 {
			p.printf(`<pre>%s</pre>`, strings.Join(u.Findings, "\n"))
		}
		p.put("</li>\n")
	}
	p.put("</ol>\n<h2 class=\"label\">How numbers are marked</h2>\n")
	p.meanings()
	p.put("</main>\n")
	return p.end()
}

// A Link leads to another page.
type Link struct{ Address, Text string }

// Notice returns a page that a server shows in place of one that it cannot. It leads to the index, and along any links given.
func (s *Site) Notice(title, message string, links ...Link) []byte {
	var p page
	s.begin(&p, title)
	p.printf(`<main class="index"><header><p class="kicker">reckon</p><h1>%s</h1></header><pre class="notice" role="alert">%s</pre><ul>`, title, message)
	for _, link := range append(slices.Clip(links), Link{"/", "The index"}) {
		p.printf(`<li><a href="%s">%s</a></li>`, link.Address, link.Text)
	}
	p.put("</ul></main>")
	return p.end()
}

// meter draws each status's share of the quantities. The counts stand beside it in words.
func (p *page) meter(c outline.Summary) {
	p.put(`<div class="meter" aria-hidden="true">`)
	for _, status := range result.Statuses {
		if n := c.Numbers[status]; n > 0 && status != result.Ignored {
			p.printf(`<i class="%s" style="flex-grow:%d"></i>`, status, n)
		}
	}
	p.put("</div>")
}

func (p *page) meanings() {
	p.put(`<dl class="meanings">`)
	for _, status := range result.Statuses {
		p.printf(`<dt><span class="n %s">%[1]s</span></dt><dd>%s</dd>`, status, outline.Meanings[status])
	}
	p.put("</dl>\n")
}
