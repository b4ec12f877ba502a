package pagerank

import (
	"errors"
	"slices"
	"testing"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
	"github.com/reckon/reckon/fixtures"
)

func web(pages ...int) (links []fixtures.Link) {
	for pair := range slices.Chunk(pages, 2) {
		links = append(links, fixtures.Link{From: pair[0], To: pair[1]})
	}
	return links
}

func TestAHubGetsHalf(t *testing.T) {
	M, _ := Matrix(web(1, 2, 1, 3, 2, 1, 3, 1), 0)
	x, err := Scores(M)
	if err != nil {
		t.Fatal(err)
	}
	lineartest.Near(t, "the scores", x, linear.Row{0.5, 0.25, 0.25})
}

func TestPowerMethodFindsTheEigenvector(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		n, m := 1+random.IntN(8), 0.1+0.8*random.Float64()
		var links []fixtures.Link
		for page := range n {
			for _, to := range random.Perm(n)[:1+random.IntN(n)] {
				links = append(links, web(page+1, to+1)...)
			}
		}
		M, err := Matrix(links, m)
		if err != nil {
			t.Fatal(err)
		}
		lineartest.Near(t, "the column sums", linear.Sum(M), linear.Ones(n))
		x, err := Scores(M)
		if err != nil {
			t.Fatal(err)
		}
		start := linear.Identity(n).RawRowView(0)
		lineartest.Near(t, "the limit", Iterate(M, start, 300), x)
		if e := Errors(M, start, x, []int{0, 1}); e[1] > (1-m)*e[0]+linear.Noise {
			t.Errorf("a step takes the error from %g to %g, with m = %g", e[0], e[1], m)
		}
	})
}

func TestDegenerateWebs(t *testing.T) {
	_, err := Matrix(web(1, 2), 0)
	lineartest.Refused(t, err, "page 2 has no links")
	_, err = Matrix(nil, 0)
	lineartest.Refused(t, err, "page 1 has no links")
	_, err = Matrix(web(0, 1), 0)
	lineartest.Refused(t, err, "count from 1")
	_, err = Matrix(web(1, 1), 2)
	lineartest.Refused(t, err, "m is 2")
	M, _ := Matrix(web(1, 2, 2, 1, 3, 4, 4, 3), 0)
	if _, err := Scores(M); !errors.Is(err, ErrNotUnique) {
		t.Errorf("two separate parts give %v", err)
	}
}
