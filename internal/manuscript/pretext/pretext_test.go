package pretext_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/manuscript/readtest"
	"github.com/reckon/reckon/internal/manuscript/source"
)

var samples = []readtest.Sample{
	{"<p>\n\t One <em>two</em>,\n\t <term>three</term> <q>4</q><nbsp/>&amp; 5<ndash/>6.\n</p>", "P(One ‹/:two›, ‹*:three› “4”\u00a0& 5–6.)"},
	{`<p>1<!-- no -->2 <![CDATA[a < b &amp;]]> &#x33;<idx><h>7</h></idx></p>`, `P(12 a < b &amp; 3)`},
	{`<p>So <m>a \lt b \ltimes c &gt; d</m> and <me>x \\amp y \amp z</me>, at last.</p>`, `P(So ‹m:a < b \ltimes c > d› and‹d:x \\amp y & z›, at last.)`},
	{`<p><md> <mrow>a \amp = 1 % why</mrow> <mrow>\amp = 2</mrow> <intertext>or 5% of <m>b</m></intertext> <mrow>\amp = 3</mrow> </md></p>`,
		`P(‹d:\begin{align*}⏎a & = 1 \\⏎& = 2⏎\\⏎\intertext{or 5\% of $b$}⏎& = 3⏎\end{align*}›)`},
	{`<p><md>1+1=2</md><m>2+<fillin/>=<var name="$a"/></m> is <fillin answer="3"/>.</p>`, `P(‹d:1+1=2›‹m:2+\square =\square› is ‹l:____›.)`},
	{`<pretext><docinfo><blurb>9</blurb><macros>\newcommand{\pair}[2]{#1 \amp #2}\newcommand{\lt}{&lt;}</macros></docinfo><p><m>\pair12\lt</m></p></pretext>`, `P(‹m:1 & 2<›)`},
	{`<chapter><idx>i</idx> <title>A <m>x</m></title><section><title>B</title><p>b</p></section><exercises><p>c</p></exercises></chapter>`,
		`H1(A ‹m:x›) H2(B) P(b) H2(Exercises) P(c)`},
	{`<exercise><title>T</title><task><statement><p>a</p></statement><hint><p>b</p></hint></task><solution><p>c</p></solution></exercise>`,
		`Q:exercise(P(‹*:T›) Q:task(Q:statement(P(a)) Q:hint(P(b))) Q:solution(P(c)))`},
	{`<p>a <ol start="3"> <li>b</li> <li><p>c</p><ul><li>d</li></ul></li> </ol> e</p>`, `P(a) L3(I(P(b)) I(P(c) L(I(P(d))))) P(e)`},
	{`<table><title>T</title><tabular><col/><row><cell colspan="2">a<fn>n</fn></cell><cell><line>1</line><line>2</line></cell></row></tabular></table>`,
		`P(‹*:T›) T(R(C(a) C() C(1 2))) Q(P(n))`},
	{`<p>2<fn>Or <m>3</m>.</fn> + 2</p><p>b</p>`, `P(2 + 2) Q(P(Or ‹m:3›.)) P(b)`},
	{`<figure><caption>At 3</caption><image source="a.png"><shortdescription>4</shortdescription></image><image><latex-image>5</latex-image></image></figure>`,
		`P(At 3) P(‹img:4→a.png›)`},
	{`<p><xref ref="eq-1"/>, <url href="http://a.org/1">site 2</url>, <c>3</c></p>`, `P(‹l:eq-1›, ‹:site 2→http://a.org/1›, ‹c:3›)`},
	{`<p><quantity><mag>9.8</mag><unit prefix="kilo" base="meter"/><per base="second" exp="2"/></quantity></p>`, `P(‹m:9.8\,\text{km}\text{/s}^{2}›)`},
	{`<sage><input>1 &lt; 2</input><output>True</output></sage><program>x = 3</program>`, `V(‹c:1 < 2›) V(‹c:True›) V(‹c:x = 3›)`},
	{`<webwork>1<pg-code>$a = 2;</pg-code><statement><p>3</p></statement></webwork><interactive><slate>4</slate></interactive>`, `Q:statement(P(3))`},
	{`<!DOCTYPE p [<!ENTITY g "9.8"><!ENTITY gg "&g;1">]><p>&gg;</p>`, `P(9.81)`},
	{`<author><year>2020</year><edition>2</edition></author>`, `P(2020 2)`},
}

