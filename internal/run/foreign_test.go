package run

import (
	"bytes"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim/wire"
	"github.com/reckon/reckon/internal/judge/texts"
	"github.com/reckon/reckon/internal/result"
)

// judgeOf returns a function that holds a text to claims as a foreign program writes them.
func judgeOf(t *testing.T, text string) func(claims []byte) (*result.Outcome, error) {
	b := newBook(t, nil)
	b.write("chapters/a/README.md", text)
	opened, err := book.Open(b.root)
	if err != nil {
		t.Fatal(err)
	}
	sets, err := texts.Read(opened, nil)
	if err != nil {
		t.Fatal(err)
	}
	return func(claims []byte) (*result.Outcome, error) {
		set, err := wire.Read(bytes.NewReader(claims))
		if err != nil {
			return nil, err
		}
		return sets[0].Judge(result.Recording{Claims: set}), nil
	}
}

func TestTheDocumentedClaimsHold(t *testing.T) {
	page, _ := os.ReadFile("../../docs/claims-format.md")
	example := regexp.MustCompile("(?s)```json\n(.*?)```").FindSubmatch(page)[1]
	for balance, holds := range map[string]bool{"1,628.89": true, "1,628.90": false} {
		outcome, err := judgeOf(t, "# Growth\n\nAfter 10 years, the balance is "+balance+".\n")(example)
		if err != nil || outcome.Passed() != holds {
			t.Errorf("%s: got %+v, %v", balance, outcome, err)
		}
	}
}

func TestNoForeignClaimsPanicTheJudge(t *testing.T) {
	judge := judgeOf(t, `# A

It is 2.5, the row is $(1, 2)$, and Ann has $M=\begin{pmatrix}1&2\\3&4\end{pmatrix}$. So $y=x^2$, and then $2x=x+x$. See 7.

| | p | q |
|---|---|---|
| r | 1 | 2 |
`)
	sound := strings.ReplaceAll(`{"format": 2, "claims": [
		{@ "locator": "It is {}, the row is {}, and {} has M={}", "values": [{"kind": "rounded", "value": 2.5}, {"kind": "input", "value": [1, 2]},
			{"kind": "words", "words": ["Ann"]}, {"kind": "within", "value": [[1, 2], [3, 4]], "tolerance": 0.1, "reason": "r", "up_to_sign": true}]},
		{@ "locator": "y={}", "values": [{"kind": "formula", "samples": [{"symbols": [{"name": "x", "value": 3}], "want": 9, "error": 0}, {"symbols": [{"name": "x", "value": 2}], "want": 4}]}]},
		{@ "locator": "then {}", "values": [{"kind": "equation", "samples": [{"symbols": [{"name": "x", "value": 3}]}, {"symbols": [{"name": "x", "value": 2}]}]}]},
		{@ "locator": "See {}", "values": [{"kind": "cited", "reason": "r"}]},
		{@ "table": {"rows": ["r"], "columns": ["p", "q"]}, "values": [{"kind": "exact", "value": [[1, 2]], "up_to_sign": true}]}],
		"checks": [{@ "name": "n", "got": [1, 2], "want": {"kind": "exact", "value": [1, 2], "up_to_sign": true}},
			{@ "name": "n", "probes": [{"coded": 1, "estimate": 1, "error": 0}], "curve": [{"size": 1, "error": 1}]}]}`, "@", `"section": "A", "notes": false,`)
	if outcome, err := judge([]byte(sound)); err != nil || !outcome.Passed() {
		t.Fatalf("got %+v, %v", outcome, err)
	}

	random, judged := rand.New(rand.NewPCG(1, 2)), 0
	for range 4000 {
		var document any
		var odd []any
		json.Unmarshal([]byte(sound), &document)
		json.Unmarshal([]byte(`[null, true, 0, -1, 1e308, 5e-324, "NaN", "-Infinity", "123456789012345678901234567890", "", "{}", "{} {}", "\\",
			"exact", "words", "ignored", "equation", [], {}, [[1], [2]], [1, "Infinity", 3], [[1, 2, 3]], [""], ["a", "b", "c"]]`), &odd)
		var setters []func(any)
		collect(document, &odd, &setters)
		for range 1 + random.IntN(2) {
			var replacement any
			copied, _ := json.Marshal(odd[random.IntN(len(odd))])
			json.Unmarshal(copied, &replacement)
			setters[random.IntN(len(setters))](replacement)
		}
		data, _ := json.Marshal(document)
		func() {
			defer func() {
				if cause := recover(); cause != nil {
					t.Fatalf("%v\non %s", cause, data)
				}
			}()
			if _, err := judge(data); err == nil {
				judged++
			}
		}()
	}
	if judged < 200 {
		t.Errorf("only %d of the altered claims reached the judge", judged)
	}
}

// collect lists each value inside decoded JSON, and a function that replaces it.
func collect(node any, values *[]any, setters *[]func(any)) {
	visit := func(child any, set func(any)) {
		*values, *setters = append(*values, child), append(*setters, set)
		collect(child, values, setters)
	}
	switch node := node.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(node)) {
			visit(node[key], func(v any) { node[key] = v })
		}
	case []any:
		for i := range node {
			visit(node[i], func(v any) { node[i] = v })
		}
	}
}
