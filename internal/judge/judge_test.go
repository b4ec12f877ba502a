package judge_test

import (
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge"
)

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
		answer := says("is {}", 42)
		answer.Place = c.place
		outcome := judge.Claims(judge.Input{Manuscript: textOf(t, c.name, c.text), Claims: &claim.Set{Claims: []claim.Claim{answer}}, Floor: c.floor})
		said := messages(outcome)
		if outcome.Passed() != (c.finding == "") || !strings.Contains(said, c.finding) {
			t.Errorf("%q: want %q, got %q", c.text, c.finding, said)
		}
	}
}
