package typeset

import (
	"encoding/xml"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/math/tex"
)

func markup(f *Formula) string {
	var b strings.Builder
	for _, p := range f.Pieces {
		b.WriteString(p.Markup)
	}
	return "<svg" + f.Frame + ">" + b.String() + "</svg>"
}

// elements fails unless the formula is well-formed, and returns its elements.
func elements(t *testing.T, source string, f *Formula) (found []xml.StartElement) {
	t.Helper()
	for d := xml.NewDecoder(strings.NewReader(markup(f))); ; {
		token, err := d.Token()
		if err == io.EOF {
			return found
		} else if err != nil {
			t.Fatalf("%s: %v", source, err)
		}
		if e, ok := token.(xml.StartElement); ok {
			found = append(found, e)
		}
	}
}

func TestEveryNumeralIsAPiece(t *testing.T) {
	for source, want := range map[string]string{
		`\frac34+x^2.`:                 "3 4 2",
		`\sqrt2\sqrt[3]{27}`:           "2 3 27",
		`\text{4,200 or 5\% of $x_1$}`: "4,200 5 1",
		`2{,}000\textbf{ 7}`:           "2{,}000 7",
		`\begin{aligned}A&=\begin{pmatrix}1&2\\3&4\end{pmatrix}\\[2pt]b&=5\nonumber\end{aligned}`: "1 2 3 4 5",
		`\begin{array}{r|r}1&2\\\hline3&4\end{array}`:                                             "1 2 3 4",
		`\begin{eqnarray*}a&=&1\label{eq:2}\end{eqnarray*}`:                                       "1",
		`a&=1\\&=\begin{cases}2&x\\3&y\end{cases}`:                                                "1 2 3",
		`\underbrace{1+2}_{3}\overbrace{4}^5`:                                                     "1 2 3 4 5",
		`\boxed{0.5}\pmod7,\dots,\bm x_8`:                                                         "0.5 7 8",
		`\color{red}\log(2)\textcolor{#ff0000}{3}\binom52`:                                        "2 3 5 2",
		`\overline{z}^2\in\R^3\fbox{$4$}`:                                                         "2 3 4",
		`\mathbf1\exp(-2)\operatorname{F1}`:                                                       "1 2 1",
	} {
		f := new(Typesetter).Formula(source, true, tex.Numerals(source))
		if f.Failure != "" {
			t.Errorf("%s: %s", source, f.Failure)
			continue
		}
		elements(t, source, f)
		var got []string
		for _, m := range tex.Numerals(source) {
			for _, p := range f.Pieces {
				if p.Extent == m {
					got = append(got, source[p.From:p.To])
					if glyphs := len(plainNumeral.Replace(source[p.From:p.To])); strings.Count(p.Markup, "<use") != glyphs {
						t.Errorf("%s: %q is drawn as %s", source, source[p.From:p.To], p.Markup)
					}
				}
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: pieces %q, want %s", source, got, want)
		}
	}
}

func TestAnAugmentedMatrixHasOneRule(t *testing.T) {
	f := new(Typesetter).Formula(`\begin{array}{@{}rr|r}1&2&3\end{array}`, true, nil)
	if rules := strings.Count(markup(f), "<line"); rules != 1 {
		t.Errorf("%d rules in %+v", rules, f)
	}
}

func TestAMarkNeedNotBeANumeral(t *testing.T) {
	word := []tex.Extent{{From: 8, To: 12}}
	if f := new(Typesetter).Formula(`x=\text{zero}`, false, word); !f.shows(word) {
		t.Errorf("zero is not a piece of %+v", f)
	}
}

func TestFailuresSayWhy(t *testing.T) {
	for source, want := range map[string]string{
		`\nosuch 1`:                         `\nosuch`,
		strings.Repeat("{", 5000):           "nested",
		strings.Repeat(`\left(`, 100):       "nested",
		strings.Repeat(`\underbrace`, 100):  "nested",
		strings.Repeat("1+", maxNumerals+1): "numerals",
		strings.Repeat("1+", maxBytes):      "longer",
	} {
		if f := new(Typesetter).Formula(source, true, nil); !strings.Contains(f.Failure, want) {
			t.Errorf("%.30s: failure %q, want %q", source, f.Failure, want)
		}
	}
}

func TestWorkIsShared(t *testing.T) {
	var ts Typesetter
	a, b := ts.Formula("11", false, nil), ts.Formula("1", false, nil)
	if a != ts.Formula("11", false, tex.Numerals("11")) {
		t.Error("a formula was set twice")
	}
	if len(a.Glyphs) != 1 || a.Glyphs[0] != b.Glyphs[0] {
		t.Errorf("glyphs %v and %v are not one", a.Glyphs, b.Glyphs)
	}
}

func TestAnySourceGivesInertMarkup(t *testing.T) {
	parts := strings.Fields(`{ } 1 2.5 x ^ _ & \\ $ % # " <b> é \text{ \frac \sqrt \left( \right) \begin{matrix} \end{matrix}
		\color{red"onload="x} \colorbox{url(x)}{a} \tag{ \underbrace \cancel \href{javascript:x} \`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var source string
		for range 1 + random.IntN(6) {
			source += parts[random.IntN(len(parts))] + " "
		}
		for _, e := range elements(t, source, new(Typesetter).Formula(source, true, tex.Numerals(source))) {
			for _, a := range e.Attr {
				if strings.HasPrefix(a.Name.Local, "on") || strings.Contains(a.Value, "url") || a.Name.Local == "href" && a.Value[0] != '#' || e.Name.Local == "b" {
					t.Fatalf("%s gives %v", source, e)
				}
			}
		}
	}
}

func BenchmarkFormula(b *testing.B) {
	for b.Loop() {
		new(Typesetter).Formula(`R=\frac1{\sqrt2}\begin{pmatrix}1&-1\\1&1\end{pmatrix},\quad\sigma(2)\approx0.880797`, true, nil)
	}
}
