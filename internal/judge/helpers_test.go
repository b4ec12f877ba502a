package judge_test

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge"
	"github.com/reckon/reckon/internal/judge/judgetest"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/result"
)

type row = []float64

var statuses, messages = judgetest.Statuses, judgetest.Messages

func exact(v any) claim.Value {
	value := claim.Value{Kind: claim.Exact}
	switch v := v.(type) {
	case claim.Value:
		return v
	case string:
		return claim.Value{Kind: claim.Words, Words: []string{v}}
	case int:
		value.Array = claim.Scalar(float64(v))
	case row:
		value.Array = claim.Array{Shape: claim.Shape{Rows: 1, Cols: len(v), List: true}, Data: v}
	case []row:
		value.Array = claim.Array{Shape: claim.Shape{Rows: len(v), Cols: len(v[0])}, Data: slices.Concat(v...)}
	default:
		value.Array = claim.Scalar(v.(float64))
	}
	return value
}

func given(v any) claim.Value   { return claim.Value{Kind: claim.Input, Array: exact(v).Array} }
func rounded(v any) claim.Value { return claim.Value{Kind: claim.Rounded, Array: exact(v).Array} }

func within(v any, tolerance float64, reason string) claim.Value {
	return claim.Value{Kind: claim.Within, Array: exact(v).Array, Tolerance: tolerance, Reason: reason}
}

func upToSign(v any) claim.Value {
	value := exact(v)
	value.UpToSign = true
	return value
}

// whole is an integer that a float64 may not hold.
func whole(digits string) claim.Value {
	n, _ := new(big.Int).SetString(digits, 10)
	nearest, _ := n.Float64()
	return claim.Value{Kind: claim.Exact, Array: claim.Scalar(nearest), Whole: digits}
}

var (
	section = claim.Place{Section: "1"}
	line    = claim.Source{File: "main.go", Line: 1}
)

func says(locator string, values ...any) claim.Claim {
	c := claim.Claim{Place: section, Source: line, Locator: locator}
	for _, v := range values {
		c.Values = append(c.Values, exact(v))
	}
	return c
}

func cites(locator string) claim.Claim {
	return says(locator, claim.Value{Kind: claim.Cited, Reason: "why"})
}

func table(rows, columns []string, cells any) claim.Claim {
	return claim.Claim{Place: section, Source: line, Table: &claim.Table{Rows: rows, Columns: columns}, Values: []claim.Value{exact(cells)}}
}

// letters spells a number with no digit in it.
func letters(i int) string {
	return strings.Map(func(r rune) rune { return r - '0' + 'p' }, "0"+strconv.Itoa(i))
}

func textOf(t testing.TB, name, text string) *judge.Text {
	t.Helper()
	doc, err := read.Bytes(name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	part, err := doc.Part(manuscript.Selector{})
	if err != nil {
		t.Fatal(err)
	}
	return judge.Read(part)
}

const heading = "# 1 Title\n"

// judged holds a Markdown text, put under the heading, to claims.
func judged(t testing.TB, text string, claims ...claim.Claim) *result.Outcome {
	t.Helper()
	return judge.Claims(judge.Input{Manuscript: textOf(t, "text.md", heading+text), Claims: &claim.Set{Claims: claims}, Floor: 100})
}

// fixed returns the text that was judged, with every certain correction made.
func fixed(t *testing.T, outcome *result.Outcome) string {
	t.Helper()
	var splices []source.Splice
	for _, f := range outcome.Findings {
		if f.Fix != nil {
			_, splice, err := outcome.Texts[0].Splice(*f.Fix)
			if err != nil {
				t.Fatal(err)
			}
			splices = append(splices, splice)
		}
	}
	text, err := outcome.Texts[0].Files[0].Rewrite(splices)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimPrefix(string(text), heading)
}

// A claimCase is a text with one claim, and what must come of it.
type claimCase struct {
	text, locator string
	values        []any
	statuses      string
	finding       string // empty if it must pass
}

func run(t *testing.T, cases []claimCase) {
	t.Helper()
	for _, c := range cases {
		expect(t, c.text, c.statuses, c.finding, says(c.locator, c.values...))
	}
}

// expect judges a text, which must pass if the finding is empty.
func expect(t *testing.T, text, want, finding string, claims ...claim.Claim) {
	t.Helper()
	expectOf(t, text, judged(t, text, claims...), want, finding)
}

func expectOf(t *testing.T, text string, outcome *result.Outcome, want, finding string) {
	t.Helper()
	if got, said := statuses(outcome), messages(outcome); got != want || outcome.Passed() != (finding == "") || !strings.Contains(said, finding) {
		t.Errorf("%q: statuses %q, want %q; want the finding %q in:\n%s", text, got, want, finding, said)
	}
}
