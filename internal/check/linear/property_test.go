package linear_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

// These tests compute with plain integers, so that they share nothing with the checker.
type matrix [][]int

func (a matrix) String() string {
	var rows []string
	for _, row := range a {
		rows = append(rows, strings.Trim(fmt.Sprint(row), "[]"))
	}
	return written("‹" + strings.Join(rows, ";") + "›")
}

func filled(rows, cols int, entry func(i, j int) int) matrix {
	a := make(matrix, rows)
	for i := range a {
		for j := range cols {
			a[i] = append(a[i], entry(i, j))
		}
	}
	return a
}

// plus returns a with k times row j added to row i.
func (a matrix) plus(i, k, j int) matrix {
	return filled(len(a), len(a[0]), func(r, c int) int {
		if r == i {
			return a[r][c] + k*a[j][c]
		}
		return a[r][c]
	})
}

func (a matrix) misprinted(i, j, by int) matrix {
	b := a.plus(0, 0, 0)
	b[i][j] += by
	return b
}

func nonzero(r *rand.Rand) int { return []int{-3, -2, -1, 1, 2, 3}[r.IntN(6)] }

func twoRows(r *rand.Rand, n int) (i, j int) {
	order := r.Perm(n)
	return order[0], order[1]
}

// expect checks that a text has so many links that all hold, and that its misprinted twin has one finding.
func expect(t *testing.T, right, wrong string, count int) {
	t.Helper()
	links, findings := checktest.Check(t, right, true)
	links = slices.DeleteFunc(links, func(l result.Link) bool { return l.Kind != result.MatrixLink || l.Verdict != result.Holds })
	if len(links) != count || len(findings) > 0 {
		t.Errorf("%s\nhas %d links that hold, not %d, and the findings %+v", right, len(links), count, findings)
	}
	if _, findings := checktest.Check(t, wrong, false); len(findings) != 1 {
		t.Errorf("%s\nhas the findings %+v", wrong, findings)
	}
}

func TestRandomReductions(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		// Work backwards from a reduced form, in which any change to a free column changes the row space.
		n, steps, isNamed := 2+r.IntN(3), 1+r.IntN(4), r.IntN(2) == 0
		chain := []matrix{filled(n, n+2, func(i, j int) int {
			if j >= n {
				return nonzero(r)
			}
			return 1 - min(1, max(i-j, j-i))
		})}
		var arrows []string
		for range steps {
			i, j := twoRows(r, n)
			k, arrow := nonzero(r), []string{`\sim`, `\to`}[r.IntN(2)]
			if isNamed {
				spellings := []string{`\xrightarrow{R_%[1]d \leftarrow R_%[1]d %+[2]dR_%[3]d}`, `\overset{%[2]dR_%[3]d+R_%[1]d\to R_%[1]d}{\sim}`, `\xrightarrow{r_%[1]d%+[2]dr_%[3]d}`}
				arrow = fmt.Sprintf(spellings[r.IntN(3)], i+1, -k, j+1)
			}
			chain, arrows = slices.Insert(chain, 0, chain[0].plus(i, k, j)), slices.Insert(arrows, 0, arrow)
		}
		text := func() string {
			text := "Row reduction gives $$" + chain[0].String()
			for i, arrow := range arrows {
				text += arrow + " " + chain[i+1].String()
			}
			return text + "$$"
		}
		right, at := text(), r.IntN(len(chain))
		chain[at] = chain[at].misprinted(r.IntN(n), n+r.IntN(2), nonzero(r))
		expect(t, right, text(), steps)
	}
}

func TestRandomEigenpairs(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		// Conjugate a diagonal matrix by row operations, which take its eigenvectors along.
		n := 2 + r.IntN(3)
		values := r.Perm(9)[:n]
		vectors := filled(n, n, func(i, j int) int { return 1 - min(1, max(i-j, j-i)) })
		a := filled(n, n, func(i, j int) int { return vectors[i][j] * (values[i] - 4) })
		for range 4 {
			i, j := twoRows(r, n)
			k := nonzero(r)
			a, vectors = a.plus(i, k, j), vectors.plus(i, k, j)
			for _, row := range a {
				row[j] -= k * row[i]
			}
		}
		which, scale := r.IntN(n), nonzero(r)
		value, v := values[which]-4, filled(n, 1, func(i, _ int) int { return scale * vectors[i][which] })
		text := func(value int, v matrix) string {
			return "Let $A=" + a.String() + "$. Then $" + v.String() + "$ is an eigenvector of $A$ with eigenvalue $" + strconv.Itoa(value) + "$."
		}
		// A change to one entry leaves an eigenvector only if all the others are zero.
		entry := r.IntN(n)
		wrong := text(value, v.misprinted(entry, 0, nonzero(r)))
		if r.IntN(2) == 0 || !slices.ContainsFunc(slices.Delete(slices.Clone(v), entry, entry+1), func(x []int) bool { return x[0] != 0 }) {
			wrong = text(value+nonzero(r), v)
		}
		expect(t, text(value, v), wrong, 2)
	}
}
