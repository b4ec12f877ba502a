// Package locate finds the places in a section that a locator describes.
package locate

import (
	"errors"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/math/tex"
)

type partKind uint8

const (
	literal partKind = iota
	hole             // {}
	pass             // {_}
	gap              // ...
)

type part struct {
	kind     partKind
	text     string // of a literal, as tex.Spelling gives it
	numerals int    // in a literal
	hole     int    // counts holes from 0
}

// A Locator is a compiled locator.
type Locator struct {
	parts []part
	Holes int
}

var marks = [...]struct {
	text string
	kind partKind
}{{"{}", hole}, {"{_}", pass}, {"...", gap}}

// maxParts is far above any locator that a person would write.
const maxParts = 2000

// Compile reads a locator.
func Compile(source string) (*Locator, error) {
	l := &Locator{}
	start := 0
	for i := 0; i < len(source); i++ {
		for _, mark := range marks {
			if strings.HasPrefix(source[i:], mark.text) {
				l.addLiteral(source[start:i])
				l.add(mark.kind)
				start = i + len(mark.text)
				i = start - 1
				break
			}
		}
	}
	l.addLiteral(source[start:])
	if n := len(l.parts) - 1; n >= 0 && l.parts[n].kind == gap {
		l.parts = l.parts[:n]
	}
	switch {
	case l.Holes == 0:
		return nil, errors.New("has no hole; write {} where the number stands")
	case len(l.parts) > maxParts:
		return nil, errors.New("is too long; let one hole take a whole list or matrix")
	}
	return l, nil
}

func (l *Locator) add(kind partKind) {
	if n := len(l.parts); kind == gap && (n == 0 || l.parts[n-1].kind == gap) {
		return
	}
	l.parts = append(l.parts, part{kind: kind, hole: l.Holes})
	if kind == hole {
		l.Holes++
	}
}

func (l *Locator) addLiteral(source string) {
	tokens := tex.LexMath(nil, source, 0)
	p := part{text: tex.Spelling(tokens)}
	for _, t := range tokens {
		if t.Kind == tex.Number {
			p.numerals++
		}
	}
	if p.text != "" {
		l.parts = append(l.parts, p)
	}
}

// alike maps characters that a locator need not tell apart to one of them.
func alike(r rune) rune {
	switch r {
	case '×':
		return 'x'
	case '＿':
		return '_'
	}
	return r
}

func foldRune(r rune) rune { return unicode.ToLower(alike(r)) }

func fold(s string) string { return strings.Map(foldRune, s) }
