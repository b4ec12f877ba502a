package manuscript

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A selection is the entries [from:to) of an outline.
type selection struct {
	from, to int
	titled   bool // the first is the chapter's own heading
	whole    bool // it is the whole file, with any text before the first heading
}

func (o outline) under(i int) selection { return selection{from: i, to: o[i].after, titled: true} }

// wholeFile selects everything. A first heading that stands over all the numbered others is its title.
func (o outline) wholeFile(hasTitle bool) selection {
	s := selection{to: len(o), whole: true}
	if len(o) == 0 || strings.Contains(o[0].number, ".") {
		return s
	}
	others := o.filter(o.children(o[0].after, len(o)), func(e entry) bool { return !e.Unnumbered })
	s.titled = len(others) == 0 && (o[0].block.Level == 1 || o[0].number != "" || !hasTitle && o[0].index == 0)
	return s
}

// chapters returns the entries that would be chapters if the file were a book.
func (o outline) chapters() []int {
	counts := func(e entry) bool { return !e.Unnumbered }
	list := o.children(0, len(o))
	if counted := o.filter(list, counts); len(counted) == 1 && o[counted[0]].number == "" {
		list = o.children(counted[0]+1, o[counted[0]].after) // under the book's title
	} else if len(list) == 1 && len(counted) == 0 {
		list = o.children(list[0]+1, o[list[0]].after)
	} else if len(list) > 1 && o[list[0]].after == list[0]+1 && slices.ContainsFunc(o, func(e entry) bool { return e.IsPart }) &&
		o[list[1]].block.Level > o[list[0]].block.Level {
		list = list[1:] // a title beside the parts
	}
	list = o.filter(list, counts)
	for len(list) > 1 && o[list[0]].isFrontMatter() {
		list = list[1:]
	}
	return list
}

// lone finds a chapter cut from a book whose chapters are at the second level: a heading
// there that holds all the text, in several sections, under at most the book's title.
func (o outline) lone() (int, bool) {
	i := slices.IndexFunc(o, func(e entry) bool { return e.block.Level > 1 })
	if i < 0 || i > 1 || o[i].index != i || o[i].after != len(o) || o[i].number != "" {
		return 0, false
	}
	return i, len(o.children(i+1, len(o))) > 1 && (i == 0 || o[i:].levels() >= 3)
}

// looksLikeBook reports whether headings below the top level are chapters
// rather than the sections of one. In doubt they are sections, which leaves no text out.
func (o outline) looksLikeBook(chapters []int) bool {
	const manyChapters = 8
	first := o[chapters[0]]
	frontMatter := slices.ContainsFunc(o, func(e entry) bool {
		title := strings.ToLower(e.title)
		return e.IsPart && e.block.Level < first.block.Level || title == "preface" || title == "foreword"
	})
	return frontMatter || len(chapters) >= manyChapters && o[chapters[0]:].levels() >= 3
}

// byNumber selects the chapter that a folder's number names.
func (d *Document) byNumber(o outline, number string, among []string) (selection, error) {
	whole := o.wholeFile(d.Title != "")
	if len(o) == 0 {
		return whole, nil
	}
	switch printed := o.printed(number); {
	case len(printed) > 1:
		return whole, d.selectionError(o, printed, "several headings are numbered "+number)
	case len(printed) == 0:
	case printed[0] == 0 && !slices.ContainsFunc(o[o[0].after:], func(e entry) bool { return e.number != "" }):
		whole.titled = true // what follows, such as "Exercises", is no other chapter
		return whole, nil
	default:
		return o.under(printed[0]), nil
	}
	if s, ok := o.byPrefix(number); ok {
		if s.from == 0 && s.to == len(o) {
			return whole, nil
		}
		return s, nil
	}

	if i, ok := o.lone(); ok {
		return o.under(i), nil
	}
	chapters := o.chapters()
	if len(chapters) < 2 || strings.Contains(o[chapters[0]].number, ".") {
		return whole, nil
	}
	n, _ := strconv.Atoi(number)
	printed := slices.ContainsFunc(chapters, func(i int) bool { return o[i].number != "" })
	book := o.looksLikeBook(chapters)
	// A file with just as many chapters as have programs holds just those, whatever their numbers.
	if rank := slices.Index(among, number); rank >= 0 && len(among) == len(chapters) {
		n, book = rank+1, book || o[chapters[0]:].levels() >= 3
	}
	found := !printed && 1 <= n && n <= len(chapters)
	if o[chapters[0]].block.Level == 1 && !book {
		// Under a title in the front matter, top-level headings may be the sections of one chapter.
		book = d.Title == "" || printed || o.levels() >= 3 || found && o[chapters[n-1]].after > chapters[n-1]+1
	}
	switch {
	case !book:
		return whole, nil
	case !found:
		return whole, d.selectionError(o, chapters, "the file holds several chapters, but no chapter "+number)
	}
	return o.under(chapters[n-1]), nil
}

