package readtest

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// InUTF16 returns a function that saves text in UTF-16.
func InUTF16(order unicode.Endianness) func(string) string {
	return func(s string) string {
		s, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s)
		return s
	}
}

// SavedForms has the ways in which people save a file.
var SavedForms = map[string]func(string) string{
	"LF":       func(s string) string { return s },
	"CRLF":     strings.NewReplacer("\n", "\r\n").Replace,
	"CR":       strings.NewReplacer("\n", "\r").Replace,
	"BOM":      func(s string) string { return "\ufeff" + s },
	"UTF-16LE": InUTF16(unicode.LittleEndian),
	"UTF-16BE": InUTF16(unicode.BigEndian),
}
