// Package numbering counts a document's headings, equations, captions, theorems and footnotes, as LaTeX's standard classes do.
package numbering

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
)

// Counters fill in a document's [manuscript.Print].
type Counters struct {
	Current *manuscript.Numbered // what a label would name now

	print    *manuscript.Print
	counts   map[string]count
	headings map[string]*manuscript.Numbered // the open ones, by counter
	serial   int
	lettered string // the counter of appendices
}

type count struct {
	value int
	under *manuscript.Numbered
}

// New returns counters that stand at zero.
func New(p *manuscript.Print) *Counters {
	p.Labels, p.Counters = map[string]*manuscript.Numbered{}, map[string]manuscript.Counter{}
	p.Blocks, p.Tags, p.Columns = map[*manuscript.Block]*manuscript.Numbered{}, map[*manuscript.Span][]manuscript.Tag{}, map[*manuscript.Block]int{}
	return &Counters{print: p, counts: map[string]count{}, headings: map[string]*manuscript.Numbered{}}
}

// headingCounters run from the outermost in.
var headingCounters = []string{"chapter", "section", "subsection", "subsubsection"}

// Declared returns how the document or its book says that something is counted.
func (c *Counters) Declared(name string) (manuscript.Counter, bool) {
	counter, ok := c.print.Counters[name]
	if !ok && c.print.Book != nil {
		counter, ok = c.print.Book.Counters[name]
	}
	return counter, ok
}

// Add returns something that has a number of its own, and makes it current.
func (c *Counters) Add(kind, ordinal string) *manuscript.Numbered {
	c.serial++
	c.Current = &manuscript.Numbered{Kind: kind, Ordinal: ordinal, Serial: c.serial}
	return c.Current
}

// Step counts one more of something, and makes it current.
func (c *Counters) Step(name string) *manuscript.Numbered {
	own, declared := c.Declared(name)
	counter := cmp.Or(own.Shares, name)
	within := "chapter"
	if shared, ok := c.Declared(counter); ok || declared && own.Shares == "" {
		within = shared.Within
	}
	return c.step(counter, cmp.Or(own.Title, title(name)), c.headings[within])
}

func (c *Counters) step(counter, kind string, under *manuscript.Numbered) *manuscript.Numbered {
	now := c.counts[counter]
	if now.under != under {
		now = count{under: under}
	}
	now.value++
	c.counts[counter] = now
	n := c.Add(kind, strconv.Itoa(now.value))
	n.Under = under
	return n
}

// Peek is Step for a part of something that is yet to be counted.
func (c *Counters) Peek(name string) *manuscript.Numbered {
	defer func(was count) { c.counts[name] = was }(c.counts[name])
	return c.Step(name)
}

// Footnote counts a footnote, whose number starts again in each chapter but does not show it.
func (c *Counters) Footnote() *manuscript.Numbered {
	defer func(outer *manuscript.Numbered) { c.Current = outer }(c.Current)
	n := c.step("footnote", "Footnote", c.headings["chapter"])
	n.Under = nil
	return n
}

// Heading counts a heading, named by its command.
func (c *Counters) Heading(name string, heading *manuscript.Block) {
	var under *manuscript.Numbered
	kind, passed := "Section", false
	for _, counter := range headingCounters {
		if passed = passed || counter == name; passed {
			delete(c.headings, counter)
		}
		under = cmp.Or(c.headings[counter], under)
	}
	if !passed {
		under = nil
	}
	if name == "chapter" || !passed {
		kind = title(name)
	}
	n := c.step(name, kind, under)
	if name == c.lettered {
		n.Lettered, n.Kind, n.Ordinal = true, "Appendix", strings.ToUpper(Letter(c.counts[name].value))
	}
	n.Heading, c.headings[name] = heading, n
}

// Set gives a counter a value.
func (c *Counters) Set(name string, value int) { c.counts[name] = count{value, c.counts[name].under} }

// StartAppendices letters the outermost headings from here on.
func (c *Counters) StartAppendices() {
	if c.lettered = "section"; c.headings["chapter"] != nil {
		c.lettered = "chapter"
	}
	c.Set(c.lettered, 0)
}

// Label names what is current.
func (c *Counters) Label(key string) {
	if c.Current != nil {
		c.print.Labels[manuscript.LabelKey(key)] = c.Current
	}
}

// Letter returns a for 1, b for 2, and so on.
func Letter(n int) string {
	if n < 1 || n > 26 {
		return strconv.Itoa(n)
	}
	return string(rune('a' + n - 1))
}

func title(name string) string {
	if name == "" {
		return ""
	}
	return strings.ToUpper(name[:1]) + name[1:]
}
