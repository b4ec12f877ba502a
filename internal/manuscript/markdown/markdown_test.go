package markdown_test

import (
	"slices"
	"testing"

	"github.com/reckon/reckon/internal/manuscript/readtest"
)

var markdownSamples = []readtest.Sample{
	{"# Title\n\nSome *light* and **heavy** ´code´.", "H1(Title) P(Some ‹/:light› and ‹*:heavy› ‹c:code›.)"},
	{"a_b_c 1,000.5!\nnext &minus;3 \\$4 &amp; &nope;", "P(a_b_c 1,000.5!⏎next −3 $4 & &nope;)"},
	{"[7 days](a.md) ![a cat](c.png) <https://x.org/1> http://y.org/2.", "P(‹:7 days→a.md› ‹img:a cat→c.png› ‹l:https://x.org/1→https://x.org/1› ‹l:http://y.org/2→http://y.org/2›.)"},
	{"[7][n]\n\n[n]: /8", "P(‹:7→/8›)"},
	{"> 3. a\n> 4. b\n\n---\n\n    x = 1", "Q(L3(I(P(a)) I(P(b)))) Rule() V(‹c:x = 1›)"},
	{"It comes to\n1. Then we stop.", "P(It comes to⏎1. Then we stop.)"},
	{"Steps\n1. a\n2. b", "P(Steps) L1(I(P(a)) I(P(b)))"},

	// Numerals stay whole.
	{"**0.88**07 and 1<b>2</b>.<i>5</i> m", "P(‹*:0.8807› and 12.5 m)"},
	{"**1**.**5** and 1<!-- c -->5", "P(‹*:1.5› and 15)"},
	{"2*3*4 and 10<sup>3</sup> and 10^-3^ and 2^3^4", "P(2*3*4 and 10‹^:3› and 10‹^:-3› and 2^3^4)"},

	// Dollars.
	{"$a_1*b_2*c$ and \\(x\\)", "P(‹m:a_1*b_2*c› and ‹m:x›)"},
	{"$4 each and $9 in all, or $5-$6, so $x$", "P($4 each and $9 in all, or $5-$6, so ‹m:x›)"},
	{"$4 + $5 = $9 and $ 4 + $ 5 = $ 9", "P($4 + $5 = $9 and $ 4 + $ 5 = $ 9)"},
	{"Cost ($) 12, price ($), df$x=3 and $HOME", "P(Cost ($) 12, price ($), df$x=3 and $HOME)"},
	{"$5 each ($x$)", "P($5 each (‹m:x›))"},
	{"- $5\n- ($x$)", "L(I(P($5)) I(P((‹m:x›))))"},
	{"$ x^2 = 4 $, $\\sim$10 and $´y´$", "P(‹m:x^2 = 4›, ‹m:\\sim›10 and ‹m:y›)"},
	{"$1 \\text{ if $x$}$", "P(‹m:1 \\text{ if $x$}›)"},
	{"so $1\n+ 2$ holds", "P(so ‹m:1⏎+ 2› holds)"},
	{"´$a´ and ´b$´", "P(‹c:$a› and ‹c:b$›)"},
	{"see \\[12\\] and \\[x=1\\]", "P(see [12] and‹d:x=1›)"},

	// Displays.
	{"So\n$$\n1\n+ 2\n\n= 3\n$$\nholds", "P(So‹d:1⏎+ 2⏎= 3›holds)"},
	{"> - $$\n>   a\n>\n>   - b\n>   $$", "Q(L(I(P(‹d:a⏎- b›))))"},
	{"$$\na\n=\nb\n$$ (sum)\n\n$$c$$ {#eq-c}", "P(‹d:a⏎=⏎b›) P(‹d:c›)"},
	{"\\begin{align*}\na &= 1 \\\\\n\n- b\n\\end{align*}", "P(‹d:\\begin{align*}⏎a &= 1 \\\\⏎- b⏎\\end{align*}›)"},
	{"´´´math\n1+1\n´´´", "P(‹d:1+1›)"},
	{"a\n\n    $$x$$", "P(a) P(‹d:x›)"},
	{"$$50% = 0.5 % half\n+ 5\\%$$", "P(‹d:50% = 0.5 + 5\\%›)"},
	{"$\\newcommand{\\n}{25}$\n\n\\def\\m{4}\n\n$\\n/\\m$", "P(‹m:25/4›)"},

	// Tables.
	{"t\na | b\n--|--:\n$|x|$ | 2 | 3\n$5 | 6$", "P(t) T(R(C(a) C(b)) R(C(‹m:|x|›) C(2) C(3)) R(C($5) C(6$)))"},
	{"| | b |\n|-|-|\n| a\\|b | ´|´ |", "T(R(C() C(b)) R(C(a|b) C(‹c:|›)))"},
	{"<table>\n<caption>Of 3</caption>\n<tr><th>a<th>$b$\n\n<tr><td>1</td><td>2</td></tr></table>\n\nz", "P(Of 3) T(R(C(a) C(‹m:b›)) R(C(1) C(2))) P(z)"},
	{"<table><tr><td>1\n\n# Next", "T(R(C(1))) H1(Next)"},
	{" a    b\n---  ---\n     12    5", "T(R(C(a) C(b)) R(C() C(12    5)))"},

	// HTML, footnotes and other dialects.
	{"<div class=\"w50\">\n12<br>34 <img src=a.png alt='5 cats' width=40>\n</div>", "P(12⏎34 ‹img:5 cats→a.png›)"},
	{"<!-- 1\n\n# 2 --> 3\n<script>\n4\n\n</script><pre><code>5</code></pre>", "P(3) V(‹c:5›)"},
	{"<!-- never closed 7", "P(<!-- never closed 7)"},
	{"<ul><li>1<li>2</ul><h2>T</h2><mn>1</mn><mn>2</mn>", "L(I(P(1)) I(P(2))) H2(T) P(1 2)"},
	{"a[^1]\n\n[^1]: 5\n\n    6\n\n[^x]: 7", "P(a‹l^:1›) Q(P(‹l^:1› 5) P(6)) Q(P(‹l^:x› 7))"},
	{"!!! note\n\n    5\n\n    6", "P(!!! note) P(5) P(6)"},
	{"% 5 of them", "P(% 5 of them)"},
	{"---\ntitle: T\nabstract: |\n  Of 9.\nyear: 2020\n---\ntext", "P(Of 9.) P(text)"},
	{"---\nJust 5 words between rules\n\n---", "Rule() P(Just 5 words between rules) Rule()"},
}

