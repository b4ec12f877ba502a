package report_test

import (
	"fmt"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/reckon/reckon/internal/render/report"
	"github.com/reckon/reckon/internal/render/report/folder"
	"github.com/reckon/reckon/internal/result"
)

var usual report.Target

func TestSameSourcesGiveSameBytes(t *testing.T) {
	first, second := newBook(t, "1-a", "2-b"), newBook(t, "1-a", "2-b")
	first.write(usual)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	t.Chdir(second.Path("chapters"))
	second.write(report.Target{Dir: "../else where"})
	if !maps.Equal(first.files("reports"), second.files("else where")) {
		t.Error("the reports differ")
	}
	if again := first.write(usual); again.Written != 0 || again.Unchanged != len(first.files("reports")) {
		t.Errorf("a second run: %+v", again)
	}
	wantText(t, first.get("reports/manifest.json"), `"version": 1`, `"gonum.org/v1/gonum": "v0.17.0"`,
		folder.Hash([]byte(sampleText)), folder.Hash([]byte(first.get("reports/1-a/figures/line.svg"))))
}

func TestAnotherMachineGivesSameBytes(t *testing.T) {
	const variable = "REPORT_TEST_OUT"
	b := newBook(t)
	b.add("1-a", misprinted, sampleClaims(t, "1-a"))
	if b.write(report.Target{Dir: os.Getenv(variable)}); os.Getenv(variable) != "" {
		return
	}
	again := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	again.Env = append(os.Environ(), variable+"="+b.Path("other"), "GODEBUG=cpu.fma=off", "TZ=Asia/Tokyo", "GOMAXPROCS=1")
	if out, err := again.CombinedOutput(); err != nil || !maps.Equal(b.files("reports"), b.files("other")) {
		t.Errorf("the reports differ: %v\n%s", err, out)
	}
}

func TestCheck(t *testing.T) {
	b := newBook(t, "1-a")
	b.write(usual)
	os.Remove(b.Path("reports/index.html"))
	os.Remove(b.Path("reports/1-a/index.html"))
	b.put("reports/README.md", strings.ReplaceAll(b.get("reports/README.md"), "\n", "\r\n"))
	b.wantDifferences() // a fresh clone, even on Windows

	os.Remove(b.Path("reports/1-a/error-against-step.svg"))
	b.put("reports/1-a/README.md", b.get("reports/1-a/README.md")+"edited")
	b.put("reports/1-a/figures/line.svg", "damaged")
	b.wantDifferences("1-a/error-against-step.svg: missing", "1-a/figures/line.svg: stale", "1-a/README.md: stale")
	b.write(usual)
	b.wantDifferences()

	claims := sampleClaims(t, "1-a")
	claims.Figures = nil
	b.add("1-a", sampleText, claims)
	b.wantDifferences("1-a/figures/line.svg: left over", "1-a/README.md: stale", "1-a/index.html: stale", "manifest.json: stale")
}

func TestOnlyItsOwnOutdatedFilesGo(t *testing.T) {
	for name, manifest := range map[string]func(string) string{
		"intact":     func(m string) string { return m },
		"emptied":    func(string) string { return "" },
		"conflicted": func(m string) string { return "<<<<<<< HEAD\n" + m + "=======\n" + m + ">>>>>>> theirs\n" },
		"forged": func(m string) string {
			hash := folder.Hash([]byte("mine"))
			return strings.ReplaceAll(m, `"outputs": {`, fmt.Sprintf(`"outputs": {"../mine.md": %q, "2-b/../../mine.md": %[1]q, "2-b/mine.md": %[1]q,`, hash))
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBook(t, "1-a", "2-b")
			b.write(usual)
			b.put("reports/manifest.json", manifest(b.get("reports/manifest.json")))
			b.put("mine.md", "mine")
			b.put("reports/2-b/mine.md", "mine")
			b.put("reports/2-b/copy.svg", b.get("reports/2-b/figures/line.svg"))
			b.Chapters, b.Outcomes = b.Chapters[:1], b.Outcomes[:1]
			b.write(usual)
			if left := b.files("reports/2-b"); len(left) != 2 || left["mine.md"] != "mine" || left["copy.svg"] == "" || b.get("mine.md") != "mine" {
				t.Errorf("%d files are left", len(left))
			}
			b.wantDifferences()
		})
	}
}

func TestAnAuthorsFileStopsTheWholeWrite(t *testing.T) {
	for _, name := range []string{"README.md", "index.html", "manifest.json", "1-a/README.md", "1-a"} {
		b := newBook(t, "1-a")
		b.put(name, "mine")
		before := b.files(".")
		_, err := report.NewRenderer().Write(b.Book, report.Target{Dir: b.Root})
		if err == nil || !strings.Contains(err.Error(), b.Path(name)+" is in the way") || !maps.Equal(before, b.files(".")) {
			t.Errorf("%s: error %v, and %d files for %d", name, err, len(b.files(".")), len(before))
		}
	}
}

func TestLinksAreNotWrittenThrough(t *testing.T) {
	b := newBook(t, "1-a")
	b.write(usual)
	os.RemoveAll(b.Path("reports/1-a"))
	if err := os.Symlink(b.Path("chapters/1-a"), b.Path("reports/1-a")); err != nil {
		t.Skip(err)
	}
	if _, err := report.NewRenderer().Write(b.Book, usual); err == nil || b.get("chapters/1-a/README.md") != sampleText {
		t.Errorf("error %v", err)
	}
}

