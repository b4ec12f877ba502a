package export

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// sample has one of each thing, with text that would break out of each format.
func sample() []*result.Outcome {
	at := manuscript.Position{File: "a,b:c.md", Line: 3, Column: 7}
	wrong := result.Finding{Mark: result.Mark{Position: at}, Severity: result.Error, Cause: result.WrongNumber,
		Message: "50% <b>]]>\n::error::\x00", Excerpt: result.Excerpt{Text: "½0"}, Details: []string{"computed 2"}}
	note := result.Finding{Severity: result.Note, Cause: result.RoundedInputs, Message: "rounded"}
	note.File = "notes.md"
	return []*result.Outcome{{
		Name:     "01-a",
		Findings: []result.Finding{wrong, note},
		Checks:   []result.Check{{Name: "slope", Verdict: result.Holds}},
		Texts: []*result.Text{{
			Numbers:     []result.Number{{Mark: result.Mark{Position: at}, Text: "50", Status: result.Wrong}},
			Comparisons: []*result.Comparison{{Position: at, Holds: true}, {Position: at, Holds: true}, {Position: at}},
			Notebook:    &result.Notebook{Gap: result.ShallowHistory, Traces: []result.Trace{{Position: at, Printed: "0.85", Output: "0.8512", OutputCell: 5, Verdict: result.Holds}}},
			Links:       []result.Link{{Position: at, Kind: result.LimitLink, Verdict: result.Skipped, Excuse: "unit", Reason: "it has a unit"}},
		}},
	}}
}

func TestGitHubEscapes(t *testing.T) {
	here, _ := os.Getwd()
	t.Setenv("GITHUB_WORKSPACE", filepath.Dir(here))
	var out bytes.Buffer
	GitHub(&out, sample(), Options{})
	want := "::error file=export/a%2Cb%3Ac.md,line=3,col=7,endColumn=8,title=reckon%3A wrong::50%25 <b>]]> ::error::\ufffd%0Acomputed 2\n" +
		"::notice file=export/notes.md,title=reckon%3A rounding::rounded\n" +
		"1 number traced to outputs in 1 notebook.\nHistory is shallow for 1 notebook: `git fetch --unshallow` gets the rest.\n" +
		"FAIL: 1 finding in 1 chapter.\n"
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
}

func TestGitHubPutsWrongNumbersFirst(t *testing.T) {
	var results []*result.Outcome
	for _, cause := range []result.Cause{result.UncheckedNumber, result.BadLocator, result.Fault, result.WrongArithmetic, result.WrongNumber} {
		results = append(results, &result.Outcome{Findings: []result.Finding{{Severity: result.Error, Cause: cause, Message: "is " + string(cause)}}})
	}
	var out bytes.Buffer
	GitHub(&out, results, Options{})
	if got := strings.Join(regexp.MustCompile(`is \w+`).FindAllString(out.String(), -1), ", "); got != "is arithmetic, is wrong, is fault, is locator, is unchecked" {
		t.Error(got)
	}
}

func TestJUnitIsWellFormedAndCounts(t *testing.T) {
	var out bytes.Buffer
	JUnit(&out, sample(), Options{})
	var got suites
	if err := xml.Unmarshal(out.Bytes(), &got); err != nil {
		t.Fatal(err)
	}
	if want := (counts{Tests: 6, Failures: 1, Skipped: 1}); got.counts != want || got.Suites[0].counts != want {
		t.Errorf("got %+v", got.counts)
	}
	cases := got.Suites[0].Cases
	if !strings.HasPrefix(cases[0].Failure.Text, "a,b:c.md:3:7: 50% <b>]]>") || cases[2].Name == cases[3].Name {
		t.Errorf("got %s", &out)
	}
}

func TestJSON(t *testing.T) {
	var out bytes.Buffer
	JSON(&out, sample(), Options{})
	for _, want := range []string{`{"version":1,"passed":false,`,
		`"traced":1,"gap":"shallow-history"`, `"printed":"0.85","output":"0.8512","output_cell":5,"verdict":"holds"`,
		`"kind":"limit","verdict":"skipped","excuse":"unit","reason":"it has a unit"`, `"numbers":[{"chapter":"01-a","file":"a,b:c.md","line":3,"column":7,"text":"50","status":"wrong"}]`} {
		if !json.Valid(out.Bytes()) || !strings.Contains(out.String(), want) {
			t.Errorf("%s is not in %s", want, &out)
		}
	}
	out.Reset()
	if JSON(&out, []*result.Outcome{{}}, Options{}); strings.Contains(out.String(), "null") {
		t.Errorf("got %s", &out)
	}
}

func BenchmarkJSON20000Numbers(b *testing.B) {
	results := []*result.Outcome{{Texts: []*result.Text{{Numbers: make([]result.Number, 20000)}}}}
	for b.Loop() {
		JSON(io.Discard, results, Options{})
	}
}