var mystSamples = []readtest.Sample{
	{"(x)=\n# T\n% 5\n{numref}´Figure %s <f:1>´ {math}´a^2´ {abbr}´5 kg´", "H1(T) P(‹l:f:1› ‹m:a^2› 5 kg)"},
	{"::::{note} Of $3$\n:class: w50\n\n4\n:::{math}\n:label: e1\n\na\n:::\n::::\n5", "Q:note(P(‹*:Of ›‹m*:3›) P(4) P(‹d:a›)) P(5)"},
	{"´´´{figure} a.png\n---\nwidth: 50\n---\nOf 6\n´´´", "Q:figure(P(‹img:→a.png›) P(Of 6))"},
	{"´´´´{tip}\n´´´{code-cell} python\n:tags: [a]\nx = 1\n´´´\n´´´´", "Q:tip(V(‹c:x = 1⏎›))"},
	{"- ´´´{note}\n  - 1\n  ´´´\n- 2", "L(I(Q:note(L(I(P(1))))) I(P(2)))"},
	{":::{a}\n:::{b}\n1\n:::\n# T", "Q:a(Q:b(P(1))) H1(T)"},
	{":::{csv-table} T\n:header: a, b\n1,\"2,000\"\n:::", "Q:csv-table(P(‹*:T›) T(R(C(a) C(b)) R(C(1) C(2,000))))"},
	{":::{list-table}\n* - a\n  - b\n* - 1\n  - 2\n:::", "Q:list-table(T(R(C(a) C(b)) R(C(1) C(2))))"},
	{":::{latexlist}\n\\item 1 \\label{a2}\n\\item 3\n:::", "L(I(P(1)) I(P(3)))"},
	{":::{math} 1+1\n:::", "P(‹d:1+1›)"},
	{":::{csv-table}\n:delim: ;\n\"a\nb\"; *c*\n- 1;2,5;\n:::", "Q:csv-table(T(R(C(a⏎b) C(‹/:c›)) R(C(- 1) C(2,5) C())))"},
	{":::{note}\n\n:Mean: 41\n:::\n:::{note}\n\n:class: w50\n:::", "Q:note(P(:Mean: 41)) Q:note()"},
	{":::{math}\n\na = 1\n\n-b\n\n= \\begin{cases}\n\nc\\end{cases}\n\n:::", "P(‹d:a = 1›‹d:-b⏎⏎= \\begin{cases}⏎⏎c\\end{cases}›)"},
	{"´´´{code-cell}\n---\nmystnb:\n  figure:\n    caption: Of *8*\n---\nx\n´´´", "V(‹c:x⏎›) P(Of ‹/:8›)"},
	{"---\nmyst:\n  substitutions:\n    n: 4 *{{ u }}*\n    u: km\n    b: |\n      - 1\n      - 2\n---\nIt is {{ n }} {{ x }}.\n\n{{b}}", "P(It is 4 ‹/:km› {{ x }}.) L(I(P(1)) I(P(2)))"},
	{"---\nmath:\n  '\\half': '\\frac{#1}2'\n  '\\n': {macro: '7'}\n---\n$\\half\\n$", "P(‹m:\\frac{7}2›)"},
}

