package verify

import (
	"path/filepath"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge/misprint"
	"github.com/reckon/reckon/internal/judge/texts"
	"github.com/reckon/reckon/internal/render/console"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run/host"
)

// Test judges the chapter whose test calls it, then misprints each of its
// verified numbers and inputs in turn, and fails t if a misprint goes unreported.
// It changes no file. A *testing.T is a t.
func Test(t interface {
	Helper()
	Errorf(format string, args ...any)
}, examples ...func(*Chapter)) {
	t.Helper()
	dir := filepath.Dir(caller().File)
	b, err := host.Open(dir, "")
	var sets []*texts.Set
	if err == nil {
		sets, err = texts.Read(b, nil)
	}
	if err != nil {
		t.Errorf("%v", err)
		return
	}
	program := func(formats []string) *claim.Set { return record(examples, formats) }
	recording := result.Recording{Claims: host.Record(dir, program, []string{"svg"})}
	outcome := sets[0].Judge(recording)
	var view console.View
	for _, f := range outcome.Findings {
		if f.Severity == result.Error {
			t.Errorf("\n%s", view.Finding(f))
		}
	}
	if outcome.Passed() {
		for _, miss := range misprint.Each(b, sets[0], recording, outcome) {
			t.Errorf("%s: %s", view.Place(miss.Position), miss.Message)
		}
	}
}
