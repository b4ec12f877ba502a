package manuscript

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
)

// A splice replaces a range of a document's text.
type splice struct {
	Range
	text string
}

// Rewrite returns the file with the edits made and every other byte unchanged.
// The edits may come from any document read from the same bytes. Each must be
// Literal, and two may overlap only if they are the same.
func (d *Document) Rewrite(edits []Edit) ([]byte, error) {
	splices := make([]splice, len(edits))
	for i, e := range edits {
		if !e.Span.Literal(e.From, e.To) {
			return nil, d.errorAt(e.Span.Origin(e.From, e.To).Start, errors.New("the text to replace is not spelled out here"))
		}
		splices[i] = splice{e.Span.Origin(e.From, e.To), d.spell(e)}
	}
	slices.SortFunc(splices, func(a, b splice) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })

	encode := d.encoder()
	bom, faithful := bytes.CutSuffix(d.data, encode(d.text))
	if !faithful {
		return nil, fmt.Errorf("%s: the file is not valid UTF-16, so rewriting would change other text", d.Path)
	}
	out, text := append(make([]byte, 0, len(d.data)), bom...), 0
	for _, s := range slices.Compact(splices) {
		if s.Start < text {
			return nil, d.errorAt(s.Start, errors.New("two edits overlap"))
		}
		out = append(append(out, encode(d.text[text:s.Start])...), encode(s.text)...)
		text = s.End
	}
	return append(out, encode(d.text[text:])...), nil
}

// spell writes an edit's new text as the file wrote the old: a thousands mark
// that was {,} stays {,}, and a notebook's text is escaped for JSON.
func (d *Document) spell(e Edit) string {
	spellings := e.Span.traced.Spellings(d.text, e.From, e.To)
	var text strings.Builder
	for _, c := range strings.Split(e.New, "") {
		switch spelling, ok := spellings[c]; {
		case ok:
			text.WriteString(spelling)
		case d.notebook && (c == `\` || c == `"`):
			text.WriteString(`\` + c)
		case d.notebook && c < " ":
			fmt.Fprintf(&text, `\u%04x`, c[0])
		default:
			text.WriteString(c)
		}
	}
	return text.String()
}

// encoder returns the function that turns text back into the file's encoding.
func (d *Document) encoder() func(string) []byte {
	var order binary.AppendByteOrder
	switch {
	case bytes.HasPrefix(d.data, []byte{0xff, 0xfe}):
		order = binary.LittleEndian
	case bytes.HasPrefix(d.data, []byte{0xfe, 0xff}):
		order = binary.BigEndian
	default:
		return func(s string) []byte { return []byte(s) }
	}
	return func(s string) (data []byte) {
		for _, unit := range utf16.Encode([]rune(s)) {
			data = order.AppendUint16(data, unit)
		}
		return data
	}
}

func (d *Document) errorAt(offset int, err error) error {
	p := d.Position(offset)
	return fmt.Errorf("%s:%d:%d: %w", p.File, p.Line, p.Column, err)
}
