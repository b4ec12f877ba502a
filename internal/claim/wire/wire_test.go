package wire

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/claim"
)

func encoded(t testing.TB, values ...float64) []byte {
	var c claim.Set
	for _, x := range values {
		c.Claims = append(c.Claims, claim.Claim{Locator: "x={}", Values: []claim.Value{{Kind: claim.Exact, Array: claim.Scalar(x)}}})
	}
	var b bytes.Buffer
	if err := Write(&b, &c); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func TestEveryFloatSurvives(t *testing.T) {
	values := []float64{math.NaN(), math.Inf(-1), math.Copysign(0, -1), math.SmallestNonzeroFloat64, 0.1}
	c, err := Read(bytes.NewReader(encoded(t, values...)))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range values {
		if got := c.Claims[i].Values[0].Array.Data[0]; fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%v came back as %v", want, got)
		}
	}
}

func TestNoPartOfAMessagePassesForTheWhole(t *testing.T) {
	whole := bytes.TrimSpace(encoded(t, 1, 2))
	for n := range len(whole) {
		if c, err := Read(bytes.NewReader(whole[:n])); c != nil || err == nil {
			t.Fatalf("%d of %d bytes were read", n, len(whole))
		}
	}
}

func TestMismatchNamesTheUpgradeStep(t *testing.T) {
	for file, step := range map[string]string{"reckon claims 1\n\xff\x81": "reckon upgrade", `{"novelty": 1, "format": 3}`: "install a newer reckon"} {
		_, err := Read(strings.NewReader(file))
		if _, ok := errors.AsType[Mismatch](err); !ok || !strings.Contains(err.Error(), step) {
			t.Errorf("%q: got %v", file, err)
		}
	}
}

func TestRunnerOfFormatOneIsToldTheVersion(t *testing.T) {
	t.Setenv(fileVariable, filepath.Join(t.TempDir(), "claims"))
	request, _ := TakeRequest()
	err := request.Answer(&claim.Set{})
	if data, _ := os.ReadFile(request.File); err != nil || string(data) != "reckon claims 2\n" {
		t.Errorf("got %q, %v", data, err)
	}
}

// everything sets each field of each type of package claim somewhere.
func everything() *claim.Set {
	at := claim.Place{Text: claim.Notes, Section: "1", Chapter: "2"}
	from := claim.Source{File: "a.ipynb", Line: 3, Cell: 4}
	list := claim.Array{Shape: claim.Shape{Rows: 1, Cols: 2, List: true}, Data: []float64{1e21, math.Inf(1)}}
	column := claim.Array{Shape: claim.Shape{Rows: 2, Cols: 1}, Data: []float64{1 << 60, 2}}
	within := claim.Value{Kind: claim.Within, Array: column, Tolerance: 0.5, UpToSign: true, Reason: "<why>"}
	sample := claim.Sample{Symbols: []claim.Binding{{Name: `\rho`, Value: list}}, Want: claim.Scalar(1), Error: math.Inf(1), Doubt: "a kink"}
	return &claim.Set{
		Claims: []claim.Claim{
			{Place: at, Source: from, Locator: "{}", Values: []claim.Value{
				within, {Kind: claim.Formula, Samples: []claim.Sample{sample}}, {Kind: claim.Exact, Array: claim.Scalar(-1e30), Whole: "-1000000000000000000000000000001"},
				{Kind: claim.Exact, Array: claim.Scalar(math.Inf(1)), Whole: strings.Repeat("9", 400)},
			}},
			{Table: &claim.Table{Rows: []string{"a"}, Columns: []string{"b"}}, Values: []claim.Value{{Kind: claim.Words, Words: []string{"é"}}}},
		},
		Checks: []claim.Check{
			{Place: at, Source: from, Name: "true", Kind: claim.Property, True: true},
			{Name: "false", Kind: claim.Property},
			{Name: "equal", Kind: claim.Property, Got: list, Want: &within},
			{Name: "unprobed", Kind: claim.Derivative},
			{Name: "slope", Kind: claim.Derivative, Probes: []claim.Probe{{Label: "x", Coded: 1, Estimate: 2, Error: 3, Doubt: "d"}}, Curve: []claim.Step{{Size: 1, Error: 2, Clipped: true}}},
		},
		Figures: []claim.Figure{{Place: at, Source: from, Name: "f", Caption: "c", Images: map[string][]byte{"png": {0, 255}}, Failure: "no"}},
		Faults:  []claim.Fault{{Source: from, Message: "m"}},
	}
}

// A field that is not sent could turn a failing claim into a passing one.
func TestEveryFieldSurvives(t *testing.T) {
	sent := everything()
	var b bytes.Buffer
	if err := Write(&b, sent); err != nil {
		t.Fatal(err)
	}
	if got, err := Read(&b); err != nil || !reflect.DeepEqual(got, sent) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, sent)
	}
	used := map[string]bool{}
	noteFields(reflect.ValueOf(sent), used)
	for field, set := range used {
		if !set {
			t.Errorf("%s is new: add it to the format, and to this test", field)
		}
	}
}

