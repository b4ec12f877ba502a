package manuscript

import (
	"errors"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/source"
)

// Splice returns the file that an edit changes, and the change. The edit must be Literal.
// Its new text is written as the file wrote the old: a thousands mark that was {,} stays {,}.
func (d *Document) Splice(e Edit) (*source.File, source.Splice, error) {
	at := e.Span.Origin(e.From, e.To)
	file := d.Files.At(at.Start)
	if !e.Span.Literal(e.From, e.To) {
		return nil, source.Splice{}, file.ErrorAt(at.Start, errors.New("the text to replace is not spelled out here"))
	}
	spellings := e.Span.Traced.Spellings(e.From, e.To)
	var text strings.Builder
	for c := range strings.SplitSeq(e.New, "") {
		if spelling, ok := spellings[c]; ok {
			c = file.Written(spelling)
		} else if file.Escape != nil {
			c = file.Escape(c)
		}
		text.WriteString(c)
	}
	return file, source.Splice{Range: Range{Start: at.Start - file.Base, End: at.End - file.Base}, New: text.String()}, nil
}
