package book

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/atomicfile"
)

// A Proposal is the settings of a new chapter. Paths start from the working directory, and any field may be empty.
type Proposal struct{ Manuscript, Heading, Program string }

// Propose returns the chapter that a folder of this name would be with the
// given settings. Calling save writes them to the settings file.
func (b *Book) Propose(name string, p Proposal) (c Chapter, save func() error, err error) {
	file := b.Path(SettingsFile)
	old, err := os.ReadFile(file)
	absent := errors.Is(err, fs.ErrNotExist)
	if err != nil && !absent {
		return c, nil, err
	}
	updated := old
	for _, setting := range []struct{ key, value string }{{"manuscript", p.Manuscript}, {"program", p.Program}, {"heading", p.Heading}} {
		if setting.value == "" {
			continue
		}
		if setting.key != "heading" {
			if setting.value, err = b.Name(setting.value); err != nil {
				return c, nil, err
			}
		}
		updated = withSetting(updated, name, setting.key, setting.value)
	}
	s, err := parseSettings(updated, b.Shown(SettingsFile))
	if err != nil {
		return c, nil, fmt.Errorf("cannot put %s in the settings as they are laid out; edit them by hand\n%w", name, err)
	}
	chapters, err := b.chapters(s, append(b.Names(), name))
	if err != nil {
		return c, nil, err
	}
	return chapters[len(chapters)-1], func() error {
		switch {
		case bytes.Equal(updated, old):
			return nil
		case absent:
			return atomicfile.Write(file, updated)
		}
		return atomicfile.Replace(file, old, updated)
	}, nil
}

// withSetting sets one key in a chapter's table. It keeps every other byte, and so the author's comments and layout.
func withSetting(settings []byte, chapter, key, value string) []byte {
	newline := "\n"
	if bytes.Contains(settings, []byte("\r\n")) {
		newline = "\r\n"
	}
	line := key + " = " + quote(value) + newline
	// The table ends with its last key, before any blank lines and comments that lead to the next.
	table := regexp.MustCompile(`(?m)^[ \t]*\[\s*` + ChaptersDir + `\s*\.\s*["']?` + regexp.QuoteMeta(chapter) + `["']?\s*\].*(?:\n(?:\s*#.*\n)*\s*[^\s\[#].*)*\n?`).FindIndex(settings)
	if table == nil {
		if strings.Contains(chapter, ".") {
			chapter = quote(chapter)
		}
		return slices.Concat(settings, []byte(newline+"["+ChaptersDir+"."+chapter+"]"+newline+line))
	}
	from, to := table[0], table[1]
	if at := regexp.MustCompile(`(?m)^[ \t]*` + key + `\s*=\s*("(?:[^"\\]|\\.)*"|'[^']*'|[\d.]+)`).FindSubmatchIndex(settings[from:to]); at != nil {
		return slices.Concat(settings[:from+at[2]], []byte(quote(value)), settings[from+at[3]:])
	}
	if settings[to-1] != '\n' {
		line = newline + line
	}
	return slices.Concat(settings[:to], []byte(line), settings[to:])
}

// quote returns a TOML string.
func quote(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case r < ' ' || r == 0x7f:
			fmt.Fprintf(&b, `\u%04X`, r)
		default:
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}
