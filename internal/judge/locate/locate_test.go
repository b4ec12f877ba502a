package locate_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
)

func index(t *testing.T, text string) (*locate.Index, []*passage.Passage) {
	t.Helper()
	doc, err := read.Bytes("text.md", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	part, err := doc.Part(manuscript.Selector{})
	if err != nil {
		t.Fatal(err)
	}
	var passages []*passage.Passage
	for _, section := range part.Sections {
		passages = append(passages, passage.Split(doc, section.Blocks)...)
	}
	for _, p := range passages {
		p.Parse()
	}
	return locate.NewIndex(passages), passages
}

func spelled(term locate.Term) string { return term.Passage.Source(term.From, term.To) }

// find lists what the holes take: terms part by "|", holes by " & ", and matches by "; ".
func find(t *testing.T, ix *locate.Index, locator string, want locate.Want) string {
	t.Helper()
	l, err := locate.Compile(locator)
	if err != nil {
		t.Fatalf("`%s` %v", locator, err)
	}
	var matches []string
	for _, match := range ix.Find(l, slices.Repeat([]locate.Want{want}, l.Holes)) {
		var takes []string
		for _, take := range match.Takes {
			var terms []string
			for _, term := range take.Terms {
				terms = append(terms, spelled(term))
			}
			takes = append(takes, strings.Join(terms, "|"))
		}
		matches = append(matches, strings.Join(takes, " & "))
	}
	return strings.Join(matches, "; ")
}

var number = locate.Want{Sort: locate.Numbers, Count: 1}

const weather = "| day | sun | rain |\n|---|---|---|\n| first | 1 | 2 |\n| second | 3 | 4 |\n"

func TestCompileRefusesWhatCannotMatch(t *testing.T) {
	for locator, want := range map[string]string{
		``:                            "has no hole",
		`is {_} ...`:                  "has no hole",
		strings.Repeat(`{}, `, 1_001): "is too long",
	} {
		if _, err := locate.Compile(locator); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("`%.20s`: got %v, want %q", locator, err, want)
		}
	}
}

func TestWhatHolesTake(t *testing.T) {
	formula, pair := locate.Want{Sort: locate.Formula}, locate.Want{Sort: locate.Numbers, Count: 2}
	for _, c := range []struct {
		text, locator string
		want          locate.Want
		taken         string
	}{
		{`The covariance -1.5 is small.`, `covariance {}`, number, `-1.5`},
		{"The **Step**\nsize $0.2$", `step size {}`, number, `0.2`},
		{`$σ=3$`, `\sigma={}`, number, `3`},
		{`errors are $(0.5,-0.5)$`, `errors ... {}`, pair, `(0.5,-0.5)`},
		{`slope is $2/(4+1)=0.4$`, `slope is {}`, number, `2/(4+1)|0.4`},
		{`slope is $2/(4+1)=0.4$`, `slope is {_}={}`, number, `0.4`},
		{`$\sigma(2)\approx0.88$`, `\sigma({})\approx{}`, number, `2 & 0.88`},
		{`$w=\sqrt{k/m}\approx21.9$`, `w={}`, number, `21.9`},
		{`counts 90:10`, `{}:{}`, number, `90 & 10`},
		{`is 2, and is 3`, `is {}`, number, `2; 3`},
		{`with fifty-nine rows`, `{} rows`, number, `fifty-nine`},
		{`$J(a)=10a-4=2(5a-2)$`, `J(a)={}`, formula, `10a-4|2(5a-2)`},
		{`It is a long vowel.`, `is a {}`, locate.WordsWant([]string{"short vowel"}), `long vowel`},
		{weather, `second {}`, pair, `3|4`},
		{weather, `rain {}`, pair, `2|4`},

		// Near misses.
		{`this 2`, `is {}`, number, ``},
		{`$P=0.3$`, `p={}`, number, ``},
		{`$1-p=0.3$`, `p={}`, number, ``},
		{`$\sigma(0)+\sigma(2)$`, `\sigma({})`, number, ``},
		{`slopes 7 are 1`, `slopes ... are {}`, number, ``},
		{"slopes\n\nare 1", `slopes ... {}`, number, ``},
		{`$x\ne5$`, `x ... {}`, number, ``},
		{`is two thirds`, `is {}`, number, ``},
	} {
		ix, _ := index(t, c.text)
		if got := find(t, ix, c.locator, c.want); got != c.taken {
			t.Errorf("`%s` in %q takes %q, want %q", c.locator, c.text, got, c.taken)
		}
	}
}

