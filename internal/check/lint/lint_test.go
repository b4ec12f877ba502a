package lint

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/text"

	"github.com/reckon/reckon/internal/result"
)

func TestFindingsStandAtTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"So 28 x 28 = 768 inputs.": "1:14 error the two sides differ: 784 against 768",
		"$$\\begin{aligned}\n{8\\choose5} &= 8!/5!2! \\\\\n&= 56\\end{aligned}$$":                "2:16 error the two sides differ: 56 against 168",
		"$2\\begin{pmatrix}1&2\\\\3&4\\end{pmatrix}\n=\\begin{pmatrix}2&4\\\\7&8\\end{pmatrix}$": "2:22 error the two sides differ at row 2, column 1",
		"$$p = 0.28 + 0.27\n= 0.56$$": "1:7 error the two sides differ: 0.55 against 0.56",
		"$1/4 = 0.25\\%$":             "1:8 error the two sides differ: 25% against 0.25%",
		"$1.450/0.7900 = 1.836$":      "",
	} {
		var got []string
		for _, f := range lintText(t, "a.md", text, false).Findings {
			got = append(got, fmt.Sprintf("%d:%d %s %s", f.Line, f.Column, f.Severity, f.Message))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

// The errata rebuild misprints from published books, each beside its correction.
func TestErrata(t *testing.T) {
	pairs, _ := filepath.Glob("testdata/errata/*-wrong.md")
	if len(pairs) == 0 {
		t.Fatal("there are no errata")
	}
	for _, name := range pairs {
		wrong, _ := os.ReadFile(name)
		right, _ := os.ReadFile(strings.Replace(name, "wrong", "right", 1))
		if verdict := lintText(t, "a.md", string(right), true); len(verdict.Findings) > 0 {
			t.Errorf("%s, corrected: %s", name, verdict.Findings[0].Message)
		}
		same := 0
		for wrong[same] == right[same] {
			same++
		}
		line := 1 + strings.Count(string(wrong[:same]), "\n")
		if findings := lintText(t, "a.md", string(wrong), false).Findings; len(findings) != 1 || findings[0].Line != line {
			t.Errorf("%s: want one finding on line %d, got %+v", name, line, findings)
		}
	}
}

func TestStrictFailsOnRoundedInputs(t *testing.T) {
	if lintText(t, "a.md", "$1.450/0.7900 = 1.836$", true).Passed() {
		t.Error("it passes")
	}
}

func TestLimitsSpareTheRestOfTheFile(t *testing.T) {
	for _, side := range []string{`9^{9^{9^9}}`, `99999999!`, strings.Repeat("(", 9999) + "1" + strings.Repeat(")", 9999), `\def\a{\a\a}\a`} {
		verdict := lintText(t, "a.tex", "$"+side+" = 1$\n\n$2+2=5$", false)
		last := verdict.Findings[len(verdict.Findings)-1]
		if last.Line != 3 || last.Cause != result.WrongArithmetic || verdict.Findings[0].Cause == result.WrongArithmetic && len(verdict.Findings) > 1 {
			t.Errorf("%.20s: %+v", side, verdict.Findings)
		}
	}
}

// inFolder moves the test to a new folder that has these files.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAFoldersFilesShareMacrosThatHaveOneMeaning(t *testing.T) {
	inFolder(t, map[string]string{
		"book/style.sty": `\newcommand{\col}[2]{\begin{pmatrix}#1\\#2\end{pmatrix}} \def\n{5} % \def\col{}`,
		"book/a.tex":     "$\\col12+\\col34=\\col47$\n\n$\\n+1=9$",
		"book/b.tex":     `\newcommand{\n}{8} $\n+1=9$`,
	})
	verdicts, err := Paths([]string{"book"}, Options{})
	var got []result.Verdict
	for _, v := range verdicts {
		for _, link := range v.Texts[0].Links {
			got = append(got, link.Verdict)
		}
	}
	if want := []result.Verdict{result.Fails, result.Skipped, result.Holds}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

func TestPaths(t *testing.T) {
	inFolder(t, map[string]string{
		"book/a.md": "1 + 2 = 3", "book/part/b.TEX": "$2+2=5$", "book/blank.md": "", "book/_build/a.md": "2 + 2 = 5",
		"book/code.py": "2 + 2 = 5", "code/x.py": "1", "blank/a.md": "",
	})
	verdicts, err := Paths([]string{"book", "book/a.md", "-"}, Options{Stdin: strings.NewReader(`% 1+2=4` + "\nText."), As: "tex"})
	var got []string
	for _, v := range verdicts {
		got = append(got, fmt.Sprint(v.Name, " ", v.Passed()))
	}
	if want := "book/a.md true, book/part/b.TEX false, stdin.tex true"; err != nil || strings.Join(got, ", ") != want {
		t.Errorf("got %v (%v), want %s", got, err, want)
	}
	for _, path := range []string{"code", "blank", "blank/a.md", "absent.md"} {
		if _, err := Paths([]string{"book", path}, Options{}); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: the error is %v", path, err)
		}
	}
}

// BenchmarkDocument sets lint beside goldmark alone, on a textbook's mix of prose and arithmetic.
func BenchmarkDocument(b *testing.B) {
	for _, size := range []int{1 << 20, 10 << 20} {
		var book strings.Builder
		for i := 2; book.Len() < size; i++ {
			fmt.Fprintf(&book, "## Part %d\n\nLet $x_i$ be the *score* of item $i$, and let $\\bar x=\\frac1n\\sum_i x_i$ be their mean. "+
				"A sample of %[1]d items\nis enough for the purpose, as the [previous part](#part) showed, provided that they are independent.\n\n"+
				"- The share is $%[1]d/%d \\approx %.3f$.\n- Nothing else is needed.\n\n$$\nn = 3 \\times %[1]d + 4 = %[4]d\n$$\n\n",
				i, i+7, float64(i)/float64(i+7), 3*i+4)
		}
		b.Run(fmt.Sprint("lint/MB=", size>>20), func(b *testing.B) {
			for b.Loop() {
				lintText(b, "a.md", book.String(), false)
			}
		})
		b.Run(fmt.Sprint("goldmark/MB=", size>>20), func(b *testing.B) {
			source := []byte(book.String())
			for b.Loop() {
				goldmark.DefaultParser().Parse(text.NewReader(source))
			}
		})
	}
}

func lintText(t testing.TB, name, text string, strict bool) *result.Outcome {
	t.Helper()
	outcomes, err := Paths([]string{"-"}, Options{Strict: strict, Stdin: strings.NewReader(text), As: filepath.Ext(name)})
	if err != nil {
		t.Fatal(err)
	}
	return outcomes[0]
}

func TestAPlaceIsReportedOnceAndFailsIfAnyRootMakesItFail(t *testing.T) {
	root := func(n string) string {
		return `\documentclass{book}\def\n{` + n + `}\begin{document}\input{one}\input{figures/absent}\end{document}`
	}
	inFolder(t, map[string]string{"a.tex": root("4"), "b.tex": root("5"), "c.tex": root("4") + " ", "one.tex": "$\\n+1=5$\n\n$2+2=5$"})
	outcomes, err := Paths([]string{"."}, Options{})
	var got []string
	for _, o := range outcomes {
		got = append(got, fmt.Sprint(o.Name, " ", o.Passed(), " ", len(o.Texts[0].Links), " ", len(o.Findings)))
	}
	if want := "a.tex true 0 1, one.tex false 2 2, b.tex true 0 1, c.tex true 0 1"; err != nil || strings.Join(got, ", ") != want {
		t.Errorf("got %v (%v), want %s", got, err, want)
	}
}

func TestAMissingChapterFailsAndTheRestIsChecked(t *testing.T) {
	inFolder(t, map[string]string{"a.tex": "\\input{absent}\n\n$2+2=4$"})
	outcomes, err := Paths([]string{"a.tex"}, Options{})
	if err != nil || outcomes[0].Passed() || len(outcomes[0].Texts[0].Links) != 1 {
		t.Errorf("got %+v, %v", outcomes[0], err)
	}
}
