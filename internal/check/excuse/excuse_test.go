package excuse_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/result"
)

// Each line of testdata is the name of an excuse and a text with ⟦excused¦twin⟧.
func TestEachExcuseSparesItsCaseAndNotItsTwin(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txt")
	tested := map[string]bool{}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range checktest.Lines(string(data)) {
			name, text, _ := strings.Cut(line, " ")
			text, tested[name] = strings.TrimSpace(text), true
			links, findings := checktest.Check(t, checktest.Plant(text, false), false)
			if len(findings) > 0 || !slices.ContainsFunc(links, func(l result.Link) bool { return l.Excuse == name }) {
				t.Errorf("%s does not excuse %s: %+v", name, text, links)
			}
			links, _ = checktest.Check(t, checktest.Plant(text, true), false)
			if !slices.ContainsFunc(links, func(l result.Link) bool { return l.Verdict == result.Fails }) {
				t.Errorf("%s: the twin of %s does not fail: %+v", name, text, links)
			}
		}
	}
	for _, name := range excuse.Names() {
		if !tested[name] {
			t.Errorf("%s has no case, or is the name of two excuses", name)
		}
		delete(tested, name)
	}
}
