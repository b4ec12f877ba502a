package plain_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/readtest"
)

var textSamples = []readtest.Sample{
	{"A *b* $x$ \\$5 <!-- c -->\n\n$$1\n\n+2$$", "P(A *b* ‹m:x› $5 <!-- c -->) P(‹d:1⏎⏎+2›)"},
	{"Chapter 2: Tides\n\n1. Buy rope\n2. Wait\n\n2.1 Springs", "H1(Chapter 2: Tides) P(1. Buy rope⏎2. Wait) H2(2.1 Springs)"},
	{"1. Start\n\nText.\n\n2. End\n\n28 x 28 = 784", "H1(1. Start) P(Text.) H1(2. End) P(28 x 28 = 784)"},
	{"4.1 Tides\n\n2.5 Metres of water\n\n4.2 k-means", "H2(4.1 Tides) P(2.5 Metres of water) H2(4.2 k-means)"},
	{"4.1 Tides\n\n4.2 Metres of water came\nin. It went out.\n4.2 Feet of it stayed\nbehind.", "H2(4.1 Tides) P(4.2 Metres of water came⏎in. It went out.⏎4.2 Feet of it stayed⏎behind.)"},
	{"# Marked\n\n12 Angry men came in.", "H1(Marked) P(12 Angry men came in.)"},
}

func TestPlainText(t *testing.T) { readtest.CheckSamples(t, "a.unknown", textSamples) }

const tides = `2 Tides at the mouth of a long and narrow estuary

The gauge stood at 2.5 Imperial fathoms on the first day, and the shore slopes at 45 degrees there. Its mean is $(1 + 2 - 0.5) / 2 = 1.25$ over the day.

2.1 Springs come twice in a month and neaps between them

We saw a rise of 2.2 metres. 3 Boats were moored, and the last count was 1. Nothing else moved.

2.1.1 Why?

$$h = 2.2 + 1 - 3 * 0.5$$

2.2 Reading the gauge by night without a lamp

It is done by touch.
`

func wrapped(text string, width int) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		used := 0
		for _, word := range strings.Fields(line) {
			if used > 0 && used+1+len(word) > width {
				out.WriteString("\n")
				used = 0
			} else if used > 0 {
				out.WriteString(" ")
				used++
			}
			out.WriteString(word)
			used += len(word)
		}
		out.WriteString("\n")
	}
	return out.String()
}

func TestLayoutDoesNotMatter(t *testing.T) {
	flat := func(d *manuscript.Document) string { return strings.ReplaceAll(readtest.Sketch(d.Blocks), "⏎", " ") }
	want := flat(readtest.Parse(t, "a.txt", tides))
	if n := strings.Count(want, "H"); n != 4 {
		t.Fatalf("%d headings in %s", n, want)
	}
	tight := regexp.MustCompile(`\n+`).ReplaceAllString(tides, "\n")
	for _, name := range []string{"a.txt", "a.md"} {
		for width := 30; width < 100; width++ {
			for _, text := range []string{tides, tight} {
				if got := flat(readtest.Parse(t, name, wrapped(text, width))); got != want {
					t.Fatalf("%s at width %d:\n got %s\nwant %s", name, width, got, want)
				}
			}
		}
		for form, save := range readtest.SavedForms {
			if got := flat(readtest.Parse(t, name, save(wrapped(tides, 40)))); got != want {
				t.Errorf("%s with %s:\n got %s\nwant %s", name, form, got, want)
			}
		}
	}
}

func FuzzText(f *testing.F) {
	readtest.Fuzz(f, append(textSamples, readtest.Sample{tides}), "a.txt", "a.md")
}
