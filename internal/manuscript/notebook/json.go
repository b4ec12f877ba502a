package notebook

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A value is a JSON value that has not been decoded. Most of a notebook is pictures, and a
// history is many notebooks; encoding/json would take each of their bytes through its state machine.
type value struct {
	file       string
	start, end int
}

// A shapeError says where JSON is not what a notebook has there.
type shapeError struct {
	offset  int
	message string
}

func (e *shapeError) Error() string { return e.message }

func (v value) raw() string { return v.file[v.start:v.end] }

func (v value) startsWith(openers string) bool {
	return v.start < v.end && scan.OneOf(v.file[v.start], openers)
}

// text returns a string, or a list of them joined. Any other value has no text.
func (v value) text() string {
	var b strings.Builder
	add := func(_ string, line value) error {
		s := line.raw()
		if len(s) >= 2 && s[0] == '"' && !strings.Contains(s, `\`) {
			b.WriteString(s[1 : len(s)-1])
		} else if json.Unmarshal([]byte(s), &s) == nil && line.startsWith(`"`) {
			b.WriteString(s)
		}
		return nil
	}
	if v.each('[', add) != nil {
		_ = add("", v)
	}
	return b.String()
}

// each calls read with each member of an object or a list.
func (v value) each(opener byte, read func(key string, member value) error) error {
	if !v.startsWith(string(opener)) {
		return &shapeError{v.start, fmt.Sprintf("expected %q", string(opener))}
	}
	for member := valueAt(v.file, v.start+1); member.start < member.end; member = valueAt(v.file, member.end) {
		key := ""
		if opener == '{' {
			key, member = strings.Trim(member.raw(), `"`), valueAt(v.file, member.end)
		}
		if err := read(key, member); err != nil {
			return err
		}
	}
	return nil
}

// members returns those of an object, by key. Any other value has none.
func (v value) members() map[string]value {
	members := map[string]value{}
	_ = v.each('{', func(key string, member value) error {
		members[key] = member
		return nil
	})
	return members
}

const separators = " \t\r\n,:"

// valueAt returns the next value from an offset on. It is empty at the end of an object, a list or the file.
func valueAt(file string, offset int) value {
	start := scan.Skip(file, offset, func(c byte) bool { return scan.OneOf(c, separators) })
	i := start
	for depth := 0; i < len(file); i++ {
		switch c := file[i]; c {
		case '"':
			i = closingQuote(file, i)
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth < 0 {
				return value{file, start, i}
			}
		default:
			if depth == 0 && scan.OneOf(c, separators) {
				return value{file, start, i}
			}
		}
	}
	return value{file, start, len(file)}
}

// closingQuote returns the end of the string that opens at file[i].
func closingQuote(file string, i int) int {
	for {
		if i = scan.IndexFrom(file, i+1, `"`); i >= len(file) {
			return len(file)
		}
		if backslashes := i - len(strings.TrimRight(file[:i], `\`)); backslashes%2 == 0 {
			return i
		}
	}
}

// jsonStrings joins and decodes the strings in a stretch of valid JSON.
func jsonStrings(file traced.Text, within manuscript.Range) traced.Text {
	var b traced.Builder
	s := file.S[:within.End]
	for i := scan.IndexFrom(s, within.Start, `"`) + 1; i < len(s); {
		stop := i + strings.IndexAny(s[i:], `"\`)
		b.Copy(file, i, stop)
		if s[stop] == '"' {
			i = scan.IndexFrom(s, stop+1, `"`) + 1
			continue
		}
		var c rune
		c, i = jsonEscape(s, stop)
		b.Spell(string(c), file, stop, i)
	}
	return b.Take()
}

func jsonEscape(s string, i int) (c rune, end int) {
	if s[i+1] != 'u' {
		return rune("\"\\/\b\f\n\r\t"[strings.IndexByte(`"\/bfnrt`, s[i+1])]), i + 2
	}
	unit := func(i int) rune {
		n, _ := strconv.ParseUint(s[i+2:i+6], 16, 16)
		return rune(n)
	}
	if c = unit(i); utf16.IsSurrogate(c) && strings.HasPrefix(s[i+6:], `\u`) && utf16.IsSurrogate(unit(i+6)) {
		return utf16.DecodeRune(c, unit(i+6)), i + 12
	}
	return c, i + 6
}

// escape writes text as it stands in a JSON string.
func escape(text string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return out.String()[len(`"`) : out.Len()-len("\"\n")]
}
