package source

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"unicode/utf16"
)

// A Splice replaces a range of one file's Text. Its offsets count from the file's
// start, so it means the same in every document that includes the file.
type Splice struct {
	Range
	New string
}

// Rewrite returns the file with the splices made and every other byte unchanged.
// Two may overlap only if they are the same.
func (f *File) Rewrite(splices []Splice) ([]byte, error) {
	splices = slices.SortedFunc(slices.Values(splices), func(a, b Splice) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	encode := f.encoder()
	bom, faithful := bytes.CutSuffix(f.Data, encode(f.Text))
	if !faithful {
		return nil, fmt.Errorf("%s: the file is not valid UTF-16, so rewriting would change other text", f.Name)
	}
	out, done := append(make([]byte, 0, len(f.Data)), bom...), 0
	for _, s := range slices.Compact(splices) {
		if s.Start < done {
			return nil, f.ErrorAt(f.Base+s.Start, errors.New("two edits overlap"))
		}
		out = append(append(out, encode(f.Text[done:s.Start])...), encode(s.New)...)
		done = s.End
	}
	return append(out, encode(f.Text[done:])...), nil
}

// encoder returns the function that turns text back into the file's encoding.
func (f *File) encoder() func(string) []byte {
	var order binary.AppendByteOrder
	switch {
	case bytes.HasPrefix(f.Data, []byte{0xff, 0xfe}):
		order = binary.LittleEndian
	case bytes.HasPrefix(f.Data, []byte{0xfe, 0xff}):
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
