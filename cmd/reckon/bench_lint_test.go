//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A longText generates a manuscript with n of something.
type longText struct {
	name   string
	n      int // at full size
	status int
	text   func(n int) string
}

// repeated makes a text of n parts, numbered from 2, between a start and an end.
func repeated(start string, part func(i int) string, end string) func(int) string {
	return func(n int) string {
		var text strings.Builder
		for i := range n {
			text.WriteString(part(i + 2))
		}
		return "# Generated\n\n" + start + text.String() + end + "\n"
	}
}

var longTexts = []longText{
	{"arithmetic-misprints", 20_000, 1, repeated("", func(i int) string {
		return fmt.Sprintf("The total is $%d\\times 17+3=%d$ in all.\n\n", i, 17*i+4)
	}, "")},
	{"algebra-misprints", 3000, 1, repeated("", func(i int) string {
		return [...]string{
			fmt.Sprintf("Expanding gives $(x+%d)^2=x^2+%dx+%d$.\n\n", i, 2*i, i*i+1),
			fmt.Sprintf("We find $\\frac{d}{dx}(%dx^3+\\sin x)=%dx^2-\\cos x$.\n\n", i, 3*i),
			fmt.Sprintf("Hence $\\int_0^1 %dx^2\\,dx=\\frac{%d}{4}$.\n\n", i, i),
		}[i%3]
	}, "")},
	{"solved-equations", 3000, 1, repeated("", func(i int) string {
		return fmt.Sprintf("Solve for $x$:\n\n$$\\begin{aligned}3x+%d&=%d\\\\3x&=%d\\\\x&=%d\\end{aligned}$$\n\n", i, 4*i, 3*i, i+1)
	}, "")},
	{"unrelated-equations", 3000, 0, repeated("", func(i int) string {
		return fmt.Sprintf("We have $x^2+y^2=%d$ and $x+y=x-y+%[1]d$.\n\n", i)
	}, "")},
	{"paragraphs", 100_000, 0, repeated("", func(i int) string { return fmt.Sprintf("Here $%d+1=%d$, as before.\n\n", i, i+1) }, "")},
	{"definitions", 10_000, 0, repeated("", func(i int) string {
		return fmt.Sprintf("Let $a_{%d}=%d$ and $f(x)=x^2+%[1]d$. Then $f(2)=%[3]d$ and $2a_{%[1]d}=%[4]d$.\n\n", i, i+1, i+4, 2*i+2)
	}, "")},
	{"paragraph", 20_000, 0, repeated("", func(i int) string { return fmt.Sprintf("Here $%d+1=%d$, as before.\n", i, i+1) }, "")},
	{"paragraph-misprints", 20_000, 1, repeated("", func(i int) string { return fmt.Sprintf("Here $%d\\times3=%d$, as before. ", i, 3*i+1) }, "")},
	{"paragraph-algebra", 20_000, 0, repeated("", func(i int) string {
		return fmt.Sprintf("Also $%d(x+1)=%[1]dx+%[1]d$, so $y=%[1]dx$.\n", i)
	}, "")},
	{"paragraph-statistics", 20_000, 0, repeated("", func(i int) string {
		return fmt.Sprintf("Then %d of %d (25%%) agreed, t(28) = 2.20, p = .036, and $%[1]d<%[2]d$.\n", i, 4*i)
	}, "")},
	{"display", 20_000, 0, repeated("$$\\begin{aligned}\n", func(i int) string { return fmt.Sprintf("%d+1&=%d\\\\\n", i, i+1) }, "\\end{aligned}$$")},
	{"display-equations", 20_000, 0, repeated("Solve for $x$:\n\n$$\\begin{aligned}\n", func(i int) string {
		return fmt.Sprintf("2x+%d&=%d\\\\\n", i, i+6)
	}, "\\end{aligned}$$")},
	{"table", 20_000, 1, repeated("| Item | Count | Working |\n|---|---|---|\n", func(i int) string {
		return fmt.Sprintf("| %s | %d | $%[2]d\\times3=%d$ |\n", label(i), i, 3*i+i%2)
	}, "| Total | 7 | |")},
	{"chain", 20_000, 0, repeated("$$1", func(i int) string { return fmt.Sprintf("=%d-%d\n", i+1, i) }, "$$")},
	{"chain-algebra", 20_000, 0, repeated("$$x+1", func(i int) string { return fmt.Sprintf("=(x+%d)-%d\n", i+1, i) }, "$$")},
	{"chain-misprints", 20_000, 1, repeated("$$1", func(i int) string { return fmt.Sprintf("=%d-%d\n", i+1+i%2, i) }, "$$")},
	{"matrices", 3000, 0, repeated("", func(i int) string {
		return fmt.Sprintf("Let $A=\\begin{bmatrix}1&%d\\\\0&2\\end{bmatrix}$. The eigenvalues of $A$ are $1$ and $2$, and $\\det A=2$.\n\n", i)
	}, "")},
	{"powers", 3000, 1, repeated("", func(int) string { return "$3^{20000}/7^{11000}+1=2$\n\n" }, "")},
}

// BenchmarkLint times lint as a process, on generated texts at a tenth of their size and in full.
func BenchmarkLint(b *testing.B) {
	program := buildProgram(b)
	for _, t := range longTexts {
		for _, n := range []int{t.n / 10, t.n} {
			b.Run(fmt.Sprintf("%s/n=%d", t.name, n), func(b *testing.B) {
				root := b.TempDir()
				if err := os.WriteFile(filepath.Join(root, "text.md"), []byte(t.text(n)), 0o666); err != nil {
					b.Fatal(err)
				}
				timeCommand(b, program, root, t.status, "lint", "text.md")
			})
		}
	}
}
