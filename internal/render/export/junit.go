package export

import (
	"encoding/xml"
	"fmt"
	"io"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/render/diagnostic"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

type counts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Skipped  int `xml:"skipped,attr"`
}

type suites struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	counts
	Suites []suite `xml:"testsuite"`
}

type suite struct {
	Name string `xml:"name,attr"`
	counts
	Cases []testCase `xml:"testcase"`
}

type testCase struct {
	Name    string   `xml:"name,attr"`
	Class   string   `xml:"classname,attr"`
	File    string   `xml:"file,attr,omitempty"`
	Line    int      `xml:"line,attr,omitempty"`
	Failure *message `xml:"failure"`
	Skipped *message `xml:"skipped"`
	Output  string   `xml:"system-out,omitempty"`
}

type message struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// JUnit writes a test suite for each chapter or linted file. Each finding is a
// case, as is each comparison, check or link that led to none.
func JUnit(w io.Writer, results []*result.Outcome, opt Options) error {
	opt.Path = opt.Path.Cached()
	all := suites{Name: "reckon"}
	for _, c := range results {
		s := suite{Name: wording.Plain(c.Name), Cases: cases(c, opt)}
		for _, k := range s.Cases {
			s.count(k)
			all.count(k)
		}
		all.Suites = append(all.Suites, s)
	}
	data, err := xml.MarshalIndent(all, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, data)
	}
	return err
}

func (c *counts) count(k testCase) {
	c.Tests++
	if k.Failure != nil {
		c.Failures++
	}
	if k.Skipped != nil {
		c.Skipped++
	}
}

func cases(c *result.Outcome, opt Options) (cases []testCase) {
	seen := map[string]int{}
	add := func(p manuscript.Position, what string) *testCase {
		name := wording.Plain(opt.Path.Place(p) + " " + what)
		if seen[name]++; seen[name] > 1 { // many viewers merge cases of one name
			name = fmt.Sprintf("%s #%d", name, seen[name])
		}
		cases = append(cases, testCase{Name: name, Class: wording.Plain(c.Name), File: opt.Path.Of(p.File), Line: p.Line})
		return &cases[len(cases)-1]
	}
	for _, f := range c.Findings {
		text := diagnostic.Format{Path: opt.Path}.Finding(f)
		if k := add(f.Position, string(f.Cause)); f.Severity == result.Error {
			k.Failure = &message{wording.Plain(f.Headline()), string(f.Cause), text}
		} else {
			k.Output = text
		}
	}
	for _, t := range c.Texts {
		for _, k := range t.Comparisons {
			if k.Holds {
				add(k.Position, k.Stated)
			}
		}
		for _, l := range t.Links {
			if l.Verdict == result.Skipped {
				add(l.Position, l.Text).Skipped = &message{Message: l.Reason}
			} else if (opt.Lint || c.Subject == result.Unassigned) && l.Verdict == result.Holds {
				add(l.Position, l.Text)
			}
		}
	}
	for _, k := range c.Checks {
		if k.Verdict == result.Holds {
			add(manuscript.Position{File: k.Source.File, Line: k.Source.Line}, k.Name)
		}
	}
	return cases
}
