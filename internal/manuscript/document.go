// Package manuscript is a text, from any supported format, as one tree of blocks
// and spans that remembers where in which file each character stands.
package manuscript

import (
	"slices"

	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A Document is a root file and the files that it includes.
type Document struct {
	Path           string         // of the root, as findings show it
	Files          source.Set     // every offset and Range is in this set
	Context        []*source.File // the files of the book around it, from which it has macros
	Title          string         // from the front matter or \title
	PictureFolders []string       // absolute; where the text says that its pictures are
	Blocks         []*Block
	Problems       []Problem
	Silences       []Silence
	Print          Print
}

// Inputs lists the files that reading depended on: the document's own, then its context.
func (d *Document) Inputs() []*source.File { return slices.Concat(d.Files, d.Context) }

// Source returns the absolute path of the root file, or "" if the text came from no file.
func (d *Document) Source() string { return d.Files[0].Path }

// Range is a half-open range of offsets in a document's files.
type Range = source.Range

// Position is a place in a file.
type Position = source.Position

// A Problem is markup that could not be read, such as an unclosed formula.
type Problem struct {
	Range
	Message   string
	LosesText bool // an included file is not read at all, which fails even a run that forgives bad markup
}

// A Silence is a stretch whose arithmetic the author has declared false on purpose.
type Silence struct {
	Range
	Reason string
}

// BlockKind tells blocks apart. Paragraph, Heading, Verbatim and Cell hold
// spans; the others hold blocks.
type BlockKind int

const (
	Paragraph BlockKind = iota
	Heading
	Verbatim // a code block, as one Code span
	Quote    // a quotation, admonition or theorem
	List     // of Items
	Item
	Table // of Rows, the first of which is the header
	Row   // of Cells
	Cell
	Rule
)

// A Block is a paragraph, heading or container.
type Block struct {
	Kind     BlockKind
	Spans    []*Span
	Children []*Block
	Level    int // of a Heading, from 1
	First    int // the number of an ordered List's first item; 0 for bullets
	// Name is what the markup calls a Quote, in lower case: "example", "solution", or a book's own
	// name for an environment, directive, div or element. It is empty for a plain quotation or a footnote.
	Name   string
	Markup *HeadingMarkup // of a Heading
}

// SpanKind tells spans apart.
type SpanKind int

const (
	Prose   SpanKind = iota
	Math             // inline LaTeX, without its delimiters
	Display          // displayed LaTeX; an environment such as align keeps its \begin and \end
	Code
	Label // a cross-reference, citation, footnote mark or bare address
	Image // Text is the description
)

// Style is a set of inline styles.
type Style int

const (
	Emphasis Style = 1 << iota
	Strong
	Superscript
	Subscript
)

// A Span is a run of one kind and style. Its Text is what a reader sees:
// escapes and entities are decoded, macros expanded, and comments removed.
// Neighbouring prose of one style and target is always one span.
type Span struct {
	Kind   SpanKind
	Style  Style
	Text   string
	Target string // of a link or an image

	Traced traced.Text // Text, with its origins
	Extent Range       // with its delimiters
}

// A Section is a heading and the blocks before the next heading of any level.
type Section struct {
	Number  string // "11.3.1", as printed or by position; empty if unnumbered
	Title   string // without its number
	Anchors []string
	Heading *Block // nil for text before the first heading
	Blocks  []*Block
}

// A Part is the part of a document that one chapter program answers for.
type Part struct {
	*Document
	Title    string
	Sections []*Section

	extent  Range
	opening *Section
	names   map[sectionName][]*Section
	doubt   string // advice for when the file may have been divided wrongly
}

// Selector says which part of a document is the chapter.
type Selector struct {
	Number  string   // "11", from the chapter's folder; may be empty
	Heading string   // a number, anchor or title, from the settings; may be empty
	Among   []string // the numbers of all the book's chapters, in order; may be empty
	Whole   bool     // the file is the chapter's own, so Number picks no part of it
}

// An Edit replaces Span.Text[From:To].
type Edit struct {
	Span     *Span
	From, To int
	New      string
}

// SilenceAt returns the silence that covers an offset, if one does.
func (d *Document) SilenceAt(offset int) *Silence {
	for i, s := range d.Silences {
		if s.Start <= offset && offset < s.End {
			return &d.Silences[i]
		}
	}
	return nil
}

func (s *Span) IsFormula() bool { return s.Kind == Math || s.Kind == Display }
