package manuscript

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Part returns the selected part, with its sections numbered.
// The zero Selector selects the whole file, and never fails.
func (d *Document) Part(sel Selector) (*Part, error) {
	o := d.outline()
	number, name := plainNumber(sel.Number), strings.TrimSpace(sel.Heading)
	var s selection
	var err error
	switch {
	case name != "":
		s, err = d.byHeading(o, name)
	case sel.Whole || number == "":
		s = o.wholeFile(d.Title != "")
	default:
		s, err = d.byNumber(o, number, sel.Among)
	}
	if err != nil {
		return nil, err
	}
	if _, err := strconv.Atoi(name); err == nil && number == "" {
		number = plainNumber(name)
	}

	c := &Part{Document: d, Title: d.Title, extent: d.Files[0].Extent(), names: map[sectionName][]*Section{}}
	if s.titled {
		c.Title, number = cmp.Or(o[s.from].title, o[s.from].text), cmp.Or(o[s.from].number, number)
	}
	c.divide(o, s)
	c.number(o[s.from:s.to], s.titled, number)
	if name == "" && !s.whole {
		c.doubt = "only the part from " + strconv.Quote(o[s.from].text) + " was read; the chapter's `heading` setting picks another"
	} else if name == "" && !sel.Whole && sel.Number != "" && len(o.chapters()) > 1 && o[0].number == "" {
		c.doubt = "the whole file was read as one chapter; if it is a book, give the chapter a `heading` setting"
	}
	return c, nil
}

// Extent returns the part of the document that the chapter covers.
func (c *Part) Extent() Range { return c.extent }

// Covers reports whether an offset is in the chapter's part of the document, in a file that
// is included there, or in the preamble, on which every chapter depends.
func (c *Part) Covers(offset int) bool {
	precedes := func(limit int) bool { return c.Files.Compare(offset, limit) < 0 }
	return precedes(textStart(c.Blocks)) || !precedes(c.extent.Start) && precedes(c.extent.End)
}

// textStart returns the offset of the first heading or span, or 0.
func textStart(blocks []*Block) int {
	switch {
	case len(blocks) == 0:
		return 0
	case blocks[0].Markup != nil:
		return blocks[0].Markup.Start
	case len(blocks[0].Spans) > 0:
		return blocks[0].Spans[0].Origin(0, 0).Start
	}
	return textStart(blocks[0].Children)
}

// divide cuts the selected blocks into sections.
func (c *Part) divide(o outline, s selection) {
	blockAt := func(i int) int {
		if i < len(o) {
			return o[i].index
		}
		return len(c.Blocks)
	}
	if !s.whole {
		c.extent.Start = o[s.from].Start
	}
	if s.to < len(o) {
		c.extent.End = o[s.to].Start
	}
	if preamble := s.whole && blockAt(0) > 0; preamble || !s.titled {
		c.opening = &Section{Anchors: []string{"top"}}
		if preamble {
			c.opening.Blocks = slices.Clip(c.Blocks[:blockAt(0)])
		}
		c.Sections = append(c.Sections, c.opening)
		c.register(sectionName{bySlug, "top"}, c.opening)
	}
	for i := s.from; i < s.to; i++ {
		e := o[i]
		section := &Section{
			Number:  e.number,
			Title:   e.title,
			Anchors: slices.Clone(e.Anchors),
			Heading: e.block,
			Blocks:  slices.Clip(c.Blocks[e.index+1 : blockAt(i+1)]),
		}
		if automatic := slug(e.title); automatic != "" && !slices.Contains(section.Anchors, automatic) {
			section.Anchors = append(section.Anchors, automatic)
		}
		for _, name := range e.names() {
			c.register(name, section)
		}
		if s.titled && i == s.from {
			c.opening = section
		}
		c.Sections = append(c.Sections, section)
	}
}

// number gives each section that prints no number the one of its position, as Pandoc does.
func (c *Part) number(entries outline, titled bool, chapter string) {
	sections := c.Sections[len(c.Sections)-len(entries):]
	assign := func(s *Section, number string) {
		name := sectionName{byNumber, number}
		if number != "" && len(c.names[name]) == 0 { // a printed number wins
			s.Number = cmp.Or(s.Number, number)
			c.register(name, s)
		}
	}
	assign(c.opening, chapter)
	if titled {
		entries, sections = entries[1:], sections[1:]
	}

	type ancestor struct {
		level, children int
		prefix          string
		unnumbered      bool
	}
	path := []ancestor{{}}
	if chapter != "" {
		path[0].prefix = chapter + "."
	}
	for i, e := range entries {
		for len(path) > 1 && path[len(path)-1].level >= e.block.Level {
			path = path[:len(path)-1]
		}
		if e.IsPart && e.number == "" && !titled {
			continue
		}
		parent := &path[len(path)-1]
		self := ancestor{level: e.block.Level, unnumbered: e.number == "" && (e.Unnumbered || parent.unnumbered)}
		last, continues := strings.CutPrefix(e.number, parent.prefix)
		if n, err := strconv.Atoi(last); continues && err == nil {
			parent.children = n
		} else if !self.unnumbered && !strings.Contains(e.number, ".") {
			position := parent.prefix + strconv.Itoa(parent.children+1)
			if assign(sections[i], position); sections[i].Number != "" {
				parent.children++
			}
		}
		self.prefix = sections[i].Number + "."
		self.unnumbered = sections[i].Number == ""
		path = append(path, self)
	}
}
