// Package pretext reads PreTeXt, the XML vocabulary for textbooks.
package pretext

import (
	"encoding/xml"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/manuscript/traced"
	"github.com/reckon/reckon/internal/manuscript/tree"
)

// A parser reads one file. Each of its methods that takes an element is called just after the start tag.
type parser struct {
	cursor
	place
	footnotes []footnoteAt // of the open paragraph, to follow it
	scratch   traced.Builder
	spanned   int // empty cells so far, which are kept in proportion to the file
}

// A place is where in the book the reading stands. An included file takes it over.
type place struct {
	level      int // of the innermost division
	unnumbered bool
	inFootnote bool
}

// Read reads a PreTeXt file.
func Read(r *reader.State, file *source.File) error {
	if r.Doc.PictureFolders == nil { // a publication file names the folder, which by convention is one of these
		for _, folder := range []string{"../assets", "../external", "assets", "external"} {
			r.Doc.PictureFolders = append(r.Doc.PictureFolders, filepath.Join(r.BaseFolder(), folder))
		}
	}
	return (&parser{cursor: cursor{State: r}}).read(file)
}

// ReadXML reads an XML file if its elements are PreTeXt's.
func ReadXML(r *reader.State, file *source.File) error {
	if !isPreTeXt(file.Text) {
		return fmt.Errorf("%s: %w", file.Name, otherXML{})
	}
	return Read(r, file)
}

// otherXML is the error for a file that, like an empty one, holds no manuscript.
type otherXML struct{}

func (otherXML) Error() string { return "the file is XML, but its elements are not PreTeXt's" }

func (otherXML) Is(target error) bool { return target == source.ErrEmpty }

// isPreTeXt judges by the root and the first few elements, since DocBook and JATS also have books and articles.
func isPreTeXt(text string) bool {
	const sample = 24
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Strict, decoder.CharsetReader = false, asItStands
	known, foreign := 0, 0
	for known+foreign < sample {
		token, err := decoder.Token()
		if err != nil {
			break
		}
		tag, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		switch role := roles()[tag.Name.Local]; {
		case tag.Name.Local == "pretext", tag.Name.Local == "mathbook", (role == inlineMath || role == displayMath) && known > 0:
			return true
		case known == 0 && (role == unknown || role == unprinted || tag.Name.Space != ""):
			return false
		case role == unknown:
			foreign++
		default:
			known++
			if role == unprinted || role == embedded || role == quantity {
				_ = decoder.Skip() // an error comes again with the next token
			}
		}
	}
	return known > 3*foreign
}

func (p *parser) read(file *source.File) (err error) {
	if p.src, err = inUTF8(file); err != nil {
		return err
	}
	p.stop = len(p.src.S)
	p.children()
	p.printFootnotes()
	return nil
}

// children reads the content of the innermost open element.
func (p *parser) children() {
	for n := range p.content() {
		p.node(n)
	}
}

func (p *parser) node(n node) {
	if n.kind != elementNode {
		p.appendText(&p.scratch, n)
		p.prose(p.scratch.Take())
		return
	}
	switch role := roles()[n.name]; role {
	case root:
		p.root()
	case matter:
		outer := p.place
		p.unnumbered = true
		p.paragraphs()
		p.place = outer
	case division, unnumberedDivision:
		p.division(n, role == division)
	case named:
		p.container(manuscript.Quote, func(b *manuscript.Block) { b.Name = n.name })
	case quotation:
		p.container(manuscript.Quote, nil)
	case block:
		p.paragraphs()
	case title:
		p.endParagraph()
		p.styled(manuscript.Strong)
		p.endParagraph()
	case list:
		p.container(manuscript.List, func(b *manuscript.Block) { b.First = firstNumber(n) })
	case item:
		p.container(manuscript.Item, nil)
	case table:
		p.container(manuscript.Table, nil)
	case row:
		p.container(manuscript.Row, nil)
	case cell:
		p.cell(n)
	case codeBlock:
		p.codeBlock()
	case program:
		p.program()
	case embedded:
		p.embedded()
	case macros:
		p.Macros.ExpandFormula(p.tex(), p)
	case include:
		p.include(n)
	case unprinted:
		p.passOver()
	default:
		p.inline(n, role)
	}
	if isFalse(n) {
		p.Doc.Silences = append(p.Doc.Silences, manuscript.Silence{Range: p.extent(n), Reason: "marked as a wrong answer"})
	}
}

// isFalse recognises the wrong choices of a question, and the statement of one whose answer is "false".
func isFalse(n node) bool {
	return n.attribute("correct") == "no" || n.name == "choice" && n.attribute("correct") != "yes"
}

