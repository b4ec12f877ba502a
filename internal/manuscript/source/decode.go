// Package source holds the files of a document: their bytes, their text, and
// positions that carry their file.
package source

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file's text without its byte order mark. The file is UTF-8,
// or UTF-16 if the mark says so. Bytes that are not valid UTF-8 are kept.
func Decode(data []byte) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	return text, err
}