func TestSamples(t *testing.T) { readtest.CheckSamples(t, "a.ptx", samples) }

func FuzzRead(f *testing.F) { readtest.Fuzz(f, samples, "a.ptx", "a.xml") }

func TestMalformedXMLLosesNoText(t *testing.T) {
	for _, c := range []struct{ text, sketch, problem string }{
		{`<p><m>1 < 2</m> 3</p>`, `P(‹m:1 < 2› 3)`, `1:9: this < starts no well-formed tag`},
		{`<p><m>a<b</m> 3</p>`, `P(‹m:a<b› 3)`, `1:8: this < starts no well-formed tag`},
		{`<p>1 & 2</p>`, `P(1 & 2)`, `1:6: this & starts no entity`},
		{`<p>1&two;3</p>`, "P(1\ufffd3)", `1:5: the entity &two; is not declared`},
		{"<p><em>1</p>\n<p>2</p>", `P(‹/:1›) P(2)`, `1:4: this <em> is never closed`},
		{`<p>1</em> 2</p>`, `P(1 2)`, `1:5: this </em> closes no element`},
		{`<p>1`, `P(1)`, `1:1: this <p> is never closed`},
		{`<ol start=2><li>1</li></ol>`, `L2(I(P(1)))`, `1:1: this tag is not well-formed XML`},
		{`<p>1<!-- a -- b --> 2</p>`, `P(1 2)`, `1:5: this is not well-formed XML`},
		{`<p>1<!-- 2</p>`, `P(1)`, `1:5: this <!-- is never closed`},
		{`<!DOCTYPE p [<!ENTITY x SYSTEM "a.txt">]><p>&x;</p>`, "P(\ufffd)", `1:45: the entity &x; is not declared`},
	} {
		d := readtest.Parse(t, "a.ptx", c.text)
		if got := readtest.Sketch(d.Blocks); got != c.sketch || len(d.Problems) != 1 || !strings.HasPrefix(readtest.Problems(d), c.problem) {
			t.Errorf("%s\n got %s\n%s", c.text, got, readtest.Problems(d))
		}
	}
}

func TestLimits(t *testing.T) {
	bomb := `<!DOCTYPE p [<!ENTITY e0 "ha">`
	for i := range 40 {
		bomb += fmt.Sprintf(`<!ENTITY e%d "&e%d;&e%[2]d;">`, i+1, i)
	}
	for text, want := range map[string]string{
		bomb + `]><p>&e40;</p>`: "the entities of this file expand",
		strings.Repeat("<li>", 5000) + "7" + strings.Repeat("</li>", 5000): "nested more than 100 deep",
		strings.Repeat("< ", 5000): "the rest is not read",
	} {
		if d := readtest.Parse(t, "a.ptx", text); !strings.Contains(readtest.Problems(d), want) || len(d.Problems) > 100 {
			t.Errorf("%.40s: got %s", text, readtest.Problems(d))
		}
	}
}

