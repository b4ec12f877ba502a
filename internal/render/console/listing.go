package console

import (
	"fmt"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// listing prints a chapter's comparisons and checks, and its links of arithmetic with the reason for each skip.
func (p printer) listing(c *result.Outcome) {
	lines := 0
	line := func(place string, verdict result.Verdict, what string) {
		tone := yellow
		switch verdict {
		case result.Holds:
			tone = green
		case result.Fails, result.Inconclusive:
			tone = red
		}
		fmt.Fprintf(p, "%s %s: %s\n", p.paint(tone, fmt.Sprintf("%-7s", verdict)), wording.Plain(place), wording.Plain(what))
		lines++
	}
	for _, t := range c.Texts {
		for _, k := range t.Comparisons {
			verdict := result.Holds
			if !k.Holds {
				verdict = result.Fails
			}
			line(p.Place(k.Position), verdict, describe(k))
		}
		for _, link := range t.Links {
			// In a chapter, a link that was evaluated is among the comparisons.
			if p.Lint || c.Subject == result.Unassigned || link.Verdict == result.Skipped {
				line(p.Place(link.Position), link.Verdict, link.Text+aside(excuse(link)))
			}
		}
		for _, trace := range t.Traces() {
			line(p.Place(trace.Position), trace.Verdict, trace.Text()+aside(trace.Reason))
		}
	}
	for _, check := range c.Checks {
		line(fmt.Sprintf("%s:%d", p.File(check.Source.File), check.Source.Line), check.Verdict, check.Name+aside(check.Detail))
	}
	if lines > 0 {
		fmt.Fprintln(p)
	}
}

func describe(k *result.Comparison) string {
	text := "printed " + k.Stated + ", computed " + k.Computed
	if k.Kind == claim.Formula || k.Kind == claim.Equation {
		text = "printed " + k.Stated + ", " + k.Computed // a sentence on the sample points
	}
	if k.Entry != "" {
		text = k.Entry + ": " + text
	}
	rule := string(k.Kind)
	if k.Allowed != "" {
		rule += ", allowing " + k.Allowed
	}
	if k.Reason != "" {
		rule += ": " + k.Reason
	}
	return text + aside(rule)
}

// excuse words why a link was skipped or is loose, after the name of the excuse if it has one.
func excuse(link result.Link) string {
	if link.Excuse == "" {
		return link.Reason
	}
	return link.Excuse + ": " + link.Reason
}

func aside(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}
