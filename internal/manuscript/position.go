package manuscript

import "fmt"

// Origin returns the part of the document that s.Text[from:to] came from.
func (s *Span) Origin(from, to int) Range {
	if s.Traced.S == "" {
		return s.Extent
	}
	return s.Traced.Origin(from, to)
}

// Literal reports whether s.Text[from:to] stands in the file at its origin, not in a macro's definition.
// Text that a comment or other markup interrupts is not literal.
func (s *Span) Literal(from, to int) bool { return s.Traced.Literal(from, to) }

// Position returns the place of an offset.
func (d *Document) Position(offset int) Position { return d.Files.At(offset).Position(offset) }

// Excerpt returns the text of r and the rest of its first line, up to 80 characters on each side.
func (d *Document) Excerpt(r Range) (before, text, after string) {
	return d.Files.At(r.Start).Excerpt(r)
}

// line words the place of an offset for a message about the root.
func (d *Document) line(offset int) string {
	p := d.Position(offset)
	if p.File != d.Path {
		return fmt.Sprintf("line %d of %s", p.Line, p.File)
	}
	return fmt.Sprintf("line %d", p.Line)
}
