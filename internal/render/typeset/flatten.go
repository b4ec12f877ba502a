package typeset

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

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
	tokens := html.NewTokenizer(strings.NewReader(svg))
	tokens.Next()
	var current tag
	current.read(tokens)
	// The style repeats the width, so that a page can bound how far it shrinks the formula.
	f.Frame = current.keep("width", "height", "viewBox") +
		strings.Replace(current.keep("style"), `"`, `"--width: `+html.EscapeString(string(current.get("width")))+"; ", 1)
	for len(f.open) > 0 {
		switch tokens.Next() {
		case html.ErrorToken:
			return &Formula{Failure: unreadable}
		case html.TextToken:
			f.out = append(f.out, tokens.Raw()...)
		case html.EndTagToken:
			f.close()
		case html.StartTagToken: // MathJax gives every element an end tag
			current.read(tokens)
			if message := current.get("data-mjx-error"); len(message) > 0 {
				return &Formula{Failure: string(message)}
			}
			f.open = append(f.open, f.start(&current))
		}
	}
	f.endPiece()
	formula := f.Formula
	return &formula
}

func (f *flattener) start(t *tag) element {
	name := string(t.name)
	outer := f.open[len(f.open)-1].placement
	transform := string(t.get("transform"))
	at, simple := outer.then(transform)
	if name == "path" && simple && len(t.get("data-c")) > 0 {
		f.use(t.get("d"), at)
		return element{}
	}
	if string(t.get("class")) == "mjx-dashed" { // see columns
		return element{}
	}
	mark, isMark := f.markOf(t)
	if !isMark && simple && (name == "g" || !slices.Contains(shapes, name)) {
		return element{placement: at}
	}
	if simple {
		transform = at.String()
	} else {
		transform = html.EscapeString(strings.TrimSpace(outer.String() + " " + transform))
	}
	e := element{placement: origin, closer: "</g>", isMark: isMark}
	f.out = fmt.Appendf(f.out, `<g transform="%s">`, transform)
	if isMark {
		f.endPiece()
		f.piece.Extent, f.piece.Small = mark, at.scale < 1
	} else if slices.Contains(shapes, name) {
		f.out = fmt.Appendf(f.out, "<%s%s>", name, t.keep(geometry...))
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

func (f *flattener) markOf(t *tag) (tex.Extent, bool) {
	hex, ok := strings.CutPrefix(string(t.get("fill")), "#")
	if !ok {
		return tex.Extent{}, false
	}
	colour, _ := strconv.ParseInt(hex, 16, 32)
	if i := int(colour) - markColour; 0 <= i && i < len(f.marks) {
		return f.marks[i], true
	}
	return tex.Extent{}, false
}

func (f *flattener) use(outline []byte, at placement) {
	if len(outline) == 0 {
		return
	}
	glyph := f.glyph(outline)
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
