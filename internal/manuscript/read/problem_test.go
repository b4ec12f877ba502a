package read_test

import (
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/readtest"
)

// After each problem, the number 77 must still be prose, and y=1 a formula.
func TestProblems(t *testing.T) {
	const rest = "\n\nThen come 77 more.\n\n$$y=1$$\n"
	for _, c := range []struct{ names, text, want string }{
		{"a.md a.txt a.tex", "a\n$$\nx=2", "2:1: this $$ is never closed"},
		{"a.md a.txt a.tex", "a \\[x=2", `1:3: this \[ is never closed`},
		{"a.md a.txt a.tex", "a \\(x=2", `1:3: this \( is never closed`},
		{"a.md a.txt a.tex", "\\begin{align}\nx&=2", `1:1: this \begin{align} is never closed`},
		{"a.md a.txt a.tex", "so $\\sigma(2)=77 holds", "1:4: this $ opens a formula"},
		{"a.md a.txt", "so $x=77 and $z$", "1:4: this $ opens a formula"},
		{"a.md a.txt", "so $2(0.4)+0.5=1.3 holds", "1:4: this $ opens a formula"},
		{"a.md a.txt", "so $J'(a)=2 holds", "1:4: this $ opens a formula"},
		{"a.tex", "\\begin{center}\\begin{quote}\\end{center}", `1:15: this \begin{quote} is never closed`},
		{"a.tex", "\\begin{verbatim}", `1:1: this \begin{verbatim} is never closed`},
		{"a.md", "```math\nx", "1:1: this ``` is never closed"},
		{"a.md", ":::{note}", "1:1: this ::: is never closed"},
		{"a.md a.txt", "<!-- reckon: ignore -->", "1:1: this comment silences nothing"},
		{"a.md a.txt a.tex", `$\def\a{\a}\a$`, `1:12: \a does not finish expanding`},
		{"a.md a.txt a.tex", `$\def\a#1{\a{#1#1}}\a x$`, `does not finish expanding`},
		{"a.md", strings.Repeat(">", 5000) + " x", "nested more than 100 deep"},
		{"a.md", strings.Repeat("- ", 5000) + " x", "nested more than 100 deep"},
		{"a.md", strings.Repeat("<ul>", 5000) + strings.Repeat("</ul>", 5000), "nested more than 100 deep"},
		{"a.md", strings.Repeat("- ", 45) + "x" + strings.Repeat("\n", 20_000), "nested more than 20 deep"},
		{"a.md", strings.Repeat("[", 5000), "more than 2000 brackets"},
		{"a.md", strings.Repeat("[a](", 500), "100 that never close"},
	} {
		for name := range strings.FieldsSeq(c.names) {
			d := readtest.Parse(t, name, c.text+rest)
			if got := readtest.Problems(d); len(d.Problems) != 1 || !strings.Contains(got, c.want) {
				t.Errorf("%s %.40q: got %q, want %q", name, c.text, got, c.want)
			}
			if readtest.Find(t, d, "77").Span.Kind != manuscript.Prose || readtest.Find(t, d, "y=1").Span.Kind != manuscript.Display {
				t.Errorf("%s %.40q swallows the rest: %s", name, c.text, readtest.Sketch(d.Blocks))
			}
		}
	}
}

func TestUnclosedListLeavesLaterSections(t *testing.T) {
	d := readtest.Parse(t, "a.tex", `\begin{itemize}\item 1 \section{T} 2`)
	if got, want := readtest.Sketch(d.Blocks), "L(I(P(1))) H2(T) P(2)"; got != want || len(d.Problems) != 1 {
		t.Errorf("got %s, want %s\n%s", got, want, readtest.Problems(d))
	}
}

// In each text, the ones are silenced and the nines are not.
func TestSilences(t *testing.T) {
	const html, tex = "<!-- reckon: ignore, on purpose -->", "% reckon: ignore, on purpose"
	for _, c := range []struct{ names, text string }{
		{"a.md a.txt", "9\n1=1 " + html + " 1\n9"},
		{"a.md a.txt", "9\n\n" + html + "\n\n1\n$1$\n\n9"},
		{"a.md a.txt", "9\n" + html + "\n$$\n1\n$$\n9"},
		{"a.md a.txt", "9\n$$\n1\n=1\n$$ " + html + "\n9"},
		{"a.md a.txt", "<!--RECKON ignore: on\n purpose-->\n1\n\n9"},
		{"a.md", "> 9\n>\n> " + html + "\n> 1\n\n9"},
		{"a.md", html + "\n\na|b\n-|-\n1|1\n\n9"},
		{"a.md a.tex", "9\n\n" + tex + "\n$$1$$\n\n9"},
		{"a.md a.txt a.tex", "$$9\\\\\n1=1" + tex + "\n9$$"},
		{"a.md a.txt a.tex", "9 $$1\\\\\n" + tex + "\n1$$ 9"},
		{"a.tex", "9\n\\[1\n\\] %% Reckon - ignore - on purpose\n9"},
		{"a.ipynb", `{"cells":[{"cell_type":"markdown","source":"9\n1 ` + html + `\n9"}]}`},
	} {
		for name := range strings.FieldsSeq(c.names) {
			d := readtest.Parse(t, name, c.text)
			if len(d.Silences) != 1 || d.Silences[0].Reason != "on purpose" {
				t.Errorf("%s %q: got %v", name, c.text, d.Silences)
				continue
			}
			covered := d.Files[0].Text[d.Silences[0].Start:d.Silences[0].End]
			if strings.Contains(covered, "9") || strings.Count(covered, "1") != strings.Count(c.text, "1") {
				t.Errorf("%s %q: silenced %q", name, c.text, covered)
			}
		}
	}
}
