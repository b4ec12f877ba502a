// Package typeset turns LaTeX into SVG in which each numeral can be found again.
package typeset

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"sync"

	mathjax "github.com/d2lang/mathjax-go"

	"github.com/reckon/reckon/internal/math/tex"
)

// Past these limits a formula is not typeset: no page could show it legibly.
const (
	maxBytes    = 20_000
	maxNumerals = 1_000
	maxDepth    = 40
)

const unreadable = "the typesetter cannot read it"

// A Formula is the content of an svg element, or the reason why there is none.
// Its unit is a thousandth of an em, and y points up.
type Formula struct {
	Frame   string // the element's attributes
	Pieces  []Piece
	Glyphs  []*Glyph // those that the pieces use
	Failure string
}

// A Piece is a stretch of markup. Unless its Extent is empty, it draws that
// part of the source, with the origin at the start of its baseline.
type Piece struct {
	tex.Extent
	Markup string
	Width  int
	Small  bool // it is in a script, or a fraction within a line
}

// A Glyph is an outline that the page must define, once, under its ID.
type Glyph struct{ ID, Path string }

// A Typesetter remembers what it has set. The zero value is ready for concurrent use.
type Typesetter struct {
	CacheDir    string // where Prepare keeps formulas between runs; empty for nowhere
	Relations   bool   // each relation is a piece, as each numeral is
	NameUnknown bool   // a command that nothing defines is set as its name, and does not fail its formula

	formulas sync.Map // of Request to func() *Formula

	mu     sync.Mutex
	glyphs map[string]*Glyph // by outline
}

// glyph returns the one glyph that has an outline.
func (t *Typesetter) glyph(outline []byte) *Glyph {
	t.mu.Lock()
	defer t.mu.Unlock()
	g := t.glyphs[string(outline)]
	if g == nil {
		g = &Glyph{"g" + strconv.FormatUint(uint64(crc32.ChecksumIEEE(outline)), 36), string(outline)}
		if t.glyphs == nil {
			t.glyphs = map[string]*Glyph{}
		}
		t.glyphs[g.Path] = g
	}
	return g
}

// Formula typesets source so that each of the marks, which are in order, is a piece.
// Every numeral is one anyway, so the work can be done before the marks are known.
func (t *Typesetter) Formula(source string, display bool, marks []tex.Extent) *Formula {
	if len(source) > maxBytes {
		return &Formula{Failure: fmt.Sprintf("it is longer than %d bytes", maxBytes)}
	}
	once, _ := t.formulas.LoadOrStore(Request{source, display}, sync.OnceValue(func() *Formula {
		return t.set(source, display, t.pieces(source))
	}))
	f := once.(func() *Formula)()
	if f.Failure != "" || f.shows(marks) {
		return f
	}
	if f = t.set(source, display, marks); f.Failure == "" && !f.shows(marks) {
		return &Formula{Failure: "one of its numbers would not be visible"}
	}
	return f
}

func (f *Formula) shows(marks []tex.Extent) bool {
	shown := make(map[tex.Extent]bool, len(marks))
	for _, p := range f.Pieces {
		shown[p.Extent] = true
	}
	return !slices.ContainsFunc(marks, func(m tex.Extent) bool { return !shown[m] })
}

func (t *Typesetter) set(source string, display bool, marks []tex.Extent) (f *Formula) {
	defer func() {
		if recover() != nil {
			f = &Formula{Failure: unreadable}
		}
	}()
	if len(marks) > maxNumerals {
		return &Formula{Failure: fmt.Sprintf("it has more than %d numerals", maxNumerals)}
	}
	adapted, err := adapt(source, marks)
	if err != nil {
		return &Formula{Failure: err.Error()}
	}
	options := mathjax.DefaultOptions()
	options.Display = display
	return t.namingUnknown(adapted, func(adapted string) *Formula {
		svg, err := mathjax.RenderWithOptions(adapted, options)
		if err != nil {
			return &Formula{Failure: err.Error()}
		}
		return t.flatten(svg, marks).widenRelations(source)
	})
}
