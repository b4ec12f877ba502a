package refresh

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
	"github.com/reckon/reckon/chapters/internal/people"
	"github.com/reckon/reckon/fixtures"
)

var (
	cells = []string{"E", "L"}
	names = []string{"A", "B", "C"}
)

type dated struct {
	fixtures.Article
	day int
}

// state lists everything that a summary can be asked.
func state(s *people.Summary) []any {
	all := []any{s.Profiles()}
	for _, cell := range cells {
		all = append(all, s.Background(cell))
		for _, person := range names {
			all = append(all, s.Personal(person, cell))
		}
	}
	return all
}

func recount(t *testing.T, articles []dated, span Span) *people.Summary {
	var within []fixtures.Article
	for _, a := range articles {
		if span.From <= a.day && a.day < span.To {
			within = append(within, a.Article)
		}
	}
	s, err := people.Summarize(within)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAnyChangesEqualARecountBitForBit(t *testing.T) {
	const days = 8
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		var ledger Ledger
		var articles []dated
		K, span := 1+random.IntN(3), Span{0, days / 2}
		window := ledger.Open(span)

		for step := range 200 {
			i, person := random.IntN(max(len(articles), 1)), names[random.IntN(len(names))]
			var err error
			switch change := random.IntN(8); {
			case change < 4 || len(articles) == 0:
				// Rows of very different sizes would expose a rounded sum.
				z := linear.Scaled(math.Pow10(random.IntN(30)-15), random.Row(K))
				a := fixtures.Article{ID: strconv.Itoa(step), Cell: cells[random.IntN(2)], Z: z, People: []string{person}}
				articles = append(articles, dated{a, random.IntN(days)})
				_, err = ledger.Add(a, articles[len(articles)-1].day)
			case change == 4:
				_, err = ledger.Remove(articles[i].ID)
				articles = slices.Delete(articles, i, i+1)
			case change == 5:
				articles[i].People = append(articles[i].People, person)
				_, err = ledger.Link(articles[i].ID, person)
			case change == 6:
				articles[i].People = slices.DeleteFunc(articles[i].People, func(p string) bool { return p == person })
				_, err = ledger.Unlink(articles[i].ID, person)
			default:
				span = Span{random.IntN(days / 2), random.IntN(days + 1)}
				window.Move(span)
			}
			if err != nil {
				t.Fatal(err)
			}
			if step%20 != 19 {
				continue
			}
			if got, want := state(window.Summary()), state(recount(t, articles, span)); !reflect.DeepEqual(got, want) {
				t.Fatalf("window %v after step %d:\n got %v\nwant %v", span, step, got, want)
			}
		}
		if got, want := state(ledger.History()), state(recount(t, articles, Span{0, days})); !reflect.DeepEqual(got, want) {
			t.Errorf("history:\n got %v\nwant %v", got, want)
		}
	})
}

func TestARefusedChangeChangesNothing(t *testing.T) {
	var ledger Ledger
	window := ledger.Open(Span{0, 1})
	a, err := ledger.Add(fixtures.Article{ID: "1", Cell: "E", Z: linear.Row{1, 2}, People: []string{"A"}}, 0)
	if err != nil {
		t.Fatal(err)
	}
	before := state(window.Summary())

	_, err = ledger.Add(a, 0)
	lineartest.Refused(t, err, "already")
	_, err = ledger.Add(fixtures.Article{ID: "2", Cell: "E", Z: linear.Row{1}}, 0)
	lineartest.Refused(t, err, "the others have 2")
	_, err = ledger.Link("2", "A")
	lineartest.Refused(t, err, "not in the ledger")
	if after := state(window.Summary()); !reflect.DeepEqual(after, before) {
		t.Errorf("got %v, want %v", after, before)
	}
}