func noteFields(v reflect.Value, used map[string]bool) {
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			name := v.Type().Name() + "." + field.Name
			used[name] = used[name] || !value.IsZero()
			noteFields(value, used)
		}
	case reflect.Slice:
		for i := range v.Len() {
			noteFields(v.Index(i), used)
		}
	}
}

func withValue(value string) string {
	return `{"format": 2, "claims": [{"section": "1", "locator": "{}", "values": [` + value + `]}]}`
}

func TestLongIntegersKeepTheirDigits(t *testing.T) {
	for written, whole := range map[string]string{
		`9007199254740993`: "9007199254740993", `"-9007199254740993"`: "-9007199254740993", `[9007199254740993]`: "9007199254740993",
		`9007199254740991`: "", `1e30`: "", `"12"`: "", `[9007199254740992, 1]`: "",
	} {
		c, err := Read(strings.NewReader("\ufeff" + withValue(`{"kind": "exact", "value": `+written+`}`) + "\r\n"))
		if err != nil || c.Claims[0].Values[0].Whole != whole {
			t.Errorf("%s: got %+v, %v", written, c, err)
		}
	}
}

func TestMalformedClaimsAreExplained(t *testing.T) {
	exact := func(value string) string { return withValue(`{"kind": "exact", "value": ` + value + `}`) }
	entry := func(list, keys string) string {
		return `{"format": 2, "` + list + `": [{"section": "1", ` + keys + `}]}`
	}
	for file, want := range map[string]string{
		"PASS":                         "not JSON at line 1, column 1",
		`[]`:                           "the whole must be an object",
		`{}`:                           `lacks "format": 2`,
		`{"format": "2"}`:              "format must be a whole number",
		`{"format": 2} {"format": 2}`:  "write one object",
		`{"format": 2, "claims": [`:    "stops before its end",
		`{"format": 2, "claim": []}`:   `has no key "claim"`,
		exact(`NaN`):                   "in quotes",
		exact(`-Infinity`):             "in quotes",
		exact(`null`):                  "null is not a number",
		exact(`true`):                  `claims[0].values[0]: "value" is wrong: true is not a number`,
		exact(`"0.5"`):                 `"0.5" is not a number`,
		exact(`"a\"b"`):                `is not a number`,
		exact(`1e999`):                 "too large",
		exact(`[]`):                    "empty list",
		exact(`[[1], []]`):             "empty list",
		exact(`[[1, 2], [3]]`):         "rows of one length",
		exact(`[1, [2]]`):              "rows of one length",
		exact(`[[1], 2]`):              "rows of one length",
		exact(`[[[1]]]`):               "rows of one length",
		exact(`{"a": 1}`):              "rows of one length",
		exact(`[9007199254740993,1]`):  "a hole of its own",
		exact(`1, "tolerance": 9`):     `kind exact takes no "tolerance"`,
		withValue(`1`):                 "claims.values must be an object",
		withValue(`{"value": 1}`):      `"kind" is ""`,
		withValue(`{"kind": "exact"}`): `needs "value"`,
		withValue(`{"kind": "cited"}`): `needs "reason"`,
		withValue(`{"kind": "within", "value": 1, "tolerance": 1}`):                     `needs "reason"`,
		withValue(`{"kind": "within", "value": 1, "tolerance": -1, "reason": "r"}`):     "must be positive",
		withValue(`{"kind": "words", "words": [" "]}`):                                  `needs "words"`,
		withValue(`{"kind": "formula", "samples": []}`):                                 `needs "samples"`,
		withValue(`{"kind": "formula", "samples": [{}]}`):                               `claims[0].values[0].samples[0]: "want" is missing`,
		withValue(`{"kind": "formula", "samples": [{"want": 1, "error": "Infinity"}]}`): "must be finite",
		withValue(`{"kind": "cited", "reason": "r"}, {"kind": "exact", "value": 1}`):    "stands alone",
		entry("claims", `"table": {"rows": ["a"], "columns": ["b"]}`):                   "a table takes one value",
		entry("checks", `"name": "n"`):                                                  `either "holds"`,
		entry("checks", `"holds": true, "got": 1`):                                      `either "holds"`,
		entry("checks", `"holds": 1`):                                                   "checks.holds must be true or false",
		entry("checks", `"got": 1, "want": {"kind": "rounded", "value": 1}`):            "exact or within",
		entry("checks", `"probes": [{}]`):                                               `needs "coded"`,
		entry("figures", `"images": {"../x": ""}`):                                      "its keys are",
	} {
		_, err := Read(strings.NewReader(file))
		if _, ok := errors.AsType[*Malformed](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", file, err, want)
		}
	}
}

func BenchmarkRoundTrip5000Claims(b *testing.B) {
	for b.Loop() {
		if _, err := Read(bytes.NewReader(encoded(b, make([]float64, 5000)...))); err != nil {
			b.Fatal(err)
		}
	}
}
