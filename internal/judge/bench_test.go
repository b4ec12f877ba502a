package judge_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/claim"
)

func BenchmarkClaims(b *testing.B) {
	for _, n := range []int{500, 5000} {
		var text strings.Builder
		var claims []claim.Claim
		for i := range n {
			fmt.Fprintf(&text, "The root for case %s is %.4f, as expected.\n", letters(i), math.Sqrt(float64(i)))
			claims = append(claims, says(`case `+letters(i)+` is {}`, rounded(math.Sqrt(float64(i)))))
		}
		b.Run(fmt.Sprint("claims=", n), func(b *testing.B) {
			for b.Loop() {
				judged(b, text.String(), claims...)
			}
		})
		b.Run(fmt.Sprint("unchecked=", n), func(b *testing.B) {
			for b.Loop() {
				judged(b, text.String())
			}
		})
	}
	for _, n := range []int{100, 1000} {
		var text strings.Builder
		for i := range n {
			fmt.Fprintf(&text, "\n| item | low | high |\n|-|-|-|\n| tea | 1.5 | 2.5 |\n| %s | 3.5 | 4.5 |\n", letters(i))
		}
		b.Run(fmt.Sprint("tables=", n), func(b *testing.B) {
			for b.Loop() {
				judged(b, text.String())
			}
		})
	}
	for _, n := range []int{63, 200} {
		text := `$$A=\frac12\begin{pmatrix}` + strings.Repeat(strings.Repeat(`0.25&`, n-1)+`0.25\\`, n) + `\end{pmatrix}$$`
		a := says(`A={}`, slices.Repeat([]row{slices.Repeat(row{0.125}, n)}, n))
		b.Run(fmt.Sprint("matrix=", n), func(b *testing.B) {
			for b.Loop() {
				judged(b, text, a)
			}
		})
	}
}
