package macro_test

import (
	"testing"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/readtest"
)

var latexSamples = []readtest.Sample{
	// Scope.
	{`\def\n{4}{\def\n{5}\n} \n \begingroup\def\n{6}\endgroup\n`, "P(5 4 4)"},
	{`\def\n{4}\begin{eg}\renewcommand{\n}{5}\n\end{eg}\n`, "Q:eg(P(5)) P(4)"},
	{`\def\n{4}{\def\n{5}{\gdef\n{6}}\n} \n {\global\def\m{7}}\m`, "P(6 6 7)"},
	{`{\def\n{5}}$\n$`, `P(‹m:\n›)`},
	{`\AtBeginDocument{\def\n{5}}\n`, "P(5)"},
	{`\def\n{4}\edef\m{\n 0}\def\n{5}$\m$`, "P(‹m:4 0›)"},
	{`\newif\ifa\ifa\def\n{1}\def\m{3}\else\def\n{2}\def\m{3}\fi$\n\m$`, `P(‹m:\n3›)`},

	// Other ways to define.
	{`\def\a{1}\let\b=\a\def\a{2}\let\c\b$\a\b\c$`, "P(‹m:211›)"},
	{`\let\old\sqrt\renewcommand{\sqrt}[1]{\old{#1\,}}$\sqrt2$`, `P(‹m:\sqrt{2\,}›)`},
	{`\def\a{1}\let\a\relax\providecommand\b{2}\providecommand\b{3}$\a\b$`, `P(‹m:\a2›)`},
	{`\NewDocumentCommand{\p}{s O{2} o m}{\IfBooleanT{#1}{-}#4^#2\IfValueTF{#3}{_#3}{}}$\p{x}\p*[3][i]y$`, "P(‹m:x^2-y^3_i›)"},
	{`\NewDocumentCommand{\p}{r()}{9}$\p(1)$`, `P(‹m:\p(1)›)`},
	{`\DeclarePairedDelimiter\abs{\lvert}{\rvert}$\abs*{x}\abs[\big]2$`, `P(‹m:\left\lvert x\right\rvert\left\lvert2\right\rvert›)`},
	{`\newenvironment{eq}{\begin{equation}}{\end{equation}}\begin{eq}1\end{eq}`, `P(‹d:\begin{equation}1\end{equation}›)`},
	{`\newenvironment{m}[1]{\left[\begin{array}{#1}}{\end{array}\right]}$\begin{m}{r}1\end{m}$`, `P(‹m:\left[\begin{array}{r}1\end{array}\right]›)`},
	{`\newenvironment{hint}{\[x\]\begin{quote}}{\end{quote}\[y\]}\begin{hint}1\end{hint}`, "Q:hint(P(1))"},

	// Programming stays as it is written.
	{`\def\sqrt{\mathpalette\closed}\def\frac{\@ifstar\a\b}\def\vec@x{9}$\sqrt2\frac12\vec v$`, `P(‹m:\sqrt2\frac12\vec v›)`},
}

// formulaSamples hold in the formulas of every format.
var formulaSamples = []readtest.Sample{
	{`$\num[mode=text]{1,500}+\SI[a=b]{1 000}{\m}+\num{1,234,567}$`, `P(‹m:\num{1.500}+\SI{1\,000}{\m}+\num{1,234,567}›)`},
	{`$\num{1.2(3)}\qty{2+-1}{\s}\qty(3)\qty[4]$`, `P(‹m:\num{1.2±(3)}\qty{2±1}{\s}\qty(3)\qty[4]›)`},
	{`$\sisetup{input-ignore = {,}}\def\n{1,500}\num{\n}$`, `P(‹m:\num{1,500}›)`},
	{`$\let\mat=\spalignmat\mat[r]{7/2 {1 + 2}; -\alpha x, 0;}$`, `P(‹m:\begin{pmatrix}7/2&{1 + 2}\\-\alpha x&0\end{pmatrix}›)`},
	{`$\def\v{\spalignvector}\v{1 2}\spalignaugmatn{1}{3 4}$`, `P(‹m:\begin{pmatrix}1\\2\end{pmatrix}\begin{pmatrix}3&4\end{pmatrix}›)`},
	{`${\spaligndelims||\spalignmat{1}}$`, `P(‹m:{\left|\begin{matrix}1\end{matrix}\right|}›)`},
	{`$\spalignsys{x + y = 1; \. \+ y = 2}$`, `P(‹m:\begin{cases}x + y = 1\\  y = 2\end{cases}›)`},
}

func TestLaTeX(t *testing.T) { readtest.CheckSamples(t, "a.tex", latexSamples) }

func TestFormulas(t *testing.T) {
	readtest.CheckSamples(t, "a.tex", formulaSamples)
	readtest.CheckSamples(t, "a.md", formulaSamples)
}

func TestDefinitionsOutlastTheirFormulaOutsideLaTeX(t *testing.T) {
	readtest.CheckSamples(t, "a.md", []readtest.Sample{{`${\def\n{5}}$ $\n$`, "P(‹m:{}› ‹m:5›)"}})
}

func TestNumbersInPackagesCommandsCanBeCorrected(t *testing.T) {
	for _, c := range []struct{ text, old, new, want string }{
		{`$\num[a=b]{1,25}$`, "1.25", "1.5", `$\num[a=b]{1,5}$`},
		{`$\spalignmat{1 2; 3 -4}$`, "-4", "5", `$\spalignmat{1 2; 3 5}$`},
	} {
		d := readtest.Parse(t, "a.tex", c.text)
		e := readtest.Find(t, d, c.old)
		e.New = c.new
		if got, err := readtest.Rewrite(d, []manuscript.Edit{e}); err != nil || string(got) != c.want {
			t.Errorf("got %s, %v; want %s", got, err, c.want)
		}
	}
}

func FuzzMacros(f *testing.F) {
	readtest.Fuzz(f, append(latexSamples, formulaSamples...), "a.tex", "a.md")
}
