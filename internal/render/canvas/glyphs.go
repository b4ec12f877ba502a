package canvas

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"sync"
	"unicode"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// A glyph is the outline of a character in font units, with y growing downward.
type glyph struct {
	id      string // follows from the outline, so figures that share a page cannot clash
	svg     []byte
	path    []segment
	index   sfnt.GlyphIndex
	advance int
}

type placedGlyph struct {
	*glyph
	x int
}

type glyphKey struct {
	font *sfnt.Font
	char rune
}

var glyphs sync.Map // of glyphKey to *glyph

func (s *recorder) FillString(face font.Face, at vg.Point, text string) {
	if strings.Trim(text, " ") == "" || face.Font.Size == 0 {
		return
	}
	l := &lettering{text: text, em: int(face.Face.UnitsPerEm()), color: s.color}
	var buffer sfnt.Buffer
	var previous *glyph
	for _, char := range text {
		g, err := glyphOf(face.Face, char)
		if err != nil {
			panic(fmt.Sprintf("cannot draw %q: %v", text, err))
		}
		if previous != nil {
			// A pair that the font does not kern gives zero, with an error.
			kern, _ := face.Face.Kern(&buffer, previous.index, g.index, fixed.Int26_6(l.em), xfont.HintingNone)
			l.advance += int(kern)
		}
		if len(g.path) > 0 {
			l.glyphs = append(l.glyphs, placedGlyph{g, l.advance})
		}
		l.advance += g.advance
		previous = g
	}

	scale := float64(face.Font.Size) / float64(l.em)
	m := s.matrix.times(affine{a: scale, d: -scale, e: float64(at.X), f: float64(at.Y)})
	tidy := func(x float64) float64 { return float64(Round(x*1e5)) / 1e5 }
	l.matrix = affine{tidy(m.a), tidy(m.b), tidy(m.c), tidy(m.d), float64(Round(m.e)), float64(Round(m.f))}
	em := vg.Length(l.em)
	l.bounds = l.matrix.cover(vg.Rectangle{Min: vg.Point{Y: -em * 3 / 4}, Max: vg.Point{X: vg.Length(l.advance), Y: em / 4}})
	s.marks = append(s.marks, l)
}

func glyphOf(f *sfnt.Font, char rune) (*glyph, error) {
	if g, ok := glyphs.Load(glyphKey{f, char}); ok {
		return g.(*glyph), nil
	}
	var buffer sfnt.Buffer
	index, err := f.GlyphIndex(&buffer, char)
	if err != nil || index == 0 || unicode.IsControl(char) {
		return nil, fmt.Errorf("the font has no %q (%U)", char, char)
	}
	em := fixed.Int26_6(f.UnitsPerEm())
	advance, err := f.GlyphAdvance(&buffer, index, em, xfont.HintingNone)
	if err != nil {
		return nil, err
	}
	outline, err := f.LoadGlyph(&buffer, index, em, nil)
	if err != nil {
		return nil, err
	}
	t := tracer{matrix: affine{a: 1, d: 1}}
	for _, s := range outline {
		t.trace(component(s))
	}
	g := &glyph{svg: appendPath(nil, t.path), path: t.path, index: index, advance: int(advance)}
	g.id = "g" + strconv.FormatUint(uint64(crc32.ChecksumIEEE(g.svg)), 36)
	glyphs.Store(glyphKey{f, char}, g)
	return g, nil
}

func component(s sfnt.Segment) vg.PathComp {
	var p [3]vg.Point
	for i, arg := range s.Args {
		p[i] = vg.Point{X: vg.Length(arg.X), Y: vg.Length(arg.Y)}
	}
	switch s.Op {
	case sfnt.SegmentOpMoveTo:
		return vg.PathComp{Type: vg.MoveComp, Pos: p[0]}
	case sfnt.SegmentOpLineTo:
		return vg.PathComp{Type: vg.LineComp, Pos: p[0]}
	case sfnt.SegmentOpQuadTo:
		return vg.PathComp{Type: vg.CurveComp, Control: p[:1], Pos: p[1]}
	}
	return vg.PathComp{Type: vg.CurveComp, Control: p[:2], Pos: p[2]}
}
