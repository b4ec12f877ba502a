package ontology

import (
	"slices"
	"strconv"
	"testing"

	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

func TestBroaderIsTheTransitiveClosureOfTheParents(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		const n = 8
		parents, above := map[string][]string{}, [n][n]bool{}
		for i := range n {
			child := strconv.Itoa(i)
			parents[child] = nil
			for j := range i {
				if random.IntN(3) == 0 {
					parents[child], above[i][j] = append(parents[child], strconv.Itoa(j)), true
					for k := range j {
						above[i][k] = above[i][k] || above[j][k]
					}
				}
			}
		}
		h, err := NewHierarchy(parents)
		if err != nil {
			t.Fatal(err)
		}
		for i := range n {
			for j := range n {
				if got := slices.Contains(h.Broader(strconv.Itoa(i)), strconv.Itoa(j)); got != above[i][j] {
					t.Errorf("in %v, is %d above %d? Got %v", parents, j, i, got)
				}
			}
		}
	})
}

func TestBadHierarchies(t *testing.T) {
	_, err := NewHierarchy(map[string][]string{"a": {"b"}, "b": {"c"}, "c": {"a"}})
	lineartest.Refused(t, err, "under itself")
	_, err = NewHierarchy(map[string][]string{"a": {"b"}})
	lineartest.Refused(t, err, `unknown parent "b"`)
}

func TestCrosswalk(t *testing.T) {
	h, _ := NewHierarchy(map[string][]string{"wide": nil, "narrow": {"wide"}})
	one, two, foreign := Axis{"v1", "N1"}, Axis{"v1", "N2"}, Axis{"v2", "N1"}
	c, err := NewCrosswalk("v1", h, []Link{
		{one.Plus(), "wide", true}, {one.Plus(), "narrow", true}, {two.Minus(), "narrow", true}, {two.Plus(), "wide", false},
	})
	if err != nil {
		t.Fatal(err)
	}
	for pole, want := range map[Pole][]string{one.Plus(): {"narrow", "wide"}, one.Minus(): nil, two.Plus(): nil, two.Minus(): {"narrow"}} {
		if got, err := c.Concepts(pole); err != nil || !slices.Equal(got, want) {
			t.Errorf("%v leads to %v, %v; want %v", pole, got, err, want)
		}
	}
	if got, err := c.Poles("wide"); err != nil || !slices.Equal(got, []Pole{one.Plus(), two.Minus()}) {
		t.Errorf("got %v, %v", got, err)
	}

	_, err = c.Concepts(foreign.Plus())
	lineartest.Refused(t, err, "another basis")
	_, err = NewCrosswalk("v1", h, []Link{{Pole: foreign.Plus(), Concept: "wide"}})
	lineartest.Refused(t, err, "another basis")
	_, err = c.Poles("other")
	lineartest.Refused(t, err, `no concept "other"`)
}
