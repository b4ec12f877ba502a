package export

import (
	"cmp"
	"encoding/json"
	"io"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// jsonVersion changes only if a field is removed or changes its meaning.
const jsonVersion = 1

type document struct {
	Version     int          `json:"version"`
	Passed      bool         `json:"passed"`
	Chapters    []summary    `json:"chapters"`
	Unassigned  []unassigned `json:"unassigned"`
	Findings    []finding    `json:"findings"`
	Numbers     []number     `json:"numbers"`
	Comparisons []comparison `json:"comparisons"`
	Checks      []check      `json:"checks"`
	Links       []link       `json:"links"`
	Traces      []trace      `json:"traces"`
}

type summary struct {
	Name    string                 `json:"name"`
	Passed  bool                   `json:"passed"`
	Numbers map[result.Status]int  `json:"numbers"`
	Links   map[result.Verdict]int `json:"links"`
	Traced  int                    `json:"traced,omitempty"`
	Gap     result.Gap             `json:"gap,omitempty"`
}

type unassigned struct {
	File   string                 `json:"file"`
	Parts  []string               `json:"parts"`
	Passed bool                   `json:"passed"`
	Links  map[result.Verdict]int `json:"links"`
}

type place struct {
	Chapter string `json:"chapter"`
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Cell    int    `json:"cell,omitempty"`
}

type finding struct {
	place
	Severity result.Severity `json:"severity"`
	Cause    result.Cause    `json:"cause"`
	Message  string          `json:"message"`
	Text     string          `json:"text,omitempty"`
	Details  []string        `json:"details,omitempty"`
	Fix      string          `json:"fix,omitempty"`
	Old      bool            `json:"old,omitempty"`
}

type number struct {
	place
	Text    string        `json:"text"`
	Status  result.Status `json:"status"`
	Section string        `json:"section,omitempty"`
	Reason  string        `json:"reason,omitempty"`
	Locator string        `json:"locator,omitempty"`
	Source  *source       `json:"source,omitempty"`
}

type comparison struct {
	place
	Kind     claim.Kind `json:"kind"`
	Holds    bool       `json:"holds"`
	Stated   string     `json:"stated"`
	Computed string     `json:"computed"`
	Allowed  string     `json:"allowed"`
	Entry    string     `json:"entry,omitempty"`
	Section  string     `json:"section,omitempty"`
	Reason   string     `json:"reason,omitempty"`
	Locator  string     `json:"locator,omitempty"`
	Source   *source    `json:"source,omitempty"`
}

type check struct {
	Chapter string          `json:"chapter"`
	Name    string          `json:"name"`
	Kind    claim.CheckKind `json:"kind"`
	Verdict result.Verdict  `json:"verdict"`
	Detail  string          `json:"detail,omitempty"`
	Section string          `json:"section,omitempty"`
	Source  *source         `json:"source,omitempty"`
}

type link struct {
	place
	Text    string          `json:"text"`
	Kind    result.LinkKind `json:"kind"`
	Verdict result.Verdict  `json:"verdict"`
	Excuse  string          `json:"excuse,omitempty"`
	Reason  string          `json:"reason,omitempty"`
}

type trace struct {
	place
	Printed    string         `json:"printed"`
	Output     string         `json:"output"`
	OutputCell int            `json:"output_cell"`
	Verdict    result.Verdict `json:"verdict"`
	Reason     string         `json:"reason,omitempty"`
}

type source struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// JSON writes the results as one versioned object, in which no array is null.
func JSON(w io.Writer, results []*result.Outcome, opt Options) error {
	d := document{jsonVersion, true, []summary{}, []unassigned{}, []finding{}, []number{}, []comparison{}, []check{}, []link{}, []trace{}}
	opt.Path = opt.Path.Cached()
	for _, c := range results {
		d.add(c, opt)
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(d)
}

func (d *document) add(c *result.Outcome, opt Options) {
	tally, chapter := result.Sum(c), ""
	d.Passed = d.Passed && c.Passed()
	switch c.Subject {
	case result.Named:
		chapter = c.Name
		d.Chapters = append(d.Chapters, summarize(c, tally))
	case result.Unassigned:
		d.Unassigned = append(d.Unassigned, unassigned{opt.Path.Of(c.Name), c.Parts(), c.Passed(), tally.Links})
	}
	at := func(p manuscript.Position) place {
		return place{chapter, opt.Path.Of(p.File), p.Line, p.Column, p.Cell}
	}
	from := func(s claim.Source) *source {
		if s.File == "" {
			return nil
		}
		return &source{opt.Path.Of(s.File), s.Line}
	}
	for _, f := range c.Findings {
		entry := finding{at(f.Position), f.Severity, f.Cause, f.Message, f.Excerpt.Text, f.Details, "", f.IsOld()}
		if f.Fix != nil {
			entry.Fix = f.Fix.New
		}
		d.Findings = append(d.Findings, entry)
	}
	for _, k := range c.Checks {
		d.Checks = append(d.Checks, check{c.Name, k.Name, k.Kind, k.Verdict, k.Detail, sectionName(k.Section), from(k.Source)})
	}
	for _, t := range c.Texts {
		for _, n := range t.Numbers {
			d.Numbers = append(d.Numbers, number{at(n.Position), n.Text, n.Status, sectionName(n.Section), n.Reason, n.Locator, from(n.Source)})
		}
		for _, k := range t.Comparisons {
			d.Comparisons = append(d.Comparisons, comparison{at(k.Position), k.Kind, k.Holds, k.Stated, k.Computed, k.Allowed,
				k.Entry, sectionName(k.Section), k.Reason, k.Locator, from(k.Source)})
		}
		for _, l := range t.Links {
			d.Links = append(d.Links, link{at(l.Position), l.Text, l.Kind, l.Verdict, l.Excuse, l.Reason})
		}
		for _, r := range t.Traces() {
			d.Traces = append(d.Traces, trace{at(r.Position), r.Printed, r.Output, r.OutputCell, r.Verdict, r.Reason})
		}
	}
}

func summarize(c *result.Outcome, tally result.Tally) summary {
	s := summary{Name: c.Name, Passed: c.Passed(), Numbers: tally.Numbers, Links: tally.Links}
	for _, t := range c.Texts {
		if t.Notebook != nil {
			s.Traced, s.Gap = s.Traced+t.Notebook.Traced(), cmp.Or(s.Gap, t.Notebook.Gap)
		}
	}
	return s
}

func sectionName(s *manuscript.Section) string {
	switch {
	case s == nil:
		return ""
	case s.Number != "":
		return s.Number
	}
	return s.Title
}
