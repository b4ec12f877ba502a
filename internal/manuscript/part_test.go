package manuscript_test

import (
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/readtest"
)

// outlineText makes Markdown of headings divided by |, with text under each.
func outlineText(headings string) string {
	return strings.ReplaceAll(headings, "|", "\n\ntext\n\n") + "\n\ntext\n"
}

const titled = "---\ntitle: \"Front\"\n---\n"

func TestChapters(t *testing.T) {
	for _, c := range []struct {
		name, text string
		sel        manuscript.Selector
		want       string // the title and the sections, or a part of the error
	}{
		// One chapter.
		{"a.md", "# T|## A|### B|## C {-}|### D|## E", manuscript.Selector{Number: "03"}, "T: 3 T, 3.1 A, 3.1.1 B, C, D, 3.2 E"},
		{"a.md", "# T|## A|## B|### C", manuscript.Selector{}, "T: T, 1 A, 2 B, 2.1 C"},
		{"a.md", "# 9 T|## 9.4 A|## Aside|## 9.5 B|### C", manuscript.Selector{Number: "2"}, "T: 9 T, 9.4 A, Aside, 9.5 B, 9.5.1 C"},
		{"a.md", titled + "## A|## B|### C|## D", manuscript.Selector{Number: "2"}, "Front: 2, 2.1 A, 2.2 B, 2.2.1 C, 2.3 D"},
		{"a.md", titled + "# A|# B|## C", manuscript.Selector{Number: "7"}, "Front: 7, 7.1 A, 7.2 B, 7.2.1 C"},
		{"a.md", "## 2.1 A|## 2.2 B", manuscript.Selector{Number: "2"}, ": 2, 2.1 A, 2.2 B"},
		{"a.md", "before|# T|## 2 by 2 tables|# References {.unnumbered}", manuscript.Selector{Number: "4"}, "T: , 4 T, 4.1 2 by 2 tables, References"},
		{"a.md", "# A|## X|# B|## Y", manuscript.Selector{Number: "9", Among: []string{"3", "9"}}, "B: 9 B, 9.1 Y"},
		{"a.md", "# Book|## A|### X|#### Z|## B|### Y", manuscript.Selector{Number: "3", Among: []string{"3", "9"}}, "A: 3 A, 3.1 X, 3.1.1 Z"},
		{"a.md", "# T|## A|### X|## B", manuscript.Selector{Number: "3", Among: []string{"3", "9"}}, "T: 3 T, 3.1 A, 3.1.1 X, 3.2 B"},
		{"a.md", titled + "## T|### A|### B", manuscript.Selector{Number: "3"}, "T: 3 T, 3.1 A, 3.2 B"},
		{"a.md", "only text", manuscript.Selector{Number: "4"}, ": 4"},
		{"a.tex", `\title{T}\section{A}|\section*{B}|\section{C}|\subsection{D}`, manuscript.Selector{Number: "2"}, "T: 2, 2.1 A, B, 2.2 C, 2.2.1 D"},

		{"a.md", "# 2 T|## 2.1 A|# Exercises", manuscript.Selector{Number: "2"}, "T: 2 T, 2.1 A, 2.2 Exercises"},
		{"a.md", "# A|# B|## C", manuscript.Selector{Number: "1", Whole: true}, ": 1, 1.1 A, 1.2 B, 1.2.1 C"},

		// Books.
		{"a.md", "# A|## 1. Mix|## 2. Bake|# B", manuscript.Selector{Number: "2"}, "B: 2 B"},
		{"a.md", titled + "# Preface {-}|# A|# B|## C|# D", manuscript.Selector{Number: "2"}, "B: 2 B, 2.1 C"},
		{"a.md", "# Book|## Chapter 1: A|## Chapter 2: B|### C|## Chapter 3: D", manuscript.Selector{Number: "2"}, "B: 2 B, 2.1 C"},
		{"a.md", "# Book|## Preface {-}|## A|## B|### C", manuscript.Selector{Number: "2"}, "B: 2 B, 2.1 C"},
		{"a.md", "# Part I|## A|# Part II: More|## B|### C|# Part III", manuscript.Selector{Number: "2"}, "B: 2 B, 2.1 C"},
		{"a.md", "# Book|# Part I|## A|# Part II|## B|### C", manuscript.Selector{Number: "2"}, "B: 2 B, 2.1 C"},
		{"a.md", "# A|## 1.1 X|# B|## 5.1 C|# D", manuscript.Selector{Number: "5"}, "B: 5 B, 5.1 C"},
		{"a.md", "# A|<a id=\"b\"></a>\n\n# B|## C|# D", manuscript.Selector{Number: "11", Heading: "#b"}, "B: 11 B, 11.1 C"},
		{"a.md", "# Book|## A|## Big B|### C", manuscript.Selector{Heading: "big b"}, "Big B: Big B, 1 C"},
		{"a.md", "# Book|## A|## B|### C", manuscript.Selector{Heading: "2"}, "B: 2 B, 2.1 C"},
		{"a.tex", `\frontmatter\chapter{P}|\mainmatter\part{X}\chapter{A}|\part{Y}\chapter{B}|\section{C}`, manuscript.Selector{Number: "2"}, "B: 2 B, 2.1 C"},
		{"a.txt", "1 A\n\n1.1 X\n\n2 B\n\n2.1 C\n\n1 A|1.1 X|2 B|2.1 C", manuscript.Selector{Number: "2"}, "B: 2 B, 2.1 C"},

		// Errors.
		{"a.md", "# A|# B {#b}", manuscript.Selector{Number: "3"}, "no chapter 3; set the chapter's `heading` in reckon.toml to the number, anchor or title of one of these:\n  line 1: \"A\"\n  line 5: \"B\", anchor \"b\""},
		{"a.md", "# 1 A|# 5 B", manuscript.Selector{Number: "2"}, "no chapter 2"},
		{"a.md", "# 1 A|# 1 B", manuscript.Selector{Number: "1"}, "several headings are numbered 1"},
		{"a.md", "# A|# A", manuscript.Selector{Heading: "a"}, `several headings match "a"`},
		{"a.md", "# A|# B", manuscript.Selector{Heading: "z"}, `no heading matches "z"`},
	} {
		chapter, err := readtest.Parse(t, c.name, outlineText(c.text)).Part(c.sel)
		if err != nil {
			if !strings.Contains(err.Error(), c.want) {
				t.Errorf("%q: got %v, want %s", c.text, err, c.want)
			}
			continue
		}
		var sections []string
		for _, s := range chapter.Sections {
			sections = append(sections, strings.TrimSpace(s.Number+" "+s.Title))
		}
		if got := chapter.Title + ": " + strings.Join(sections, ", "); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestSectionNames(t *testing.T) {
	d := readtest.Parse(t, "a.md", outlineText("# One|# Two|## The *Fit*, again {#Fit}|## <a name='x'></a>Notes|(sec:y)=\n## Notes|# Three"))
	c, err := d.Part(manuscript.Selector{Number: "2"})
	if err != nil {
		t.Fatal(err)
	}
	if got := d.Files[0].Text[c.Extent().Start:c.Extent().End]; !strings.HasPrefix(got, "# Two") || !strings.HasSuffix(got, "## Notes\n\ntext\n\n") {
		t.Errorf("the extent is %q", got)
	}
	for name, want := range map[string]string{
		"": "2", "2": "2", "2.1": "2.1", "#fit": "2.1", "the fit, AGAIN": "2.1", "#the-fit-again": "2.1", "x": "2.2", "sec:y": "2.3",
	} {
		if s, err := c.Section(name); err != nil || s.Number != want {
			t.Errorf("%q: got %v, %v; want %s", name, s, err, want)
		}
	}
	for name, want := range map[string]string{
		"notes":   `2 sections named "notes"`,
		"the fat": `no section "the fat"; the nearest are "2.1 The Fit, again" at line 9`,
		"three":   "`heading` setting",
		"21":      `no section "21"`,
	} {
		if _, err := c.Section(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", name, err, want)
		}
	}
}
