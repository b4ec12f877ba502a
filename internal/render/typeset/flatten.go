package typeset

import (
	"fmt"
	"hash/crc32"
	"html"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/math/tex"
)

// A flattener rewrites MathJax's SVG, which nests a group for every node of the
// formula and repeats every outline, as a flat run of references to glyphs.
// Only known elements and attributes pass, so a formula can add nothing to a page.
type flattener struct {
	*Typesetter
	Formula
	marks []tex.Extent
	out   []byte
	piece Piece
	open  []element
}

// An element is open. Its children stand at an offset and a scale from the last element written.
type element struct {
	placement
	closer string
	isMark bool
}

type placement struct{ x, y, scale float64 }

var origin = placement{scale: 1}

// digitWidth is the advance of the glyph that ends a numeral.
const digitWidth = 500

func (t *Typesetter) flatten(svg string, marks []tex.Extent) *Formula {
	f := flattener{Typesetter: t, marks: marks, open: []element{{placement: origin}}}
	root, svg, _ := strings.Cut(svg, ">")
	f.Frame = keep(root, "style", "width", "height", "viewBox")
	for svg = strings.TrimSuffix(svg, "</svg>"); svg != ""; {
		var text, tag string
		text, svg, _ = strings.Cut(svg, "<")
		tag, svg, _ = strings.Cut(svg, ">")
		f.out = append(f.out, text...)
		if strings.HasPrefix(tag, "/") {
			f.close()
		} else if message := attribute(tag, "data-mjx-error"); message != "" {
			return &Formula{Failure: html.UnescapeString(message)}
		} else {
			f.open = append(f.open, f.start(tag))
		}
	}
	f.endPiece()
	formula := f.Formula
	return &formula
}

func (f *flattener) start(tag string) element {
	name, _, _ := strings.Cut(tag, " ")
	outer := f.open[len(f.open)-1].placement
	transform := attribute(tag, "transform")
	at, simple := outer.then(transform)
	if simple {
		transform = at.String()
	} else {
		transform = strings.TrimSpace(outer.String() + " " + transform)
	}

	if name == "path" && simple && attribute(tag, "data-c") != "" {
		f.use(attribute(tag, "d"), at)
		return element{}
	}
	if attribute(tag, "class") == "mjx-dashed" { // see columns
		return element{}
	}
	mark, isMark := f.markOf(tag)
	if !isMark && simple && (name == "g" || !slices.Contains(shapes, name)) {
		return element{placement: at}
	}
	e := element{placement: origin, closer: "</g>", isMark: isMark}
	f.out = fmt.Appendf(f.out, `<g transform="%s">`, transform)
	if isMark {
		f.endPiece()
		f.piece.Extent, f.piece.Small = mark, at.scale < 1
	} else if slices.Contains(shapes, name) {
		f.out = fmt.Appendf(f.out, "<%s%s>", name, keep(tag, geometry...))
		e.closer = "</" + name + "></g>"
	}
	return e
}

var (
	shapes   = []string{"path", "rect", "line", "polygon", "ellipse", "text", "svg"}
	geometry = strings.Fields(`d x y x1 y1 x2 y2 cx cy rx ry points width height viewBox fill stroke-width
		stroke-dasharray font-size font-family font-style font-weight data-line data-frame`)
)

func (f *flattener) close() {
	e := f.open[len(f.open)-1]
	f.open = f.open[:len(f.open)-1]
	if e.isMark {
		f.piece.Width = max(f.piece.Width, digitWidth)
		f.endPiece()
	}
	f.out = append(f.out, e.closer...)
}

func (f *flattener) endPiece() {
	f.piece.Markup = string(f.out)
	f.Pieces = append(f.Pieces, f.piece)
	f.piece, f.out = Piece{}, f.out[:0]
}

func (f *flattener) markOf(tag string) (tex.Extent, bool) {
	hex, ok := strings.CutPrefix(attribute(tag, "fill"), "#")
	if !ok {
		return tex.Extent{}, false
	}
	colour, _ := strconv.ParseInt(hex, 16, 32)
	if i := int(colour) - markColour; 0 <= i && i < len(f.marks) {
		return f.marks[i], true
	}
	return tex.Extent{}, false
}

func (f *flattener) use(outline string, at placement) {
	if outline == "" {
		return
	}
	known, ok := f.glyphs.Load(outline)
	if !ok {
		outline = strings.Clone(outline)
		id := "g" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(outline))), 36)
		known, _ = f.glyphs.LoadOrStore(outline, &Glyph{id, outline})
	}
	glyph := known.(*Glyph)
	if !slices.Contains(f.Glyphs, glyph) {
		f.Glyphs = append(f.Glyphs, glyph)
	}
	f.piece.Width = int(math.Round(at.x)) + int(digitWidth*at.scale)
	if at.scale == 1 {
		f.out = fmt.Appendf(f.out, `<use href="#%s" x="%d" y="%d"/>`, glyph.ID, int(math.Round(at.x)), int(math.Round(at.y)))
	} else {
		f.out = fmt.Appendf(f.out, `<use href="#%s" transform="%s"/>`, glyph.ID, at)
	}
}

// then applies a transform, if it only moves and enlarges.
func (p placement) then(transform string) (placement, bool) {
	for step := range strings.SplitSeq(transform, ")") {
		name, arguments, _ := strings.Cut(strings.TrimSpace(step), "(")
		first, second, pair := strings.Cut(strings.ReplaceAll(arguments, " ", ","), ",")
		a, _ := strconv.ParseFloat(first, 64)
		b, _ := strconv.ParseFloat(strings.Trim(second, ","), 64)
		switch {
		case name == "translate": // the conversions forbid a fused multiply-add, which would round differently
			p.x, p.y = p.x+float64(p.scale*a), p.y+float64(p.scale*b)
		case name == "scale" && !pair:
			p.scale *= a
		case name != "":
			return p, false
		}
	}
	return p, true
}

func (p placement) String() string {
	s := fmt.Sprintf("translate(%d %d)", int(math.Round(p.x)), int(math.Round(p.y)))
	if p.scale != 1 {
		s += fmt.Sprintf(" scale(%.4g)", p.scale)
	}
	return s
}

// attributes yields a tag's names and values, still escaped. MathJax always
// writes name="value", and escapes quotes and angle brackets.
func attributes(tag string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for {
			name, rest, ok := strings.Cut(tag, `="`)
			value, rest, _ := strings.Cut(rest, `"`)
			if !ok || !yield(name[strings.LastIndexByte(name, ' ')+1:], value) {
				return
			}
			tag = rest
		}
	}
}

func attribute(tag, wanted string) string {
	for name, value := range attributes(tag) {
		if name == wanted {
			return value
		}
	}
	return ""
}

// keep returns a tag's attributes that have the given names and load nothing.
func keep(tag string, names ...string) string {
	var b strings.Builder
	for name, value := range attributes(tag) {
		if slices.Contains(names, name) && !strings.Contains(value, "(") {
			b.WriteString(" " + name + `="` + value + `"`)
		}
	}
	return b.String()
}
