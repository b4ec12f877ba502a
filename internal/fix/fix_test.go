package fix

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/atomicfile"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/result"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func save(t testing.TB, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, []byte(text), 0o640))
	return path
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got := string(must(os.ReadFile(path))); got != want {
		t.Errorf("the file holds %q, want %q", got, want)
	}
}

// judged reads a file afresh and gives a verdict on each printed number in pairs of printed and computed.
func judged(path string, pairs ...string) *result.Outcome {
	d := must(read.File(path, filepath.Base(path)))
	text := &result.Text{Part: must(d.Part(manuscript.Selector{}))}
	c := &result.Outcome{Texts: []*result.Text{text}}
	for _, block := range d.Blocks {
		for _, span := range block.Spans {
			for i := 0; i < len(pairs); i += 2 {
				printed, computed := pairs[i], pairs[i+1]
				from := strings.Index(span.Text, printed)
				if from < 0 {
					continue
				}
				to := from + len(printed)
				mark := result.Mark{Position: d.Position(span.Origin(from, to).Start), Span: span, From: from, To: to}
				if printed == computed {
					text.Numbers = append(text.Numbers, result.Number{Mark: mark, Status: result.Verified})
					continue
				}
				text.Numbers = append(text.Numbers, result.Number{Mark: mark, Status: result.Wrong})
				f := result.Finding{Mark: mark, Severity: result.Error, Cause: result.WrongNumber, Unfixed: "it is an operand"}
				if computed != "" {
					f.Fix, f.Unfixed = &manuscript.Edit{Span: span, From: from, To: to, New: computed}, ""
				}
				c.Findings = append(c.Findings, f)
			}
		}
	}
	return c
}

func plan(chapters ...*result.Outcome) *Changes { return must(Plan(chapters, Options{})) }

func TestChaptersShareAFileThroughALink(t *testing.T) {
	path := save(t, "book.md", "\ufeff11 \xff\r\n\r\n22 and 33\r\n")
	link := filepath.Join(t.TempDir(), "link.md")
	if err := os.Symlink(path, link); err != nil {
		t.Skip(err)
	}
	c := plan(judged(link, "11", "1", "33", "3.0"), judged(path, "22", "222", "33", "3.0"))
	if len(c.Files) != 1 || c.Count() != 3 || len(c.Left) != 0 {
		t.Fatalf("%d files, %d corrections, %d left", len(c.Files), c.Count(), len(c.Left))
	}
	check(t, c.Write())
	wantFile(t, path, "\ufeff1 \xff\r\n\r\n222 and 3.0\r\n")
	if mode := must(os.Stat(path)).Mode(); mode != 0o640 || must(os.Readlink(link)) != path {
		t.Errorf("the mode is %v, or the link is lost", mode)
	}
}

func TestWhatIsLeft(t *testing.T) {
	path := save(t, "a.tex", `\def\n{11}\n, 22, 33, 44, 567, 88`)
	c := plan(
		judged(path, "11", "1", "22", "", "33", "3", "44", "4", "56", "5", "88", "8"),
		judged(path, "33", "30", "44", "44", "67", "6"))
	var got []string
	for _, f := range c.Left {
		got = append(got, f.Span.Text[f.From:f.To]+": "+f.Unfixed)
	}
	const disagree = ": two claims disagree about it"
	want := []string{"11: it comes from a macro, or markup divides it", "22: it is an operand",
		"33" + disagree, "33" + disagree, "44" + disagree, "56" + disagree, "67" + disagree}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
	check(t, c.Write())
	wantFile(t, path, `\def\n{11}\n, 22, 33, 44, 567, 8`)
}

func TestOneRefusalWritesNothing(t *testing.T) {
	for cause, spoil := range map[string]func(string) error{
		"changed":      func(path string) error { return os.WriteFile(path, []byte("11 more"), 0o640) },
		"no such file": func(path string) error { return os.RemoveAll(filepath.Dir(path)) },
		"read-only":    func(path string) error { return os.Chmod(path, 0o440) },
	} {
		first, second := save(t, "a.md", "11"), save(t, "b.md", "11")
		c := plan(judged(first, "11", "1"), judged(second, "11", "1"))
		check(t, spoil(second))
		spoiled, _ := os.ReadFile(second)
		if err := c.Write(); err == nil || !strings.Contains(err.Error(), "b.md") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", cause, err)
		}
		wantFile(t, first, "11")
		if now, _ := os.ReadFile(second); !bytes.Equal(now, spoiled) || len(must(os.ReadDir(filepath.Dir(first)))) != 1 {
			t.Errorf("%s: the second file changed, or a draft is left", cause)
		}
	}
}

func TestWriteClearsAwayWhatAKillLeft(t *testing.T) {
	path := save(t, "a.md", "11")
	dir := filepath.Dir(path)
	check(t, os.WriteFile(filepath.Join(dir, ".reckon-1x2y.tmp"), nil, 0o640))
	check(t, os.WriteFile(filepath.Join(dir, "mine.tmp"), nil, 0o640))
	check(t, plan(judged(path, "11", "11")).Write())
	if left := must(os.ReadDir(dir)); len(left) != 2 || left[1].Name() != "mine.tmp" {
		t.Errorf("the folder holds %v", left)
	}
}

func TestChangeBetweenTwoReadings(t *testing.T) {
	path := save(t, "a.md", "11")
	early := judged(path, "11", "1")
	check(t, os.WriteFile(path, []byte("so 11"), 0o640))
	if _, err := Plan([]*result.Outcome{early, judged(path, "11", "1")}, Options{}); !errors.Is(err, atomicfile.ErrChanged) {
		t.Errorf("got %v", err)
	}
}

func TestDiff(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{
			"a\n11\n22\nb\nc\nd\ne\n33\nf\ng\nh\ni\nj\nk\nl\n44",
			"@@ -1,11 +1,11 @@\n a\n-11\n-22\n+1\n+2\n b\n c\n d\n e\n-33\n+3\n f\n g\n h\n" +
				"@@ -13,4 +13,4 @@\n j\n k\n l\n-44\n\\ No newline at end of file\n+4\n\\ No newline at end of file\n",
		},
		{"\xff\xfe1\x001\x00\n\x00", "@@ -1 +1 @@\n-11\n+1\n"},
	} {
		path := save(t, "a.txt", c.text)
		var got strings.Builder
		check(t, plan(judged(path, "11", "1", "22", "2", "33", "3", "44", "4")).Diff(&got))
		if want := "--- a.txt\n+++ a.txt\n" + c.want; got.String() != want {
			t.Errorf("got\n%s\nwant\n%s", &got, want)
		}
		wantFile(t, path, c.text)
	}
}

func BenchmarkPlanAndDiff(b *testing.B) {
	for _, n := range []int{2_000, 20_000} {
		chapter := judged(save(b, "a.md", strings.Repeat("The mean of the day is $0.51$.\n\n", n)), "0.51", "0.50")
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				check(b, plan(chapter).Diff(io.Discard))
			}
		})
	}
}
