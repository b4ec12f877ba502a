package manuscript

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A sectionName is one way to name a section.
type sectionName struct {
	by   naming
	text string
}

type naming int

const (
	byNumber naming = iota
	byAnchor
	byTitle
	bySlug
)

// names lists the names of a heading as it is written.
func (e entry) names() []sectionName {
	names := []sectionName{
		{byNumber, e.number},
		{byTitle, strings.ToLower(e.title)}, {byTitle, strings.ToLower(e.text)},
		{bySlug, slug(e.title)}, {bySlug, slug(e.text)},
	}
	for _, anchor := range e.Anchors {
		names = append(names, sectionName{byAnchor, strings.ToLower(anchor)})
	}
	return slices.DeleteFunc(names, func(n sectionName) bool { return n.text == "" })
}

// lookups lists what a user's name may mean, the most specific first.
func lookups(name string) []sectionName {
	name = strings.Join(strings.Fields(name), " ")
	lower := strings.ToLower(name)
	names := []sectionName{
		{byNumber, plainNumber(strings.TrimSuffix(name, "."))},
		{byAnchor, strings.TrimPrefix(lower, "#")},
		{byTitle, lower},
	}
	if strings.Trim(name, "0123456789.") != "" {
		names = append(names, sectionName{bySlug, slug(name)})
	}
	return names
}

func (c *Part) register(name sectionName, s *Section) {
	known := c.names[name]
	switch {
	case len(known) > 0 && known[len(known)-1] == s:
	case len(known) == 1 && len(known[0].Blocks) == 0 && known[0].Number == s.Number:
		known[0] = s // the first was a line in a table of contents
	default:
		c.names[name] = append(known, s)
	}
}

// Section finds a section by number, anchor or title. "" is the chapter's opening section.
func (c *Part) Section(name string) (*Section, error) {
	if strings.TrimSpace(name) == "" {
		return c.opening, nil
	}
	for _, key := range lookups(name) {
		switch found := c.names[key]; len(found) {
		case 0:
		case 1:
			return found[0], nil
		default:
			return nil, fmt.Errorf("%s has %d sections named %q (%s); name one by its number or anchor", c.Path, len(found), name, c.list(found))
		}
	}
	message := fmt.Sprintf("%s has no section %q", c.Path, name)
	if near := c.nearest(name); len(near) > 0 {
		message += "; the nearest are " + c.list(near)
	} else {
		message += `; it has no headings, and "" names all of its text`
	}
	if c.doubt != "" {
		message += "; " + c.doubt
	}
	return nil, errors.New(message)
}

// mostListed is how many sections an error names.
const mostListed = 3

func (c *Part) list(sections []*Section) string {
	var names []string
	for _, s := range sections[:min(len(sections), mostListed)] {
		name := strconv.Quote(strings.TrimSpace(s.Number + " " + s.Title))
		if s.Heading != nil {
			name += " at " + c.line(s.Heading.Markup.Start)
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}

// nearest orders the sections by how much their names resemble a given one.
func (c *Part) nearest(name string) []*Section {
	name = strings.ToLower(name)
	scores := map[*Section]float64{}
	var sections []*Section
	for _, s := range c.Sections {
		if s.Heading == nil {
			continue
		}
		sections = append(sections, s)
		for _, known := range append([]string{s.Number, s.Title}, s.Anchors...) {
			scores[s] = max(scores[s], resemblance(name, strings.ToLower(known)))
		}
	}
	slices.SortStableFunc(sections, func(a, b *Section) int { return cmp.Compare(scores[b], scores[a]) })
	return sections
}

// resemblance is the share of pairs of neighbouring bytes that two names have in common.
func resemblance(a, b string) float64 {
	a, b = " "+a+" ", " "+b+" "
	shared := 0
	for i := range len(a) - 1 {
		if strings.Contains(b, a[i:i+2]) {
			shared++
		}
	}
	return float64(shared) / float64(len(a)+len(b))
}
