package manuscript

import (
	"slices"
	"strings"
)

// Name returns the name for s that best survives editing: an anchor that the author wrote, a printed
// number, or its title. A number that is not printed changes whenever a section is added before it.
func (c *Part) Name(s *Section) string {
	names := slices.Concat([]string{s.Title}, s.Anchors)
	if s.Heading != nil && len(s.Heading.Spans) > 0 && strings.HasPrefix(s.Heading.Spans[0].Text, s.Number) {
		names = slices.Insert(names, 0, s.Number)
	}
	written := slices.DeleteFunc(slices.Clone(s.Anchors), func(anchor string) bool {
		return s.Heading == nil || !slices.Contains(s.Heading.Markup.Anchors, anchor)
	})
	for _, name := range slices.Concat(written, names) {
		if name == "" {
			continue
		}
		if found, _ := c.Section(name); found == s {
			return name
		}
	}
	return s.Number
}