// printed returns the headings that print a chapter's number. A step numbered "3."
// in some other chapter is not one.
func (o outline) printed(number string) []int {
	high := make([]bool, len(o))
	for _, i := range slices.Concat(o.children(0, len(o)), o.chapters()) {
		high[i] = true
	}
	return o.outermost(slices.DeleteFunc(o.all(), func(i int) bool {
		e := o[i]
		hasSections := e.after > i+1 && strings.HasPrefix(o[i+1].number, number+".")
		return e.number != number || !high[i] && !hasSections && !strings.HasPrefix(strings.ToLower(e.text), "chapter")
	}))
}

// outermost keeps the entries of the highest level, and of those the ones with
// text under them, which sets a chapter apart from its line in a table of contents.
func (o outline) outermost(list []int) []int {
	if len(list) < 2 {
		return list
	}
	top := slices.MinFunc(list, func(a, b int) int { return cmp.Compare(o[a].block.Level, o[b].block.Level) })
	list = o.filter(list, func(e entry) bool { return e.block.Level == o[top].block.Level })
	full := slices.DeleteFunc(slices.Clone(list), func(i int) bool {
		return o[i].after < len(o) && o[o[i].after].index-o[i].index == o[i].after-i
	})
	if len(full) > 0 {
		return full
	}
	return list
}

// byPrefix selects the sections numbered 11.1, 11.2 and so on, where the chapter's own heading has no number.
func (o outline) byPrefix(number string) (selection, bool) {
	own := func(e entry) bool { return strings.HasPrefix(e.number, number+".") }
	foreign := func(e entry) bool { return strings.Contains(e.number, ".") && !own(e) }
	first := slices.IndexFunc(o, own)
	if first < 0 {
		return selection{}, false
	}
	for i := first - 1; i >= 0; i-- {
		if o[i].after > first {
			if !slices.ContainsFunc(o[i:o[i].after], foreign) {
				return o.under(i), true
			}
			break
		}
	}
	to := first
	for to < len(o) && !foreign(o[to]) && o[to].block.Level >= o[first].block.Level {
		to++
	}
	return selection{from: first, to: to}, true
}

// byHeading selects the part under the heading that the settings name.
func (d *Document) byHeading(o outline, name string) (selection, error) {
	for _, key := range lookups(name) {
		matches := o.outermost(o.filter(o.all(), func(e entry) bool { return slices.Contains(e.names(), key) }))
		if len(matches) == 1 {
			return o.under(matches[0]), nil
		}
		if len(matches) > 1 {
			return selection{}, d.selectionError(o, matches, fmt.Sprintf("several headings match %q", name))
		}
	}
	chapters := o.chapters()
	if s, ok := o.byPrefix(plainNumber(name)); ok {
		return s, nil
	}
	if n, _ := strconv.Atoi(name); 1 <= n && n <= len(chapters) && o[chapters[n-1]].number == "" {
		return o.under(chapters[n-1]), nil
	}
	if d.Title != "" && slug(d.Title) == slug(name) {
		return o.wholeFile(true), nil
	}
	list := slices.Concat(o.children(0, len(o)), chapters)
	slices.Sort(list)
	return selection{}, d.selectionError(o, slices.Compact(list), fmt.Sprintf("no heading matches %q", name))
}

func (d *Document) selectionError(o outline, list []int, cause string) error {
	const most = 30
	var text strings.Builder
	for _, i := range list[:min(len(list), most)] {
		fmt.Fprintf(&text, "\n  %s: %q", d.line(o[i].Start), o[i].text)
		if len(o[i].Anchors) > 0 {
			fmt.Fprintf(&text, ", anchor %q", o[i].Anchors[0])
		}
	}
	if len(list) > most {
		fmt.Fprintf(&text, "\n  and %d more", len(list)-most)
	}
	if len(list) == 0 {
		return fmt.Errorf("%s: %s; the file has no headings, so remove the chapter's `heading` setting", d.Path, cause)
	}
	return fmt.Errorf("%s: %s; set the chapter's `heading` in reckon.toml to the number, anchor or title of one of these:%s", d.Path, cause, &text)
}
