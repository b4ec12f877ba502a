package people

import (
	"errors"
	"math"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
	"github.com/reckon/reckon/fixtures"
)

func fixture(t *testing.T) *Summary {
	t.Helper()
	articles, err := fixtures.Articles()
	if err != nil {
		t.Fatal(err)
	}
	s, err := Summarize(articles)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// The reference values were computed with numpy, and agree with the author's notebook.
func TestTheFixtureGivesTheReferenceValues(t *testing.T) {
	s := fixture(t)
	lineartest.Near(t, "background L", s.Background("L").Mean(), linear.Row{0.25, 0.75, 0.25})
	lineartest.Near(t, "contrast of A in E", s.Contrasts("A")[0].Row, linear.Row{13. / 15, -4. / 15, 8. / 15})

	profiles := s.Profiles()
	basis, err := FitBasis(profiles, Directions)
	if err != nil {
		t.Fatal(err)
	}
	lineartest.Near(t, "mean", basis.Mean, linear.Row{0.127645726248, 0.065237387368, 0.140730492090})
	lineartest.Near(t, "variances", basis.Variances, linear.Row{0.497006828898, 0.281673345829, 0.180965405729})
	for person, want := range map[string]struct{ b, u linear.Row }{
		"A": {linear.Row{0.468763160834, -0.584745798566, 0.662067557054}, linear.Row{0.510927818707, -0.533436805153}},
		"B": {linear.Row{0.948402747017, 0.316134249006, -0.024318019154}, linear.Row{0.582784923304, -0.117826825740}},
		"C": {linear.Row{-0.218335801246, 0.758976832903, 0.613419632072}, linear.Row{0.081330715703, 0.880691829724}},
		"D": {linear.Row{-0.688247201612, -0.229415733871, -0.688247201612}, linear.Row{-1.175043457714, -0.229428198831}},
	} {
		lineartest.Near(t, "profile of "+person, profiles[person], want.b)
		lineartest.Near(t, "scores of "+person, basis.Scores(profiles[person]), want.u)
	}
	for person, want := range map[string]float64{"A": 0.265029520461, "B": 0.410310905690, "C": 0.042179874456, "D": 0.006341322308} {
		lineartest.Near(t, "residual of "+person, basis.Residual(profiles[person]), want)
	}

	mixed := s.Contrasts("A")
	mixed[0].Count, mixed[1].Count = 90, 10
	b, _ := Pooled.Profile(mixed)
	lineartest.Near(t, "A at 90:10", basis.Scores(b), linear.Row{0.695803414366, -0.459252455450})
}

func TestSupportGates(t *testing.T) {
	for counts, want := range map[[2]int]linear.Row{
		{0, 0}: nil, {4, 4}: nil, {6, 4}: nil, {9, 4}: nil,
		{10, 0}: {1, 0}, {15, 4}: {1, 0},
		{5, 5}: {0.6, 0.8}, {15, 5}: {0.6, 0.8},
	} {
		b, err := Balanced.Profile([]Contrast{{"E", counts[0], linear.Row{3, 0}}, {"L", counts[1], linear.Row{0, 4}}})
		if !floats.EqualApprox(b, want, 1e-15) || errors.Is(err, ErrAbsent) != (want == nil) {
			t.Errorf("counts %v: got %v, %v; want %v", counts, b, err, want)
		}
	}
}

func TestRoundingErrorIsNoProfile(t *testing.T) {
	x := 0.1
	_, err := Balanced.Profile([]Contrast{{"E", 5, linear.Row{x + 0.2}}, {"L", 5, linear.Row{-0.3}}})
	lineartest.Refused(t, err, "average to zero")

	// A's articles are just like the rest, but 12·0.1/12 and 15·0.1/15 round apart.
	var s Summary
	for i := range 15 {
		a := fixtures.Article{Cell: "E", Z: linear.Row{x}}
		if i < 12 {
			a.People = []string{"A"}
		}
		if err := s.Add(a); err != nil {
			t.Fatal(err)
		}
	}
	if profiles := s.Profiles(); len(profiles) != 0 {
		t.Errorf("got %v", profiles)
	}
}

func TestAnArticleCountsOnce(t *testing.T) {
	s, err := Summarize([]fixtures.Article{{ID: "1", Cell: "E", Z: linear.Row{2}, People: []string{"A", "B", "A"}}})
	if err != nil {
		t.Fatal(err)
	}
	if all, own := s.Background("E"), s.Personal("A", "E"); all.Count != 1 || own.Count != 1 || own.Sum[0] != 2 {
		t.Errorf("background %v, A %v", all, own)
	}
}

func TestResidualsAverageToTheVarianceDropped(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		K := 1 + random.IntN(6)
		r, profiles := 1+random.IntN(K), map[string]linear.Row{}
		for i := range K + 2 {
			profiles[strconv.Itoa(i)] = random.Row(K)
		}
		basis, err := FitBasis(profiles, r)
		if err != nil {
			t.Fatal(err)
		}
		mean := 0.0
		for _, b := range profiles {
			mean += basis.Residual(b) / float64(len(profiles))
		}
		lineartest.Near(t, "mean residual", mean, floats.Sum(basis.Variances[r:]))
		u := random.Row(r)
		lineartest.Near(t, "scores of a reconstruction", basis.Scores(basis.Reconstruct(u)), u)
	})
}

func TestDegenerateInput(t *testing.T) {
	first := fixtures.Article{ID: "1", Z: linear.Row{1, 2}}
	for cause, second := range map[string]fixtures.Article{
		"listed twice":      first,
		"no coordinates":    {ID: "2"},
		"the others have 2": {ID: "2", Z: linear.Row{1}},
		"has NaN":           {ID: "2", Z: linear.Row{1, math.NaN()}},
	} {
		_, err := Summarize([]fixtures.Article{first, second})
		lineartest.Refused(t, err, cause)
	}
	for cause, profiles := range map[string]map[string]linear.Row{
		"to 2 profiles":           {"A": {1, 0}, "B": {0, 1}},
		"C has 3 coordinates":     {"A": {1, 0}, "B": {0, 1}, "C": {1, 1, 1}},
		"fewer than 2 directions": {"A": {1, 0}, "B": {0, 1}, "C": {0, 1}},
	} {
		_, err := FitBasis(profiles, 2)
		lineartest.Refused(t, err, cause)
	}
}