var quartoSamples = []readtest.Sample{
	{"::: {.callout-tip title=\"Of 2\"}\n::: wide\n3\n:::\n4\n:::\n5", "Q:callout-tip(P(‹*:Of 2›) Q:wide(P(3)) P(4)) P(5)"},
	{"::: {#exr-a .b}\n1\n:::\n::: {.columns}\n2\n:::\n::: eg\n# T\n:::", "Q:exercise(P(1)) P(2) H1(T)"},
	{"::: {.column}\n## T {#sec-1 .x}\n:::", "H2(T)"},
	{"@fig-1, [@a20, p. 3], \\@ref(tab:b2), me@x2.org, ´r 1+1´ {{< var a1 >}} {x=3}", "P(‹l:@fig-1›, ‹l:[@a20, p. 3]›, ‹l:@ref(tab:b2)›, me@x2.org, ‹c:r 1+1› ‹c:{{< var a1 >}}› {x=3})"},
	{"![Of 7](a.png){width=50%}", "P(‹img:→a.png›Of 7)"},
	{"´´´{r}\n#| fig-cap: \"Of 8\"\n´´´", "V(‹c:#| fig-cap: \"Of 8\"⏎›) P(Of 8)"},
	{"´´´{=latex}\n\\begin{landscape}9\n´´´\n´´´{=html}\n<p>10</p>\n´´´", "P(9) P(10)"},
	{"´´´{theorem, name=\"x\"}\n11\n´´´\nH~2~O", "Q:theorem(P(11)) P(H‹_:2›O)"},
	{"´´´{r a, echo=F, main='fig.cap=\"1\"', fig.cap=c(\"$2\\\\pi$\", 'It\\'s 3')}\n´´´", "P(‹m:2\\pi›) P(It's 3)"},
	{"´´´{r, fig.cap=paste('a', 1)}\n´´´\n´´´{r, fig.cap='2', include=FALSE}\n´´´", ""},
	{"´´´{dot}\n//| fig-cap: >\n//|   Of\n//|   9\n´´´", "V(‹c://| fig-cap: >⏎//|   Of⏎//|   9⏎›) P(Of 9)"},
	{"$m = ´r round(d$m, 2)´$ of 4, $´r d$s´$", "P(‹m:m = {\\square}› of 4, ‹m:{\\square}›)"},
	{"$$a = 1 (\\#eq:b2)$$", "P(‹d:a = 1›)"},
	{"[@a found 41] [@a, pp. 3-5, 8; @b]", "P([‹l:@a› found 41] ‹l:[@a, pp. 3-5, 8; @b]›)"},
	{"A.  a\n\n    1\nB.  b\n    (i) 2\n\nB. Russell\n\np. 3", "L(I(P(‹l:A.› a) P(1)) I(P(‹l:B.› b) L(I(P(‹l:(i)› 2))))) P(B. Russell) P(p. 3)"},
	{"It is\na. m. 3\n: 4", "P(It is⏎a. m. 3⏎: 4)"},
	{"Mean\n:   a\n\n    5\n\nMode\n\n  ~ b\n\n    6", "P(Mean) P(a) P(5) P(Mode) P(b) P(6)"},
	{"----------\n a    b\n      c\n---- -----\n é    - 1\n x\n\n     $2$\n----------\n\n: Of 3", "T(R(C(a) C(b⏎c)) R(C(é⏎x) C(- 1)) R(C() C(‹m:2›))) P(Of 3)"},
	{"--- ---\n1   2\n3  456\n--- ---", "T(R(C(1) C(2)) R(C(3) C(456)))"},
	{"+---+-------+\n| a | b     |\n+===+=======+\n| 1.| $|x|$ |\n|   | 2     |\n+---+-------+", "T(R(C(a) C(b)) R(C(1.) C(‹m:|x|›⏎2)))"},
	{"a\n\\begin{center}\n\n    1\\% % 2\n\\end{center}\nb", "P(a) P(1%) P(b)"},
	{"---\nn: {a: 12}\nheader-includes:\n  - \\newcommand{\\m}{3}\n---\n{{< meta n.a >}} $\\m$", "P(12 ‹m:3›)"},
}

func TestMarkdown(t *testing.T) { readtest.CheckSamples(t, "a.md", markdownSamples) }

func TestMyST(t *testing.T) { readtest.CheckSamples(t, "a.MD", mystSamples) }

func TestQuarto(t *testing.T) { readtest.CheckSamples(t, "a.qmd", quartoSamples) }

func FuzzMarkdown(f *testing.F) {
	readtest.Fuzz(f, slices.Concat(markdownSamples, mystSamples, quartoSamples), "a.md", "a.qmd")
}
