package site

import (
	"cmp"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// maxDetail bounds each detail, as every number of a long formula repeats it.
const maxDetail = 240

// maxLines does so for a detail of several lines.
const maxLines = 4 * maxDetail

// marked writes a span's text from a byte on, with its numbers marked and its reprints in place.
func (p *proofPage) marked(s *manuscript.Span, from int, reprints ...manuscript.Reprint) {
	writeTo := func(end int) {
		for ; len(reprints) > 0 && reprints[0].From <= end; reprints = reprints[1:] {
			r := reprints[0]
			p.put(markup(escape(s.Text[from:max(from, r.From)])))
			p.reprint(s, r)
			from = max(from, r.To)
		}
		p.put(markup(escape(s.Text[from:max(from, end)])))
	}
	for _, n := range p.numbers[s] {
		if writeTo(n.From); n.From >= from {
			p.put("<span")
			p.describe(n)
			p.put(">", markup(escape(s.Text[n.From:n.To])), "</span>")
			from = n.To
		}
	}
	writeTo(len(s.Text))
}

// ignoredByRule reports whether a number was ignored by rule, and so has nothing to show but the rule.
func ignoredByRule(n *result.Number) bool { return n.Status == result.Ignored && n.Source.File == "" }

// describe writes the attributes of a number's element, from which details.js makes its card.
func (p *proofPage) describe(n *result.Number) {
	if p.steps != nil {
		p.describeStep(p.steps.marked[n], p.targets.numbers[n])
		return
	}
	status := markup(n.Status)
	p.put(` class="n `, status, `" data-status="`, status, `"`, attribute("id", p.targets.numbers[n]))
	if !ignoredByRule(n) {
		p.put(` tabindex="0" role="button"`, attribute("aria-label", n.Text+", "+string(n.Status)))
	}
	detail := func(name markup, value string) { p.put(attribute("data-"+name, wording.Clip(value, maxDetail))) }
	reason := n.Reason
	if c := n.Comparison; c != nil {
		detail("entry", c.Entry)
		detail("stated", c.Stated)
		detail("computed", c.Computed)
		detail("allowed", c.Allowed)
		if reason = cmp.Or(reason, c.Reason); c.Kind == result.Arithmetic {
			reason = cmp.Or(reason, "arithmetic that the text spells out")
		}
	} else {
		detail("stated", n.Text)
	}
	detail("reason", reason)
	if f := p.targets.findingOn(n); f != nil {
		detail("finding", f.Message)
		p.put(attribute("data-advice", wording.Clip(advice(f, n), maxLines)))
	} else {
		detail("locator", n.Locator)
	}
	if n.Source.File != "" {
		detail("source", n.Source.String())
		if _, known := p.statements[n.Source]; !known {
			p.statements[n.Source] = attribute("data-code", wording.Clip(p.statement(n.Source), maxLines))
		}
		p.put(p.statements[n.Source])
	}
}

// advice returns a finding's details, but for any that ends by naming the number's claim, which the card shows anyway.
func advice(f *result.Finding, n *result.Number) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(f.Details), func(line string) bool {
		return n.Source.File != "" && strings.HasSuffix(line, " at "+n.Source.String())
	}), "\n")
}
