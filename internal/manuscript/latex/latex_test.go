package latex_test

import (
	"testing"

	"github.com/reckon/reckon/internal/manuscript/readtest"
)

var latexSamples = []readtest.Sample{
	{"\\documentclass[11pt]{book}\\usepackage{x}\\foo{9}\n\\begin{document}\n1\n\\end{document}\n2", "P(1)"},
	{"1% 2\n  5 and\n% 3\n6\\% %\n\n7", "P(15 and⏎6%) P(7)"},
	{"4{,}200, 4\\,200, 1--2, a~b, \\$5, ´´\\'e''", "P(4,200, 4\u2009200, 1–2, a\u00a0b, $5, “é”)"},
	{"\\emph{a \\textbf{b}} {\\bf c} 1\\textbf{2} 3\\textsuperscript{4}", "P(‹/:a ›‹/*:b› ‹*:c› 12 3‹^:4›)"},
	{"\\verb|%$| 1 \\url{a%20b} \\href{c%2}{3}", "P(‹c:%$› 1 ‹l:a%20b→a%20b› ‹:3→c%2›)"},
	{"\\begin{lstlisting}[numbers=5]\n$ 1 % 2\n\\end{lstlisting}\\begin{comment}3\\end{comment}", "V(‹c:$ 1 % 2⏎›)"},
	{"1 \\iffalse 2 \\ifx 3 \\fi \\fi 4", "P(1  4)"},
	{"$a$$b$ \\(c\\) \\ensuremath{d} $$e$$ \\[f\\\\[2pt]\\]", "P(‹m:a›‹m:b› ‹m:c› ‹m:d›‹d:e›‹d:f\\\\[2pt]›)"},
	{"\\begin{align}1 % 2\n&=1\\end{align}", "P(‹d:\\begin{align}1 &=1\\end{align}›)"},
	{"\\section[s]{T $x$}\\label{a}\n\\ref{f1}, \\cite[p.~3]{k20}", "H2(T ‹m:x›) P(‹l:f1›, ‹l:k20›)"},
	{"\\begin{enumerate}[label=1.]\\setlength{\\itemsep}{0mm}\\item 1\\item[(2)]3\\end{enumerate}", "L1(I(P(1)) I(P(‹l:(2)› 3)))"},
	{"\\begin{tabular}{p{2cm}rr}\\hline \\multicolumn{2}{c}{a} & b\\\\[2mm]\\cline{1-2} 1&2&$3$\\\\\\hline\\end{tabular}", "T(R(C(a) C() C(b)) R(C(1) C(2) C(‹m:3›)))"},
	{"\\begin{figure}[h]\\includegraphics[width=0.5\\textwidth]{a1}\\caption[s]{Of 2}\\end{figure}", "P(‹img:→a1›) P(Of 2)"},
	{"1\\footnote{2} is\\vspace{3mm}\\vskip 4pt plus 1fil so.\n\n5", "P(1 is  so.) Q(P(2)) P(5)"},
	{"\\foo[size=3]{4}{5}{6mm} and 7\\bar 8", "P(4 5 and 7‹l:\\bar› 8)"},
	{"\\begin{theorem}[Of 2]3\\end{theorem}", "Q:theorem(P(Of 2) P(3))"},
	{"\\begin{Mquestion}1\\begin{center}2\\end{center}\\end{Mquestion}\\begin{quote}3\\end{quote}", "Q:mquestion(P(1) P(2)) Q(P(3))"},
	{`\subfloat[rate = 0.01]{a} \foo[fill opacity=0.5, text width=3cm]{b} \foo[colback=red!5, title={Of 7, 8}]{c}`, "P(rate = 0.01 a b Of 7, 8 c)"},
	{`\begin{example}[df=41]x\end{example}\begin{tcolorbox}[arc=2, title=Rule of 72]\hl{52mm}\thanks{63}\end{tcolorbox}`, "Q:example(P(df=41) P(x)) P(Rule of 72) P(52mm) Q(P(63))"},

	// Macros.
	{"\\newcommand{\\n}{1,100}\\n{} people, $\\n/2$", "P(1,100 people, ‹m:1,100/2›)"},
	{"\\newcommand\\a{1}\\a\\renewcommand*{\\a}{2} \\a\\providecommand{\\a}{3} \\a", "P(1 2 2)"},
	{"\\newcommand{\\p}[2][2]%\n{#2^#1}$\\p{x}+\\p[3]y$", "P(‹m:x^2+y^3›)"},
	{"\\def\\d#1#2{#1\\cdot#2}\\def\\e{\\d}$\\e a{b}$", "P(‹m:a\\cdot b›)"},
	{"\\DeclareMathOperator{\\tr}{tr}\\def\\R{\\ensuremath{R}\\xspace}$\\tr\\R$", "P(‹m:\\operatorname{tr}{R}›)"},
	{"\\def\\be{\\begin{equation}}\\def\\ee{\\end{equation}}\\be 1 \\ee", "P(‹d:\\begin{equation} 1 \\end{equation}›)"},
	{"\\def\\x(#1){9}\\newenvironment{e}[1]{8}{7}\\renewcommand{\\section}{6}\\section{T}", "H2(T)"},
}

func TestLaTeX(t *testing.T) { readtest.CheckSamples(t, "a.tex", latexSamples) }

func TestMacroOrigins(t *testing.T) {
	d := readtest.Parse(t, "a.tex", `\newcommand{\half}[1]{#1/2} so $\half{34}$`)
	for _, c := range []struct {
		text, origin string
		literal      bool
	}{{"34", "34", true}, {"2", `\half{34}`, false}, {"34/2", `\half{34}`, false}} {
		e := readtest.Find(t, d, c.text)
		_, origin, _ := d.Excerpt(e.Span.Origin(e.From, e.To))
		if literal := e.Span.Literal(e.From, e.To); origin != c.origin || literal != c.literal {
			t.Errorf("%s comes from %q, literal %v; want %q, %v", c.text, origin, literal, c.origin, c.literal)
		}
	}
}

func FuzzLaTeX(f *testing.F) { readtest.Fuzz(f, latexSamples, "a.tex") }
