package misprint

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge/texts"
	"github.com/reckon/reckon/internal/result"
)

// judged returns a passing chapter with a number of each form, in both of its texts.
func judged(t *testing.T) (*book.Book, *texts.Set, result.Recording, *result.Outcome) {
	dir := filepath.Join(t.TempDir(), "chapters", "a")
	os.MkdirAll(dir, 0o777)
	for name, text := range map[string]string{
		"../../reckon.toml": "",
		"README.md":         "# T\n\nInput 9, tie 0.12, word seven,\nloose 1,234.5, small $3\\times10^{-4}$.\n",
		"notes.md":          "# N\n\nExtra 5.\n",
	} {
		os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666)
	}
	b, err := book.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	sets, _ := texts.Read(b, nil)
	says := func(text claim.Text, locator string, kind claim.Kind, x float64) claim.Claim {
		value := claim.Value{Kind: kind, Array: claim.Scalar(x)}
		if kind == claim.Within {
			value.Tolerance, value.Reason = 1, "measured"
		}
		return claim.Claim{Place: claim.Place{Text: text}, Locator: locator, Values: []claim.Value{value}}
	}
	r := result.Recording{Claims: &claim.Set{Claims: []claim.Claim{
		says(claim.Manuscript, "input {}", claim.Input, 9),
		says(claim.Manuscript, "tie {}", claim.Rounded, 0.125),
		says(claim.Manuscript, "word {}", claim.Exact, 7),
		says(claim.Manuscript, "loose {}", claim.Within, 1234),
		says(claim.Manuscript, "small {}", claim.Exact, 3e-4),
		says(claim.Notes, "extra {}", claim.Exact, 5),
	}}}
	verdict := sets[0].Judge(r)
	if !verdict.Passed() {
		t.Fatalf("%+v", verdict.Findings)
	}
	return b, sets[0], r, verdict
}

func TestSoundClaimsCatchEveryMisprint(t *testing.T) {
	if misses := Each(judged(t)); misses != nil {
		t.Errorf("%+v", misses)
	}
}

func TestToothlessClaimsAreReported(t *testing.T) {
	b, sets, r, verdict := judged(t)
	for _, i := range []int{0, 2, 5} {
		r.Claims.Claims[i].Values[0] = claim.Value{Kind: claim.Cited, Reason: "takes anything"}
	}
	var got []string
	for _, miss := range Each(b, sets, r, verdict) {
		got = append(got, miss.Message)
	}
	want := "input number 9 misprinted as 8: the chapter still passes\n" +
		"verified number seven misprinted as eight: the chapter still passes\n" +
		"verified number 5 misprinted as 6: the chapter still passes"
	if strings.Join(got, "\n") != want {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}
