package verify

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"sync"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge/misprint"
	"github.com/reckon/reckon/internal/judge/texts"
	"github.com/reckon/reckon/internal/render/console"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run/host"
)

// Test judges the chapter whose test calls it, then misprints each of its
// verified numbers and inputs in turn, and fails t if a misprint goes unreported.
// It changes no file, and go test never caches its result. A *testing.T is a t.
func Test(t interface {
	Helper()
	Errorf(format string, args ...any)
}, examples ...func(*Chapter)) {
	t.Helper()
	if err := defeatTestCache(); err != nil {
		t.Errorf("%v", err)
	}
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

// defeatTestCache makes go test run the test again next time. Its cache watches no file outside the
// module, so it would miss a misprint in a manuscript kept elsewhere. It does watch every folder that
// a test changes to, and the folder of this run's log is gone by the next run.
func defeatTestCache() error {
	log := flag.Lookup("test.testlogfile")
	if log == nil || log.Value.String() == "" {
		return nil // the result is not being cached
	}
	changingFolder.Lock()
	defer changingFolder.Unlock()
	back, err := os.Getwd()
	if err != nil {
		return err
	}
	return errors.Join(os.Chdir(filepath.Dir(log.Value.String())), os.Chdir(back))
}

var changingFolder sync.Mutex
