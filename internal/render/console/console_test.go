package console

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

func misprint(before, text, after string) result.Finding {
	f := result.Finding{Severity: result.Error, Message: "printed 0.8, should be 0.9", Excerpt: result.Excerpt{Before: before, Text: text, After: after}}
	f.Position = manuscript.Position{File: "a.md", Line: 88, Column: 31}
	return f
}

func TestFinding(t *testing.T) {
	f := misprint("σ\t数e\u0301 = ", "0.8", ".")
	f.Cell, f.Details = 4, []string{"computed 0.9 at a.go:41"}
	want := "a.md:88:31: printed 0.8, should be 0.9 (cell 4)\n" +
		"   88 | σ 数e\u0301 = 0.8.\n" +
		"      |         ^^^\n" +
		"      computed 0.9 at a.go:41\n"
	if got := (View{}).Finding(f); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestCaretsStayUnderTheTextOfAnyLine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		f := misprint(strings.Repeat("b", random.IntN(81)), strings.Repeat("7", 1+random.IntN(100)), strings.Repeat("a", random.IntN(81)))
		lines := strings.Split(View{}.Finding(f), "\n")
		if strings.Index(lines[1], "7") != strings.Index(lines[2], "^") || len(lines[1]) > 104 {
			t.Fatalf("got\n%s\n%s", lines[1], lines[2])
		}
	}
}

func TestUserTextStaysText(t *testing.T) {
	const hostile = "\x1b[2J\r\n\a\u009b\u202e\x7f\xff"
	f := misprint(hostile, hostile, hostile)
	f.File, f.Message, f.Details = hostile, hostile, []string{hostile}
	text := &result.Text{Comparisons: []*result.Comparison{{Stated: hostile}}, Links: []result.Link{{Text: hostile, Verdict: result.Skipped}}}
	c := &result.Outcome{Name: hostile, Findings: []result.Finding{f}, Texts: []*result.Text{text}, Checks: []result.Check{{Name: hostile}}}
	var out bytes.Buffer
	Text(&out, []*result.Outcome{c}, View{Verbose: true})
	ExitStatus(&out, true, errors.New(hostile))
	if strings.ContainsAny(out.String(), "\x1b\r\a\u009b\u202e\x7f") || bytes.IndexByte(out.Bytes(), 0xff) >= 0 {
		t.Errorf("got %q", &out)
	}
}

func TestColourIsForTerminalsOnly(t *testing.T) {
	if Colorful(&bytes.Buffer{}) {
		t.Error("a buffer is no terminal")
	}
	if got := (View{Color: true}).Finding(misprint("", "1", "")); !strings.Contains(got, "\x1b[1;31m^\x1b[0m") {
		t.Errorf("got %q", got)
	}
}

func TestExitStatus(t *testing.T) {
	for _, c := range []struct {
		passed bool
		err    error
		want   int
	}{{true, nil, 0}, {false, nil, 1}, {true, io.EOF, 2}, {false, errors.Join(context.Canceled, io.EOF), 130}} {
		if got := ExitStatus(io.Discard, c.passed, c.err); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func BenchmarkText20000Findings(b *testing.B) {
	c := &result.Outcome{}
	for range 20000 {
		c.Findings = append(c.Findings, misprint("the balance after ten years is ", "0.8", " in all"))
	}
	for b.Loop() {
		Text(io.Discard, []*result.Outcome{c}, View{})
	}
}

func TestListingNamesTheExcuse(t *testing.T) {
	link := result.Link{Text: "3 + 4 = 2", Verdict: result.Skipped, Excuse: "modulus", Reason: "it holds modulo 5"}
	var out bytes.Buffer
	Text(&out, []*result.Outcome{{Texts: []*result.Text{{Links: []result.Link{link}}}}}, View{Lint: true, Verbose: true})
	if want := "3 + 4 = 2 (modulus: it holds modulo 5)\n"; !strings.Contains(out.String(), want) {
		t.Errorf("got %s", &out)
	}
}