func TestIncludes(t *testing.T) {
	d := readtest.ParseBook(t, "main.ptx", `
-- main.ptx --
<pretext xmlns:xi="http://www.w3.org/2001/XInclude">
<docinfo><macros><xi:include href="macros.tex" parse="text"/></macros></docinfo>
<book><title>Ponds</title>
<frontmatter><preface><p>0</p></preface></frontmatter>
<xi:include href="ch/the%20first.xml"/>
<xi:include href="lost.ptx"/>
<chapter><title>Two</title><xi:include href="lost.ptx"><xi:fallback><p>4</p></xi:fallback></xi:include></chapter>
<image><prefigure><xi:include href="lost.xml"/></prefigure></image>
</book></pretext>
-- macros.tex --
\newcommand{\half}{\frac12}
-- ch/the first.xml --
<chapter xml:id="ch-one"><title>One</title><xi:include href="s.ptx"/></chapter>
-- ch/s.ptx --
<section><title>S</title>
<p><m>\half=0.5</m></p><pre><xi:include href="s.py" parse="text"/></pre><xi:include href="../main.ptx"/></section>
-- ch/s.py --
1 < 3
`)
	if got, want := readtest.Sketch(d.Blocks), `H1(Preface) P(0) H1(One) H2(S) P(‹m:\frac12=0.5›) V(‹c:1 < 3›) H1(Two) P(4)`; got != want || d.Title != "Ponds" {
		t.Errorf("%q is\n%s, want\n%s", d.Title, got, want)
	}
	if got := readtest.Problems(d); len(d.Problems) != 2 || !strings.Contains(got, `6:1: cannot include "lost.ptx"`) || !strings.Contains(got, "would include itself") {
		t.Error(got)
	}
	if got, want := readtest.PositionOf(t, d, "0.5"), (manuscript.Position{File: "ch/s.ptx", Line: 2, Column: 13}); got != want {
		t.Errorf("0.5 is at %v", got)
	}
	if assets := filepath.Join(d.Source(), "..", "..", "assets"); !slices.Contains(d.PictureFolders, assets) {
		t.Errorf("%q lacks %s", d.PictureFolders, assets)
	}
	for _, selector := range []manuscript.Selector{{Heading: "1"}, {Heading: "ch-one"}} {
		if part, err := d.Part(selector); err != nil || part.Title != "One" {
			t.Errorf("%v selects %v, %v", selector, part, err)
		}
	}
}

func TestRewritingKeepsEntitiesAndEncodings(t *testing.T) {
	rewrite := func(file, old, new, want string) {
		t.Helper()
		d := readtest.Parse(t, "a.ptx", file)
		edit := readtest.Find(t, d, old)
		edit.New = new
		if got, err := readtest.Rewrite(d, []manuscript.Edit{edit}); err != nil || string(got) != want {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
	const text = "<?xml version=\"1.0\"?>\n<p>a &amp;\n b <![CDATA[<]]> <m>x &lt; &#x2212;%s</m></p>\n"
	for _, save := range readtest.SavedForms {
		rewrite(save(fmt.Sprintf(text, "1.5")), "−1.5", "−2.25", save(fmt.Sprintf(text, "2.25")))
	}
	const latin = "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><p>caf\xe9 2 \xd7 %s</p>"
	rewrite(fmt.Sprintf(latin, "3"), "× 3", "× −4", fmt.Sprintf(latin, "&#x2212;4"))
}

func TestWrongChoicesAndCommentsSilence(t *testing.T) {
	d := readtest.Parse(t, "a.ptx", `<exercise><choices>
<choice><p>11</p></choice>
<choice correct="yes"><p>22</p></choice></choices>
<!-- reckon: ignore, a slip to find -->
<p>33</p>
<p>44</p></exercise>`)
	for numeral, want := range map[string]bool{"11": true, "22": false, "33": true, "44": false} {
		e := readtest.Find(t, d, numeral)
		if got := d.SilenceAt(e.Span.Origin(e.From, e.To).Start) != nil; got != want {
			t.Errorf("%s: silenced is %v", numeral, got)
		}
	}
}

func TestOtherXMLHoldsNoManuscript(t *testing.T) {
	for text, want := range map[string]bool{
		`<section><title>A</title><p>b</p></section>`:                               true,
		`<exercise><webwork><a/><b/><c/></webwork></exercise>`:                      true,
		`<p><quantity><mag>1</mag><unit/></quantity><md><mrow/></md></p>`:           true,
		`<chapter><title>A</title><para>b</para></chapter>`:                         false,
		`<article xmlns="http://docbook.org/ns/docbook"><title>A</title></article>`: false,
		`<project><modelVersion>4</modelVersion></project>`:                         false,
		`<diagram><m>1</m></diagram>`:                                               false,
	} {
		if _, err := read.Bytes("a.xml", []byte(text)); (err == nil) != want || err != nil && !errors.Is(err, source.ErrEmpty) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
