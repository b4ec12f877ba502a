package arithmetic_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

func forEachFile(t *testing.T, pattern string, test func(t *testing.T, cases string)) {
	files, _ := filepath.Glob(pattern)
	if len(files) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(file), func(t *testing.T) { test(t, string(data)) })
	}
}

func TestRightSentencesHoldAndMisprintsFail(t *testing.T) {
	forEachFile(t, "testdata/holds/*.txt", func(t *testing.T, cases string) { checktest.Misprints(t, result.ArithmeticLink, cases) })
}

// These sentences are right, though their links may be loose or skipped. A misprint planted in one must still fail.
func TestLenienceHidesNoMisprint(t *testing.T) {
	fails := func(t *testing.T, text string) bool {
		_, findings := checktest.Check(t, text, false)
		for _, f := range findings {
			if f.Severity == result.Error {
				return true
			}
		}
		return false
	}
	forEachFile(t, "testdata/spared/*.txt", func(t *testing.T, cases string) {
		for _, c := range checktest.Lines(cases) {
			if fails(t, checktest.Plant(c, false)) {
				t.Errorf("%s: it is right, and fails", c)
			}
			if strings.Contains(c, "⟦") && !fails(t, checktest.Plant(c, true)) {
				t.Errorf("%s: the misprint passes", c)
			}
		}
	})
}

func BenchmarkMisprints(b *testing.B) {
	text := strings.Repeat("The load on the beam, which we measured twice, is $12.5 \\times 15 = 190.3$ newtons, or 2 m + 3 cm = 5 m.\n\n", 500)
	for b.Loop() {
		checktest.Check(b, text, false)
	}
}
