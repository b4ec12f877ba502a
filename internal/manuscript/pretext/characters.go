package pretext

import (
	"encoding/xml"
	"fmt"
	"html"
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// inUTF8 returns the text of a file in the encoding that its prolog declares, and sets how the file writes text.
func inUTF8(file *source.File) (traced.Text, error) {
	src, label := file.Lines(), ""
	prolog := xml.NewDecoder(strings.NewReader(scan.Window(src.S, 0, scan.MaxMark)))
	prolog.CharsetReader = func(declared string, input io.Reader) (io.Reader, error) {
		label = declared
		return input, nil
	}
	_, _ = prolog.RawToken() // the cursor reports what is wrong with it
	file.Escape = func(s string) string { return escape(s, label != "") }
	if label == "" || utf8.ValidString(src.S) {
		return src, nil
	}
	table := charmapNamed(label)
	if table == nil {
		return src, file.ErrorAt(file.Base, fmt.Errorf("the encoding %q is not supported; save the file as UTF-8", label))
	}
	var text traced.Builder
	for at := 0; at < len(src.S); at++ {
		from := at
		at = scan.Skip(src.S, from, func(c byte) bool { return c < utf8.RuneSelf })
		if text.Copy(src, from, at); at < len(src.S) {
			text.Spell(string(table.DecodeByte(src.S[at])), src, at, at+1)
		}
	}
	return text.Take(), nil
}

// charmapNamed finds an encoding of one byte a character. The full index of
// encodings would add the East Asian tables to every chapter's program.
func charmapNamed(label string) *charmap.Charmap {
	plain := strings.NewReplacer(" ", "", "-", "", "_", "", "latin1", "iso88591", "cp125", "windows125")
	for _, e := range charmap.All {
		if table, ok := e.(*charmap.Charmap); ok && plain.Replace(strings.ToLower(table.String())) == plain.Replace(strings.ToLower(label)) {
			return table
		}
	}
	return nil
}

// escape writes text as XML, in ASCII if asked.
func escape(text string, ascii bool) string {
	var out strings.Builder
	for _, c := range text {
		switch {
		case c == '<', c == '&':
			out.WriteString(html.EscapeString(string(c)))
		case ascii && c >= utf8.RuneSelf:
			fmt.Fprintf(&out, "&#x%X;", c)
		default:
			out.WriteRune(c)
		}
	}
	return out.String()
}

// An entityTable holds the entities that a file declares.
type entityTable struct {
	values   map[string]string
	produced int // bytes, by all their uses so far
}

// maxEntityText is how many bytes the declared entities of a file may produce, beyond the file's own size.
const maxEntityText = 1 << 16

var entityDeclaration = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`<!ENTITY\s+([^\s%]+)\s+("[^"<]*"|'[^'<]*')`)
})

// declareEntities learns the entities of a DOCTYPE that stand for plain text. None is fetched from outside.
func (c *cursor) declareEntities(doctype string) {
	if c.entities.values == nil {
		c.entities.values = map[string]string{}
	}
	for _, match := range entityDeclaration().FindAllStringSubmatch(doctype, -1) {
		var value strings.Builder
		s, known := match[2][1:len(match[2])-1], true
		for at := 0; at < len(s) && known; {
			reference := scan.IndexFrom(s, at, "&")
			if value.WriteString(s[at:reference]); reference == len(s) {
				break
			}
			var text string
			text, at, known = c.entity(s, reference)
			value.WriteString(text)
		}
		if known {
			c.entities.values[match[1]] = value.String()
		}
	}
}

// entity reads the reference at s[i]. If it is not known, its end is i+1 unless it is at least well formed.
func (c *cursor) entity(s string, i int) (text string, end int, known bool) {
	end = scan.Skip(s, i+1, func(c byte) bool { return scan.IsAlnum(c) || scan.OneOf(c, "#._-") })
	if end == i+1 || scan.ByteAt(s, end) != ';' {
		return "", i + 1, false
	}
	if text, ok := c.entities.values[s[i+1:end]]; ok {
		if c.entities.produced += len(text); c.entities.produced > maxEntityText+len(c.src.S) {
			c.Limit(c.src.Origin(c.at, c.at), "the entities of this file expand to %d kB more than its size; the rest are not expanded", maxEntityText>>10)
			return "", end + 1, false
		}
		return text, end + 1, true
	}
	text = html.UnescapeString(s[i : end+1])
	return text, end + 1, text == ";" || !strings.HasSuffix(text, ";")
}

// appendText appends the characters of a text or CDATA node.
func (c *cursor) appendText(b *traced.Builder, n node) {
	s := c.src.S[:n.to]
	for at := n.from; at < n.to; {
		reference := n.to
		if n.kind == textNode {
			reference = scan.IndexFrom(s, at, "&")
		}
		if b.Copy(c.src, at, reference); reference == n.to {
			return
		}
		text, end, known := c.entity(s, reference)
		switch origin := c.src.Origin(reference, end); {
		case known && c.entities.values[s[reference+1:end-1]] != "":
			b.Make(text, origin.Start, origin.End)
		case known:
			b.Spell(text, c.src, reference, end)
		case end == reference+1:
			b.Copy(c.src, reference, end)
			c.malformed(reference, end, `this & starts no entity; write &amp; or, in a formula, \amp`)
		default:
			b.Make("\ufffd", origin.Start, origin.End)
			c.malformed(reference, end, "the entity %s is not declared in this file as plain text", s[reference:end])
		}
		at = end
	}
}
