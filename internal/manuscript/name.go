package manuscript

import (
	"slices"
	"strings"
)

// Name returns the name for s that best survives editing. A number that is
// not printed changes whenever a section is added before it.
func (c *Part) Name(s *Section) string {
	names := slices.Concat([]string{s.Title}, s.Anchors)
	if s.Heading != nil && len(s.Heading.Spans) > 0 && strings.HasPrefix(s.Heading.Spans[0].Text, s.Number) {
		names = slices.Insert(names, 0, s.Number)
	}
	for _, name := range names {
		if name == "" {
			continue
		}
		if found, _ := c.Section(name); found == s {
			return name
		}
	}
	return s.Number
}