func TestNearestShowsTheRewordedPlace(t *testing.T) {
	ix, _ := index(t, "The mean is 3.\n\nThe standard deviations are 2 and 1.\n\nThe range is 4.")
	l, _ := locate.Compile(`standard deviation is {}`)
	if p, from, to := ix.Nearest(l); p == nil || !strings.HasPrefix(p.Source(from, to), "standard deviations") {
		t.Errorf("the nearest text is tokens %d to %d of %v", from, to, p)
	}
}

func TestTablesPairCellsByTheirLabels(t *testing.T) {
	ix, _ := index(t, weather)
	for _, c := range []struct{ rows, columns, want string }{
		{"first second", "sun rain", "1@0,0 2@0,1 3@1,0 4@1,1"},
		{"second first", "rain sun", "1@1,1 2@1,0 3@0,1 4@0,0"},
		{"second", "rain", "4@0,0"},
		{"first second third", "sun", `1@0,0 3@1,0 row "third"`},
		{"north south", "wind snow", ""},
	} {
		var got []string
		for _, grid := range ix.Tables(&claim.Table{Rows: strings.Fields(c.rows), Columns: strings.Fields(c.columns)}) {
			for _, cell := range grid.Cells {
				got = append(got, fmt.Sprintf("%s@%d,%d", spelled(cell.Term), cell.Row, cell.Column))
			}
			got = append(got, grid.Missing...)
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("rows %q, columns %q: got %q, want %q", c.rows, c.columns, got, c.want)
		}
	}
}

func TestEveryNumberWordReadsBack(t *testing.T) {
	l, _ := locate.Compile(`has {} rows`)
	for n := range 100 {
		ix, _ := index(t, "It has "+locate.InWords(n)+" rows.")
		if matches := ix.Find(l, []locate.Want{number}); len(matches) != 1 || matches[0].Takes[0].Terms[0].Word.Value != n {
			t.Errorf("%q is not read as %d", locate.InWords(n), n)
		}
	}
}

// randomText has few words, so that many places look alike, and no numeral twice.
func randomText(random *rand.Rand) string {
	words := strings.Fields("the rate mean is gives about of then")
	forms := []string{"%d", "$%d$", "$x=%d$", "**%d.5**", `$\sigma(%d)$`, `%d%%`, `$-%d$`}
	var b strings.Builder
	for i := range 1 + random.IntN(8) {
		for range 1 + random.IntN(4) {
			b.WriteString(words[random.IntN(len(words))] + " ")
		}
		fmt.Fprintf(&b, forms[random.IntN(len(forms))], 11+i)
		b.WriteString([]string{" and ", ", so ", ". ", ".\n\n"}[random.IntN(4)])
	}
	return b.String()
}

func TestASuggestedLocatorTakesItsNumber(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 4))
	for range 300 {
		text := randomText(random)
		ix, passages := index(t, text)
		for _, p := range passages {
			for i := range p.Tokens {
				if !p.Tokens[i].IsQuantity() {
					continue
				}
				locator, from, to := ix.Suggest(p, i, func(int) bool { return false })
				if locator == "" { // the text has too few words to tell its places apart
					continue
				}
				if taken := find(t, ix, locator, number); i < from || i >= to || !slices.Contains(strings.Split(taken, "; "), p.Source(from, to)) {
					t.Fatalf("`%s`, suggested for %s in %q, takes %q", locator, p.Source(i, i+1), text, taken)
				}
			}
		}
	}
}

func TestLineBreaksAndEmphasisChangeNoMatch(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 7))
	restyle := strings.NewReplacer("rate ", "*Rate*\n", "is ", "is   ", "mean ", "**mean** ")
	found := 0
	for range 300 {
		text := randomText(random)
		plain, _ := index(t, text)
		styled, _ := index(t, restyle.Replace(text))
		for _, locator := range []string{`is {}`, `rate ... {}`, `mean {} and ... {}`, `{_} and ... x={}`} {
			want := find(t, plain, locator, number)
			if got := find(t, styled, locator, number); got != want {
				t.Fatalf("`%s` in %q takes %q, but %q when restyled", locator, text, want, got)
			}
			found += min(len(want), 1)
		}
	}
	if found < 300 {
		t.Errorf("only %d searches found anything", found)
	}
}
