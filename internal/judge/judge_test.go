package judge

import (
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/result"
)

// Claims of every kind are tested through package verify. These tests are of the judge as a whole.

func judgeText(t *testing.T, name, text string, floor float64, place claim.Place) *result.Outcome {
	t.Helper()
	doc, err := read.Bytes(name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	part, err := doc.Part(manuscript.Selector{})
	if err != nil {
		t.Fatal(err)
	}
	answer := claim.Claim{Place: place, Locator: "is {}", Values: []claim.Value{{Kind: claim.Exact, Array: claim.Scalar(42)}}}
	return Claims(Input{Manuscript: Read(part), Claims: &claim.Set{Claims: []claim.Claim{answer}}, Floor: floor})
}

func TestNothingPassesUnseen(t *testing.T) {
	for _, c := range []struct {
		name, text string
		floor      float64
		place      claim.Place
		finding    string
	}{
		{name: "a.md", text: "It is 42, not 7.", floor: 100, finding: "7 is unchecked"},
		{name: "a.md", text: "It is 42, not 7.", floor: 51, finding: "below the floor"},
		{name: "a.md", text: "It is 42, not 7.", floor: 50},
		{name: "a.md", text: "It is 43.", finding: "should be 42"},
		{name: "a.md", text: "It is 42, and 2 + 2 = 5.", finding: "the two sides differ"},
		{name: "a.md", text: "It is 42, and 2 + 2 = 5. <!-- reckon: ignore, a slogan -->", floor: 100},
		{name: "a.md", text: "It is 42.", place: claim.Place{Section: "9.9"}, finding: "9.9"},
		{name: "a.md", text: "It is 42.", place: claim.Place{Text: claim.Notes}, finding: "no notes.md"},
		{name: "a.md", text: "It is 42.\n\n$$\nx", finding: "never closed"},
		{name: "a.md", text: "It is 42.\n\n```{include} table.md\n```", finding: "not read"},
		{name: "a.qmd", text: "It is 42.\n\n{{< include table.qmd >}}", finding: "not read"},
		{name: "a.tex", text: `It is 42. \input{table}`, finding: "not read"},
		{name: "a.tex", text: `It is 42. \input{logo} % reckon: ignore, only a picture`},
		{name: "a.tex", text: "It is 42.\n% reckon: ignore, only a picture\n\\input{logo}"},
	} {
		verdict, said := judgeText(t, c.name, c.text, c.floor, c.place), ""
		for _, f := range verdict.Findings {
			said += f.Message + "\n"
		}
		if verdict.Passed() != (c.finding == "") || !strings.Contains(said, c.finding) {
			t.Errorf("%q: want %q, got %q", c.text, c.finding, said)
		}
	}
}