func TestOneChapterLeavesTheOthers(t *testing.T) {
	b := newBook(t, "1-a", "2-b")
	b.write(usual)
	os.Remove(b.Path("reports/2-b/index.html"))
	other := b.files("reports/2-b")
	b.add("1-a", strings.Replace(sampleText, "0.333333", "0.333334", 1), sampleClaims(t, "1-a"))
	all := b.Outcomes
	b.Outcomes = all[:1]
	b.write(usual)
	if !maps.Equal(other, b.files("reports/2-b")) {
		t.Error("the other chapter's report changed")
	}
	wantText(t, b.get("reports/README.md"), "(1-a/README.md) | ✗ 1 finding", "(2-b/README.md) | ✓ Passes")
	wantText(t, b.get("reports/index.html"), `href="2-b/README.md"`)
	b.Outcomes = all
	b.wantDifferences("index.html: stale") // which may now lead to the other page

	b.Outcomes = all[:1]
	os.Remove(b.Path("reports/manifest.json"))
	wantText(t, strings.Join(b.write(usual).Notes, ""), "2-b")
	wantText(t, b.get("reports/README.md"), "2-b | Not reported yet")
}

func TestTheIndexKeepsNoVerdictOfAChangedChapter(t *testing.T) {
	for _, edited := range []string{"2-b/README.md", "2-b/notes.md", "2-b/main.go", "2-b/data/a.csv", "internal/x/x.go"} {
		b := newBook(t, "1-a", "2-b")
		b.write(usual)
		b.put("chapters/"+edited, "edited")
		b.Outcomes = b.Outcomes[:1]
		for range 2 {
			b.write(usual)
			wantText(t, b.get("reports/README.md"), "1 of 2 chapters changed", "2-b | Changed since it was reported", "(1-a/README.md) | ✓ Passes")
			wantText(t, b.get("reports/index.html"), "Changed since it was reported")
		}
	}
}

func TestNewCodeWithTheSameResultsLeavesTheReportCurrent(t *testing.T) {
	b := newBook(t, "1-a")
	b.write(usual)
	b.put("chapters/1-a/main.go", sampleCode+"// A comment.\n")
	b.wantDifferences()
}

func TestAFaultRemovesNoPlot(t *testing.T) {
	b := newBook(t, "1-a")
	b.write(usual)
	before := len(b.files("reports"))

	claims := sampleClaims(t, "1-a")
	claims.Figures[0].Images, claims.Figures[0].Failure = nil, "it panics"
	b.add("1-a", sampleText, claims)
	b.write(usual)
	b.Outcomes[0] = &result.Outcome{Name: "1-a", Findings: []result.Finding{result.FaultAt("main.go", 1, 1, "1-a does not build")}}
	b.write(usual)
	if after := len(b.files("reports")); after != before {
		t.Errorf("%d of %d files are left", after, before)
	}
	wantText(t, b.get("reports/1-a/README.md"), "does not build")
}

func TestALaterManifestIsLeftAlone(t *testing.T) {
	b := newBook(t, "1-a")
	b.write(usual)
	b.put("reports/manifest.json", strings.Replace(b.get("reports/manifest.json"), `"version": 1`, `"version": 2`, 1))
	_, err := report.NewRenderer().Write(b.Book, usual)
	wantText(t, fmt.Sprint(err), "upgrade reckon")
}

func TestAPreviewIsNotCommitted(t *testing.T) {
	b := newBook(t, "1-a")
	b.write(report.Target{Preview: true})
	for name := range b.files("reports") {
		if !strings.HasPrefix(name, "_preview/") {
			t.Errorf("wrote %s", name)
		}
	}
	wantText(t, b.get("reports/_preview/.gitignore"), "\n*\n")
	if b.write(usual).Removed > 0 {
		t.Error("the report removed the preview")
	}
}

func TestPrintFormatsStayUntilTheirFigureChanges(t *testing.T) {
	b := newBook(t)
	b.add("1-a", sampleText, sampleClaims(t, "1-a", "png", "pdf"))
	b.write(report.Target{Formats: []string{"png", "pdf"}})
	must(png.Decode(strings.NewReader(b.get("reports/1-a/figures/line.png"))))
	b.add("1-a", sampleText, sampleClaims(t, "1-a"))
	b.wantDifferences()

	claims := sampleClaims(t, "1-a")
	claims.Figures[0].Images["svg"] = []byte("<svg></svg>")
	b.add("1-a", sampleText, claims)
	if outcome := b.write(usual); outcome.Removed != 2 || b.get("reports/1-a/computed-against-stated.pdf") == "" {
		t.Errorf("%+v", outcome)
	}
}

func TestRunsAtOnceKeepEachOthersEntries(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot lock a folder")
	}
	b := newBook(t, "1-a", "2-b", "3-c", "4-d")
	var runs sync.WaitGroup
	for i := range b.Outcomes {
		one := b.Book
		one.Outcomes = b.Outcomes[i : i+1]
		runs.Go(func() { must(report.NewRenderer().Write(one, usual)) })
	}
	runs.Wait()
	b.wantDifferences()
}

func TestAnUnwritableFolderIsNamed(t *testing.T) {
	b := newBook(t, "1-a")
	_, err := report.NewRenderer().Write(b.Book, report.Target{Dir: b.Path("go.mod/out")})
	wantText(t, fmt.Sprint(err), "cannot write the report", b.Path("go.mod"))
}
