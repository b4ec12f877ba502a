package manuscript

import (
	"slices"
	"strings"
)

// An entry is a heading in a document's outline.
type entry struct {
	*HeadingMarkup
	block         *Block
	index         int // among the document's blocks
	text          string
	number, title string // as printed
	after         int    // the first entry that is not under this one
}

type outline []entry

func (d *Document) outline() outline {
	var o outline
	var open []int
	for i, b := range d.Blocks {
		if b.Markup == nil {
			continue
		}
		h := *b.Markup
		e := entry{HeadingMarkup: &h, block: b, index: i, text: b.Text()}
		e.number, e.title = SplitNumber(e.text)
		e.IsPart = e.IsPart || isPart(e.text)
		for len(open) > 0 && o[open[len(open)-1]].block.Level >= b.Level {
			o[open[len(open)-1]].after = len(o)
			open = open[:len(open)-1]
		}
		open = append(open, len(o))
		o = append(o, e)
	}
	for _, i := range open {
		o[i].after = len(o)
	}
	return o
}

// isFrontMatter recognises a part that comes before chapter 1.
func (e entry) isFrontMatter() bool {
	return e.number == "" && slices.Contains([]string{"preface", "foreword", "acknowledgments", "acknowledgements", "dedication", "contents", "table of contents"}, strings.ToLower(e.title))
}

// children returns the outermost entries of o[from:to], looking through parts.
func (o outline) children(from, to int) []int {
	var list []int
	for i := from; i < to; {
		if o[i].IsPart {
			i++
			continue
		}
		list = append(list, i)
		i = o[i].after
	}
	return list
}

func (o outline) filter(list []int, keep func(entry) bool) []int {
	return slices.DeleteFunc(slices.Clone(list), func(i int) bool { return !keep(o[i]) })
}

func (o outline) all() []int {
	list := make([]int, len(o))
	for i := range list {
		list[i] = i
	}
	return list
}

// levels counts the heading levels in use.
func (o outline) levels() int {
	seen := map[int]bool{}
	for _, e := range o {
		seen[e.block.Level] = true
	}
	return len(seen)
}