// root reads a book or an article, whose title is not part of the text.
func (p *parser) root() {
	for n := range p.content() {
		if n.name != "title" {
			p.node(n)
			continue
		}
		outer := p.Builder
		p.Builder = tree.New()
		b := p.StartLeaf(manuscript.Paragraph)
		p.children()
		p.EndLeaf()
		p.Doc.Title, p.Builder = b.Text(), outer
	}
}

func (p *parser) division(n node, numbered bool) {
	outer := p.place
	p.level, p.unnumbered = p.level+1, p.unnumbered || !numbered
	p.endParagraph()
	h := p.StartHeading(p.level, p.extent(n).Start)
	h.Unnumbered, h.IsPart = p.unnumbered, n.name == "part"
	for _, name := range []string{n.attribute("id"), n.attribute("label")} {
		if name != "" {
			h.Anchors = append(h.Anchors, name)
		}
	}
	titled := false
	untitled := func() {
		if !titled {
			p.prose(p.made(strings.ToUpper(n.name[:1])+strings.ReplaceAll(n.name[1:], "-", " "), n))
			p.EndLeaf()
		}
		titled = true
	}
	for child := range p.content() {
		switch {
		case !titled && child.name == "title":
			p.children()
			p.endParagraph()
			titled = true
		case !titled && (p.isBlank(child) || roles()[child.name] == unprinted):
		default:
			untitled()
			p.node(child)
		}
	}
	untitled()
	p.endParagraph()
	p.place = outer
}

func (p *parser) isBlank(n node) bool {
	return n.kind != elementNode && scan.Skip(p.src.S[:n.to], n.from, scan.IsSpace) == n.to
}

// paragraphs reads an element that starts and ends a paragraph.
func (p *parser) paragraphs() {
	p.endParagraph()
	p.children()
	p.endParagraph()
}

// container reads an element as a block, which describe may add to.
func (p *parser) container(kind manuscript.BlockKind, describe func(*manuscript.Block)) {
	p.endParagraph()
	depth := len(p.Stack)
	if b := p.Open(kind, ""); describe != nil {
		describe(b)
	}
	p.paragraphs()
	p.CloseTo(depth)
	p.endParagraph()
}

// firstNumber returns the number of a list's first item, or 0 if they have none.
func firstNumber(list node) int {
	if list.name != "ol" {
		return 0
	}
	start, _ := strconv.Atoi(list.attribute("start"))
	return max(start, 1)
}

// cell reads a cell, and adds an empty one for each further column that it spans.
func (p *parser) cell(n node) {
	columns, _ := strconv.Atoi(n.attribute("colspan"))
	p.container(manuscript.Cell, func(cell *manuscript.Block) {
		if columns > 1 {
			p.Doc.Print.Columns[cell] = columns
		}
	})
	for depth := len(p.Stack); columns > 1 && p.Top().Kind == manuscript.Row && p.spanned < scan.MaxMark+len(p.src.S)/16; columns-- {
		p.spanned++
		p.Open(manuscript.Cell, "")
		p.CloseTo(depth)
	}
}

func (p *parser) codeBlock() {
	p.endParagraph()
	var code traced.Builder
	p.appendCode(&code)
	p.Verbatim(trimmed(code.Take()))
}

// program reads a listing, whose code may stand in it directly.
func (p *parser) program() {
	p.endParagraph()
	for n := range p.content() {
		if n.kind != elementNode {
			p.appendText(&p.scratch, n)
			p.Verbatim(trimmed(p.scratch.Take()))
		} else if n.name == "include" {
			p.Verbatim(trimmed(p.includedText(n, false)))
		} else if roles()[n.name] == codeBlock {
			p.codeBlock()
		}
	}
}

// embedded reads the blocks of PreTeXt among another system's settings and code.
func (p *parser) embedded() {
	for n := range p.content() {
		switch roles()[n.name] {
		case named, block, macros, embedded:
			p.node(n)
		case include:
			if n.attribute("parse") != "text" {
				p.include(n)
			} else {
				p.includedText(n, true)
			}
		default:
			if n.kind == elementNode {
				p.passOver()
			}
		}
	}
}

// passOver skips an element. The sources that it includes count as the book's, so that none is taken for a manuscript.
func (p *parser) passOver() {
	for n := range p.content() {
		if n.name == "include" && n.attribute("parse") == "text" {
			p.includedText(n, true)
		} else if n.kind == elementNode {
			p.passOver()
		}
	}
}
