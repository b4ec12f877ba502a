package manuscript

import "strings"

// Print is what a typesetter would add to a document. Only pages use it, so it bears on no verdict.
type Print struct {
	Labels   map[string]*Numbered // by key
	Counters map[string]Counter   // those that the text declares, by name
	Blocks   map[*Block]*Numbered // theorems and footnotes
	Tags     map[*Span][]Tag      // of displayed formulas, in order
	Reprints map[*Span][]Reprint  // in order
	Columns  map[*Block]int       // of each cell that spans several; the others follow it, empty
	Book     *Print               // of the book that the document is a part of, if any
}

// Labelled returns what a key names in the document or its book, or nil.
func (p *Print) Labelled(key string) *Numbered {
	key = LabelKey(key)
	if n := p.Labels[key]; n != nil || p.Book == nil {
		return n
	}
	return p.Book.Labels[key]
}

// LabelKey returns a key as TeX reads it, which may be broken over lines.
func LabelKey(written string) string { return strings.Join(strings.Fields(written), " ") }

// A Counter says how one kind of thing is numbered.
type Counter struct {
	Title  string // "Theorem"
	Shares string // the counter that it uses, if that is another's
	Within string // the counter of headings with which it starts again, if any
}

// A Numbered is a heading, equation, caption, theorem, item or footnote.
type Numbered struct {
	Kind     string    // as a reference words it: "Figure"
	Ordinal  string    // the last part of its number
	Under    *Numbered // the heading whose number comes first, if any
	Heading  *Block    // if it is one
	Lettered bool      // it is an appendix, whose position does not number it
	Serial   int       // unique in its document
}

// Number returns the number that is printed for n. It starts with the number that the part gives its outermost heading, if it has that.
func (c *Part) Number(n *Numbered) string {
	if n.Under != nil {
		return c.Number(n.Under) + "." + n.Ordinal
	}
	if n.Heading != nil && !n.Lettered {
		for _, s := range c.Sections {
			if s.Heading == n.Heading && s.Number != "" {
				return s.Number
			}
		}
	}
	return n.Ordinal
}

// A Tag is the number of a row of a formula, which ends at Span.Text[At].
type Tag struct {
	At int
	*Numbered
}

// A Reprint is printed in place of Span.Text[From:To], which may be empty.
type Reprint struct {
	From, To int
	Kind     ReprintKind
	Text     string
	Of       *Numbered
}

// ReprintKind says what a Reprint prints.
type ReprintKind int

const (
	AsText      ReprintKind = iota // Text itself
	AsUnit                         // Text is a unit, as siunitx takes it
	AsReference                    // Text is the command, and the span lists its keys
	AsCaption                      // the kind and number of Of
	AsFootnote                     // the mark of Of
)
