// Package traced holds text that remembers which bytes of a file it came from,
// through any number of cuts, joins and replacements.
package traced

import (
	"iter"
	"math"
	"slices"
	"sort"
	"strings"
)

// kind says how a piece of text relates to its origin.
type kind uint8

const (
	copied  kind = iota // byte for byte
	spelled             // as a whole, like an escape or an entity
	made                // the origin only calls for it, like a macro's body
)

// A piece runs from at to the next piece, and came from file[start:end].
type piece struct {
	at, start, end int32
	kind           kind
}

// Text is a string with its origins. Its zero value is empty.
type Text struct {
	S      string
	pieces []piece
}

// Range is a half-open range of offsets.
type Range struct{ Start, End int }

// File returns s as its own origin, whose first byte has the offset base.
func File(s string, base int) Text {
	return Text{s, []piece{{start: int32(base), end: int32(base + len(s))}}}
}

// parts yields the pieces that overlap S[from:to], cut to fit, with their text.
func (t Text) parts(from, to int) iter.Seq2[piece, string] {
	return func(yield func(piece, string) bool) {
		i := sort.Search(len(t.pieces), func(i int) bool { return int(t.pieces[i].at) > from }) - 1
		for ; i >= 0 && i < len(t.pieces) && from < to; i++ {
			p, stop := t.pieces[i], to
			if i+1 < len(t.pieces) {
				stop = min(to, int(t.pieces[i+1].at))
			}
			if p.kind == copied {
				p.start += int32(from) - p.at
				p.end = p.start + int32(stop-from)
			}
			if !yield(p, t.S[from:stop]) {
				return
			}
			from = stop
		}
	}
}

// Origin returns the least part of the file that covers the origins of S[from:to].
// An empty stretch has an empty origin.
func (t Text) Origin(from, to int) Range {
	from, to = max(from, 0), min(to, len(t.S))
	switch {
	case t.S == "":
		return Range{}
	case from >= len(t.S):
		end := t.Origin(len(t.S)-1, len(t.S)).End
		return Range{end, end}
	case from >= to:
		start := t.Origin(from, from+1).Start
		return Range{start, start}
	}
	r := Range{Start: math.MaxInt}
	for p := range t.parts(from, to) {
		r = Range{min(r.Start, int(p.start)), max(r.End, int(p.end))}
	}
	return r
}

// Literal reports whether S[from:to] is spelled out at its origin, with nothing else between.
func (t Text) Literal(from, to int) bool {
	if from < 0 || from > to || to > len(t.S) || t.S == "" {
		return false
	}
	if from == to {
		from = min(from, len(t.S)-1)
		to = from + 1
	}
	next := int32(-1)
	for p := range t.parts(from, to) {
		if p.kind == made || next >= 0 && p.start != next {
			return false
		}
		next = p.end
	}
	return next >= 0
}

// Spellings returns where the file writes each escaped character of S[from:to].
func (t Text) Spellings(from, to int) map[string]Range {
	spellings := map[string]Range{}
	for p, s := range t.parts(from, to) {
		if p.kind == spelled {
			spellings[s] = Range{int(p.start), int(p.end)}
		}
	}
	return spellings
}

// Slice returns S[from:to] with its origins.
func (t Text) Slice(from, to int) Text {
	var pieces []piece
	at := 0
	for p, s := range t.parts(from, to) {
		p.at = int32(at)
		pieces = append(pieces, p)
		at += len(s)
	}
	return Text{t.S[from:to], pieces}
}

// A Builder assembles a Text. Its zero value is ready to use.
type Builder struct {
	buf    []byte
	pieces []piece
	whole  string // the text, if it came in one part and so needs no copy
}

// Bytes returns the text so far, which is valid until the next change.
func (b *Builder) Bytes() []byte { return b.buf }

// Len returns the length of the text so far.
func (b *Builder) Len() int { return len(b.buf) }

// Copy appends t.S[from:to].
func (b *Builder) Copy(t Text, from, to int) {
	for p, s := range t.parts(from, to) {
		b.add(p, s)
	}
}

// Spell appends s, which t.S[from:to] is a way to write.
func (b *Builder) Spell(s string, t Text, from, to int) {
	origin := t.Origin(from, to)
	p := piece{start: int32(origin.Start), end: int32(origin.End), kind: spelled}
	if !t.Literal(from, to) {
		p.kind = made
	}
	b.add(p, s)
}

// Make appends s, which file[start:end] calls for but does not hold.
func (b *Builder) Make(s string, start, end int) {
	b.add(piece{start: int32(start), end: int32(end), kind: made}, s)
}

func (b *Builder) add(p piece, s string) {
	if s == "" {
		return
	}
	p.at, b.whole = int32(len(b.buf)), ""
	if p.at == 0 {
		b.whole = s
	}
	b.buf = append(b.buf, s...)
	if n := len(b.pieces); n > 0 {
		last := &b.pieces[n-1]
		if last.kind == copied && p.kind == copied && last.end == p.start {
			last.end = p.end
			return
		}
		if last.kind == made && p.kind == made && last.start == p.start && last.end == p.end {
			return
		}
	}
	b.pieces = append(b.pieces, p)
}

// Truncate keeps the first n bytes.
func (b *Builder) Truncate(n int) {
	b.buf, b.whole = b.buf[:n], b.whole[:min(n, len(b.whole))]
	for len(b.pieces) > 0 {
		last := &b.pieces[len(b.pieces)-1]
		if int(last.at) < n {
			if last.kind == copied {
				last.end = last.start + int32(n) - last.at
			}
			return
		}
		b.pieces = b.pieces[:len(b.pieces)-1]
	}
}

// Take returns the text and empties the builder.
func (b *Builder) Take() Text {
	t := Text{b.whole, slices.Clone(b.pieces)}
	if len(b.whole) != len(b.buf) {
		t.S = string(b.buf)
	}
	b.Truncate(0)
	return t
}

// End returns where in the file the last byte's origin ends, or 0.
func (b *Builder) End() int {
	if len(b.pieces) == 0 {
		return 0
	}
	return int(b.pieces[len(b.pieces)-1].end)
}

// WithLineFeeds ends every line with "\n".
func (t Text) WithLineFeeds() Text {
	if !strings.Contains(t.S, "\r") {
		return t
	}
	var b Builder
	at := 0
	for n := strings.IndexByte(t.S, '\r'); n >= 0; n = strings.IndexByte(t.S[at:], '\r') {
		cr := at + n
		b.Copy(t, at, cr)
		if at = cr + 1; strings.HasPrefix(t.S[at:], "\n") {
			at++
		}
		b.Spell("\n", t, cr, at)
	}
	b.Copy(t, at, len(t.S))
	return b.Take()
}
