package manuscript

// Read reads the file at path, which findings will show as name.
func Read(path, name string) (*Document, error) { panic("pending") }

// Parse reads data in the format that name's extension gives.
func Parse(name string, data []byte) (*Document, error) { panic("pending") }

// Readable reports whether a walk through a folder should read this file.
func Readable(name string) bool { panic("pending") }

// Origin returns the part of the document that s.Text[from:to] came from.
func (s *Span) Origin(from, to int) Range { panic("pending") }

// Literal reports whether s.Text[from:to] stands in the file at its origin, not in a macro's definition.
func (s *Span) Literal(from, to int) bool { panic("pending") }

// Position returns the place of a byte offset.
func (d *Document) Position(offset int) Position { panic("pending") }

// Excerpt returns the text of r and the rest of its first line, up to 80 characters on each side.
func (d *Document) Excerpt(r Range) (before, text, after string) { panic("pending") }

// Bytes returns the file as it was read.
func (d *Document) Bytes() []byte { panic("pending") }

// Rewrite returns the file with the edits made and every other byte unchanged.
func (d *Document) Rewrite(edits []Edit) ([]byte, error) { panic("pending") }

// Chapter returns the selected part, with its sections numbered.
func (d *Document) Chapter(sel Selector) (*Chapter, error) { panic("pending") }

// Section finds a section by number, anchor or title.
func (c *Chapter) Section(name string) (*Section, error) { panic("pending") }

// Extent returns the part of the document that the chapter covers.
func (c *Chapter) Extent() Range { panic("pending") }
