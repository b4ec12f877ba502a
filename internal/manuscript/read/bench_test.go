package read_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/text"

	"github.com/reckon/reckon/internal/manuscript/read"
)

const (
	benchProse = `The gauge read 2.5 metres at noon, so the mean is $(2.5+1.5)/2=2$ and the range is $r=1$.
Nothing else moved in the harbour that day, and the boats stayed at their moorings until dusk.

$$\begin{pmatrix}1&2\\3&4\end{pmatrix}\begin{pmatrix}1\\1\end{pmatrix}=\begin{pmatrix}3\\7\end{pmatrix}$$

`
	benchMarkdown = "## Tides\n\n" + benchProse + benchProse + "- a *light* [link](a.md)\n- and `code`\n\n"
	benchPreTeXt  = `<section><title>Tides</title><p>
		The gauge read 2.5 metres at <em>noon</em>, so the mean is <m>(2.5+1.5)/2=2</m> and
		<md><mrow>r \amp = 2.5-1.5</mrow><mrow>\amp = 1</mrow></md>.</p></section>`
	benchLaTeX = "\\section{Tides} % note\n\\def\\n{5}\n" + benchProse + "\\begin{itemize}\\item \\emph{\\n} of them\\end{itemize}\n"
)

func repeated(unit string, size int) string { return strings.Repeat(unit, size/len(unit)+1) }

func benchParse(b *testing.B, label, name, source string) {
	data := []byte(source)
	b.Run(label, func(b *testing.B) {
		b.SetBytes(int64(len(data)))
		b.ReportAllocs()
		for b.Loop() {
			if _, err := read.Bytes(name, data); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkParse(b *testing.B) {
	cell, _ := json.Marshal(map[string]any{"cell_type": "markdown", "source": strings.SplitAfter(benchMarkdown, "\n")})
	for _, mb := range []int{1, 10} {
		size := mb << 20
		for _, c := range [][2]string{
			{"a.md", repeated(benchMarkdown, size)},
			{"a.txt", repeated(benchProse, size)},
			{"a.tex", repeated(benchLaTeX, size)},
			{"a.ptx", "<chapter>" + repeated(benchPreTeXt, size) + "</chapter>"},
			{"a.ipynb", `{"cells":[` + repeated(string(cell)+",", size) + `{}]}`},
		} {
			benchParse(b, fmt.Sprintf("%s/%dMB", c[0][2:], mb), c[0], c[1])
		}
	}
}

// BenchmarkGoldmark is the yardstick for Markdown.
func BenchmarkGoldmark(b *testing.B) {
	data := []byte(repeated(benchMarkdown, 10<<20))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		goldmark.DefaultParser().Parse(text.NewReader(data))
	}
}

// BenchmarkPathological repeats markup on which a careless parser is quadratic.
func BenchmarkPathological(b *testing.B) {
	for name, units := range map[string][]string{
		"a.md": {"[", "[a](", "[1]\n", "*a_ ", "$", "$x$ ", "${", "$$\n", `\[`, ">", "- ", "<a ", "<!--", "<b>1</b>.", "`a``", "{a}`",
			"[a]: b\n", "a|b\n-|-\n", ":::{a}\n", "1.1 A\n", "a\n1. b\n\n", "&a", "\t$x$", "x <!-- reckon: ignore, y -->", "\\def\\a{"},
		"a.qmd": {"a) ", "-- --\na\n", "+-+\n", "\\begin{a}\n", "`r ", "[@a;", "{{< meta a >}}"},
		"a.ptx": {"<li>", "<a/>", "<fn>1</fn>", "&amp;", "<!--", "<em>1</em>.", `<row><cell colspan="99"/></row>`},
		"a.txt": {"$", `\(`, "<!--", "<!-- a -->", "1.1 A\n", "a://", `\begin{array}`, "\n"},
		"a.tex": {"{", `\emph{`, `\a[`, `\begin{a}`, `\begin{verbatim}`, `\verb|`, `\iffalse`, `\footnote{1}`, `\def\a{\a\a}\a`, "$", `\[`, `\end{a}`},
	} {
		for _, unit := range units {
			benchParse(b, name[2:]+"/"+unit, name, "a\n\n"+repeated(unit, 1<<20))
		}
	}
}

func BenchmarkPositionOnOneLine(b *testing.B) {
	d, err := read.Bytes("a.txt", []byte(repeated(`σ \$12 `, 10<<20)))
	if err != nil {
		b.Fatal(err)
	}
	s := d.Blocks[0].Spans[0]
	d.Position(0)
	for i := 0; b.Loop(); i = (i + 7919) % len(s.Text) {
		d.Position(s.Origin(i, i+1).Start)
	}
}
