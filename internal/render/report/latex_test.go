package report_test

import (
	"encoding/base64"
	"regexp"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
)

const latexChapter = `\documentclass{book}\graphicspath { {art/} }
\newtheorem{thm}{Theorem}[section]\newtheorem{lem}[thm]{Lemma}
\begin{document}\chapter{Motion at $\alpha \le \pi$}\section{Speed}\label{s}
One\footnote{First.} and $x$.\footnote{Second.} See \ref{s}, \eqref{e}, \cref{g,t}, \autoref{l}, \ref{f}, \ref{sub}, \ref{part}, \ref{i}, \ref{app}, \ref{gone}, \cite{k}.

\SI{9.81}{\metre\per\second\squared}; \SI{5}{m/s^2}; \SIrange{1}{4}{\milli\metre}; \ang{30}; $\qty{3}{\kilo\gram}$.
\begin{equation}\label{e}a=b\end{equation}
\begin{align}a&=\begin{pmatrix}x\\y\end{pmatrix}\\ c&=d\notag\\ e&=77\text{ by \eqref{e}}+88\label{g}\end{align}
\begin{subequations}\begin{gather}a\\b\label{sub}\end{gather}\end{subequations}
\begin{thm}A.\end{thm}\begin{lem}\label{l}B.\end{lem}
\begin{enumerate}\item A.\item\label{i}B.\end{enumerate}
\begin{figure}\begin{subfigure}{1cm}\includegraphics{v1.2}\caption{Left.}\label{part}\end{subfigure}\caption{\emph{All} of it.\label{f}}\end{figure}
\includegraphics{twin.pdf}\includegraphics{alone}
\begin{table}\caption{Sizes.}\label{t}\begin{tabular}{lll}\multicolumn{2}{c}{Both}&z\\a&b&c\end{tabular}\end{table}
\appendix\chapter{More}\label{app}
\end{document}`

func TestLaTeXIsShownAsInPrint(t *testing.T) {
	b := newBook(t)
	picture := func(name string) string { return `<svg xmlns="http://www.w3.org/2000/svg" id="` + name + `"/>` }
	for name, data := range map[string]string{"a.tex": latexChapter, "art/v1.2.svg": picture("dotted"), "art/twin.svg": picture("twin"), "art/twin.pdf": "%PDF-1.4", "art/alone.pdf": "%PDF-1.4"} {
		b.put(name, data)
	}
	part := must(must(read.File(b.Path("a.tex"), "a.tex")).Part(manuscript.Selector{Number: "1"}))
	b.Chapters = []book.Chapter{{Name: "1-a", Manuscript: "a.tex"}}
	b.Outcomes = append(b.Outcomes, judge.Claims(judge.Input{Name: "1-a", Manuscript: judge.Read(part), Claims: new(claim.Set)}))
	b.write(usual)
	page := b.get("reports/1-a/index.html")
	_, page, _ = strings.Cut(page, "<article>")
	text := strings.NewReplacer("\u00a0", " ", "\u202f", " ").Replace(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(strings.ReplaceAll(page, "<sup>", "^"), ""))

	wantText(t, text, "One^1 and .^2 See 1.1, (1.1), Equation (1.3), Table 1.1, Lemma 1.1.2, 1.1, 1.4b, 1.1a, 2, A, gone, [k].",
		"9.81 m s^−2; 5 m/s^2; 1 to 4 mm; 30°;", "Figure 1.1: All of it.", "Table 1.1: Sizes.", "Image alone is not shown: it is a PDF")
	wantText(t, page, `data-footnote="2"><p>Second.`, `data-name="Lemma 1.1.2"`, `colspan="2">Both</th><th`, `aria-label="88, unchecked"`,
		base64.StdEncoding.EncodeToString([]byte(picture("dotted"))), base64.StdEncoding.EncodeToString([]byte(picture("twin"))))
	wantText(t, b.get("reports/index.html"), "Motion at α≤π")
	if strings.Contains(page, "untypeset") {
		t.Error("a formula is shown as source")
	}
	for _, link := range regexp.MustCompile(`<a href="#([^"]+)"`).FindAllStringSubmatch(page, -1) {
		if n := strings.Count(page, ` id="`+link[1]+`"`); n != 1 {
			t.Errorf("%s has %d targets", link[1], n)
		}
	}
}
